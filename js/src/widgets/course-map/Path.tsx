import type { ComponentChildren } from "preact";
import { Picture } from "../../parts/CardFace";
import { single } from "../../parts/clicks";
import type { Send } from "../../widget";
import type { GamePath, LessonItem, LessonTile, PracticeRule, StoppedAt } from "../../wire";
import { NotebookLink, titleOf } from "../progress/parts";
import type { Open } from "./GameCard";
import { Pip, STATES } from "./Pip";
import { RuleBoard } from "./RuleBoard";

const isFinished = ({ done, items }: LessonTile) => done > 0 && done === items.length;
const tileClass = (isNext: boolean, finished: boolean) =>
  `rw-tile ${isNext ? "rw-next" : finished ? "rw-finished" : ""}`;

interface Props {
  path: GamePath;
  stop: StoppedAt | null;
  open: Open;
  send: Send<PracticeRule>;
}

/** One game's path: its first game, the needed lessons, the optional ones, and its rules. */
export function PathOfGame({ path, stop, open, send }: Props) {
  const { game, title, look, firstGame, lessons, cards, rules } = path;
  const needed = lessons.filter(({ optional }) => !optional);
  const optional = lessons.filter(({ optional }) => optional);
  const tool = (label: string, what: "free" | "aid") => (
    <button type="button" class="rw-tool" onClick={single(() => open(game, what))}>
      {label}
    </button>
  );
  return (
    <div class="rulewidgets rw-path" data-look={look} data-path={game}>
      <div class="rw-path-head">
        <h2>{title}</h2>
        {tool("Free play", "free")}
        {firstGame && tool("Player aid", "aid")}
      </div>
      {(firstGame || needed.length > 0) && (
        <>
          <h3>
            Needed <span class="rw-faint">The rules that come up in any game</span>
          </h3>
          <Tiles lessons={needed} stop={stop}>
            {firstGame && (
              <button
                type="button"
                class={tileClass(stop?.track === game && !stop.lesson, firstGame.state === "done")}
                onClick={single(() => open(game, "first"))}
              >
                <TileFace
                  title="Your first game"
                  blurb="A short, real game. The coach explains as you go."
                  picture={cards[0]?.picture ?? ""}
                  items={[firstGame]}
                  tally={firstGame.state === "done" ? "Done" : ""}
                />
              </button>
            )}
          </Tiles>
        </>
      )}
      {optional.length > 0 && (
        <>
          <h3>
            Optional <span class="rw-faint">Finer points, and practice</span>
          </h3>
          <Tiles lessons={optional} stop={stop} />
        </>
      )}
      <RuleBoard rules={rules} send={send} />
    </div>
  );
}

/** `children` is a tile to put first. */
export function Tiles(props: {
  lessons: LessonTile[];
  stop: StoppedAt | null;
  children?: ComponentChildren;
}) {
  const { lessons, stop, children } = props;
  return (
    <ul class="rw-tiles">
      {children && <li>{children}</li>}
      {lessons.map((lesson) => {
        const { file, done, items } = lesson;
        const isNext = file === stop?.lesson?.file;
        const tally = isFinished(lesson)
          ? "Done"
          : items.length
            ? `${done} of ${items.length}`
            : "";
        return (
          <li key={file}>
            <NotebookLink class={tileClass(isNext, isFinished(lesson))} file={file}>
              <TileFace {...lesson} title={titleOf(lesson)} tally={tally} />
            </NotebookLink>
          </li>
        );
      })}
    </ul>
  );
}

function TileFace(
  props: Pick<LessonTile, "title" | "blurb" | "picture" | "items"> & { tally: string },
) {
  return (
    <>
      <span class="rw-emblem">
        <Picture name={props.picture} />
      </span>
      <b>{props.title}</b>
      <span class="rw-blurb">{props.blurb}</span>
      <span class="rw-pips">
        <span>
          {props.items.map(({ title, state }, index) => (
            <Pip key={index} state={state} title={`${title}: ${STATES[state].words}`} />
          ))}
        </span>
        {props.tally}
      </span>
    </>
  );
}

export function Key() {
  return (
    <p class="rw-course-key rw-faint" aria-hidden="true">
      {Object.entries(STATES).map(([state, { words }]) => (
        <span key={state}>
          <Pip state={state as LessonItem["state"]} />
          {words}
        </span>
      ))}
    </p>
  );
}
