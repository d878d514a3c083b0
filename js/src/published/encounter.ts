// The calculator with no Python. Every sum and verdict is looked up in a table that the engine made.
import type { EncounterScreen, EncounterTables, Face, Widgets } from "../wire";
import { entry, type StandIn } from "./stand-in";

type Numbers = { attack: number; defense: number };

const numbersOf = (face: Face) => Object.fromEntries(face.stats) as Numbers;

export function calculator({ numbers, bySetting }: EncounterTables): StandIn<"encounter"> {
  const nearest = (value: number) =>
    numbers.reduce((best, n) => (Math.abs(n - value) < Math.abs(best - value) ? n : best));

  /** A slider may stop between the table's numbers. It goes on to the next that is there. */
  function snapped(value: number, before: number): number {
    const close = nearest(value);
    if (close !== before || value === before) return close;
    return numbers[numbers.indexOf(close) + Math.sign(value - before)] ?? close;
  }

  function judged(first: Numbers, second: Numbers, negatives: string) {
    const table = entry(bySetting, negatives);
    const sum = (own: Numbers, other: Numbers) =>
      entry(entry(table.sums, numbers.indexOf(own.attack)), numbers.indexOf(other.defense));
    const [ours, theirs] = [sum(first, second), sum(second, first)];
    const [winner, rule] = entry(table.outcomes, entry(entry(table.verdicts, ours[1]), theirs[1]));
    return { sums: [ours[0], theirs[0]], winner, rule };
  }

  function picked(screen: EncounterScreen, request: Widgets["encounter"]["request"], side: number) {
    const { face } = entry(screen.sides, side);
    if (request.do === "negatives" || request.side !== side) return face;
    if (request.do === "card")
      return screen.cards.find(({ name }) => name === request.name) ?? face;
    const stats = Object.entries(numbersOf(face)).map(([stat, before]): [string, number] => [
      stat,
      snapped(request[stat as keyof Numbers], before),
    ]);
    const name = `The ${side ? "second" : "first"} card`;
    return { name, picture: "", origin: "custom", kind: face.kind, stats } satisfies Face;
  }

  return (screen, request) => {
    const negatives = request.do === "negatives" ? request.value : screen.negatives;
    const faces = [picked(screen, request, 0), picked(screen, request, 1)];
    const [first, second] = faces.map(numbersOf) as [Numbers, Numbers];
    const { sums, winner, rule } = judged(first, second, negatives);
    const side = (at: number) => ({
      face: entry(faces, at),
      sum: entry(sums, at),
      wins: winner === at,
    });
    const text = winner === null ? "A tie." : `${entry(faces, winner).name} wins.`;
    const map = screen.map.map((row, d) =>
      row.map(
        (_, a) =>
          judged(first, { attack: a * screen.step, defense: d * screen.step }, negatives).winner,
      ),
    );
    return {
      screen: { ...screen, sides: [side(0), side(1)], verdict: { text, rule }, negatives, map },
    };
  };
}
