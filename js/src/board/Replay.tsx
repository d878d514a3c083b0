// A worked example. It steps through its own recording, and tells Python when Python will listen.
import type { AnyModel } from "@anywidget/types";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { bringUpBoard, single } from "../parts/clicks";
import { useWidget } from "../parts/context";
import { Glyph } from "../parts/Glyph";
import { Onward } from "../parts/Onward";
import { clickerStep } from "../parts/Projector";
import { Root } from "../parts/Root";
import { Citation } from "../parts/Rule";
import { Spans } from "../parts/Spans";
import type { Send } from "../widget";
import type { BoardRequest, Frame, RecordedStep, Recording, ReplayScreen, Span } from "../wire";
import { Header } from "./Header";
import { Log } from "./Log";
import { MoreBelow } from "./MoreBelow";
import { Sequence } from "./Sequence";
import { framesOf, stepOfLine } from "./steps";
import { CloseUp, useInspection } from "./table/CloseUp";
import { Felt } from "./table/Felt";
import { readingTime } from "./usePlayback";

const LOG_LINES = 40;

/** The `step` trait. A page with no kernel keeps it for itself. */
function useStep(last: number) {
  const model: Pick<AnyModel, "get" | "on" | "off"> & Partial<AnyModel> = useWidget().model;
  const [step, setStep] = useState<number>(model.get("step") ?? 0);
  const latest = useRef(step); // clicks may come faster than the page is drawn
  useLayoutEffect(() => {
    function follow() {
      latest.current = model.get("step") ?? 0;
      setStep(latest.current);
    }
    model.on("change:step", follow);
    return () => model.off("change:step", follow);
  }, [model]);
  function go(to: (now: number) => number): boolean {
    const [from, wanted] = [latest.current, Math.max(0, Math.min(to(latest.current), last))];
    latest.current = wanted;
    setStep(wanted);
    model.set?.("step", wanted);
    // Jupyter logs an error for each message to a kernel that was shut down.
    const { kernel } = (model.widget_manager ?? {}) as { kernel?: { isDisposed: boolean } | null };
    if (kernel !== null && !kernel?.isDisposed) model.save_changes?.();
    return wanted !== from;
  }
  return [Math.min(step, last), go] as const;
}

const wordsOf = (spans: Span[] = []) => spans.map(({ text }) => text).join("");
const longest = <T,>(items: T[], length: (item: T) => number) =>
  items.reduce((a, b) => (length(b) > length(a) ? b : a));

export function Replay({ screen, send }: { screen: ReplayScreen; send: Send<BoardRequest> }) {
  const { recording } = screen;
  const { link } = useWidget();
  const frames = useMemo(() => framesOf(recording.steps), [recording]);
  const [step, go] = useStep(recording.last);
  const index = Math.max(0, Math.min(step - recording.first, frames.length - 1));
  const [frame, now] = [frames[index] as Frame, recording.steps[index] as RecordedStep];
  const sent = index === step - recording.first;
  const { view, pinned, inspect } = useInspection(frame);
  const [playing, setPlaying] = useState(false);
  const ended = step === recording.last;

  useEffect(() => {
    if (!playing || !sent) return;
    const fresh = now.say !== recording.steps[index - 1]?.say ? recording.sayings[now.say] : [];
    const text = wordsOf(fresh) + (now.event?.text ?? "");
    function onward() {
      go((at) => at + 1);
      if (step + 1 >= recording.last || recording.steps[index + 1]?.asks) setPlaying(false);
    }
    const timer = setTimeout(onward, 1.8 * readingTime(text, screen.pace || 1));
    return () => clearTimeout(timer);
  }, [playing, step, sent]);

  function turnTo(to: (now: number) => number): boolean {
    setPlaying(false);
    if (link.notice) link.dismiss();
    return go(to);
  }
  function onKey(event: KeyboardEvent) {
    const by = /^Arrow(Left|Right)$/.test(event.key) && clickerStep(event);
    if (by) turnTo((at) => at + by);
    if (event.key === "Escape") inspect(null, true);
  }
  function play() {
    if (!playing) go((at) => (ended ? 0 : at + 1));
    setPlaying(!playing && (ended || step + 1 < recording.last));
  }

  const told = recording.lines.slice(0, now.told);
  const face = view && screen.faces[view.name];
  const live = screen.tools.length > 0;
  const click = (key: string) =>
    inspect(key.startsWith("c:") && !(pinned && key === view?.key) ? key : null, true);
  return (
    <Root
      class="rw-board rw-replay"
      look={screen.look}
      label={`${screen.title}: a worked example`}
      moves={frame.moves}
      onKey={onKey}
      onClicker={(by) => turnTo((at) => at + by)}
    >
      <Header screen={screen} frame={frame} send={send} title={recording.title} />
      <div class="rw-middle" data-side={recording.steps.some(({ sequence }) => sequence)}>
        <div
          class="rw-prompt rw-guide"
          data-asks={now.asks || undefined}
          onClickCapture={bringUpBoard}
        >
          <MoreBelow />
          <div class="rw-words">
            <div aria-live="polite">
              {link.notice || !sent ? (
                <p>{link.notice?.text ?? "Waiting for Python to send this part of the game…"}</p>
              ) : (
                <Words recording={recording} step={now} />
              )}
            </div>
            <Sizer recording={recording} />
          </div>
          <div class="rw-stepper">
            <button
              type="button"
              class="rw-button"
              aria-disabled={step === 0}
              onClick={() => turnTo((at) => at - 1)}
            >
              <Glyph name="back" /> Back
            </button>
            <button
              type="button"
              class="rw-button rw-primary"
              aria-disabled={ended}
              onClick={() => turnTo((at) => at + 1)}
            >
              Next <Glyph name="forward" />
            </button>
            <div class="rw-or-onward">
              {ended && <Onward primary />}
              <button type="button" class="rw-button rw-steady" onClick={play}>
                {playing ? "Pause" : "Play"}
              </button>
            </div>
            <div class="rw-progress-line">
              <input
                type="range"
                aria-label="Step"
                min={0}
                max={recording.last}
                value={step}
                onInput={({ currentTarget }) => turnTo(() => currentTarget.valueAsNumber)}
              />
              <span class="rw-position">{ended ? "The end" : `${step} of ${recording.last}`}</span>
              {live && (
                <button
                  type="button"
                  class="rw-link"
                  inert={!now.canTakeOver}
                  onClick={single(() => send({ do: "take-over", step }))}
                >
                  Take over
                </button>
              )}
            </div>
          </div>
        </div>
        <div class="rw-guide-room">
          <div class="rw-words">
            <Sizer recording={recording} />
          </div>
        </div>
        <Felt table={{ screen, frame, frames, sideInUse: !!frame.sequence, inspect, click }} />
        <div class="rw-side">
          {frame.sequence && <Sequence of={frame.sequence} players={screen.players} />}
          <Log lines={told.slice(-LOG_LINES)} />
        </div>
        {view && face && (
          <CloseUp
            face={face}
            view={view}
            story={told.filter(({ about }) => about.includes(view.key))}
            close={pinned ? () => inspect(null, true) : undefined}
            goTo={(line) =>
              turnTo(() => recording.first + stepOfLine(recording, told.indexOf(line)))
            }
          />
        )}
      </div>
    </Root>
  );
}

function Words({ recording, step }: { recording: Recording; step: RecordedStep }) {
  const said = recording.sayings[step.say] ?? [];
  return (
    <>
      {said.length > 0 && (
        <p class="rw-narration">
          {step.asks && <span class="rw-kind">Your call</span>} <Spans of={said} />
        </p>
      )}
      {step.event && (
        <p class="rw-event">
          <Citation of={step.event} />
        </p>
      )}
    </>
  );
}

/** The wordiest step, unseen, so that the bar is as tall at every step as that one needs. */
function Sizer({ recording }: { recording: Recording }) {
  const steps = useMemo(() => {
    const said = (step: RecordedStep) => wordsOf(recording.sayings[step.say]).length;
    const told = (step: RecordedStep) => step.event?.text.length ?? 0;
    const measures = [
      (step: RecordedStep) => said(step) + told(step),
      (step: RecordedStep) => (told(step) ? said(step) : 0),
      (step: RecordedStep) => (said(step) ? told(step) : 0),
    ];
    const wordiest = recording.steps.toSorted((a, b) => said(b) - said(a) || told(b) - told(a));
    const eachOnce = wordiest.filter((step, index) => step.say !== wordiest[index - 1]?.say);
    return [...new Set([...eachOnce.slice(0, 4), ...measures.map((by) => longest(wordiest, by))])];
  }, [recording]);
  // Its words are drawn by CSS, so that a search of the page does not find them ahead of time.
  return steps.map((step, index) => (
    <div key={index} class="rw-sizer" aria-hidden="true">
      <p
        class="rw-narration"
        data-words={`${step.asks ? "Your call: MM " : ""}${wordsOf(recording.sayings[step.say])} MMM`}
      />
      {step.event && <p class="rw-event" data-words={`${step.event.text} MMM`} />}
    </div>
  ));
}
