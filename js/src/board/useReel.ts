// Plays back the steps that led to the latest position, so that a battle is never a jump.
import { useEffect, useRef, useState } from "preact/hooks";
import type { BoardScreen, Frame } from "../wire";

export interface Reel {
  frame: Frame | undefined;
  index: number;
  length: number;
  paused: boolean;
  setPaused(paused: boolean): void;
  step(by: number): void;
  skip(): void;
}

const LETTERS_A_SECOND = 45;

export function useReel(screen: BoardScreen): Reel {
  const frames = screen.reel;
  // What was there when the board appeared, as after a reload, has been seen already.
  const seen = useRef(frames);
  const [stored, setPlace] = useState({ frames, index: 0, paused: false });
  const place = stored.frames === frames ? stored : { frames, index: 0, paused: false };
  const frame = frames === seen.current ? undefined : frames[place.index];

  useEffect(() => {
    if (!frame || place.paused) return;
    const reading = Math.min(Math.max(frame.prompt.text.length / LETTERS_A_SECOND, 0.7), 2.4);
    const advance = () => setPlace({ frames, index: place.index + 1, paused: false });
    const timer = setTimeout(advance, 1000 * reading * (screen.pace ?? 1));
    return () => clearTimeout(timer);
  }, [frame, frames, place.index, place.paused, screen.pace]);

  return {
    frame,
    index: place.index,
    length: frames.length,
    paused: place.paused,
    setPaused: (paused) => setPlace({ ...place, paused }),
    step: (by) => setPlace({ frames, index: Math.max(place.index + by, 0), paused: true }),
    skip: () => setPlace({ frames, index: frames.length, paused: false }),
  };
}
