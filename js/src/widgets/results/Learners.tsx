import { useEffect, useState } from "preact/hooks";
import { Question } from "../../files/Question";
import type { Props } from "../../widget";
import type { LearnerRow } from "../../wire";
import { Quiet } from "../progress/LearnerBar";

/** All that names a learner: a row for each, and the notes on their files. */
export function Learners({ screen: { named, quizzes }, send }: Props<"results">) {
  /** The row that is waiting for another to be joined to it. */
  const [joining, setJoining] = useState<number | null>(null);
  useEffect(() => setJoining(null), [named]);
  if (!named) return null;
  const { rows, problems, notes } = named;

  function actions({ namesake, isJoined, name }: LearnerRow, row: number) {
    const join = (to: number) => () => send({ do: "join-rows", row: to, other: row });
    if (joining === row) return <Quiet label="Cancel" onClick={() => setJoining(null)} />;
    if (joining !== null)
      return <Quiet label={`This is ${rows[joining]?.name} too`} onClick={join(joining)} />;
    const above = namesake && rows[row - 1]?.name.toLowerCase() === name.toLowerCase();
    return (
      <>
        {above && <Quiet label="Join to the row above" onClick={join(row - 1)} />}
        {!above && rows.length > 1 && <Quiet label="Join…" onClick={() => setJoining(row)} />}
        {isJoined && <Quiet label="Undo the join" onClick={() => send({ do: "part-row", row })} />}
        <Quiet label="Delete" onClick={() => send({ do: "delete-row", row })} />
      </>
    );
  }

  return (
    <>
      {[...problems, ...notes].length > 0 && (
        <div class="rw-remarks">
          {[...problems.map((line) => `Not counted: ${line}`), ...notes].map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </div>
      )}
      {rows.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <section class="rw-roll" aria-label="Each learner" tabIndex={0}>
          <table>
            <thead>
              <tr>
                <th>Learner</th>
                <th>Right first time</th>
                {quizzes.map(({ game, of }) => (
                  <th key={`${game} ${of}`}>Quiz: {game}</th>
                ))}
                <th>False rules shown</th>
                <th aria-label="Actions" />
              </tr>
            </thead>
            <tbody>
              {rows.map((row, index) => (
                <tr key={index} aria-current={index === joining || undefined}>
                  <th scope="row">
                    {row.name} {row.namesake && <mark>namesake {row.namesake}</mark>}
                    <span class="rw-faint">{row.file}</span>
                  </th>
                  <td>{row.tried ? `${row.right} of ${row.tried}` : "None tried"}</td>
                  {row.quizzes.map((mark, quiz) => (
                    <td key={quiz}>{mark}</td>
                  ))}
                  <td>{row.beliefs}</td>
                  <td>{actions(row, index)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
      <Question />
      {rows.length > 0 && (
        <div class="rw-line">
          <Quiet label="Delete the class's progress" onClick={() => send({ do: "delete-class" })} />
        </div>
      )}
    </>
  );
}
