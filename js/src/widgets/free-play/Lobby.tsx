import { FileButton } from "../../files/FileButton";
import { FileMenu } from "../../files/FileMenu";
import { Picture } from "../../parts/CardFace";
import { single } from "../../parts/clicks";
import { Notice } from "../../parts/Notice";
import { Root } from "../../parts/Root";
import type { Props } from "../../widget";
import type { LobbyMenu } from "../../wire";
import { Field, FormContext } from "../forms/Controls";

interface LobbyProps extends Pick<Props<"free-play">, "send"> {
  menu: LobbyMenu;
}

/** The menu. For a file that does not say who played, it asks only that. */
export function Lobby({ menu, send }: LobbyProps) {
  const { form, unseated } = menu;
  const click = (request: Parameters<typeof send>[0]) => single(() => send(request, "queue"));
  // A deck or a game may have been saved since these menus were made.
  const lookForFiles = () => unseated === null && send({ do: "menu" });
  return (
    <Root class="rw-lobby" look={menu.look} label="Free play">
      <div class="rw-header">
        <b class="rw-title">{unseated === null ? "Free play" : "Who plays each seat?"}</b>
      </div>
      {unseated === null && (
        <div class="rw-games">
          {menu.games.map(({ name, title, picture, chosen }) => (
            <button
              key={name}
              type="button"
              aria-pressed={chosen}
              onClick={click({ do: "game", name })}
            >
              <Picture name={picture} />
              {title}
            </button>
          ))}
        </div>
      )}
      <FormContext.Provider value={send}>
        <div class="rw-lobby-form">
          <div>
            {form.count ? (
              <div class="rw-line">
                <b>Players</b>
                <Field control={form.count} />
              </div>
            ) : (
              <p>“{unseated}” does not say who was playing.</p>
            )}
            {form.seats.map(({ player, colour, controls }) => (
              <div
                key={player}
                class="rw-seat"
                onPointerEnter={lookForFiles}
                onFocusIn={lookForFiles}
              >
                <b data-colour={colour}>{player}</b>
                {controls.map((control) => (
                  <Field key={control.id} control={control} />
                ))}
              </div>
            ))}
            <div class="rw-line rw-switches">
              {form.switches.map((control) => (
                <Field key={control.id} control={control} />
              ))}
            </div>
            {menu.remarks.map((remark) => (
              <p key={remark} class="rw-faint">
                {remark}
              </p>
            ))}
          </div>
          {form.settings.length > 0 && (
            <div>
              <b>Settings</b>
              <div class="rw-settings">
                {form.settings.map((control) => (
                  <div key={control.id} class="rw-setting">
                    <Field control={control} />
                  </div>
                ))}
              </div>
            </div>
          )}
        </div>
      </FormContext.Provider>
      <Notice />
      <div class="rw-line rw-lobby-foot">
        <button type="button" class="rw-button rw-primary" onClick={click({ do: "start" })}>
          {unseated === null ? "Start" : "Play on"}
        </button>
        {unseated !== null ? (
          <button type="button" class="rw-button" onClick={click({ do: "menu" })}>
            Cancel
          </button>
        ) : (
          <>
            {menu.resumable && (
              <button type="button" class="rw-button" onClick={click({ do: "last-game" })}>
                Back to {menu.resumable}
              </button>
            )}
            <span class="rw-gap" />
            <FileMenu
              label="Open a saved game"
              groups={{ "Saved by name": menu.saved, "Saved as you played": menu.autosaved }}
              open={(name) => send({ do: "open", name }, "queue")}
              onNear={lookForFiles}
            />
            <FileButton
              label="Open a file"
              accept=".toml"
              read={(name, data) => send({ do: "upload", name, data }, "queue")}
            />
          </>
        )}
      </div>
    </Root>
  );
}
