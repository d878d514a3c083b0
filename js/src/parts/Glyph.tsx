// Small signs of our own, on a square of 16.
const PATHS: Record<string, string> = {
  attack:
    "M15 1v3.5L8.5 11l1.7 1.7-1.2 1.2-2.2-2.2L3.5 15 1 12.5l3.3-3.3L2.1 7l1.2-1.2L5 7.5 11.5 1z",
  defense: "M8 1l6 2v5c0 3.5-2.5 6-6 7.5C4.5 14 2 11.5 2 8V3z",
  energy: "M6 0h7L9.5 6H14L4 16l2.5-7H2.5z",
  back: "M12 2.5v11L3 8z",
  forward: "M4 2.5v11L13 8z",
  north: "M8 1l6 12-6-3-6 3z",
  south: "M8 15L2 3l6 3 6-3z",
  west: "M1 8l12-6-3 6 3 6z",
  east: "M15 8L3 14l3-6-3-6z",
  tapped: "M2 8a6 6 0 0 1 10.5-4L15 1.5V9H7.5l3-3A3.3 3.3 0 0 0 4.7 8v6H2z",
  frozen:
    "M7 0h2v6.3l5.4-3.2 1 1.8L10 8l5.4 3.1-1 1.8L9 9.7V16H7V9.7l-5.4 3.2-1-1.8L6 8 .6 4.9l1-1.8L7 6.3z",
  dizzy: "M5 1l1.3 3.7L10 6 6.3 7.3 5 11 3.7 7.3 0 6l3.7-1.3zM12 7l1 3 3 1-3 1-1 3-1-3-3-1 3-1z",
  protected: "M8 1l6 2v5c0 3.5-2.5 6-6 7.5C4.5 14 2 11.5 2 8V3z",
  cloaked: "M8 1a6 6 0 0 1 6 6v8l-3-2-3 2-3-2-3 2V7a6 6 0 0 1 6-6zM5 6v3h2V6zm4 0v3h2V6z",
  "alive at 0": "M8 15C-4 7 3-2 8 4c5-6 12 3 0 11z",
  chosen: "M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1zm0 4a3 3 0 1 1 0 6 3 3 0 0 1 0-6z",
  look: "M8 3c4 0 7 3 8 5-1 2-4 5-8 5S1 10 0 8c1-2 4-5 8-5zm0 2a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  "face down": "M3 1h10v14H3zm5 3L5 8l3 4 3-4z",
  unpaid: "M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1zM7 4h2v5H7zm0 6h2v2H7z",
  cancelled: "M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1zM4 7h8v2H4z",
  gone: "M1 6h7V2l7 6-7 6v-4H1z",
  projector: "M1 1h5v2H3v3H1zM15 1v5h-2V3h-3V1zM1 15v-5h2v3h3v2zM15 15h-5v-2h3v-3h2z",
  "stunt done": "M1 9l2-2 3 3 7-8 2 2-9 10z",
  "stunt failed": "M3 1l5 5 5-5 2 2-5 5 5 5-2 2-5-5-5 5-2-2 5-5-5-5z",
};

export function Glyph({ name, or = "" }: { name: string; or?: string }) {
  const path = PATHS[name] ?? PATHS[or];
  if (!path) return null;
  return (
    <svg class="rw-glyph" viewBox="0 0 16 16" aria-hidden="true">
      <path d={path} fill-rule="evenodd" />
    </svg>
  );
}
