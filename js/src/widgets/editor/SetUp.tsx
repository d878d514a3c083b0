import { useState } from "preact/hooks";
import { CardFace } from "../../parts/CardFace";
import { single } from "../../parts/clicks";
import { useWidget } from "../../parts/context";
import { Root } from "../../parts/Root";
import { Citation } from "../../parts/Rule";
import type { EditorScreen, SetUpScreen } from "../../wire";
import { Field, Groups, Row } from "../forms/Controls";
import { Palette } from "./Palette";
import { Seats } from "./Seats";
import { useSend } from "./send";
import { Tabs } from "./Tabs";

const SIDES = [
  ["cards", "Cards"],
  ["own-card", "Make a card"],
  ["settings", "Settings"],
] as const;

interface Props {
  screen: SetUpScreen;
  editor: EditorScreen;
}

export function SetUp({ screen, editor }: Props) {
  const send = useSend();
  const { notice } = useWidget().link;
  const [meeting, setMeeting] = useState<{ game: string; first: string | null } | null>(null);
  const meets = meeting?.game === screen.game ? meeting : null;
  const zone = screen.seats.flatMap((seat) => seat.zones).find(({ key }) => key === screen.zone);
  const making = !meets && screen.side === "own-card";
  const said = notice ?? screen.problem;

  function meet(name: string) {
    if (meets?.first) send({ do: "meet", first: meets.first, second: name });
    setMeeting(meets?.first ? null : { game: screen.game, first: name });
  }

  function advice(): string {
    if (meets)
      return meets.first ? `${meets.first} meets… Pick the second card.` : "Pick the first card.";
    if (screen.side === "own-card")
      return "A card does what its text says. Begin with one that is like yours, to see how it is worded.";
    if (screen.side === "settings") return "Each setting changes one rule. Its chip says how.";
    return `Click a card in the list to put it in ${zone?.spoken}. Click a zone or a card on the table to change it.`;
  }

  return (
    <Root
      class="rw-editor"
      look={editor.look}
      label="The editor: set up"
      onKey={(event) => event.key === "Escape" && setMeeting(null)}
    >
      <Tabs screen={editor}>
        {screen.canMeet && (
          <button
            type="button"
            class="rw-button"
            onClick={single(() => setMeeting(meets ? null : { game: screen.game, first: null }))}
          >
            {meets ? "Back to the table" : "Two cards meet"}
          </button>
        )}
      </Tabs>
      <div class="rw-editor-bar">
        <div class="rw-editor-switch">
          {screen.games.map((game) => (
            <button
              key={game.id}
              type="button"
              aria-pressed={game.id === screen.game}
              onClick={() => send({ do: "control", control: game.id, value: true })}
            >
              {game.label}
            </button>
          ))}
        </div>
        {!meets && <Row controls={screen.general} />}
      </div>
      {meets ? (
        <div class="rw-editor-meeting">
          <Palette faces={screen.faces} verb="Pick" chosen={meets.first} pick={meet} />
        </div>
      ) : (
        <div class="rw-editor-work">
          <Seats screen={screen} />
          <div class="rw-editor-side">
            <div class="rw-editor-switch">
              {SIDES.map(([side, label]) => (
                <button
                  key={side}
                  type="button"
                  aria-pressed={side === screen.side}
                  onClick={() => send({ do: "side", side })}
                >
                  {label}
                </button>
              ))}
            </div>
            {screen.side === "cards" ? (
              <Palette
                key={screen.game}
                faces={screen.faces}
                verb="Add"
                pick={(name) => send({ do: "put", name })}
              />
            ) : (
              <div class="rw-editor-form">
                <Groups groups={screen.form} />
              </div>
            )}
          </div>
          {screen.preview && (
            <div class="rw-editor-preview rw-card rw-large">
              <CardFace face={screen.preview} size="large" />
            </div>
          )}
        </div>
      )}
      <div class="rw-editor-foot" data-problem={!!screen.problem}>
        <Row controls={meets ? [] : making ? screen.details.slice(0, -1) : screen.details} />
        <p role="status">{said ? <Citation of={said} /> : advice()}</p>
        {making ? (
          screen.details.slice(-1).map((control) => <Field key={control.id} control={control} />)
        ) : (
          <button
            type="button"
            class="rw-button rw-primary"
            onClick={() => send({ do: "tab", tab: "play" })}
          >
            Play from here
          </button>
        )}
      </div>
    </Root>
  );
}
