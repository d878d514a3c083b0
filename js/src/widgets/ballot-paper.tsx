// A vote on a pupil's phone.
import { useEffect, useReducer } from "preact/hooks";
import { Board } from "../board/Board";
import { unbrokenSums, withStop } from "../parts/wording";
import type { Props, Send } from "../widget";
import type { BallotOption, BoardRequest } from "../wire";
import { Ballot } from "./exercise/Ballot";

const PROMPTS = ["Pick your answer, alone.", "Convince a neighbour, and then answer again."];

/** A choice that has not been sent yet. It outlasts a reload. */
function useChoice(question: string) {
  const [, redraw] = useReducer<number, void>((times) => times + 1, 0);
  const kept = history.state?.question === question ? (history.state.option as number) : null;
  function choose(option: number | null) {
    history.replaceState({ question, option }, "");
    redraw();
  }
  return [kept, choose] as const;
}

export default function BallotPaper({ screen, send }: Props<"ballot-paper">) {
  const { vote, mine, questions } = screen;
  const [picked, pick] = useChoice(`${vote.round} ${screen.title} ${screen.ask}`);
  const sent = mine[vote.round] ?? null;
  const option = sent ?? picked;
  useEffect(() => {
    if (sent !== null) pick(null);
  }, [sent]);
  const letter = (index?: number | null) => vote.options[index ?? -1]?.letter;
  const last = mine.findLast((cast) => cast !== null);
  const right = vote.options.findIndex((option) => option.right);
  const yours = last === right ? "✓ You had it." : letter(last) ? `You said ${letter(last)}.` : "";
  const waiting = `Your answer, ${letter(sent)}, is in. Wait for your teacher.`;
  const prompt = vote.revealed
    ? `The answer is ${letter(right)}. ${yours}`
    : sent === null
      ? `${PROMPTS[vote.round]} ${letter(mine[0]) ? `You said ${letter(mine[0])}.` : ""}`
      : waiting;

  const box = ({ letter }: BallotOption, index: number) => (
    <input
      type="radio"
      name="answer"
      aria-label={letter}
      checked={index === option}
      disabled={sent !== null}
      onChange={() => pick(index)}
    />
  );
  const cast = () => option !== null && send({ do: "cast", round: vote.round, option }, "queue");
  return (
    <Board
      screen={screen.board}
      send={send as Send<BoardRequest>}
      banner={
        <div class="rw-banner rw-paper" data-revealed={vote.revealed}>
          <p>
            <span class="rw-kind">Vote</span> {screen.title && <b>{withStop(screen.title)}</b>}{" "}
            {unbrokenSums(screen.ask)}
          </p>
        </div>
      }
      aside={<Ballot vote={vote} questions={questions} box={box} />}
      buttons={
        !vote.revealed &&
        sent === null && (
          <button
            type="button"
            class="rw-button rw-primary"
            aria-disabled={option === null}
            onClick={cast}
          >
            Send {letter(option) ?? "answer"}
          </button>
        )
      }
      prompt={{ text: prompt, rule: null }}
      log={false}
    />
  );
}
