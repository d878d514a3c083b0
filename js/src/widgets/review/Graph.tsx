// How the game swung. A slider lies unseen over the drawing, for the pointer and the keyboard.
import type { ReviewScreen } from "../../wire";

export function Graph({ screen, go }: { screen: ReviewScreen; go(after: number): void }) {
  const { curve, at, player } = screen;
  const across = (after: number) => (100 * after) / Math.max(screen.moves, 1);
  const chanceAt = (after: number) => curve.filter(([move]) => move <= after).at(-1)?.[1] ?? 50;
  const points = curve.map(([after, chance]) => `${across(after)},${100 - chance}`).join(" ");
  const pinned = [...screen.mistakes, ...screen.luck].map(({ after }) => after);
  function spot(after: number) {
    // Pins that would cover one another are stacked, toward the middle.
    const near = pinned.filter((other) => other < after && across(after - other) < 8);
    const chance = chanceAt(Math.min(after, ...near));
    const shift = (chance > 50 ? 1.4 : -1.4) * near.length;
    return { left: `${across(after)}%`, top: `calc(${100 - chance}% + ${shift}em)` };
  }
  return (
    <figure class="rw-swing">
      <figcaption>
        {curve.length ? `${player}'s chances (estimated)` : "The course of the game"}
        {curve.length > 0 && <b>{chanceAt(at)}%</b>}
      </figcaption>
      <div class="rw-swing-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {curve.length > 0 && <polygon points={`0,100 ${points} 100,100`} />}
          <line class="rw-even" x1="0" x2="100" y1="50" y2="50" />
          <polyline points={points} />
          <line class="rw-here" x1={across(at)} x2={across(at)} y1="0" y2="100" />
        </svg>
        {screen.luck.map(({ after }) => (
          <span key={after} class="rw-pin rw-lucky" style={spot(after)} aria-hidden="true">
            ?
          </span>
        ))}
        {screen.mistakes.map(({ after }, index) => (
          <span key={after} class="rw-pin" style={spot(after)} aria-hidden="true">
            {index + 1}
          </span>
        ))}
        <input
          type="range"
          min={0}
          max={screen.moves}
          value={at}
          aria-label="How the game swung"
          aria-valuetext={`After ${at} of ${screen.moves} moves${curve.length ? `: about ${chanceAt(at)}%` : ""}`}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
      </div>
    </figure>
  );
}
