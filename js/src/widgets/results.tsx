import { Notice } from "../parts/Notice";
import { Root } from "../parts/Root";
import { Chip } from "../parts/Rule";
import type { Props } from "../widget";
import type { AnswerShare, QuizResult } from "../wire";

const total = (counts: number[]) => counts.reduce((sum, count) => sum + count, 0);

export default function Results({ screen, send }: Props<"results">) {
  const { learners, beliefs, questions, quizzes, votes, problems, notes } = screen;
  return (
    <Root class="rw-results" look="" label="The class's results">
      <div class="rw-header">
        <b class="rw-title">
          Results: {learners} {learners === 1 ? "learner" : "learners"}, first tries only
        </b>
      </div>
      <div class="rw-body">
        <div class="rw-line">
          <button type="button" class="rw-button" onClick={() => send({ do: "refresh" })}>
            Read the folder again
          </button>
          <button type="button" class="rw-button" onClick={() => send({ do: "download" })}>
            Download the CSV, with names
          </button>
        </div>
        <Notice />
        <Remarks heading="Files that were not counted" lines={problems} />
        <Remarks heading="Notes on who is who" lines={notes} />
        {!learners && (
          <p>No answers yet. Put the handed-in files, or a zip, in “{screen.folder}”.</p>
        )}
        {beliefs.length > 0 && <h3>What to reteach</h3>}
        <Rows most={6} what="false rules">
          {beliefs.map(({ name, learners: holders, rule, truth }) => (
            <li key={name} class="rw-result">
              <b>“{name}”</b>
              <Share part={holders} whole={learners} />
              <span>
                {truth} <Chip id={rule} />
              </span>
            </li>
          ))}
        </Rows>
        {questions.length > 0 && <h3>Right first time, hardest first</h3>}
        <Rows most={10} what="questions">
          {questions.map(({ title, right, tried, answers }, index) => (
            <li key={index}>
              <details>
                <summary class="rw-result">
                  <b>{title}</b>
                  <Share part={right} whole={tried} right />
                  <span>{answers.find(({ beliefs }) => beliefs.length)?.beliefs[0]}</span>
                </summary>
                <Spread answers={answers} />
              </details>
            </li>
          ))}
        </Rows>
        {quizzes.map((quiz) => (
          <Marks key={`${quiz.game} ${quiz.of}`} quiz={quiz} />
        ))}
        {votes.map(({ title, answers }, index) => (
          <div key={index}>
            <h3>Class vote: {title}</h3>
            <Spread answers={answers} />
          </div>
        ))}
      </div>
    </Root>
  );
}

function Rows({ most, what, children }: { most: number; what: string; children: unknown[] }) {
  if (!children.length) return null;
  return (
    <div>
      <ul>{children.slice(0, most)}</ul>
      {children.length > most && (
        <details>
          <summary class="rw-faint">
            More {what} ({children.length - most})
          </summary>
          <ul>{children.slice(most)}</ul>
        </details>
      )}
    </div>
  );
}

/** Folded, since they hold names, and the results may be on the projector. */
function Remarks({ heading, lines }: { heading: string; lines: string[] }) {
  if (!lines.length) return null;
  return (
    <details class="rw-remarks">
      <summary>
        {heading} ({lines.length})
      </summary>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </details>
  );
}

function Share(props: { part: number; whole: number; right?: boolean; label?: string }) {
  const { part, whole, right, label } = props;
  return (
    <span class="rw-portion" data-right={right} style={{ "--filled": part / (whole || 1) }}>
      {label} {part} of {whole}
    </span>
  );
}

function Spread({ answers }: { answers: AnswerShare[] }) {
  return (
    <ul class="rw-answer-spread">
      {answers.map(({ answer, right, helped, beliefs, counts }, index) => (
        <li key={index} class="rw-result">
          <span>
            {right ? "✓" : "✗"} {answer || (right ? "Done" : "Not done")} {helped && "(with help)"}
          </span>
          <span>
            {counts.map((count, round) => (
              <Share
                key={round}
                part={count}
                whole={total(answers.map(({ counts }) => counts[round] ?? 0))}
                right={right}
                label={counts.length > 1 ? `Vote ${round + 1}:` : ""}
              />
            ))}
          </span>
          <span>{beliefs.join(", or ")}</span>
        </li>
      ))}
    </ul>
  );
}

function Marks({ quiz: { game, of, learnersByMark } }: { quiz: QuizResult }) {
  const sat = total(learnersByMark);
  const mean = total(learnersByMark.map((learners, mark) => learners * mark)) / sat;
  return (
    <div>
      <h3>Quiz: {game}</h3>
      <p>
        {sat} took it, for a mean of {mean.toFixed(1)} out of {of}.{" "}
        <span class="rw-faint">A learner with a kernel can cheat, so a mark is only a guide.</span>
      </p>
      <ol class="rw-quiz-chart">
        {learnersByMark.map((learners, mark) => (
          <li key={mark} aria-label={`${learners} scored ${mark}`}>
            {learners || ""}
            <span style={{ "--filled": learners / Math.max(...learnersByMark) }} />
            <b>{mark}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}
