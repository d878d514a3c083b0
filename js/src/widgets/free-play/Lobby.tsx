import { Picture } from "../../parts/CardFace";
import { useWidget } from "../../parts/context";
import { Notice } from "../../parts/Notice";
import { Root } from "../../parts/Root";
import { Chip } from "../../parts/Rule";

import type { Props } from "../../widget";
import type { GameInfo, LobbyMenu as Menu, SettingView as Setting } from "../../wire";

type Value = Setting["value"];

export interface Choices {
  game: number;
  count: number;
  seats: string[];
  decks: string[];
  settings: Record<string, Value>;
  showAll: boolean;
}

const MOST_BYTES = 10_000_000;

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
}) {
  return (
    <select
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
  const { label } = setting;
  let input = (
    <Pick label={label} value={String(value)} options={setting.choices.map(String)} set={set} />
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
    const read = (text: string) => set(/^\d+$/.test(text) ? Number(text) : text);
    input = (
      <input
        inputMode="numeric"
        size={6}
        aria-label={label}
        value={String(value)}
        onInput={(event) => read(event.currentTarget.value)}
      />
    );
  }
  return (
    <div class="rw-line">
      <span>{label}</span> {input} <Chip id={setting.rule} />
    </div>
  );
}

export function Lobby({
  menu,
  choices,
  choose,
  send,
}: Pick<Props<"free-play">, "send"> & {
  menu: Menu;
  choices: Choices;
  choose(choices: Choices): void;
}) {
  const { link } = useWidget();
  const game = menu.games[choices.game] as GameInfo;
  const { count, seats, decks, settings, showAll } = choices;
  const change = (changes: Partial<Choices>) => choose({ ...choices, ...changes });

  async function upload(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > MOST_BYTES) link.tell(`${file.name}: it is larger than the limit of 10 MB.`);
    else send({ do: "upload", seats, showAll, name: file.name, text: await file.text() });
    input.value = "";
  }

  return (
    <Root class="rw-lobby" look={game.name} label="Free play">
      <div class="rw-header">
        <b class="rw-title">Free play</b>
      </div>
      <div class="rw-felt rw-games">
        {menu.games.map(({ name, title, picture }, index) => (
          <button
            key={name}
            type="button"
            aria-pressed={index === choices.game}
            onClick={() => choose(firstChoices(menu, index))}
          >
            <Picture name={picture} />
            {title}
          </button>
        ))}
      </div>
      <div class="rw-body">
        <div class="rw-columns">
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
              <div key={colour} class="rw-line">
                <span>{colour}</span>
                <Pick
                  label={`Who plays ${colour}`}
                  value={seats[seat] ?? ""}
                  options={menu.players}
                  word={(who) => (who === "person" ? "A person" : `Computer: ${who}`)}
                  set={(who) => change({ seats: seats.with(seat, who) })}
                />
                <Pick
                  label={`${colour}'s deck`}
                  value={decks[seat] ?? ""}
                  options={["", ...game.starters, ...menu.deckFiles]}
                  word={(deck) => deck || "The usual deck"}
                  set={(deck) => change({ decks: decks.with(seat, deck) })}
                />
              </div>
            ))}
            <label>
              <input
                type="checkbox"
                checked={showAll}
                onChange={(event) => change({ showAll: event.currentTarget.checked })}
              />{" "}
              Show everyone's cards
            </label>
          </div>
          <div>
            <b>Settings</b>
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
        <Notice />
        <div class="rw-line">
          <button
            type="button"
            class="rw-button rw-primary"
            onClick={() =>
              send({
                do: "start",
                seats,
                showAll,
                game: game.name,
                decks: decks.slice(0, count),
                settings,
              })
            }
          >
            Start
          </button>
          <button type="button" class="rw-button" onClick={() => send({ do: "menu" })}>
            Look for new files
          </button>
          {menu.canResume && (
            <button
              type="button"
              class="rw-button"
              onClick={() => send({ do: "menu", shown: false })}
            >
              Back to the game
            </button>
          )}
          {menu.saved.length > 0 && (
            <Pick
              label="Open a saved game"
              value=""
              options={["", ...menu.saved]}
              word={(name) => name || "Open a saved game…"}
              set={(name) => name && send({ do: "open", seats, showAll, name })}
            />
          )}
          <label>
            Open a file{" "}
            <input type="file" accept=".toml" onChange={(event) => upload(event.currentTarget)} />
          </label>
        </div>
      </div>
    </Root>
  );
}
