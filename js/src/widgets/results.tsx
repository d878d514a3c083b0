import { Notice } from "../parts/Notice";
import { Root } from "../parts/Root";
import type { Props } from "../widget";

function Share({ text }: { text: string }) {
  const [part, whole] = text.split(" of ").map(Number);
  return (
    <td class="rw-share" style={{ "--filled": (part ?? 0) / (whole || 1) }}>
      {text}
    </td>
  );
}

export default function Results({ screen, send }: Props<"results">) {
  const tables = screen.tables.filter(({ rows }) => rows.length);
  return (
    <Root class="rw-results" look="" label="The class's results">
      <div class="rw-header">
        <b class="rw-title">Results: {screen.summary}</b>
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
        {screen.problems.map((problem) => (
          <p key={problem} class="rw-notice">
            Not counted: {problem}
          </p>
        ))}
        {!tables.length && <p>No answers yet. Put the handed-in files in “{screen.folder}”.</p>}
        {tables.map(({ header, rows }) => (
          <table key={header[0]} class="rw-table">
            <thead>
              <tr>
                {header.map((cell) => (
                  <th key={cell} scope="col">
                    {cell}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(([name, share, remark], index) => (
                <tr key={index}>
                  <th scope="row">{name}</th>
                  <Share text={share ?? ""} />
                  <td>{remark}</td>
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
    </Root>
  );
}
