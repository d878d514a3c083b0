// The lengths that the style sheets draw by, and that code must know to lay cards out.
// They are in the widget's em. Each is also a CSS variable: `heapHeight` is `--heap-height`.
export const LENGTHS = {
  gap: 0.5,
  feltMarginX: 0.7,
  feltMarginY: 0.5,
  label: 1.25,
  rim: 0.45,
  plate: 8.4,
  asked: 11.5,
  heapStack: 2.5,
  heapLabel: 5.7,
  heapHeight: 2.2,
  backsHeight: 1.7,
  noteWidth: 11,
  noteHeight: 8.5,
  hungBeside: 10.4,
  // On a phone, a plate with several counters is a wide strip, and heaps are as tall as that.
  stripWidth: 15,
  stripNarrow: 7.4,
  stripHeight: 2.9,

  cardBorder: 0.13,
  cardPadding: 0.25,
  nameLine: 1.12,
  textLine: 1.2,
  statsLine: 1.55,
  markLine: 1.2,
  /** The share of a wide card that its picture takes. */
  artBeside: 0.29,
  // Cards that are not on a table, which would give them their size.
  smallWidth: 4.6,
  smallHeight: 3.2,
  mediumWidth: 6,
  mediumHeight: 8,
  largeWidth: 10.5,
  largeHeight: 14,
};

export const LENGTH_VARIABLES = Object.fromEntries(
  Object.entries(LENGTHS).map(([name, length]) => [
    `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`,
    length,
  ]),
);
