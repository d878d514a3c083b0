// Why a try went wrong. What is sure comes first: the wrong part, its step, and its rule.
import { single } from "../../parts/clicks";
import { Citation } from "../../parts/Rule";
import type { Send } from "../../widget";
import type { Believed, FeedbackView, ShowStep } from "../../wire";

interface Props {
  feedback: FeedbackView;
  send: Send<ShowStep | Believed>;
}

export function Explanation({ feedback, send }: Props) {
  const { missed, step, remark, belief, reasons = [], statements = [] } = feedback;
  return (
    <>
      {missed && <p class="rw-missed">✗ {missed}</p>}
      {step && (
        <p>
          <Citation of={step} />{" "}
          {feedback.canShowStep && (
            <button type="button" class="rw-show-step" onClick={() => send({ do: "show-step" })}>
              Show that step
            </button>
          )}
        </p>
      )}
      {remark && <p>{remark}</p>}
      {reasons.map((reason, index) => (
        <p key={reason.text}>
          {/* A false belief is never bold: a skimmer would learn it. */}
          {belief && index === 0 && (
            <>
              You may be thinking “{belief}”. <b>In fact:</b>{" "}
            </>
          )}
          <Citation of={reason} />
        </p>
      ))}
      {statements.length > 0 && (
        <fieldset class="rw-statements">
          <legend>Which did you think?</legend>
          {[...statements, { id: "", name: "Something else" }].map(({ id, name }) => (
            <button
              key={id}
              type="button"
              onClick={single(() => send({ do: "believed", statement: id }))}
            >
              {name}
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}
