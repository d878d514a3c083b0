import { CardFace } from "../../parts/CardFace";
import { single } from "../../parts/clicks";
import type { EnterGame, GamePath } from "../../wire";

export type Open = (game: string, what: EnterGame["what"]) => void;

const CARD = { width: 7.6, height: 10.4, least: 0.78 };

/** One game, in its own look: a few of its cards, a line about it, and the two ways in. */
export function GameCard(props: { path: GamePath; open: Open; showPath(): void }) {
  const { game, title, look, line, players, minutes, cards, firstGame, lessons } = props.path;
  const coached = firstGame && firstGame.state !== "done";
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no form
    <div class="rulewidgets rw-game" data-look={look} role="group" aria-label={title}>
      <div class="rw-game-art" aria-hidden="true">
        {cards.map((face, index) => (
          <span
            key={face.name}
            class="rw-card"
            style={{
              "--width": CARD.width,
              "--height": CARD.height,
              "--tilt": index - (cards.length - 1) / 2,
            }}
          >
            <CardFace face={{ ...face, text: "" }} box={CARD} />
          </span>
        ))}
      </div>
      <div class="rw-game-words">
        <h2>{title}</h2>
        <p>{line}</p>
        <p class="rw-faint">
          {players} players
          {coached && minutes > 0 && ` · first game about ${minutes} minutes`}
          {firstGame && !coached && " · ✓ first game played"}
        </p>
      </div>
      <div class="rw-game-ways">
        <button
          type="button"
          class="rw-button rw-primary"
          onClick={single(() => props.open(game, coached ? "first" : "free"))}
        >
          Play now
        </button>
        {lessons.length > 0 && (
          <button type="button" class="rw-button" onClick={props.showPath}>
            Learn it in depth
          </button>
        )}
      </div>
    </div>
  );
}
