// A live board: what can be played, and the way back through what has been.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { single } from "../parts/clicks";
import { useWidget } from "../parts/context";
import { Root } from "../parts/Root";
import type { Send } from "../widget";
import type { BoardRequest, BoardScreen, Cited, Offers } from "../wire";
import { CloseUp, useInspection } from "./CloseUp";
import { Coach, useCoach } from "./Coach";
import { Felt } from "./Felt";
import { Header } from "./Header";
import { Log } from "./Log";
import { Prompt } from "./Prompt";
import { Sequence } from "./Sequence";
import { useAskedStory } from "./story";
import { Timeline } from "./Timeline";
import type { Table } from "./table";
import { useFocus } from "./useFocus";
import { useReel } from "./useReel";
import { useSelection } from "./useSelection";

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
  /** The height that an overlay needs, in em. */
  overlayHeight?: number;
  /** False gives the whole side to `aside`. */
  log?: boolean;
  /** Hears each click on the table first, and says whether it has dealt with it. */
  onPoint?(key: string): boolean;
  /** Keys to light up. */
  marked?: string[];
  /** Laid over the table, when there is no more to do on it. */
  ending?: ComponentChildren;
  /** Hears a clicker first, and says whether it has dealt with it. */
  onClicker?(step: 1 | -1): boolean;
  /** Hears a key first, and says whether it has dealt with it. */
  onKey?(event: KeyboardEvent): boolean;
}

export function Board(props: BoardProps) {
  const { screen, send, banner, prompt, buttons, aside, menu, overlay, overlayHeight, marked } =
    props;
  const { link } = useWidget();
  const root = useRef<HTMLElement>(null);
  const reel = useReel(screen);
  const frame = reel.frame ?? screen.frame;
  const offers = reel.frame ? NO_OFFERS : screen.offers;
  const coach = useCoach(screen, reel, send);
  const selection = useSelection(offers, frame.layout, send, coach?.suggests);
  const { view, pinned, inspect } = useInspection(frame);
  const story = useAskedStory(reel.frame ? undefined : view?.key);
  const playable = useRef(false);
  playable.current ||= Object.keys(screen.offers.cards).length > 0;
  useFocus(root);

  const thinking = screen.thinking && !reel.frame && link.revision;
  useEffect(() => {
    if (thinking) send({ do: "continue" }, "replace");
  }, [thinking, send]);

  const table: Table = {
    screen,
    frame,
    selection,
    playable: playable.current,
    overlay: reel.frame ? undefined : overlay,
    overlayHeight,
    marked: marked ?? coach?.line.marked,
    inspect,
    sideInUse: !!aside,
    click(key, event) {
      if (event.detail > 1) return;
      inspect(null, true);
      if (reel.frame) return reel.skip();
      if (props.onPoint?.(key) || (link.waiting && !link.silent)) return;
      if (link.notice) link.dismiss();
      const idle = !selection.keys.length && !selection.actionOf(key);
      if (idle && key.startsWith("c:") && !aside) inspect(key, true);
      selection.click(key);
    },
  };

  function onClicker(step: 1 | -1): boolean {
    if (reel.frame) reel.step(step);
    if (reel.frame || props.onClicker?.(step)) return true;
    const { first, at, total } = screen.timeline;
    const more = step > 0 ? at < total || screen.inside : at > first;
    if (more) send({ do: step > 0 ? "next-event" : "previous-event" }, "queue");
    return more;
  }

  function onKey(event: KeyboardEvent) {
    if (props.onKey?.(event) || event.key !== "Escape") return;
    if (reel.frame) reel.skip();
    selection.cancel();
    inspect(null);
    inspect(null, true);
    link.dismiss();
  }

  const face = view && screen.faces[view.name];
  const sequence = (reel.frame || screen.inside || !aside) && frame.sequence;
  return (
    <Root
      class="rw-board"
      look={screen.look}
      label={`${screen.title} board`}
      moves={frame.moves}
      finished={!!props.ending && !reel.frame}
      rootRef={root}
      onKey={onKey}
      onClicker={onClicker}
    >
      <Header screen={screen} frame={frame} send={send} menu={menu} />
      {banner}
      <div class="rw-middle" data-side={!!aside || !!sequence || !!screen.coach}>
        <Felt table={table}>
          {screen.curtain && !reel.frame && (
            <Curtain player={screen.curtain} lift={() => send({ do: "lift" })} />
          )}
          {!reel.frame && props.ending}
        </Felt>
        {coach && <Coach {...coach} />}
        <Prompt screen={screen} reel={reel} selection={selection} send={send} text={prompt}>
          {buttons}
        </Prompt>
        <div class="rw-side">
          {sequence ? (
            <Sequence of={sequence} players={screen.players} />
          ) : (
            (!reel.frame || props.log === false) && aside
          )}
          {props.log !== false && (
            <Log lines={screen.log.slice(0, screen.log.length - (frame.later ?? 0))} />
          )}
          <Timeline screen={screen} send={send} />
        </div>
        {view && face && (
          <CloseUp
            face={face}
            view={view}
            story={story}
            close={pinned ? () => inspect(null, true) : undefined}
            goTo={({ stop, index }) => send({ do: "jump", stop, events: index + 1 })}
          />
        )}
      </div>
    </Root>
  );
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
