// A class vote: lettered answers, two shows of hands, and the reveal.
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { single } from "../../parts/clicks";
import { Projecting, useWidget } from "../../parts/context";
import type { Props } from "../../widget";
import type { BallotOption, ExerciseScreen } from "../../wire";
import { Ballot } from "./Ballot";

const PROMPTS = ["Vote alone.", "Convince a neighbour, and then vote again."];
const HOW = "To enter the hands, press a letter and type its count.";

/** What has happened since the projector was switched on. */
const room = { isVoting: false, shown: new WeakSet<object>() };
globalThis.document?.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) Object.assign(room, { isVoting: false, shown: new WeakSet() });
});

/** An exercise comes onto the projector blank: as a vote, once the class is voting. */
export function OnProjector({ screen, send }: Props<"exercise">) {
  const projecting = useContext(Projecting);
  const { model } = useWidget();
  const { vote, canVote, tried, setAside } = screen;
  useLayoutEffect(() => {
    if (!projecting) return;
    if (tried && !room.shown.has(model)) send({ do: "set-aside", aside: true }, "queue");
    if (room.isVoting && canVote && !vote) send({ do: "start-vote" }, "queue");
  }, [projecting]);
  useLayoutEffect(() => {
    function bringBack() {
      if (setAside && !document.fullscreenElement) send({ do: "set-aside", aside: false }, "queue");
    }
    bringBack();
    document.addEventListener("fullscreenchange", bringBack);
    return () => document.removeEventListener("fullscreenchange", bringBack);
  }, [setAside]);
  if (projecting && vote) room.isVoting = true;
  if (projecting && !tried) room.shown.add(model);
  // Until Python has put the work away, the style sheet hides it.
  return tried && !room.shown.has(model) ? <span class="rw-tried" hidden /> : null;
}

export function useVote(screen: ExerciseScreen, send: Props<"exercise">["send"]) {
  const { vote, questions = [], tries } = screen;
  const at = `${tries} ${vote?.round}`;
  const [draft, setDraft] = useState({ at, hands: {} as Record<number, string> });
  const boxes = useRef<(HTMLInputElement | null)[]>([]);
  const { link } = useWidget();
  if (!vote) return undefined;
  const { round } = vote;
  const typed = vote.answered === undefined;

  const hands = vote.options.map(
    (option, index) =>
      (draft.at === at ? draft.hands[index] : undefined) ?? `${option.hands[vote.round] || ""}`,
  );
  const go = (step: 1 | -1) =>
    send({ do: "count-hands", hands: hands.map(Number), step, round }, "queue");
  const enter = (index: number) => {
    boxes.current[index]?.focus({ preventScroll: true });
    boxes.current[index]?.select();
  };
  function type(index: number, box: HTMLInputElement) {
    box.value = box.value.replace(/\D/g, "").slice(0, 3);
    const { value } = box;
    setDraft((old) => ({ at, hands: { ...(old.at === at && old.hands), [index]: value } }));
    const counts = boxes.current.slice(0, hands.length).map((each) => Number(each?.value));
    send({ do: "count-hands", hands: counts, step: 0, round }, "queue");
  }
  function onKey(event: KeyboardEvent) {
    if (!vote || vote.revealed || !typed) return false;
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const lettered = vote.options.findIndex(({ letter }) => letter === event.key.toUpperCase());
    const inBox = boxes.current.indexOf(event.target as HTMLInputElement);
    if (inBox < 0 && /^\d$/.test(event.key)) {
      // Nothing shows where one count ends and the next begins.
      link.tell("Press a letter first, and then type its count: A 5, B 12.");
      return true;
    }
    if (lettered < 0 && !(inBox >= 0 && ["Enter", " ", ","].includes(event.key))) return false;
    event.preventDefault();
    if (lettered >= 0) enter(lettered);
    else if (inBox + 1 < hands.length) enter(inBox + 1);
    else if (event.key === "Enter") go(1);
    return true;
  }
  function end() {
    room.isVoting = false;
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
  const panel = <Ballot vote={vote} questions={questions} box={typed ? box : () => null} />;
  const buttons = (
    <>
      {screen.hasLastVote && (
        <button type="button" class="rw-button" onClick={single(() => send({ do: "last-vote" }))}>
          Last vote
        </button>
      )}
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
  const total = hands.reduce((sum, count) => sum + Number(count), 0);
  const tally = !typed ? `Answers in: ${vote.answered}.` : total ? `Hands: ${total}.` : HOW;
  const prompt = vote.revealed ? answer : `${PROMPTS[vote.round]} ${tally}`;
  return { panel, buttons, prompt, onKey, onClicker, end };
}
