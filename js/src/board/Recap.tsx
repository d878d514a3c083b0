import { CardFace, spokenName } from "../parts/CardFace";
import { Citation } from "../parts/Rule";
import { unbrokenSums } from "../parts/wording";
import type { Recap as RecapView, TableScreen } from "../wire";
import { colourOf } from "./table/context";

const BOX = { width: 6.8, height: 4.3, least: 0.8 };

interface Props {
  of: RecapView;
  screen: TableScreen;
  /** Where it lies on the table, and so has to be closed. */
  close?(): void;
}

/** How the last encounter or round went. It stays while the player makes their next move. */
export function Recap({ of, screen, close }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so a keyboard must reach it
    <div class="rw-recap" data-long={!!close || undefined} tabIndex={0}>
      <b>{of.title}</b>
      {of.cards.map(({ owner, name, sum }) => {
        const face = screen.faces[name];
        return (
          <figure key={owner} data-colour={colourOf(owner, screen.players)}>
            {face && (
              <span
                class="rw-card"
                role="img"
                aria-label={spokenName(face)}
                style={{ "--width": BOX.width, "--height": BOX.height }}
              >
                <CardFace face={face} box={BOX} />
              </span>
            )}
            <figcaption>
              <span>{owner}</span> {unbrokenSums(sum)}
            </figcaption>
          </figure>
        );
      })}
      {of.lines.map(([text, rule], index) => (
        <p key={index}>
          <Citation of={{ text, rule }} />
        </p>
      ))}
      {close && (
        <button type="button" class="rw-button" onClick={close}>
          Close
        </button>
      )}
    </div>
  );
}
