import { useWidget } from "../../parts/context";
import { RuleText } from "../../parts/Rule";
import type { Send } from "../../widget";
import type { PracticeRule, RuleStanding } from "../../wire";
import { NotebookLink, Practice, ShakyRules, titleOf } from "../progress/parts";

const SIGNS: Record<RuleStanding["grasp"], string> = { known: "✓", shaky: "!", "not met": "" };

/** One game's rules by name, each not met, shaky or known. A click on one opens it. */
export function RuleBoard({ rules, send }: { rules: RuleStanding[]; send: Send<PracticeRule> }) {
  const { book } = useWidget();
  const those = (grasp: string) => rules.filter((rule) => rule.grasp === grasp);
  const met = ["known", "shaky"].filter((grasp) => those(grasp).length);
  return (
    <div class="rw-rule-board">
      <ShakyRules rules={those("shaky")} send={send} />
      <details>
        <summary>
          <b>Its {rules.length} rules</b>{" "}
          <span class="rw-faint">
            {met.map((grasp) => `${those(grasp).length} ${grasp}`).join(", ")}
          </span>
        </summary>
        <div class="rw-grasps">
          {rules.map((standing) => {
            const { rule, grasp, canPractice, lesson } = standing;
            const text = book[rule];
            return (
              text && (
                <details key={rule} data-grasp={grasp}>
                  <summary>
                    {SIGNS[grasp]} {text.title} <small>{rule}</small>
                    <span class="rw-spoken">: {grasp}</span>
                  </summary>
                  <div class="rw-rule-opened">
                    <RuleText rule={text} />
                    <div class="rw-line">
                      {canPractice && <Practice of={standing} send={send} />}
                      {lesson && (
                        <NotebookLink class="rw-button" file={lesson.file}>
                          {titleOf(lesson)} →
                        </NotebookLink>
                      )}
                    </div>
                  </div>
                </details>
              )
            );
          })}
        </div>
      </details>
    </div>
  );
}
