// A vote's answers as a table: a row for each letter, and a column for each part of the question.
import type { ComponentChildren } from "preact";
import type { BallotOption, BallotView, QuestionView } from "../../wire";

interface Props {
  vote: BallotView;
  questions: QuestionView[];
  box(option: BallotOption, index: number): ComponentChildren;
}

export function Ballot({ vote, questions, box }: Props) {
  const most = Math.max(1, ...vote.options.flatMap((option) => option.hands));
  const subjects: { name: string; span: number }[] = [];
  for (const { subject } of questions) {
    const last = subjects.at(-1);
    if (last?.name === subject) last.span += 1;
    else subjects.push({ name: subject, span: 1 });
  }
  return (
    <div class="rw-panel rw-ballot">
      <table aria-label="The answers to vote on">
        <thead>
          <tr>
            <td />
            {subjects.map(({ name, span }, index) => (
              <th key={index} scope="colgroup" colSpan={span}>
                {name}
              </th>
            ))}
          </tr>
          {questions.some(({ aspect }) => aspect) && (
            <tr>
              <td />
              {questions.map(({ aspect }, index) => (
                <td key={index}>{aspect}</td>
              ))}
            </tr>
          )}
        </thead>
        {vote.options.map((option, index) => (
          <tbody
            key={option.letter}
            data-right={option.right}
            data-open={!vote.revealed || undefined}
          >
            <tr>
              <th scope="rowgroup" rowSpan={vote.revealed ? 2 : 1}>
                {option.letter}
              </th>
              {option.values.map((value, part) => (
                <td key={part}>{questions[part]?.short[value] ?? value}</td>
              ))}
              {!vote.revealed && <td>{box(option, index)}</td>}
            </tr>
            {vote.revealed && (
              <tr>
                <td colSpan={questions.length} class="rw-outcome">
                  <Outcome option={option} most={most} />
                </td>
              </tr>
            )}
          </tbody>
        ))}
      </table>
    </div>
  );
}

function Outcome({ option, most }: { option: BallotOption; most: number }) {
  return (
    <>
      <p>{option.right ? "✓ Right" : `✗ ${option.belief || "Wrong"}`}</p>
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
