import { useState } from "preact/hooks";
import { Citation } from "../../parts/Rule";
import type { Send } from "../../widget";
import type { Answer, Feedback, QuestionView } from "../../wire";

export function Questions({ questions, send }: { questions: QuestionView[]; send: Send<Answer> }) {
  const [answers, setAnswers] = useState(questions.map(() => ""));
  const set = (index: number) => (event: Event) => {
    const { value } = event.currentTarget as HTMLInputElement;
    setAnswers((old) => old.with(index, value));
  };
  function submit(event: Event) {
    event.preventDefault();
    send({ do: "answer", answers });
  }
  return (
    <form class="rw-questions" onSubmit={submit}>
      {questions.map(({ label, choices }, index) =>
        choices.length ? (
          <label key={index}>
            {label}
            <select data-next value={answers[index]} onChange={set(index)}>
              <option value="">Choose…</option>
              {choices.map((choice) => (
                <option key={choice} value={choice}>
                  {choice}
                </option>
              ))}
            </select>
          </label>
        ) : (
          // Not type="number": phones offer no minus key for it, and it hides what was mistyped.
          <label key={index} data-number>
            {label}
            <input
              data-next
              type="text"
              autocomplete="off"
              value={answers[index]}
              onInput={set(index)}
            />
          </label>
        ),
      )}
      <button type="submit" class="rw-button rw-primary">
        Check
      </button>
    </form>
  );
}

export function Comparison({ feedback }: { feedback: Feedback }) {
  const wrong = feedback.right === false;
  const wordy = feedback.rows?.some(([, ...answers]) =>
    answers.some((text) => text?.includes(" ")),
  );
  return (
    <>
      {feedback.beliefs?.map((belief, index) => (
        <p key={belief.name}>
          {index ? "It also fits" : "Your answer fits a false rule:"} <b>“{belief.name}”.</b>{" "}
          {belief.text !== feedback.beliefs?.[index - 1]?.text && <Citation of={belief} />}
        </p>
      ))}
      {wrong && !feedback.beliefs?.length && (
        <p>Your answer fits none of the false rules that we know. The log shows the working.</p>
      )}
      <table class="rw-table rw-comparison" data-wordy={wordy || undefined}>
        <thead>
          <tr>
            <td />
            {wrong && <th scope="col">Yours</th>}
            <th scope="col">Real</th>
          </tr>
        </thead>
        <tbody>
          {feedback.rows?.map(([label, yours, real], index) => (
            <tr key={index}>
              <th scope="row">{label}</th>
              {wrong && <td>{yours === real ? yours : <s>{yours}</s>}</td>}
              <td>
                <b>{real}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
