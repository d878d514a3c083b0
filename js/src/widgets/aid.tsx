import { single } from "../parts/clicks";
import { Root } from "../parts/Root";
import type { Props } from "../widget";

/** Python has drawn the card, from the game's own files. */
export function AidCard({ html }: { html: string }) {
  return <div dangerouslySetInnerHTML={{ __html: html }} />;
}

export default function Aid({ screen, send }: Props<"aid">) {
  return (
    <Root class="rw-player-aid" look={screen.look} label="The player aid">
      <div class="rw-header">
        <b class="rw-title">The player aid</b>
        <button type="button" class="rw-tool" onClick={single(() => send({ do: "download" }))}>
          Download, to print
        </button>
      </div>
      <div class="rw-body">
        <AidCard html={screen.card} />
      </div>
    </Root>
  );
}
