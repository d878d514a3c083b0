import { useEffect } from "preact/hooks";
import { Picture } from "../parts/CardFace";
import { Root } from "../parts/Root";
import type { Props } from "../widget";
import type { LessonItem, LessonTile } from "../wire";
import { RuleBoard } from "./course-map/RuleBoard";
import { LearnerBar } from "./progress/LearnerBar";
import { Meter, NotebookLink, SIGNS, titleOf } from "./progress/parts";

const isFinished = ({ done, items }: LessonTile) => done > 0 && done === items.length;

export default function CourseMap({ screen, send }: Props<"course-map">) {
  const { learner, sections, next } = screen;
  // The page may have been reloaded since the kernel last looked.
  useEffect(() => send({ do: "catch-up" }, "replace"), [send]);
  const lessons = sections.flatMap(({ isExtra, lessons }) => (isExtra ? [] : lessons));
  const counted = lessons.filter(({ items }) => items.length);
  const sum = (of: (lesson: LessonTile) => number) => counted.reduce((n, one) => n + of(one), 0);
  const [done, all] = [sum((one) => one.done), sum((one) => one.items.length)];
  return (
    <Root class="rw-course" look="" label="The course map">
      <div class="rw-course-head">
        <div>
          <b>
            {counted.filter(isFinished).length} of {counted.length} lessons done
          </b>
          <Meter done={done} of={all} />
          <span>
            {done} of {all} exercises
          </span>
        </div>
        {next && (
          <NotebookLink class="rw-button rw-primary" file={next.file}>
            Continue <span>{titleOf(next)} →</span>
          </NotebookLink>
        )}
      </div>
      <LearnerBar bar={learner} send={send} />
      {!sections.length && <p class="rw-body">There are no lessons in this folder.</p>}
      {sections.map(({ title, lessons, rules }, index) => (
        <div key={title} class="rw-course-section" style={{ "--turn": index }}>
          <h2>{title}</h2>
          <ul class="rw-tiles">
            {lessons.map((lesson) => (
              <li key={lesson.file}>
                <Tile lesson={lesson} isNext={lesson.file === next?.file} />
              </li>
            ))}
          </ul>
          {rules.length > 0 && <RuleBoard rules={rules} send={send} />}
        </div>
      ))}
      {all > 0 && <Key />}
    </Root>
  );
}

const MEANINGS: [LessonItem["state"], string][] = [
  ["first try", "right first time"],
  ["done", "done"],
  ["tried", "tried, not yet right"],
  ["untried", "not tried"],
];

function Key() {
  return (
    <p class="rw-course-key rw-faint" aria-hidden="true">
      {MEANINGS.map(([state, meaning]) => (
        <span key={state}>
          <span class="rw-pip" data-state={state}>
            {SIGNS[state]}
          </span>
          {meaning}
        </span>
      ))}
    </p>
  );
}

function Tile({ lesson, isNext }: { lesson: LessonTile; isNext: boolean }) {
  const { file, blurb, picture, items, done } = lesson;
  const state = isNext ? "rw-next" : isFinished(lesson) ? "rw-finished" : "";
  return (
    <NotebookLink class={`rw-tile ${state}`} file={file}>
      <span class="rw-emblem">
        <Picture name={picture} />
      </span>
      <b>{titleOf(lesson)}</b>
      <span class="rw-blurb">{blurb}</span>
      <span class="rw-pips">
        <span aria-hidden="true">
          {items.map(({ title, state }, index) => (
            <span key={index} class="rw-pip" data-state={state} title={`${title}: ${state}`}>
              {SIGNS[state]}
            </span>
          ))}
        </span>
        {items.length > 0 && (isFinished(lesson) ? "Done" : `${done} of ${items.length}`)}
      </span>
    </NotebookLink>
  );
}
