import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { single } from "../parts/clicks";
import { useWidget, WidgetContext } from "../parts/context";
import { Root } from "../parts/Root";
import type { Props } from "../widget";
import { ExerciseBoard } from "./exercise/ExerciseBoard";
import { LearnerBar } from "./progress/LearnerBar";
import { NotebookLink } from "./progress/parts";
import { useFocusKeeper } from "./progress/useFocusKeeper";

type Part = "bar" | "recall";

export default function Opening({ screen, send }: Props<"opening">) {
  const { learner, recall } = screen;
  const home = useFocusKeeper();
  const lastUsed = useRef<Part>("bar");
  const use = (part: Part) => () => {
    lastUsed.current = part;
  };
  const skip = recall && recall.asked < recall.of && (
    <button type="button" class="rw-quiet" onClick={single(() => send({ do: "skip-recall" }))}>
      Skip recall today
    </button>
  );
  return (
    <div ref={home} class="rw-opening">
      <div onFocusIn={use("bar")} onPointerDownCapture={use("bar")}>
        <Hearing heard={() => lastUsed.current === "bar" || !recall?.question}>
          <Root class="rw-top-bar" look="" label="Who is learning">
            <LearnerBar bar={learner} send={send}>
              {learner.map && (
                <NotebookLink class="rw-button" file={learner.map}>
                  Course map
                </NotebookLink>
              )}
            </LearnerBar>
            {recall && !recall.question && (
              <p class="rw-recall-line">
                <b>Today's recall:</b> {recall.right} of {recall.asked} right.
              </p>
            )}
          </Root>
        </Hearing>
      </div>
      {recall?.question && (
        <div onFocusIn={use("recall")} onPointerDownCapture={use("recall")}>
          <Hearing heard={() => lastUsed.current === "recall"}>
            <ExerciseBoard screen={recall.question} send={send} buttons={skip} />
          </Hearing>
        </div>
      )}
    </div>
  );
}

/** The bar and the question share one line to Python. Only the one in use shows what it says. */
function Hearing({ heard, children }: { heard(): boolean; children: ComponentChildren }) {
  const widget = useWidget();
  const hushed = new Set<string | symbol>(["notice", "fault", "slow", "silent"]);
  const link = useRef<typeof widget.link | null>(null);
  const isHeard = useRef(heard);
  isHeard.current = heard;
  link.current ??= new Proxy(widget.link, {
    get(real, key) {
      const value = hushed.has(key) && !isHeard.current() ? null : Reflect.get(real, key);
      return typeof value === "function" ? value.bind(real) : value;
    },
  });
  return (
    <WidgetContext.Provider value={{ ...widget, link: link.current }}>
      {children}
    </WidgetContext.Provider>
  );
}
