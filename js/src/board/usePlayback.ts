// Plays back the steps that led to the latest position, so that a battle is never a jump.
import { useEffect, useRef, useState } from "preact/hooks";
import type { BoardScreen, Frame } from "../wire";

export interface Playback {
  frame: Frame | undefined;
  paused: boolean;
  setPaused(paused: boolean): void;
  step(by: number): void;
  skip(): void;
}

const LETTERS_A_SECOND = 45;

/** In milliseconds. */
export function readingTime(text: string, pace = 1, mostSeconds = 8): number {
  return 1000 * pace * Math.min(Math.max(text.length / LETTERS_A_SECOND, 0.7), mostSeconds);
}

export function usePlayback(screen: BoardScreen): Playback {
  const frames = screen.playback;
  // What was there when the board appeared, as after a reload, has been seen already.
  const seen = useRef(frames);
  const [stored, setPlace] = useState({ frames, index: 0, paused: false });
  const place = stored.frames === frames ? stored : { frames, index: 0, paused: false };
  const frame = frames === seen.current ? undefined : frames[place.index];

  useEffect(() => {
    if (!frame || place.paused) return;
    const advance = () => setPlace({ frames, index: place.index + 1, paused: false });
    const timer = setTimeout(advance, readingTime(frame.prompt.text, screen.pace, 2.4));
    return () => clearTimeout(timer);
  }, [frame, frames, place.index, place.paused, screen.pace]);

  return {
    frame,
    paused: place.paused,
    setPaused: (paused) => setPlace({ ...place, paused }),
    step: (by) => setPlace({ frames, index: Math.max(place.index + by, 0), paused: true }),
    skip: () => setPlace({ frames, index: frames.length, paused: false }),
  };
}
