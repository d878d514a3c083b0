// Why a prediction went wrong: the beliefs that fit it, a slip, or where the working leaves it.
import { Chip, Citation } from "../../parts/Rule";
import type { Send } from "../../widget";
import type { Belief, FeedbackView, ShowStep } from "../../wire";

const ROOM = 320; // letters that the panel holds without scrolling
const ROW = 55; // what one compared answer in it takes

interface Props {
  feedback: FeedbackView;
  /** How many compared answers share the panel. */
  rows: number;
  send: Send<ShowStep>;
}

export function Explanation({ feedback, rows, send }: Props) {
  const { remark = "", explanations = [], slip, departure } = feedback;
  const beliefs = explanations.flat();
  const distinct = beliefs.filter(
    (one, at) => beliefs.findIndex((b) => b.text === one.text) === at,
  );
  const names = [...new Set(beliefs.map(({ name }) => name))].join(" together ");
  let room = ROOM - ROW * rows - remark.length - names.length;
  // The likeliest truth is always told. One that finds no room is left to its rule's chip.
  const truths = distinct.filter(({ text }, index) => {
    room -= text.length + 15;
    return room > 0 || (index === 0 && !remark);
  });
  const told = (belief: Belief) => truths.some(({ text }) => text === belief.text);
  return (
    <>
      {remark && <p>{remark}</p>}
      {beliefs.length > 0 && <Named explanations={explanations} told={told} />}
      {truths.map((truth) => (
        <p key={truth.text}>
          <Citation of={truth} />
        </p>
      ))}
      {slip && <p>So close that it may be just a slip.</p>}
      {departure && (
        <p>
          {feedback.canShowStep && "Here the working leaves your answer: "}
          <Citation of={departure} />{" "}
          {feedback.canShowStep && (
            <button type="button" class="rw-button" onClick={() => send({ do: "show-step" })}>
              Show that step
            </button>
          )}
        </p>
      )}
    </>
  );
}

/** What every explanation shares is certain. The rest is a "perhaps". */
function Named({
  explanations,
  told,
}: {
  explanations: Belief[][];
  told(belief: Belief): boolean;
}) {
  const isShared = ({ id }: Belief) => explanations.every((one) => one.some((b) => b.id === id));
  const shared = explanations[0]?.filter(isShared) ?? [];
  const doubtful = explanations.map((one) => one.filter((belief) => !isShared(belief)));
  const names = (beliefs: Belief[]) =>
    beliefs.map((belief, index) => (
      <span key={belief.id}>
        {index > 0 && " together with "}
        <b>“{belief.name}”</b>
        {!told(belief) && (
          <>
            {" "}
            <Chip id={belief.rule} />
          </>
        )}
      </span>
    ));
  return (
    <p>
      {shared.length > 0 && <>Your answer fits {names(shared)}</>}
      {explanations.length > 1 && (
        <>
          {shared.length ? ", and perhaps " : "Perhaps you thought "}
          {doubtful.map((beliefs, index) => (
            <span key={index}>
              {index > 0 && " or "}
              {names(beliefs)}
            </span>
          ))}
        </>
      )}
      .
    </p>
  );
}
