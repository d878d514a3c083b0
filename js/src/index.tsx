import { type ComponentType, render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Link, type Model } from "./link";
import { HeaderButton, type useWidget, WidgetContext } from "./parts/context";
import { enrol } from "./projector";
import { announceClass, SendButton } from "./sending";
import { placeStyles } from "./styles";
import type { Props } from "./widget";
import { followProgress } from "./widgets/progress/feed";
import type { CloseGuest, GameAssets, Widgets } from "./wire";

/** What all widgets share. */
export interface Host {
  /** Its trait `games` holds each game's rules and look. */
  bundle: Pick<Model, "get"> & Partial<Model>;
  getModel(reference: string): Promise<Model>;
}

type Kind = keyof Widgets;
type Context = ReturnType<typeof useWidget>;

/** The generated wire.ts holds each of these files to its Python widget's types. */
const componentOf = (kind: Kind) =>
  require<{ default: ComponentType<Props<Kind>> }>(`./widgets/${kind}.tsx`).default;

export function mount(model: Model, element: HTMLElement, host: Host): () => void {
  const undraw = drawIn(element, model, host);
  const withdraw = enrol(element, (another) => drawIn(another, model, host));
  const unfollow = followProgress(host.bundle);
  return () => {
    unfollow();
    withdraw();
    undraw();
  };
}

function drawIn(element: HTMLElement, model: Model, host: Host, back?: () => void) {
  const link = new Link(model, draw);
  let kept: Context | undefined;
  let withdrawClass = () => {};
  const sendButton = <SendButton send={link.send} />;
  const closeGuest = () => link.send({ do: "close-guest" } satisfies CloseGuest, "queue");

  function games(): GameAssets[] {
    const known: Record<string, GameAssets> = host.bundle.get("games");
    return (model.get("_games") as string[]).flatMap((name) => known[name] ?? []);
  }
  function style() {
    const looks = games().map(({ look, style }) => [look, style]);
    placeStyles(element, { "": STYLES, ...Object.fromEntries(looks) });
  }
  /** A new one redraws every card and chip, so it is kept until the games change. */
  function context(): Context {
    const shown = games();
    if (kept?.games.length === shown.length && kept.games.every((game, n) => game === shown[n]))
      return kept;
    const book = Object.assign({}, ...shown.map(({ rules }) => rules));
    kept = { link, model, book, games: shown, back };
    return kept;
  }
  function draw() {
    const screen: Widgets[Kind]["screen"] & { kind: Kind } = model.get("_screen");
    const guest: string | null = model.get("_guest");
    if (!screen?.kind) return; // the first screen is still on its way
    const Component = componentOf(screen.kind);
    style();
    // Here, and not in the panel, since the class stays open while a guest stands in its place.
    withdrawClass();
    withdrawClass = "waysIn" in screen && screen.waysIn ? announceClass(screen) : () => {};
    render(
      <WidgetContext.Provider value={context()}>
        {guest ? (
          <Guest key={guest} reference={guest} host={host} back={closeGuest} />
        ) : (
          <HeaderButton.Provider value={sendButton}>
            <Component screen={screen} send={link.send} />
          </HeaderButton.Provider>
        )}
      </WidgetContext.Provider>,
      element,
    );
  }

  element.classList.add("rw-home");
  model.on("change:_guest", draw);
  host.bundle.on?.("change:games", draw);
  draw();
  requestAnimationFrame(style); // by now it has its place in the page
  return () => {
    model.off("change:_guest", draw);
    host.bundle.off?.("change:games", draw);
    link.close();
    withdrawClass();
    render(null, element);
  };
}

function Guest({ reference, host, back }: { reference: string; host: Host; back: () => void }) {
  const home = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = home.current;
    const mounted = host.getModel(reference).then((model) => {
      const unmount = element && drawIn(element, model, host, back);
      element?.querySelector("button")?.focus({ preventScroll: true });
      return unmount;
    });
    return () => void mounted.then((unmount) => unmount?.());
  }, [reference, host, back]);
  return <div ref={home} />;
}
