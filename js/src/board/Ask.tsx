// A question about the rules, answered over the board so that the game stays where it is.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWidget } from "../parts/context";
import { RuleAnswer } from "../parts/RuleAnswer";
import type { Send } from "../widget";
import type { RuleAnswer as Answer, AskRules } from "../wire";

export function Ask({ send }: { send: Send<AskRules> }) {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  function close() {
    setOpen(false);
    button.current?.focus({ preventScroll: true });
  }
  return (
    <>
      <button
        ref={button}
        type="button"
        class="rw-tool"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        Ask
      </button>
      {open && <Sheet send={send} close={close} />}
    </>
  );
}

function Sheet({ send, close }: { send: Send<AskRules>; close(): void }) {
  const { model } = useWidget();
  const [answer, setAnswer] = useState<Answer>();
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const hear = (reply: { answer?: Answer }) => reply.answer && setAnswer(reply.answer);
    box.current?.focus({ preventScroll: true });
    model.on("msg:custom", hear);
    return () => model.off("msg:custom", hear);
  }, [model]);
  return (
    <div
      class="rw-sheet rw-ask"
      role="dialog"
      aria-label="Ask about the rules"
      onKeyDown={(event) => {
        // Keys that are typed here are not the board's, and nor are they Jupyter's.
        if (event.key !== "Tab") event.stopPropagation();
        if (event.key === "Escape") close();
      }}
    >
      <form
        class="rw-sheet-head"
        onSubmit={(event) => {
          event.preventDefault();
          send({ do: "ask-rules", question: box.current?.value ?? "" }, "replace");
        }}
      >
        <input
          ref={box}
          aria-label="Your question"
          placeholder="Ask about the rules"
          enterKeyHint="search"
          maxLength={1000}
        />
        <button type="submit" class="rw-button rw-primary">
          Answer
        </button>
        <button type="button" class="rw-button" onClick={close}>
          Close
        </button>
      </form>
      {answer && <RuleAnswer answer={answer} />}
    </div>
  );
}
