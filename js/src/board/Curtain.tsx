// Between two people's turns at one screen. Only its own button shows the next one's cards.
import { single } from "../parts/clicks";
import type { Send } from "../widget";
import type { BoardRequest } from "../wire";

interface Props {
  player: string;
  coached: boolean;
  send: Send<BoardRequest>;
}

export function Curtain({ player, coached, send }: Props) {
  return (
    <div class="rw-curtain">
      <p>Pass the screen to {player}.</p>
      <button
        type="button"
        class="rw-button rw-primary"
        data-next
        data-suggested={coached || undefined}
        onClick={single(() => send({ do: "lift" }))}
      >
        I am {player}: show my cards
      </button>
    </div>
  );
}
