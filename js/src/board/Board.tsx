// A live board: what can be played, and the way back through what has been.
import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWidget } from "../parts/context";
import { Root } from "../parts/Root";
import type { Send } from "../widget";
import type { BoardRequest, BoardScreen, Cited, Offers } from "../wire";
import { Ask } from "./Ask";
import { Coach, useCoach } from "./Coach";
import { Curtain } from "./Curtain";
import { Header } from "./Header";
import { Log } from "./Log";
import { Prompt } from "./Prompt";
import { Recap } from "./Recap";
import { Sequence } from "./Sequence";
import { useAskedStory } from "./story";
import { Timeline } from "./Timeline";
import { CloseUp, useInspection } from "./table/CloseUp";
import type { Table } from "./table/context";
import { Felt } from "./table/Felt";
import { useFocus } from "./useFocus";
import { usePlayback } from "./usePlayback";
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
  /** It is all that its page is for, so on a large screen it takes more height. */
  tall?: boolean;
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
  const playback = usePlayback(screen);
  const frame = playback.frame ?? screen.frame;
  const offers = playback.frame ? NO_OFFERS : screen.offers;
  const coach = useCoach(screen, playback, send);
  const selection = useSelection(offers, frame.layout, send, coach?.suggests);
  const { view, pinned, inspect } = useInspection(frame);
  const story = useAskedStory(playback.frame ? undefined : view?.key);
  const playable = useRef(false);
  playable.current ||= Object.keys(screen.offers.cards).length > 0;
  const narrow = useNarrow(root);
  // A summary that lies on the table is news only just after its round, and not after a reload.
  const [closed, setClosed] = useState(screen.frame.recap?.title);
  const long = narrow && frame.recap?.lines.length ? frame.recap : undefined;
  const closeRecap = long && (() => setClosed(long.title));
  useFocus(root);

  const thinking = screen.thinking && !playback.frame && link.revision;
  useEffect(() => {
    if (thinking) send({ do: "continue" }, "replace");
  }, [thinking, send]);

  const table: Table = {
    screen,
    frame,
    selection,
    playable: playable.current,
    steady: !aside,
    overlay: playback.frame ? undefined : overlay,
    overlayHeight,
    marked: marked ?? coach?.line.marked,
    inspect,
    sideInUse: !!aside,
    click(key, event) {
      if (event.detail > 1) return;
      inspect(null, true);
      if (playback.frame) return playback.skip();
      closeRecap?.();
      if (props.onPoint?.(key) || (link.waiting && !link.silent)) return;
      if (link.notice) link.dismiss();
      const idle = !selection.keys.length && !selection.actionOf(key);
      if (idle && key.startsWith("c:") && !aside) inspect(key, true);
      selection.click(key);
    },
  };

  function onClicker(step: 1 | -1): boolean {
    if (playback.frame) playback.step(step);
    if (playback.frame || props.onClicker?.(step)) return true;
    const { first, at, total } = screen.timeline;
    const more = step > 0 ? at < total || screen.inside : at > first;
    if (more) send({ do: step > 0 ? "next-event" : "previous-event" }, "queue");
    return more;
  }

  function onKey(event: KeyboardEvent) {
    if (props.onKey?.(event) || event.key !== "Escape") return;
    if (playback.frame) playback.skip();
    selection.cancel();
    inspect(null);
    inspect(null, true);
    link.dismiss();
  }

  const curtain = !playback.frame && screen.curtain;
  const face = view && screen.faces[view.name];
  const sequence = (playback.frame || screen.inside || !aside) && frame.sequence;
  const recap = !aside && !sequence && !(long && long.title === closed) && frame.recap;
  // On the projector, the side stays once it has been needed, so that the table holds still.
  const sideNeeded = useRef(false);
  sideNeeded.current = !aside && (sideNeeded.current || !!sequence || !!recap);
  const tools = (menu || screen.stopping !== null) && (
    <>
      {menu}
      {screen.stopping !== null && (
        <label>
          Stop me in every stage
          <input
            type="checkbox"
            checked={screen.stopping}
            onChange={({ currentTarget }) =>
              send({ do: "stop-in-every-stage", on: currentTarget.checked }, "replace")
            }
          />
        </label>
      )}
    </>
  );
  return (
    <Root
      class={props.tall ? "rw-board rw-tall" : "rw-board"}
      look={screen.look}
      label={`${screen.title} board`}
      moves={frame.moves}
      finished={!!props.ending && !playback.frame}
      rootRef={root}
      onKey={onKey}
      onClicker={onClicker}
    >
      <Header screen={screen} frame={frame} send={send} menu={tools}>
        {screen.canAsk && <Ask send={send} />}
      </Header>
      {banner}
      <div
        class="rw-middle"
        data-aside={!!aside}
        data-coached={!!coach}
        data-curtain={!!curtain || undefined}
        data-side={!!aside || sideNeeded.current || !!coach}
      >
        <Felt table={table}>{!playback.frame && props.ending}</Felt>
        {curtain && <Curtain player={curtain} coached={!!coach} send={send} />}
        {coach && (
          <Coach
            {...coach}
            selection={selection}
            onPress={playback.frame ? undefined : closeRecap}
          />
        )}
        <Prompt
          screen={screen}
          playback={playback}
          selection={selection}
          send={send}
          text={prompt}
          narrow={narrow}
          held={!!coach?.button}
        >
          {buttons}
        </Prompt>
        <div class="rw-side">
          {sequence ? (
            <Sequence of={sequence} players={screen.players} />
          ) : (
            (!playback.frame || props.log === false) && aside
          )}
          {recap && <Recap of={recap} screen={screen} close={closeRecap} />}
          {props.log !== false && (
            <Log lines={screen.log.slice(0, screen.log.length - (frame.later ?? 0))} />
          )}
          {!narrow && <Timeline screen={screen} send={send} />}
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

/** Whether the style sheet has laid the board out in one column. */
function useNarrow(root: RefObject<HTMLElement | null>): boolean {
  const [narrow, setNarrow] = useState(false);
  useLayoutEffect(() => {
    const middle = root.current?.querySelector(".rw-middle");
    if (!middle) return;
    const resizing = new ResizeObserver(() =>
      setNarrow(getComputedStyle(middle).display === "flex"),
    );
    resizing.observe(middle);
    return () => resizing.disconnect();
  }, [root]);
  return narrow;
}
