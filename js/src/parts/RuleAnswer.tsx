import type { ComponentChildren } from "preact";
import type { RuleAnswer as Answer, AnsweringRule } from "../wire";
import { CardFace, spokenName } from "./CardFace";
import { useWidget } from "./context";
import { RuleText } from "./Rule";

/** What goes under a rule, such as a way to its example. */
type Extra = (rule: string) => ComponentChildren;

/** The sentence that settles a question, then its whole rule, the card named, and other rules. */
export function RuleAnswer({ answer, extra }: { answer: Answer; extra?: Extra }) {
  const { book } = useWidget();
  const [best, ...others] = answer.found;
  return (
    <div class="rw-rule-answer">
      <div>
        <p class="rw-settles" role="status">
          {best ? <Quoted of={best} /> : answer.remark}
        </p>
        {best && (
          <div class="rw-whole-rule">
            <b>
              {best.rule} · {book[best.rule]?.title}
            </b>
            <WholeRule id={best.rule} extra={extra} />
          </div>
        )}
        {others.length > 0 && <p class="rw-faint">Not what you meant? These may be:</p>}
        {others.map((other) => (
          <details key={`${answer.question} ${other.rule}`}>
            <summary>
              <b>{book[other.rule]?.title}.</b> <Quoted of={other} />
            </summary>
            <div class="rw-whole-rule">
              <WholeRule id={other.rule} extra={extra} />
            </div>
          </details>
        ))}
      </div>
      {answer.card && (
        <span class="rw-card rw-large" role="img" aria-label={spokenName(answer.card)}>
          <CardFace face={answer.card} size="large" />
        </span>
      )}
    </div>
  );
}

function Quoted({ of }: { of: AnsweringRule }) {
  const ours = of.source === "ruling";
  return (
    <>
      {of.sentence}{" "}
      <span class={ours ? "rw-tag rw-ruling" : "rw-tag"}>
        {ours ? "Our ruling" : "The author's rule"}, {of.rule}
      </span>
    </>
  );
}

export function WholeRule({ id, extra }: { id: string; extra?: Extra }) {
  const rule = useWidget().book[id];
  return (
    <>
      {rule && <RuleText rule={rule} />}
      {extra?.(id)}
    </>
  );
}
