// What Python sends. The front end draws it and reports clicks; it never decides what is legal.

export interface Rule {
  id: string;
  title: string;
  written: string;
  ruling: string;
}
export type Book = Record<string, Rule>;

export interface Cited {
  text: string;
  rule: string | null;
}

export type Stat = [label: string, value: number, full?: number];

export interface Face {
  name: string;
  /** A name for the smallest size. */
  short?: string;
  picture: string;
  origin: "original" | "invented" | "custom";
  kind?: string;
  cost?: number;
  stats: Stat[];
  /** A word or two for a card too small for its text. */
  tagline?: string;
  text?: string;
  more?: string;
  credit?: string;
  rule?: string;
}

export interface CardView {
  key: string;
  name: string;
  marks?: string[];
  stats?: Stat[];
  cost?: number;
}

export type Size = "small" | "medium" | "large";

export interface ZoneNode {
  type: "zone";
  key: string;
  name: string;
  owner: string;
  label: string;
  look: "row" | "slot" | "pile" | "deck";
  size: Size;
  fedBy: string;
  count: number;
  /** Top card first. A hidden card is null, or in a pile or deck is left out. */
  cards: (CardView | null)[];
}

export interface PlateNode {
  type: "plate";
  key: string;
  name: string;
  toMove: boolean;
  tag: string;
  counters: { label: string; value: number; goal?: number }[];
}

export type LayoutNode =
  | { type: "box"; role: string; across: boolean; children: LayoutNode[] }
  | { type: "note"; role: string; lines: [style: string, text: string][] }
  | ZoneNode
  | PlateNode;

export interface Arrow {
  kind: string;
  from: string;
  to: string;
}

export interface Frame {
  layout: LayoutNode;
  arrows: Arrow[];
  notes: Record<string, string>;
  marked: string[];
  stage: string;
  clock: string;
  prompt: Cited;
  moves: number;
  /** In a reel: how many lines of the log are still to come. */
  later?: number;
}

export interface Button {
  form: number;
  verb: string;
  label: string;
}

export interface Option extends Button {
  ask: string;
  count: number;
  targets: string[];
}

export interface Offers {
  buttons: Button[];
  cards: Record<string, Option[]>;
}

export interface LogLine extends Cited {
  stop: number;
  index: number;
}

export interface TimelineView {
  at: number;
  total: number;
  forks: { stop: number; options: { label: string; current: boolean }[] }[];
}

export interface TourView {
  title: string;
  say: string;
  rule?: string | null;
  onScript: boolean;
  canBack: boolean;
  canNext: boolean;
}

export interface BoardScreen {
  look: string;
  title: string;
  players: string[];
  stages: [key: string, label: string][];
  /** Null sees everything, and "" only what is public. */
  viewer: string | null;
  view?: "all" | "seat" | "hot-seat" | null;
  computer: string[];
  pace?: number;
  frame: Frame;
  reel: Frame[];
  faces: Record<string, Face>;
  log: LogLine[];
  timeline: TimelineView;
  inside: boolean;
  offers: Offers;
  curtain: string | null;
  canHint: boolean;
  /** An exported game, on which nothing can be played. */
  recorded?: boolean;
  waitingComputer: string | null;
  tour?: TourView;
}
