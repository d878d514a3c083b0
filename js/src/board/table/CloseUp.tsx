import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CardFace, creditOf } from "../../parts/CardFace";
import { Chip } from "../../parts/Rule";
import { unbrokenSums } from "../../parts/wording";
import type { CardView, Face, Frame, StoryLine } from "../../wire";
import { sums } from "../story";
import { isSpread, zonesOf } from "./nodes";

const BOX = { width: 16, height: 11, least: 0.9 };

/** The card that is pointed at, or that has been asked about and stays until it is closed. */
export function useInspection(frame: Frame) {
  const [pointed, setPointed] = useState<string | null>(null);
  const [pinned, setPinned] = useState<{ key: string; frame: Frame } | null>(null);
  const asked = pinned?.frame === frame ? pinned.key : null;
  const key = asked ?? pointed;
  const zones = key
    ? zonesOf(frame.layout).sort((a, b) => Number(isSpread(b)) - Number(isSpread(a)))
    : [];
  return {
    view: zones.flatMap((zone) => zone.cards).find((card) => card?.key === key) ?? undefined,
    pinned: asked !== null,
    inspect: (key: string | null, pin = false) =>
      pin ? setPinned(key ? { key, frame } : null) : setPointed(key),
  };
}

interface Props {
  face: Face;
  view: CardView;
  story: StoryLine[];
  /** Without it, this only follows the pointer. */
  close?(): void;
  goTo(line: StoryLine): void;
}

export function CloseUp({ face, view, story, close, goTo }: Props) {
  const panel = useRef<HTMLElement>(null);
  const pinned = !!close;
  useLayoutEffect(() => {
    const card = document.activeElement;
    if (!pinned || !(card instanceof HTMLElement) || !card.matches(":focus-visible")) return;
    panel.current?.focus({ preventScroll: true });
    return () => card.focus({ preventScroll: true });
  }, [pinned]);
  const told = pinned ? story : story.slice(-3);
  return (
    <aside
      ref={panel}
      class="rw-close-up"
      data-pinned={pinned}
      inert={!pinned}
      tabIndex={-1}
      aria-label={`About ${face.name}`}
    >
      <span class="rw-card" style={{ "--width": BOX.width, "--height": BOX.height }}>
        <CardFace face={face} box={BOX} view={view} />
      </span>
      {face.more && <p>{face.more}</p>}
      {(story.length > 0 || pinned) && <b>What happened to it?</b>}
      {sums(view.key, view.stats ?? face.stats, story).map((sum) => (
        <p key={sum} class="rw-sum">
          {sum}
        </p>
      ))}
      {pinned && !story.length && <p class="rw-faint">Nothing yet.</p>}
      {told.map((line, index) => (
        <p key={index} class="rw-told">
          <button type="button" title="Go to this moment" onClick={() => goTo(line)}>
            {unbrokenSums(line.text)}
          </button>
          <Chip id={line.rule} />
        </p>
      ))}
      {!pinned && story.length > 0 && (
        <p class="rw-faint">Right-click it, or press ?, to go back to these.</p>
      )}
      {creditOf(face) && <p class="rw-faint">{creditOf(face)}</p>}
      {close && (
        <button type="button" class="rw-button" onClick={close}>
          Close
        </button>
      )}
    </aside>
  );
}
