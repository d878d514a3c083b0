import { type ComponentChildren, createPortal, type RefObject } from "preact";
import { useCallback, useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { projectNeighbour } from "../projector";
import { Alarm } from "./Alarm";
import { HeaderButton, OpenRule, Projecting, useWaiting, useWidget } from "./context";
import { LENGTH_VARIABLES } from "./lengths";
import { useOnThePage } from "./Onward";
import { clickerStep, useProjecting } from "./Projector";
import { RuleSheet } from "./Rule";

interface Props {
  class: string;
  look: string;
  label: string;
  moves?: number;
  finished?: boolean;
  rootRef?: RefObject<HTMLElement | null>;
  onKey?: (event: KeyboardEvent) => void;
  /** In projector mode: a clicker asks for a step. If there is none, the next board comes. */
  onClicker?: (step: 1 | -1) => boolean;
  children: ComponentChildren;
}

/** Every widget's frame. It keeps keys from Jupyter, shows rules, and says when Python is gone. */
export function Root(props: Props) {
  const { class: name, look, label, moves, onKey, onClicker, children } = props;
  const ownRef = useRef<HTMLElement>(null);
  const rootRef = props.rootRef ?? ownRef;
  const projecting = useProjecting(rootRef);
  useOnThePage(rootRef);
  const { link, back } = useWidget();
  const [rule, setRule] = useState<string | null>(null);
  const opener = useRef<Element | null>(null);
  const busy = useWaiting() && !link.silent;

  const openRule = useCallback((id: string) => {
    opener.current = document.activeElement;
    setRule(id);
  }, []);
  function closeRule() {
    setRule(null);
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
  }
  function onKeyDown(event: KeyboardEvent) {
    // Jupyter would read `d d` as "delete this cell". Tab, running a cell and saving still work.
    const chord = event.ctrlKey || event.metaKey;
    const forJupyter = event.key === "Enter" ? event.shiftKey || chord : chord && event.key === "s";
    if (event.key === "Tab" || forJupyter) return;
    event.stopPropagation();
    const step = projecting ? clickerStep(event) : undefined;
    if (step) {
      event.preventDefault();
      if (!onClicker?.(step) && !event.repeat) projectNeighbour(event.target as Element, step);
    } else if (event.repeat && event.key === "Enter") event.preventDefault();
    else if (event.key === "Escape" && rule) closeRule();
    else onKey?.(event);
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a landmark would be noise, and a section a slide
    <div
      ref={rootRef as RefObject<HTMLDivElement>}
      role="group"
      tabIndex={-1}
      class={`rulewidgets ${name}`}
      style={LENGTH_VARIABLES}
      data-look={look}
      data-moves={moves}
      data-finished={props.finished || undefined}
      aria-label={label}
      aria-busy={busy}
      onKeyDown={onKeyDown}
    >
      {back && (
        <button type="button" class="rw-way-back" onClick={back}>
          ← Go back
        </button>
      )}
      <OpenRule.Provider value={openRule}>
        <Projecting.Provider value={projecting}>{children}</Projecting.Provider>
      </OpenRule.Provider>
      {rule && <RuleSheet key={rule} id={rule} close={closeRule} />}
      <Alarm />
      <InHeader root={rootRef} />
    </div>
  );
}

/** Each widget draws its own header, so the page's button is added to it from here. */
function InHeader({ root }: { root: RefObject<HTMLElement | null> }) {
  const button = useContext(HeaderButton);
  const [place, setPlace] = useState<Element | null>(null);
  useLayoutEffect(() => {
    const header = button ? root.current?.querySelector(":scope > .rw-header") : null;
    setPlace(header?.querySelector(".rw-tools") ?? header ?? null);
  });
  return place && createPortal(button, place);
}
