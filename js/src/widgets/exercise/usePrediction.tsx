// A prediction's boxes. Each hangs on the thing that it asks about, or else stands in the panel.
import { useEffect, useRef, useState } from "preact/hooks";
import { keysOf } from "../../board/table/context";
import { hostOf, type Trails } from "../../host";
import { single } from "../../parts/clicks";
import { useWidget } from "../../parts/context";
import type { Send } from "../../widget";
import type { Answer, ComparedPart, ExerciseScreen, QuestionView } from "../../wire";

type Typed = Record<number, string>;

/** What was last typed in each cell, for the widget that takes its place after a lost kernel. */
const typedIn = new WeakMap<Trails["now"], { question: string; values: Typed; at: number }>();

export function usePrediction(screen: ExerciseScreen, send: Send<Answer>) {
  const { questions = [], feedback, tries, vote } = screen;
  const [draft, setDraft] = useState({ tries, values: {} as Typed });
  const boxes = useRef<(HTMLElement | null)[]>([]);
  const values = questions.map((_, index) => (draft.tries === tries && draft.values[index]) || "");
  const onTable = new Set(keysOf(screen.board.frame.layout));
  const indexes = (key: string) =>
    questions.flatMap((q, index) => ((onTable.has(q.key) ? q.key : "") === key ? [index] : []));
  const asking = !feedback && !vote;

  const set = (index: number, value: string) =>
    setDraft((old) => ({
      tries,
      values: { ...(old.tries === tries && old.values), [index]: value },
    }));

  const question = JSON.stringify([screen.title, screen.ask, questions]);
  const anyBox = () => boxes.current.find((box) => box) ?? null;
  useEffect(() => {
    let timer = 0;
    function recover() {
      // Jupyter draws a widget first, and only then puts it in its cell.
      if (anyBox()?.isConnected === false) timer = window.setTimeout(recover, 50);
      const host = hostOf(anyBox());
      const left = host && (typedIn.get(host.trails.now) ?? typedIn.get(host.trails.lost));
      if (left?.question === question && host && left.at < host.lostAt)
        setDraft({ tries, values: left.values });
    }
    recover();
    return () => clearTimeout(timer);
  }, []);
  const { openedAt } = useWidget().link;
  const cell = useRef<Trails["now"]>(undefined);
  useEffect(() => {
    cell.current = hostOf(anyBox())?.trails.now ?? cell.current;
    if (!cell.current || !Object.keys(draft.values).length) return;
    if (asking && draft.tries === tries)
      typedIn.set(cell.current, { question, values: draft.values, at: openedAt });
    else typedIn.delete(cell.current);
  }, [draft, asking, tries]);

  function check() {
    boxes.current[values.findIndex((value) => !value.trim())]?.focus({ preventScroll: true });
    send({ do: "answer", answers: values });
  }

  /** Enter goes to the next empty box, and from the last one gives the answer. */
  function onKeyDown(event: KeyboardEvent, index: number) {
    if (event.key !== "Enter" || event.shiftKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const empty = values.findIndex((value, other) => other !== index && !value.trim());
    if (empty < 0) check();
    else boxes.current[empty]?.focus({ preventScroll: true });
  }

  function part(index: number, hung: boolean) {
    const question = questions[index];
    const compared = feedback?.parts?.[index];
    if (!question) return null;
    if (compared) return <Compared key={index} question={question} part={compared} hung={hung} />;
    if (!asking) return null;
    const shared = {
      ref: (element: HTMLElement | null) => {
        boxes.current[index] = element;
      },
      "aria-label": question.label,
      "data-next": true,
      value: values[index],
      onInput: (event: Event) => set(index, (event.currentTarget as HTMLInputElement).value),
      onKeyDown: (event: KeyboardEvent) => onKeyDown(event, index),
    };
    const caption = captionOf(question, hung);
    return (
      // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of two
      <label key={index} class="rw-part" data-number={!question.choices.length || undefined}>
        {caption && <span>{caption}</span>}
        {question.choices.length ? (
          <select {...shared}>
            <option value="">{caption ? "Choose…" : "Where?"}</option>
            {question.choices.map((choice) => (
              <option key={choice} value={choice}>
                {choice}
              </option>
            ))}
          </select>
        ) : (
          // Not type="number": phones offer no minus key for it, and it hides what was mistyped.
          <input {...shared} type="text" autocomplete="off" placeholder="?" />
        )}
      </label>
    );
  }

  function overlay(key: string) {
    const own = indexes(key);
    if (!own.length) return null;
    return <div class="rw-hung">{own.map((index) => part(index, true))}</div>;
  }

  /** Pointing at a card goes to its box. Pointing at a player names them, if one is asked for. */
  function onPoint(key: string) {
    if (!asking) return false;
    const player = key.startsWith("p:") ? key.slice(2) : "";
    const [own, named] = [indexes(key), questions.findIndex((q) => q.choices.includes(player))];
    const index = own.find((at) => !values[at]) ?? (named < 0 ? own[0] : named);
    if (index === undefined) return false;
    if (index === named) set(index, player);
    boxes.current[index]?.focus({ preventScroll: true });
    return true;
  }

  const hanging = vote ? [] : questions.filter((question) => onTable.has(question.key));
  const panel = questions.length > 0 && (
    <div class="rw-parts">
      {asking && hanging.length > 0 && (
        <>
          <b>Answer on the table:</b>
          <ul>
            {hanging.map((question) => (
              <li key={question.label} data-given={!!values[questions.indexOf(question)]}>
                {question.label}
              </li>
            ))}
          </ul>
        </>
      )}
      {indexes("").map((index) => part(index, false))}
    </div>
  );
  const submit = asking && questions.length > 0 && (
    <button type="button" class="rw-button rw-primary" onClick={single(check)}>
      {screen.submit ?? "Check"}
    </button>
  );
  // A wrong choice and the real one take a line each.
  const heightOf = ({ key }: QuestionView) =>
    indexes(key).reduce((sum, index) => sum + (questions[index]?.choices.length ? 2.3 : 1.9), 0.6);
  const overlayHeight = Math.max(0, ...hanging.map(heightOf));
  return {
    overlay: hanging.length ? overlay : undefined,
    overlayHeight,
    onPoint,
    panel,
    submit,
  };
}

function captionOf({ aspect, label, counted }: QuestionView, hung: boolean): string {
  if (!hung) return label;
  return counted ? "cards" : aspect;
}

interface ComparedProps {
  question: QuestionView;
  part: ComparedPart;
  hung: boolean;
}

function Compared({ question, part: { yours, real }, hung }: ComparedProps) {
  const wrong = yours !== null && yours !== real;
  const said = (value: string) => (hung && question.short[value]) || value;
  const spoken = `${question.label}: ${wrong ? `you said ${yours}, but it is ` : ""}${real}`;
  return (
    <div class="rw-compared" role="img" aria-label={spoken} data-wrong={wrong || undefined}>
      <span>{captionOf(question, hung)}</span>
      {wrong && <s>{said(yours)}</s>}
      <b>
        {wrong && "→\u00a0"}
        {said(real)}
        {yours === real && " ✓"}
      </b>
    </div>
  );
}
