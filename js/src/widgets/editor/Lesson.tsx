import { useLayoutEffect, useRef } from "preact/hooks";
import { FileButton } from "../../files/FileButton";
import { Notice } from "../../parts/Notice";
import { Root } from "../../parts/Root";
import type { EditorScreen, LessonScreen } from "../../wire";
import { Field, Groups, Row } from "../forms/Controls";
import { useSend } from "./send";
import { Tabs } from "./Tabs";

interface Props {
  screen: LessonScreen;
  editor: EditorScreen;
}

export function Lesson({ screen, editor }: Props) {
  const send = useSend();
  const list = useRef<HTMLOListElement>(null);
  const { parts } = screen;
  const seen = useRef(parts.length);
  // A part that has just been added is brought into view, and an empty one is ready to type in.
  useLayoutEffect(() => {
    const box = list.current;
    if (box && parts.length >= seen.current) box.scrollTop = box.scrollHeight;
    if (parts.length > seen.current && !parts.at(-1)?.words.value) {
      box?.querySelector<HTMLElement>("li:last-child label > *")?.focus({ preventScroll: true });
    }
    seen.current = parts.length;
  }, [parts.length]);
  return (
    <Root class="rw-editor" look={editor.look} label="The editor: lesson">
      <Tabs screen={editor} />
      <div class="rw-editor-lesson">
        <div class="rw-editor-outline">
          <Row controls={[screen.title]} />
          <ol ref={list} aria-label="The lesson's parts">
            {parts.map((part, index) => (
              <li key={part.key} data-chosen={part.onTable}>
                <b>
                  <span>{index + 1}</span> {part.label}
                </b>
                <Field control={part.words} />
                <Row controls={part.buttons} />
              </li>
            ))}
            {!parts.length && (
              <li class="rw-faint">
                A lesson is examples, exercises and paragraphs, in order. Set up a position, play on
                from it, write it up, and press Add to the lesson.
              </li>
            )}
          </ol>
          <Row controls={screen.adding} />
        </div>
        <div class="rw-editor-form">
          <Groups groups={screen.side} />
          <div class="rw-form-row">
            <FileButton
              label="Open a lesson's notebook"
              accept=".ipynb"
              read={(name, data) => send({ do: "upload", name, data })}
            />
          </div>
        </div>
      </div>
      <Notice />
    </Root>
  );
}
