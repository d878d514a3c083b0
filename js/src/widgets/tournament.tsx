import { useRef, useState } from "preact/hooks";
import { single } from "../parts/clicks";
import { Root } from "../parts/Root";
import type { Props } from "../widget";
import type { PairGames, RankedBot } from "../wire";

const MOST_BUTTONS = 2400; // more wait behind a button, since they would slow the page
const RESULTS: Record<string, string> = {
  W: "won",
  L: "lost",
  D: "drew",
  U: "did not finish",
  w: "won by forfeit",
  l: "forfeited",
};
const OTHER_SIDE: Record<string, string> = { W: "L", L: "W", w: "l", l: "w" };
const percent = (share: number) => `${100 * share}%`;

export default function Tournament({ screen, send }: Props<"tournament">) {
  const { bots, pairs } = screen;
  const [chosen, choose] = useState<PairGames>();
  const root = useRef<HTMLElement>(null);
  function watch(game: number) {
    // The replay takes this one's place, and its top says which bot is which.
    root.current?.scrollIntoView({ block: "start" });
    send({ do: "watch", game });
  }
  /** Their games, as the first of them saw them. */
  function gamesOf(one: number, other: number): PairGames | undefined {
    const pair = pairs.find(({ bots }) => bots.includes(one) && bots.includes(other));
    if (!pair || pair.bots[0] === one) return pair;
    const results = pair.results.replace(/./g, (letter) => OTHER_SIDE[letter] ?? letter);
    return { ...pair, bots: [one, other], results };
  }
  const shown = chosen ? [chosen] : pairs;
  return (
    <Root class="rw-tournament" look="" label="A tournament" rootRef={root}>
      <div class="rw-header">
        <b class="rw-title">Tournament</b>
      </div>
      <div class="rw-body">
        <p>{screen.title}</p>
        {screen.forfeits.map(({ text, game }) => (
          <p key={game} class="rw-notice">
            {text}{" "}
            <button type="button" class="rw-button" onClick={single(() => watch(game))}>
              Watch game {game}
            </button>
          </p>
        ))}
        <div class="rw-standings">
          <div>
            <Ranking bots={bots} />
            <p class="rw-faint">{screen.scoring} The line marks 50%.</p>
          </div>
          <div>
            <table class="rw-who-beats">
              <caption>{screen.gridTitle}</caption>
              <tbody>
                <tr>
                  <td />
                  {bots.map(({ name }) => (
                    <th key={name} scope="col">
                      {name}
                    </th>
                  ))}
                </tr>
                {bots.map(({ name, against }, row) => (
                  <tr key={name}>
                    <th scope="row">{name}</th>
                    {against.map((met, column) => {
                      if (!met) return <td key={column} />;
                      const pressed = chosen?.bots[0] === row && chosen.bots[1] === column;
                      const words = `${name} against ${bots[column]?.name}: ${met.words}`;
                      return (
                        <td key={column}>
                          <button
                            type="button"
                            data-result={met.clear ? (met.score > 0.5 ? "W" : "L") : "D"}
                            title={words}
                            aria-label={words}
                            aria-pressed={pressed}
                            onClick={() => choose(pressed ? undefined : gamesOf(row, column))}
                          >
                            {Math.round(100 * met.score)}%
                          </button>
                        </td>
                      );
                    })}
                  </tr>
                ))}
              </tbody>
            </table>
            <p class="rw-faint">Grey could be chance. Click a square for only its games.</p>
          </div>
        </div>
        <div class="rw-line">
          <b>Click a game to watch it{shown.length > 1 && ` (${shown.length} pairs below)`}</b>
          <span class="rw-faint">W won, L lost, D drawn, U unfinished. A forfeit is ringed.</span>
          {chosen && (
            <button type="button" class="rw-button" onClick={() => choose(undefined)}>
              Show every pair
            </button>
          )}
        </div>
        <div class="rw-pairs">
          {shown.map((pair) => (
            <Games
              key={`${pair.first} of ${shown.length}`}
              pair={pair}
              names={pair.bots.map((index) => bots[index]?.name ?? "")}
              atOnce={Math.ceil(MOST_BUTTONS / shown.length)}
              watch={watch}
            />
          ))}
        </div>
      </div>
    </Root>
  );
}

function Ranking({ bots }: { bots: RankedBot[] }) {
  return (
    <table class="rw-ranking">
      <caption>Ranking: each bot's score, with its 95% interval</caption>
      <tbody>
        {bots.map(({ name, place, score, low, high, words }) => (
          <tr key={name}>
            <th scope="row">
              {place}.&nbsp;{name}
            </th>
            <td class="rw-interval">
              <span style={{ left: percent(low), width: percent(high - low) }} />
              <i style={{ left: percent(score) }} />
            </td>
            <td>{words}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface GamesProps {
  pair: PairGames;
  names: string[];
  atOnce: number;
  watch: (game: number) => void;
}

/** One stop for Tab, with arrow keys inside it. */
function Games({ pair, names: [name, rival], atOnce, watch }: GamesProps) {
  const [most, setMost] = useState(atOnce);
  function onKeyDown({ key, target }: KeyboardEvent) {
    const { nextElementSibling, previousElementSibling } = target as Element;
    const next = { ArrowRight: nextElementSibling, ArrowLeft: previousElementSibling }[key];
    if (next instanceof HTMLElement) next.focus();
  }
  return (
    <div>
      <p>
        <b>{name}</b> against {rival}
      </p>
      <div role="toolbar" aria-label={`${name} against ${rival}`} onKeyDown={onKeyDown}>
        {[...pair.results.slice(0, most)].map((letter, index) => {
          const words = `Game ${pair.first + index}: ${name} ${RESULTS[letter]}`;
          return (
            <button
              key={index}
              type="button"
              tabIndex={index ? -1 : 0}
              data-result={letter.toUpperCase()}
              data-forfeit={letter !== letter.toUpperCase() || undefined}
              title={words}
              aria-label={words}
              onClick={single(() => watch(pair.first + index))}
            >
              {letter.toUpperCase()}
            </button>
          );
        })}
      </div>
      {most < pair.results.length && (
        <button type="button" class="rw-button" onClick={() => setMost(most + MOST_BUTTONS)}>
          More games
        </button>
      )}
    </div>
  );
}
