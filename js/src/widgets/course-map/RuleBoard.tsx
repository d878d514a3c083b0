import { useState } from "preact/hooks";
import { useWidget } from "../../parts/context";
import { RuleText } from "../../parts/Rule";
import type { Send } from "../../widget";
import type { PracticeRule, RuleStanding } from "../../wire";
import { NotebookLink, Practice, ShakyRules, titleOf } from "../progress/parts";

const SIGNS: Record<RuleStanding["grasp"], string> = { known: "✓", shaky: "!", "not met": "" };

/** One game's rules, each not met, shaky or known. A click on one shows it. */
export function RuleBoard({ rules, send }: { rules: RuleStanding[]; send: Send<PracticeRule> }) {
  const { book } = useWidget();
  const [opened, open] = useState<string | null>(null);
  const those = (grasp: string) => rules.filter((rule) => rule.grasp === grasp);
  const shown = rules.find(({ rule }) => rule === opened);
  const text = book[opened ?? ""];
  return (
    <div class="rw-rule-board">
      <p>
        <b>Rules:</b>{" "}
        {Object.keys(SIGNS)
          .map((grasp) => `${those(grasp).length} ${grasp}`)
          .join(", ")}
      </p>
      <div class="rw-grasps">
        {rules.map(({ rule, grasp }) => (
          <button
            key={rule}
            type="button"
            data-grasp={grasp}
            aria-expanded={rule === opened}
            aria-label={`${rule}, ${book[rule]?.title}: ${grasp}`}
            title={`${book[rule]?.title}: ${grasp}`}
            onClick={() => open(rule === opened ? null : rule)}
          >
            {SIGNS[grasp]} {rule}
          </button>
        ))}
      </div>
      {shown && text && (
        <div class="rw-rule-opened">
          <b>
            {text.id} · {text.title}
          </b>
          <RuleText rule={text} />
          <div class="rw-line">
            {shown.canPractice && <Practice of={shown} send={send} />}
            {shown.lesson && (
              <NotebookLink class="rw-button" file={shown.lesson.file}>
                {titleOf(shown.lesson)} →
              </NotebookLink>
            )}
          </div>
        </div>
      )}
      <ShakyRules rules={those("shaky")} send={send} />
    </div>
  );
}
