// A class vote: lettered answers, two shows of hands, and the reveal.
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { single } from "../../parts/clicks";
import { Projecting } from "../../parts/context";
import type { Props } from "../../widget";
import type { BallotOption, ExerciseScreen, QuestionView } from "../../wire";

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

  const most = Math.max(1, ...vote.options.flatMap((option) => option.hands));
  const panel = (
    <ol class="rw-panel rw-ballot" aria-label="The answers to vote on">
      {vote.options.map((option, index) => (
        <li key={option.letter} data-right={option.right}>
          <b class="rw-letter">{option.letter}</b>
          <div>
            {sentences(questions, option).map((sentence) => (
              <p key={sentence}>{sentence}</p>
            ))}
            {vote.revealed && <Outcome option={option} most={most} />}
          </div>
          {!vote.revealed && (
            <input
              key={at}
              ref={(box) => {
                boxes.current[index] = box;
              }}
              type="text"
              inputMode="numeric"
              autocomplete="off"
              aria-label={`Hands for ${option.letter}`}
              value={hands[index]}
              onInput={(event) => type(index, event.currentTarget)}
            />
          )}
        </li>
      ))}
    </ol>
  );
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

/** One line for each thing that is asked about: "Warbird: energy 0, in play". */
function sentences(questions: QuestionView[], option: BallotOption): string[] {
  if (questions.length === 1) return option.values;
  const lines = new Map<string, string[]>();
  questions.forEach(({ subject, aspect, choices }, index) => {
    const value = option.values[index] ?? "";
    const said = aspect && choices.length ? `${aspect}: ${value}` : `${aspect} ${value}`.trim();
    lines.set(subject, [...(lines.get(subject) ?? []), said]);
  });
  return [...lines].map(
    ([subject, said]) => `${subject.replace(/[^?]$/, "$&:")} ${said.join(", ")}`,
  );
}

function Outcome({ option, most }: { option: BallotOption; most: number }) {
  return (
    <>
      <p class="rw-belief">{option.right ? "✓ Right" : `✗ ${option.belief}`}</p>
      <p class="rw-bars">
        {option.hands.map((hands, round) => (
          <span key={round} style={{ "--share": hands / most }}>
            {round ? "2nd" : "1st"} <i /> <b>{hands}</b>
          </span>
        ))}
      </p>
    </>
  );
}
