import type { ComponentChildren } from "preact";
import { useWidget } from "../../parts/context";
import { Chip } from "../../parts/Rule";
import type { Send } from "../../widget";
import type { LessonLink, PracticeRule, RuleStanding } from "../../wire";

export const titleOf = ({ number, title }: LessonLink) => (number ? `${number}. ${title}` : title);

interface LinkProps {
  file: string;
  /** Without it, the link leads to the top. */
  cell?: string;
  class?: string;
  onClick?(): void;
  children: ComponentChildren;
}

/** A link to a notebook beside this one. Its name cannot be taken for a web address. */
export function NotebookLink({ file, cell, ...anchor }: LinkProps) {
  const fragment = cell ? `#cell-id=${encodeURIComponent(cell)}` : "";
  return <a {...anchor} href={encodeURIComponent(file) + fragment} />;
}

export function Meter({ done, of }: { done: number; of: number }) {
  return <span class="rw-done-bar" style={{ "--filled": done / (of || 1) }} aria-hidden="true" />;
}

export function Practice({ of, send }: { of: RuleStanding; send: Send<PracticeRule> }) {
  const { game, rule, canPractice, lesson } = of;
  function practice({ currentTarget }: { currentTarget: Element }) {
    // The questions take the place of the whole widget, which may be taller than the page.
    currentTarget.closest(".rw-home")?.scrollIntoView({ block: "start" });
    send({ do: "practice", game, rule }, "queue");
  }
  if (canPractice) {
    return (
      <button type="button" class="rw-button" aria-label={`Practice ${rule}`} onClick={practice}>
        Practice
      </button>
    );
  }
  return (
    lesson && (
      <NotebookLink class="rw-button" file={lesson.file}>
        Lesson {lesson.number}
      </NotebookLink>
    )
  );
}

export function ShakyRules({ rules, send }: { rules: RuleStanding[]; send: Send<PracticeRule> }) {
  const { book } = useWidget();
  return (
    <ul class="rw-shaky">
      {rules.map((standing) => (
        <li key={`${standing.game} ${standing.rule}`}>
          <span>
            <b>{book[standing.rule]?.title}</b> <Chip id={standing.rule} />
            {standing.beliefs.length > 0 && (
              <span class="rw-faint">Not true: “{standing.beliefs.join("”, “")}”.</span>
            )}
          </span>
          <Practice of={standing} send={send} />
        </li>
      ))}
    </ul>
  );
}
