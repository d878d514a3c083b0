import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Cited, RuleView } from "../wire";
import { OpenRule, useWidget } from "./context";
import { unbrokenSums } from "./wording";

function kindOf(rule: RuleView): string {
  if (rule.written && rule.ruling) return "written, with our ruling";
  return rule.written ? "written" : "our ruling";
}

export function Chip({ id }: { id: string | null | undefined }) {
  const rule = useWidget().book[id ?? ""];
  const open = useContext(OpenRule);
  if (!rule) return null;
  const label = `Rule ${rule.id}: ${rule.title} (${kindOf(rule)})`;
  return (
    <button
      type="button"
      class={rule.written ? "rw-chip" : "rw-chip rw-ruling"}
      title={label}
      aria-label={label}
      onClick={() => open(rule.id)}
    >
      {rule.id}
    </button>
  );
}

export function Citation({ of }: { of: Cited }) {
  return (
    <>
      {unbrokenSums(of.text)} <Chip id={of.rule} />
    </>
  );
}

export function RuleText({ rule }: { rule: RuleView }) {
  return (
    <>
      {rule.written && (
        <p>
          <span class="rw-tag">Written</span> {rule.written}
        </p>
      )}
      {rule.ruling && (
        <p>
          <span class="rw-tag rw-ruling">Our ruling</span> {rule.ruling}
        </p>
      )}
    </>
  );
}

export function RuleSheet({ id, close }: { id: string; close: () => void }) {
  const rule = useWidget().book[id];
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  if (!rule) return null;
  return (
    <div class="rw-sheet" role="dialog" aria-label={`Rule ${rule.id}`}>
      <div class="rw-sheet-head">
        <b>
          {rule.id} · {rule.title}
        </b>
        <button ref={button} type="button" class="rw-button" onClick={close}>
          Close
        </button>
      </div>
      <RuleText rule={rule} />
      <p class="rw-faint">
        {rule.ruling
          ? "A ruling is our reading, where the original is silent or unclear."
          : "The original game says so."}
      </p>
    </div>
  );
}
