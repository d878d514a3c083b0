import { useLayoutEffect, useRef } from "preact/hooks";
import type { Props } from "../widget";
import { FileTab } from "./editor/FileTab";
import { Lesson } from "./editor/Lesson";
import { Line } from "./editor/Line";
import { SetUp } from "./editor/SetUp";
import { SendContext } from "./editor/send";
import { Tabs } from "./editor/Tabs";
import { FormContext } from "./forms/Controls";

/** The tabs replace each other whole, so the focus is handed across. */
export default function Editor({ screen, send }: Props<"editor">) {
  const home = useRef<HTMLDivElement>(null);
  const focused = home.current?.matches(":focus-within");
  useLayoutEffect(() => {
    if (focused && !home.current?.matches(":focus-within")) {
      home.current
        ?.querySelector<HTMLElement>("[aria-current=page]")
        ?.focus({ preventScroll: true });
    }
  });
  return (
    <SendContext.Provider value={send}>
      <FormContext.Provider value={send}>
        <div ref={home} class="rw-editor-home">
          {screen.setUp && <SetUp screen={screen.setUp} editor={screen} />}
          {screen.line && <Line screen={screen.line} tabs={<Tabs screen={screen} />} />}
          {screen.lesson && <Lesson screen={screen.lesson} editor={screen} />}
          {screen.file && <FileTab screen={screen.file} editor={screen} />}
        </div>
      </FormContext.Provider>
    </SendContext.Provider>
  );
}
