import { Notice } from "../parts/Notice";
import { Root } from "../parts/Root";
import type { Props } from "../widget";
import { titleOf } from "./progress/parts";

export default function AnswerKeys({ screen, send }: Props<"answer-keys">) {
  const { lessons, file, rulings, ruling, rows } = screen;
  const show = (file: string, ruling = "") => send({ do: "show-key", file, ruling }, "replace");
  const header = ruling ? ["As it stands", "With the change"] : ["Answer"];
  return (
    <Root class="rw-answer-keys" look="" label="Answer keys">
      <div class="rw-header">
        <b class="rw-title">Answer keys</b>
      </div>
      {/* A lesson may have been added since the menu was made. */}
      <div class="rw-body" onPointerEnter={() => file || show("")}>
        <div class="rw-line">
          <select aria-label="Lesson" value={file} onChange={(e) => show(e.currentTarget.value)}>
            <option value="">{file ? "Hide the answers" : "Pick a lesson"}</option>
            {lessons.map((lesson) => (
              <option key={lesson.file} value={lesson.file}>
                {titleOf(lesson)}
              </option>
            ))}
          </select>
          {rulings.length > 0 && (
            <select
              aria-label="Ruling"
              value={ruling}
              onChange={(event) => show(file, event.currentTarget.value)}
            >
              <option value="">By our rulings</option>
              {rulings.map((words) => (
                <option key={words}>{words}</option>
              ))}
            </select>
          )}
        </div>
        <Notice />
        {ruling && !rows.length && <p>No answer changes.</p>}
        {rows.length > 0 && (
          <table>
            <thead>
              <tr>
                {["Exercise", ...header].map((words) => (
                  <th key={words}>{words}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row, index) => (
                <tr key={index}>
                  {row.map((words, column) => (
                    <td key={column}>{words}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </Root>
  );
}
