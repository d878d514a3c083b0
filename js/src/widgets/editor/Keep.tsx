import { useWidget } from "../../parts/context";
import { Notice } from "../../parts/Notice";
import { Root } from "../../parts/Root";
import type { EditorScreen, KeepScreen } from "../../wire";
import { Groups } from "./Controls";
import { Tabs } from "./Tabs";

interface Props {
  screen: KeepScreen;
  editor: EditorScreen;
}

export function Keep({ screen, editor }: Props) {
  const { link } = useWidget();
  async function copy() {
    try {
      await navigator.clipboard.writeText(screen.paste);
      link.tell("Copied. Paste it into a code cell.");
    } catch {
      link.tell("This page may not copy for you. Select the line, and copy it.");
    }
  }
  return (
    <Root class="rw-editor" look={editor.look} label="The editor: keep">
      <Tabs screen={editor} />
      <div class="rw-editor-keep">
        <div class="rw-editor-form">
          <Groups groups={screen.form} />
          {screen.paste && (
            <div class="rw-editor-group">
              <b>Paste this into a notebook</b>
              <div class="rw-editor-row">
                <code>{screen.paste}</code>
                <button type="button" class="rw-button" onClick={copy}>
                  Copy
                </button>
              </div>
            </div>
          )}
          <Notice />
          <Groups groups={screen.others} />
        </div>
        <textarea readOnly aria-label="The game file" value={screen.text} />
      </div>
    </Root>
  );
}
