import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { single } from "../parts/clicks";
import { useWidget } from "../parts/context";
import { Root } from "../parts/Root";
import type { Send } from "../widget";
import type { BoardRequest, BoardScreen, Cited, Frame, Offers } from "../wire";
import { Arrows } from "./Arrows";
import { CloseUp } from "./CloseUp";
import { Header } from "./Header";
import { Layout } from "./Layout";
import { Log } from "./Log";
import { Overlays } from "./Overlays";
import { Prompt } from "./Prompt";
import { Timeline } from "./Timeline";
import { Narration } from "./Tour";
import { type Table, TableContext, zonesOf } from "./table";
import { roam, useFocus } from "./useFocus";
import { useReel } from "./useReel";
import { type Selection, useSelection } from "./useSelection";
import { useTravel } from "./useTravel";
import { Drawer } from "./Zone";

const NO_OFFERS: Offers = { buttons: [], cards: {} };

export interface BoardProps {
  screen: BoardScreen;
  send: Send<BoardRequest>;
  /** Above the table: the task. */
  banner?: ComponentChildren;
  /** Below the table, in place of who must do what. */
  prompt?: Cited;
  /** Beside the prompt. */
  buttons?: ComponentChildren;
  /** Beside the table, above the log. */
  aside?: ComponentChildren;
  /** MenuItems for the Tools menu. */
  menu?: ComponentChildren;
  /** Controls to hang on a card, a plate or a zone. */
  overlay?(key: string): ComponentChildren;
  /** Hears each click on the table first, and says whether it has dealt with it. */
  onPoint?(key: string): boolean;
  /** Keys to light up. */
  marked?: string[];
  /** Hears a clicker first, and says whether it has dealt with it. */
  onClicker?(step: 1 | -1): boolean;
  /** Hears a key first, and says whether it has dealt with it. */
  onKey?(event: KeyboardEvent): boolean;
}

export function Board(props: BoardProps) {
  const { screen, send, banner, prompt, buttons, aside, menu, overlay, marked } = props;
  const { link } = useWidget();
  const root = useRef<HTMLElement>(null);
  const felt = useRef<HTMLDivElement>(null);
  const reel = useReel(screen);
  const frame = reel.frame ?? screen.frame;
  const selection = useSelection(reel.frame ? NO_OFFERS : screen.offers, send);
  const [inspected, setInspected] = useState<{ key: string; high: boolean } | null>(null);
  const [drawer, open] = useDrawer(frame, selection);
  useTravel(felt, frame);
  useFocus(root);

  const table: Table = {
    screen,
    frame,
    selection,
    open,
    overlay,
    marked,
    click(key, event) {
      if (props.onPoint?.(key)) return;
      // A card may be its own target, so there a second click is no accident.
      const again = event.detail > 1 && !(selection.keys[0] === key && selection.actionOf(key));
      if (again || (link.waiting && !link.silent)) return;
      if (link.notice) link.dismiss();
      if (reel.frame) reel.skip();
      else selection.click(key);
    },
    inspect(card, element) {
      const [box, home] = [element?.getBoundingClientRect(), felt.current?.getBoundingClientRect()];
      const high = !!box && !!home && box.y > home.y + home.height / 2;
      setInspected(card && { key: card.key, high });
    },
  };

  function onClicker(step: 1 | -1) {
    const [back, on] = screen.tour
      ? (["previous", "next"] as const)
      : (["previous-event", "next-event"] as const);
    if (reel.frame) reel.step(step);
    else if (!props.onClicker?.(step)) send({ do: step > 0 ? on : back }, "queue");
  }

  function onKey(event: KeyboardEvent) {
    if (props.onKey?.(event)) return;
    if (event.key !== "Escape") return roam(felt.current, event);
    if (reel.frame) reel.skip();
    if (drawer) open(null);
    selection.cancel();
    setInspected(null);
    link.dismiss();
  }

  const cards = zonesOf(frame.layout).flatMap((zone) =>
    zone.look === "row" || zone.look === "slot" || zone === drawer ? zone.cards : [],
  );
  const closeUp = inspected && cards.find((card) => card?.key === inspected.key);
  const closeFace = closeUp && screen.faces[closeUp.name];
  const log = screen.log.slice(0, screen.log.length - (frame.later ?? 0));
  const latest = screen.tour?.onScript && screen.timeline.at > 0 ? log.at(-1) : undefined;

  return (
    <Root
      class="rw-board"
      look={screen.look}
      label={`${screen.title} board`}
      moves={frame.moves}
      rootRef={root}
      onKey={onKey}
      onClicker={onClicker}
    >
      <TableContext.Provider value={table}>
        {banner}
        {screen.tour && (
          <Narration tour={screen.tour} inside={screen.inside && !screen.recorded} send={send} />
        )}
        <Header screen={screen} frame={frame} send={send} menu={menu} />
        <div class="rw-middle" data-seats={Math.min(screen.players.length, 4)}>
          {/* biome-ignore lint/a11y/useSemanticElements: it is no form */}
          <div
            ref={felt}
            class="rw-felt"
            role="group"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the way in to cards that cannot be played
            tabIndex={0}
            aria-label="The table. Arrow keys go through its cards."
          >
            <Layout node={frame.layout} />
            <Arrows table={felt} frame={frame} />
            {overlay && <Overlays felt={felt} />}
            {drawer && <Drawer zone={drawer} close={() => open(null)} />}
            {screen.curtain && !reel.frame && (
              <Curtain player={screen.curtain} lift={() => send({ do: "lift" })} />
            )}
          </div>
          <Prompt screen={screen} reel={reel} send={send} text={prompt ?? latest}>
            {buttons}
          </Prompt>
          <div class="rw-side">
            {!reel.frame && aside}
            <Log lines={log} />
          </div>
          {closeUp && closeFace && (
            <CloseUp face={closeFace} view={closeUp} high={inspected.high} />
          )}
        </div>
        <Timeline screen={screen} send={send} />
      </TableContext.Provider>
    </Root>
  );
}

/** The pile that is open: the one that was clicked, or else one whose cards can be chosen now. */
function useDrawer(frame: Frame, selection: Selection) {
  const [choice, setChoice] = useState<{ frame: Frame; key: string | null } | null>(null);
  const heaps = zonesOf(frame.layout).filter(({ look }) => look === "pile" || look === "deck");
  const drawer = heaps.find((zone) =>
    choice?.frame === frame
      ? zone.key === choice.key
      : zone.cards.some((card) => card && selection.actionOf(card.key)),
  );
  return [drawer, (key: string | null) => setChoice({ frame, key })] as const;
}

function Curtain({ player, lift }: { player: string; lift: () => void }) {
  return (
    <div class="rw-curtain">
      <p>Pass the screen to {player}.</p>
      <button type="button" class="rw-button rw-primary" data-next onClick={single(lift)}>
        I am {player}: show my cards
      </button>
    </div>
  );
}
