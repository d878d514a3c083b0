// Draws the controls that Python describes. What each one does is Python's business.
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { single } from "../../parts/clicks";
import { useWaiting, useWidget } from "../../parts/context";
import { Chip } from "../../parts/Rule";
import type { Send } from "../../widget";
import type { ChangeControl, FormControl } from "../../wire";
import { smallPicture } from "./picture";

/** The `send` of the widget that holds the form. */
export const FormContext = createContext<Send<ChangeControl>>(() => {});

export function Groups({ groups }: { groups: { title: string; rows: FormControl[][] }[] }) {
  return groups
    .filter((group) => group.rows.length)
    .map((group) => (
      <div key={group.title} class="rw-form-group">
        {group.title && <b>{group.title}</b>}
        {group.rows.map((row) => (
          <Row key={row[0]?.id} controls={row} />
        ))}
      </div>
    ));
}

export function Row({ controls }: { controls: FormControl[] }) {
  return (
    <div class="rw-form-row">
      {controls.map((control) => (
        <Field key={control.id} control={control} />
      ))}
    </div>
  );
}

export function Field({ control }: { control: FormControl }) {
  const send = useContext(FormContext);
  // Leaving a field sends its text just before the click that left it, so every request queues.
  const change = (value: string | boolean) =>
    send({ do: "control", control: control.id, value }, "queue");
  const { holds, label, short } = control;
  if (holds === "note") {
    return (
      <p class="rw-form-note" data-answer={control.value === true}>
        {label} <Chip id={control.rule} />
      </p>
    );
  }
  if (holds === "button") {
    return (
      <>
        <button
          type="button"
          class={control.primary ? "rw-button rw-primary" : "rw-button"}
          aria-label={short && label}
          title={short && label}
          onClick={single(() => change(true))}
        >
          {short ?? label}
        </button>
        <Chip id={control.rule} />
      </>
    );
  }
  return (
    <>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: Input is one */}
      <label class="rw-form-field" data-holds={holds}>
        {short !== "" && <span>{short ?? label}</span>}
        <Input control={control} change={change} />
      </label>
      <Chip id={control.rule} />
    </>
  );
}

interface InputProps {
  control: FormControl;
  change(value: string | boolean): void;
}

function Input({ control, change }: InputProps) {
  const { link } = useWidget();
  const { holds, label, value } = control;
  if (holds === "flag") {
    return (
      <input
        type="checkbox"
        checked={value === true}
        onChange={(event) => change(event.currentTarget.checked)}
      />
    );
  }
  if (holds === "choice") {
    return (
      <select
        aria-label={label}
        value={String(value)}
        onChange={(event) => change(event.currentTarget.value)}
      >
        {control.options?.map(([option, shown]) => (
          <option key={option} value={option}>
            {shown}
          </option>
        ))}
      </select>
    );
  }
  if (holds === "picture") {
    const upload = (file?: File) =>
      file && smallPicture(file).then(change, () => link.tell("That file is not a picture."));
    return (
      <input
        type="file"
        accept="image/*"
        aria-label={label}
        onChange={(event) => upload(event.currentTarget.files?.[0])}
      />
    );
  }
  return <Typed control={control} change={change} />;
}

/** What is typed is sent on Enter or on leaving the field, and shown until Python has answered. */
function Typed({ control, change }: InputProps) {
  const waiting = useWaiting();
  const [typed, setTyped] = useState<{ text: string; sent: boolean } | null>(null);
  const shown = typed && (!typed.sent || waiting) ? typed.text : String(control.value);
  if (typed?.sent && !waiting) setTyped(null);
  function commit(text: string) {
    if (text === String(control.value) || (typed?.sent && typed.text === text)) return;
    change(text);
    setTyped({ text, sent: true });
  }
  const textOf = (event: Event) => (event.currentTarget as HTMLInputElement).value;
  const shared = {
    "aria-label": control.label,
    value: shown,
    onInput: (event: Event) => setTyped({ text: textOf(event), sent: false }),
    onChange: (event: Event) => commit(textOf(event)),
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== "Enter" || event.isComposing) return;
      if (!(event.shiftKey || event.ctrlKey || event.metaKey)) event.preventDefault();
      commit(textOf(event));
    },
  };
  if (control.holds === "lines") return <textarea rows={2} {...shared} />;
  if (control.holds === "number") return <input type="number" {...shared} />;
  return <input type="text" {...shared} />;
}
