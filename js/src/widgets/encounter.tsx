import { useState } from "preact/hooks";
import { CardFace } from "../parts/CardFace";
import { useWaiting, useWidget } from "../parts/context";
import { Glyph } from "../parts/Glyph";
import { Root } from "../parts/Root";
import { Chip, Citation } from "../parts/Rule";
import { unbrokenSums } from "../parts/wording";
import type { Props } from "../widget";
import type { Face } from "../wire";

type Numbers = { attack: number; defense: number };

const numbersOf = (face: Face) => Object.fromEntries(face.stats) as Numbers;

export default function Encounter({ screen, send }: Props<"encounter">) {
  const { link } = useWidget();
  return (
    <Root class="rw-encounter" look="ridiculous" label="Encounter calculator">
      <div class="rw-header">
        <b class="rw-title">Encounter calculator</b>
        <span>
          <label>
            <input
              type="checkbox"
              checked={screen.negatives === "zero"}
              onChange={(event) =>
                send(
                  { do: "negatives", value: event.currentTarget.checked ? "zero" : "count" },
                  "replace",
                )
              }
            />{" "}
            Scores stop at zero
          </label>{" "}
          <Chip id="R6" />
        </span>
      </div>
      <div class="rw-felt rw-bench">
        <Contender screen={screen} send={send} index={0} />
        <Contender screen={screen} send={send} index={1} />
        <WhatBeatsWhat screen={screen} send={send} />
      </div>
      <div class="rw-prompt">
        <p aria-live="polite">
          <Citation of={link.notice ?? screen.verdict} />
        </p>
      </div>
    </Root>
  );
}

function Contender({ screen, send, index }: Props<"encounter"> & { index: 0 | 1 }) {
  const waiting = useWaiting();
  const { face, sum, wins } = screen.sides[index];
  const which = index ? "Second card" : "First card";
  // A slider follows the hand at once, though Python answers a moment later.
  const [dragged, setDragged] = useState<Numbers | null>(null);
  const numbers = dragged && waiting ? dragged : numbersOf(face);
  return (
    <div class="rw-contender">
      <select
        aria-label={which}
        value={screen.cards.some(({ name }) => name === face.name) ? face.name : ""}
        onChange={(event) =>
          send({ do: "card", side: index, name: event.currentTarget.value }, "queue")
        }
      >
        <option value="" hidden>
          Your own numbers
        </option>
        {screen.cards.map((card) => (
          <option key={card.name} value={card.name}>
            {card.name} ({card.stats.map(([, value]) => value).join("/")})
          </option>
        ))}
      </select>
      <span class="rw-card rw-large">
        <CardFace face={face} size="large" />
      </span>
      {(["attack", "defense"] as const).map((stat) => (
        <label key={stat} class="rw-slider" data-stat={stat}>
          <Glyph name={stat} />
          <span>{stat}</span>
          <input
            type="range"
            aria-label={`${which}: ${stat}`}
            min={0}
            max={screen.step * (screen.map.length - 1)}
            step={numbers[stat] % 5 ? 1 : 5}
            value={numbers[stat]}
            onInput={(event) => {
              const changed = { ...numbers, [stat]: event.currentTarget.valueAsNumber };
              setDragged(changed);
              send({ do: "numbers", side: index, ...changed }, "replace");
            }}
          />
        </label>
      ))}
      <div class="rw-note" data-role="sums" data-wins={wins}>
        <span data-style="label">attack − other's defense</span>
        <span data-style="sum">{unbrokenSums(sum)}</span>
        <span data-style="verdict">
          {wins ? "wins" : screen.sides[1 - index]?.wins ? "loses" : "ties"}
        </span>
      </div>
    </div>
  );
}

const CELL = 20;
const OUTCOMES = { 0: ["loses", "−"], 1: ["beats", "+"], null: ["ties", "="] } as const;

function WhatBeatsWhat({ screen, send }: Props<"encounter">) {
  const size = screen.map.length * CELL;
  const x = (attack: number) => (attack / screen.step + 0.5) * CELL;
  const y = (defense: number) => size - x(defense);
  const name = screen.sides[0].face.name;
  const ticks = screen.map
    .map((_, index) => index * screen.step)
    .filter((_, index) => index % 2 === 0);
  return (
    <figure class="rw-map">
      <figcaption>
        <b>What beats {name.replace(/^The /, "the ")}?</b>
      </figcaption>
      <svg
        viewBox={`-38 -2 ${size + 42} ${size + 36}`}
        role="img"
        aria-label={`A map of attack against defense, shaded by what beats ${name}. The second card's sliders explore it.`}
      >
        {screen.map.flatMap((row, d) =>
          row.map((winner, a) => {
            const [attack, defense] = [a * screen.step, d * screen.step];
            const [outcome, sign] = OUTCOMES[winner === null ? "null" : winner ? 1 : 0];
            const card = screen.cards.find(
              (face) => face.stats.map(([, value]) => value).join() === `${attack},${defense}`,
            );
            const pick = card
              ? ({ do: "card", name: card.name } as const)
              : ({ do: "numbers", attack, defense } as const);
            return (
              // biome-ignore lint/a11y/noStaticElementInteractions: the sliders do this by keyboard
              <g
                key={`${a}.${d}`}
                data-outcome={outcome}
                onClick={() => send({ ...pick, side: 1 }, "queue")}
              >
                <title>{`${card?.name ?? ""} ${attack}/${defense}`}</title>
                <rect
                  x={x(attack) - CELL / 2}
                  y={y(defense) - CELL / 2}
                  width={CELL - 1}
                  height={CELL - 1}
                  rx={2}
                />
                {card ? (
                  <circle cx={x(attack) - 0.5} cy={y(defense) - 0.5} r={4} />
                ) : (
                  <text x={x(attack) - 0.5} y={y(defense)}>
                    {sign}
                  </text>
                )}
              </g>
            );
          }),
        )}
        {screen.sides.map(({ face }, index) => (
          <g
            key={index}
            class="rw-pin"
            transform={`translate(${x(numbersOf(face).attack)} ${y(numbersOf(face).defense)})`}
          >
            <circle r={10} />
            <text y={0.5}>{index + 1}</text>
          </g>
        ))}
        <g class="rw-axis">
          {ticks.map((value) => (
            <g key={value}>
              <text x={x(value)} y={size + 9}>
                {value}
              </text>
              <text x={-12} y={y(value)}>
                {value}
              </text>
            </g>
          ))}
          <text x={size / 2} y={size + 25}>
            attack
          </text>
          <text transform={`translate(-31 ${size / 2}) rotate(-90)`}>defense</text>
        </g>
      </svg>
      <p class="rw-legend">
        <span data-outcome="beats">+ beats it</span>
        <span data-outcome="ties">= ties</span>
        <span data-outcome="loses">− loses</span>
        <span>● a real card</span>
      </p>
    </figure>
  );
}
