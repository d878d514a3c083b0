import { useRef } from "preact/hooks";
import { Root } from "../parts/Root";
import type { Props } from "../widget";
import { Pip, STATES } from "./course-map/Pip";
import { useCatchUp } from "./course-map/useCatchUp";
import { LearnerBar } from "./progress/LearnerBar";
import { Meter, NotebookLink, ShakyRules, titleOf } from "./progress/parts";

export default function Progress({ screen, send }: Props<"progress">) {
  const { learner, lesson, items, done, revisit, next, nextIsOptional } = screen;
  const root = useRef<HTMLElement>(null);
  useCatchUp(root, send);
  const firsts = items.filter(({ state }) => state === "first try").length;
  const finished = done > 0 && done === items.length;
  return (
    <Root class="rw-progress" look="" label="Your progress" rootRef={root}>
      <div class="rw-header">
        <b class="rw-title">{lesson ? `Your progress · ${titleOf(lesson)}` : "Your progress"}</b>
      </div>
      <div class="rw-summary">
        <div>
          <p class="rw-tally-line" aria-live="polite">
            <b>{items.length ? `${done} of ${items.length} done` : "No exercises yet"}</b>
            {firsts > 0 && <span class="rw-faint">, {firsts} at the first try</span>}
          </p>
          <Meter done={done} of={items.length} />
          <ul class="rw-items">
            {items.map(({ title, state, mark, cell }, index) => (
              <li key={index}>
                <Pip state={state} />
                {lesson && cell ? (
                  <NotebookLink file={lesson.file} cell={cell}>
                    {title}
                  </NotebookLink>
                ) : (
                  <span>{title}</span>
                )}
                <span class="rw-faint">
                  {mark ? `${mark.right} of ${mark.of}` : STATES[state].words}
                </span>
              </li>
            ))}
          </ul>
        </div>
        <div>
          <p class="rw-tally-line">
            <b>{revisit.length ? "Rules to revisit" : "No rules to revisit"}</b>
          </p>
          <ShakyRules rules={revisit} send={send} />
          {!revisit.length && (
            <p class="rw-faint">
              A rule that trips you up waits here until you get a fresh question on it right.
            </p>
          )}
          <div class="rw-line rw-onward">
            {learner.map && (
              <NotebookLink
                class={finished && !next ? "rw-button rw-primary" : "rw-button"}
                file={learner.map}
              >
                Course map
              </NotebookLink>
            )}
            {next && (
              <NotebookLink
                class={finished ? "rw-button rw-primary" : "rw-button"}
                file={next.file}
              >
                Next{nextIsOptional && " (optional)"}: {titleOf(next)} →
              </NotebookLink>
            )}
          </div>
        </div>
      </div>
      <LearnerBar bar={learner} send={send} />
    </Root>
  );
}
