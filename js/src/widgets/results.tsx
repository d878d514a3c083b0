import { useEffect, useState } from "preact/hooks";
import { FileButton } from "../files/FileButton";
import { Notice } from "../parts/Notice";
import { Root } from "../parts/Root";
import { Chip } from "../parts/Rule";
import type { Props } from "../widget";
import type { AnswerShare, QuizResult } from "../wire";
import { Learners } from "./results/Learners";

const total = (counts: number[]) => counts.reduce((sum, count) => sum + count, 0);

const counted = (amount: number, what: string) => `${amount} ${what}${amount === 1 ? "" : "s"}`;
const when = (time: string) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export default function Results({ screen, send }: Props<"results">) {
  const { ready, learners, beliefs, questions, quizzes, votes, problems, notes, named } = screen;
  // Python sends nothing until a page asks. One that has just opened may be on the projector.
  useEffect(() => send({ do: "show-names", on: false }, "replace"), [send]);
  const [wanted, setWanted] = useState(false);
  function showNames(on: boolean) {
    setWanted(on);
    send({ do: "show-names", on }, "replace");
  }
  return (
    <Root class="rw-results" look="" label="The class's results">
      <div class="rw-header">
        <b class="rw-title">
          Results{ready && `: ${counted(learners, "learner")}, first tries only`}
        </b>
      </div>
      <div class="rw-body">
        <div class="rw-line">
          <label class="rw-names">
            <input
              type="checkbox"
              checked={wanted}
              onChange={({ currentTarget: { checked } }) => showNames(checked)}
            />{" "}
            Show names
          </label>
          <span class="rw-gap" />
          <FileButton
            label="Add hand-ins"
            accept=".json,.zip"
            multiple
            read={(name, data) => send({ do: "add-hand-in", name, data }, "queue")}
          />
          <button type="button" class="rw-button" onClick={() => send({ do: "refresh" })}>
            Read the folder again
          </button>
          <button type="button" class="rw-button" onClick={() => send({ do: "download" })}>
            Download the CSV, with names
          </button>
          {votes.length > 0 && (
            <button
              type="button"
              class="rw-button"
              onClick={() => send({ do: "download", votes: true })}
            >
              Download the votes
            </button>
          )}
        </div>
        <Notice />
        {!(wanted && named) && problems + notes > 0 && (
          <p class="rw-remarks">
            {problems > 0 && `${counted(problems, "file")} could not be counted. `}
            {notes > 0 && `${counted(notes, "note")} on who is who. `}
            Show names to read more.
          </p>
        )}
        {wanted && <Learners screen={screen} send={send} />}
        {ready && !learners && (
          <p>No answers yet. Press Add hand-ins, or put the files or a zip in “{screen.folder}”.</p>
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
        {votes.map(({ title, question, time, group, answers }, index) => (
          <div key={index}>
            <h3>
              Class vote: {title}{" "}
              <span class="rw-faint">{[group, when(time)].filter(Boolean).join(", ")}</span>
            </h3>
            {question && <p>{question}</p>}
            <Spread answers={answers} lettered />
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

function Share(props: { part: number; whole: number; right?: boolean; label?: string }) {
  const { part, whole, right, label } = props;
  return (
    <span class="rw-portion" data-right={right} style={{ "--filled": part / (whole || 1) }}>
      {label} {part} of {whole}
    </span>
  );
}

function Spread({ answers, lettered }: { answers: AnswerShare[]; lettered?: boolean }) {
  return (
    <ul class="rw-answer-spread">
      {answers.map(({ answer, right, helped, beliefs, counts }, index) => (
        <li key={index} class="rw-result">
          <span>
            {lettered && <b>{String.fromCharCode(65 + (index % 26))} </b>}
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
