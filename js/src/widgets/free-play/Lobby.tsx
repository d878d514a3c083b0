import { Opener } from "../../files/Opener";
import { Picture } from "../../parts/CardFace";
import { single } from "../../parts/clicks";
import { Notice } from "../../parts/Notice";
import { Root } from "../../parts/Root";
import { Chip } from "../../parts/Rule";
import type { Props } from "../../widget";
import type { GameInfo, LobbyMenu as Menu, SettingView as Setting } from "../../wire";
import { FileButton } from "../progress/FileButton";

type Value = Setting["value"];

export interface Choices {
  game: number;
  count: number;
  seats: string[];
  decks: string[];
  settings: Record<string, Value>;
  showAll: boolean;
}

export function firstChoices(menu: Menu, game: number): Choices {
  const { starters, settings } = menu.games[game] as GameInfo;
  return {
    game,
    count: 2,
    seats: menu.colours.map((_, seat) => (seat ? "sensible" : "person")),
    decks: menu.colours.map((_, seat) => starters[seat % starters.length] ?? ""),
    settings: Object.fromEntries(settings.map(({ name, value }) => [name, value])),
    showAll: false,
  };
}

function Pick(props: {
  label: string;
  value: string;
  options: string[];
  word?: (option: string) => string;
  set(value: string): void;
  onNear?(): void;
}) {
  return (
    <select
      onFocus={props.onNear}
      onPointerEnter={props.onNear}
      aria-label={props.label}
      value={props.value}
      onChange={(event) => props.set(event.currentTarget.value)}
    >
      {props.options.map((option) => (
        <option key={option} value={option}>
          {props.word?.(option) ?? option}
        </option>
      ))}
    </select>
  );
}

function SettingInput({
  setting,
  value,
  set,
}: {
  setting: Setting;
  value: Value;
  set(value: Value): void;
}) {
  const { label, choices } = setting;
  let input = (
    <Pick
      label={label}
      value={String(value)}
      options={Object.keys(choices)}
      word={(choice) => choices[choice] ?? choice}
      set={set}
    />
  );
  if (typeof setting.value === "boolean") {
    input = (
      <input
        type="checkbox"
        aria-label={label}
        checked={!!value}
        onChange={(event) => set(event.currentTarget.checked)}
      />
    );
  } else if (typeof setting.value === "number") {
    input = (
      <input
        inputMode="numeric"
        aria-label={label}
        value={value.toLocaleString("en")}
        onInput={(event) => set(event.currentTarget.value)}
      />
    );
  }
  return (
    <div class="rw-setting">
      <span>{label}</span>
      <span>
        {input} <Chip id={setting.rule} />
      </span>
    </div>
  );
}

interface LobbyProps extends Pick<Props<"free-play">, "send"> {
  menu: Menu;
  choices: Choices;
  choose(choices: Choices): void;
}

export function Lobby(props: LobbyProps) {
  const { menu, choices, choose, send } = props;
  const game = menu.games[choices.game] as GameInfo;
  const { count, seats, decks, settings, showAll } = choices;
  const change = (changes: Partial<Choices>) => choose({ ...choices, ...changes });
  const start = () =>
    send(
      { do: "start", seats, showAll, game: game.name, decks: decks.slice(0, count), settings },
      "queue",
    );
  // A deck or a game may have been saved since these menus were made.
  const lookForFiles = () => send({ do: "menu" });
  if (menu.unseated) return <SitDown {...props} />;

  return (
    <Root class="rw-lobby" look={game.look} label="Free play">
      <div class="rw-header">
        <b class="rw-title">Free play</b>
      </div>
      <div class="rw-games">
        {menu.games.map(({ name, title, picture }, index) => (
          <button
            key={name}
            type="button"
            aria-pressed={index === choices.game}
            onClick={() => {
              choose(firstChoices(menu, index));
              lookForFiles();
            }}
          >
            <Picture name={picture} />
            {title}
          </button>
        ))}
      </div>
      <div class="rw-lobby-form">
        <div>
          <div class="rw-line">
            <b>Players</b>
            <Pick
              label="How many players"
              value={String(count)}
              options={game.seats.map(String)}
              set={(value) => change({ count: Number(value) })}
            />
          </div>
          {menu.colours.slice(0, count).map((colour, seat) => (
            <div key={colour} class="rw-seat">
              <Seat {...props} player={colour} seat={seat} />
              <Pick
                label={`${colour}'s deck`}
                value={decks[seat] ?? ""}
                options={["", ...game.starters, ...game.deckFiles]}
                onNear={lookForFiles}
                word={(deck) => deck || "The usual deck"}
                set={(deck) => change({ decks: decks.with(seat, deck) })}
              />
            </div>
          ))}
          <ShowAll {...props} />
          {menu.strayDecks.length > 0 && (
            <p class="rw-faint">
              No game can play {menu.strayDecks.join(", ")}. Paste the list into the deck builder to
              see why.
            </p>
          )}
        </div>
        <div>
          <b>Settings</b>
          <div class="rw-settings">
            {game.settings.map((setting) => (
              <SettingInput
                key={setting.name}
                setting={setting}
                value={settings[setting.name] ?? ""}
                set={(value) => change({ settings: { ...settings, [setting.name]: value } })}
              />
            ))}
          </div>
        </div>
      </div>
      <Notice />
      <div class="rw-line rw-lobby-foot">
        <button type="button" class="rw-button rw-primary" onClick={single(start)}>
          Start
        </button>
        {menu.canResume && (
          <button
            type="button"
            class="rw-button"
            onClick={() => send({ do: "menu", shown: false }, "queue")}
          >
            Back to the game
          </button>
        )}
        <span class="rw-gap" />
        <Opener
          label="Open a saved game"
          groups={{ "Saved by name": menu.saved, "Saved as you played": menu.autosaved }}
          open={(name) => send({ do: "open", name }, "queue")}
          onNear={lookForFiles}
        />
        <FileButton
          label="Open a file"
          accept=".toml"
          read={(name, text) => send({ do: "upload", name, text }, "queue")}
        />
      </div>
    </Root>
  );
}

function Seat({
  menu,
  choices,
  choose,
  player,
  seat,
}: LobbyProps & { player: string; seat: number }) {
  return (
    <>
      <b data-colour={menu.colours.includes(player) ? player : "Other"}>{player}</b>
      <Pick
        label={`Who plays ${player}`}
        value={choices.seats[seat] ?? "person"}
        options={menu.players}
        word={(who) => (who === "person" ? "A person" : `Computer: ${who}`)}
        set={(who) =>
          choose({ ...choices, seats: Object.assign([...choices.seats], { [seat]: who }) })
        }
      />
    </>
  );
}

function ShowAll({ choices, choose }: LobbyProps) {
  return (
    <label>
      <input
        type="checkbox"
        checked={choices.showAll}
        onChange={(event) => choose({ ...choices, showAll: event.currentTarget.checked })}
      />{" "}
      Show everyone's cards
    </label>
  );
}

/** Nothing is shown or played until somebody says whose seat is whose. */
function SitDown(props: LobbyProps) {
  const { menu, choices, send } = props;
  const players = menu.unseated?.players ?? [];
  const seats = players.map((_, seat) => choices.seats[seat] ?? "person");
  return (
    <Root class="rw-lobby" look="" label="Free play">
      <div class="rw-header">
        <b class="rw-title">Who plays each seat?</b>
      </div>
      <div class="rw-lobby-form">
        <div>
          <p>“{menu.unseated?.name}” does not say who was playing.</p>
          {players.map((player, seat) => (
            <div key={player} class="rw-seat">
              <Seat {...props} player={player} seat={seat} />
            </div>
          ))}
          <ShowAll {...props} />
        </div>
      </div>
      <Notice />
      <div class="rw-line rw-lobby-foot">
        <button
          type="button"
          class="rw-button rw-primary"
          onClick={() => send({ do: "sit", seats, showAll: choices.showAll })}
        >
          Play on
        </button>
        <button type="button" class="rw-button" onClick={() => send({ do: "menu" })}>
          Cancel
        </button>
      </div>
    </Root>
  );
}
