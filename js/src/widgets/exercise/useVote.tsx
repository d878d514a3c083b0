// A class vote: lettered answers, two shows of hands, and the reveal.
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { single } from "../../parts/clicks";
import { Projecting } from "../../parts/context";
import type { Props } from "../../widget";
import type { BallotOption, ExerciseScreen } from "../../wire";
import { Ballot } from "./Ballot";

const PROMPTS = [
  "Vote alone. To enter the hands, press a letter and type its count.",
  "Convince a neighbour, and then vote again.",
];

let classIsVoting = false;

/** Once a class is voting, each prediction that comes onto the projector is a blank vote too. */
export function VoteOnArrival({ screen, send }: Props<"exercise">) {
  const projecting = useContext(Projecting);
  const { vote, canVote } = screen;
  useLayoutEffect(() => {
    if (!document.fullscreenElement) classIsVoting = false;
    if (projecting && classIsVoting && canVote && !vote) send({ do: "start-vote" });
  }, [projecting]);
  if (projecting && vote) classIsVoting = true;
  return null;
}

export function useVote(screen: ExerciseScreen, send: Props<"exercise">["send"]) {
  const { vote, questions = [], tries } = screen;
  const at = `${tries} ${vote?.round}`;
  const [draft, setDraft] = useState({ at, hands: {} as Record<number, string> });
  const boxes = useRef<(HTMLInputElement | null)[]>([]);
  if (!vote) return undefined;

  const hands = vote.options.map(
    (option, index) =>
      (draft.at === at ? draft.hands[index] : undefined) ?? `${option.hands[vote.round] || ""}`,
  );
  const go = (step: 1 | -1) => send({ do: "count-hands", hands: hands.map(Number), step });
  const enter = (index: number) => {
    boxes.current[index]?.focus({ preventScroll: true });
    boxes.current[index]?.select();
  };
  function type(index: number, box: HTMLInputElement) {
    box.value = box.value.replace(/\D/g, "").slice(0, 4);
    const { value } = box;
    setDraft((old) => ({ at, hands: { ...(old.at === at && old.hands), [index]: value } }));
  }
  function onKey(event: KeyboardEvent) {
    if (!vote || vote.revealed || event.ctrlKey || event.metaKey || event.altKey) return false;
    const lettered = vote.options.findIndex(({ letter }) => letter === event.key.toUpperCase());
    const inBox = boxes.current.indexOf(event.target as HTMLInputElement);
    if (inBox < 0 && /^\d$/.test(event.key)) enter(0);
    if (lettered < 0 && !(inBox >= 0 && ["Enter", " "].includes(event.key))) return false;
    event.preventDefault();
    if (lettered >= 0) enter(lettered);
    else if (inBox + 1 < hands.length) enter(inBox + 1);
    else if (event.key === "Enter") go(1);
    return true;
  }
  function end() {
    classIsVoting = false;
    send({ do: "end-vote" });
  }

  const box = (option: BallotOption, index: number) => (
    <input
      key={at}
      ref={(element) => {
        boxes.current[index] = element;
      }}
      type="text"
      inputMode="numeric"
      autocomplete="off"
      aria-label={`Hands for ${option.letter}`}
      value={hands[index]}
      onInput={(event) => type(index, event.currentTarget)}
    />
  );
  const panel = <Ballot vote={vote} questions={questions} box={box} />;
  const buttons = (
    <>
      {vote.round > 0 && (
        <button type="button" class="rw-button" onClick={single(() => go(-1))}>
          {vote.revealed ? "Change the count" : "First vote"}
        </button>
      )}
      <button
        type="button"
        class="rw-button rw-primary"
        onClick={single(vote.revealed ? end : () => go(1))}
      >
        {vote.revealed ? "End the vote" : vote.round ? "Reveal" : "Vote again"}
      </button>
    </>
  );
  function onClicker(step: 1 | -1) {
    const own = !vote?.revealed && (step > 0 || vote?.round !== 0);
    if (own) go(step);
    return own;
  }
  const answer = `The answer is ${vote.options.find((option) => option.right)?.letter}.`;
  return { panel, buttons, prompt: PROMPTS[vote.round] ?? answer, onKey, onClicker, end };
}
