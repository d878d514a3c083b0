import { Saver } from "../../files/Saver";
import { Notice } from "../../parts/Notice";
import { Root } from "../../parts/Root";
import type { EditorScreen, FileScreen } from "../../wire";
import { Groups } from "../forms/Controls";
import { useSend } from "./send";
import { Tabs } from "./Tabs";

interface Props {
  screen: FileScreen;
  editor: EditorScreen;
}

export function FileTab({ screen, editor }: Props) {
  const send = useSend();
  return (
    <Root class="rw-editor" look={editor.look} label="The editor: game file">
      <Tabs screen={editor} />
      <div class="rw-editor-file">
        <div class="rw-editor-form">
          <Groups groups={screen.form} />
          <Saver label="File" name={screen.name} save={(name) => send({ do: "save", name })} />
          <Notice />
          <Groups groups={screen.others} />
        </div>
        <textarea readOnly aria-label="The game file" value={screen.text} />
      </div>
    </Root>
  );
}
