// The front door: what this is, the games, the way back to one's place, and each game's path.
import { useRef } from "preact/hooks";
import { FileButton, useUpload } from "../files/FileButton";
import { Root } from "../parts/Root";
import type { Props } from "../widget";
import type { EnterGame, GamePath, OtherPath, ResumeFreePlay, StoppedAt } from "../wire";
import { GameCard, type Open } from "./course-map/GameCard";
import { Key, PathOfGame, Tiles } from "./course-map/Path";
import { useCatchUp } from "./course-map/useCatchUp";
import { useDrop } from "./course-map/useDrop";
import { LearnerBar } from "./progress/LearnerBar";
import { NotebookLink, titleOf } from "./progress/parts";

export default function CourseMap({ screen, send }: Props<"course-map">) {
  const { learner, games, others, stop, guide } = screen;
  const root = useRef<HTMLElement>(null);
  useCatchUp(root, send);

  const add = (name: string, data: string) => send({ do: "add-lesson", name, data }, "queue");
  const dropping = useDrop(root, useUpload(add));

  function enter(request: EnterGame | ResumeFreePlay) {
    // The game takes the place of the whole map, which is taller than the page.
    root.current?.scrollIntoView({ block: "start" });
    send(request, "queue");
  }
  const open: Open = (game, what) => enter({ do: "enter-game", game, what });
  const resume = () =>
    stop?.track ? open(stop.track, "first") : enter({ do: "resume-free-play" });
  function showPath({ game }: GamePath) {
    const path = root.current?.querySelector<HTMLElement>(`[data-path="${CSS.escape(game)}"]`);
    path?.scrollIntoView({ block: "start" });
    path?.querySelector<HTMLElement>(".rw-tile")?.focus({ preventScroll: true });
  }
  const shelf = ({ id, title, lessons }: OtherPath) => (
    <div key={id} class="rw-other-path">
      <h2>{title}</h2>
      <Tiles lessons={lessons} stop={stop} />
    </div>
  );
  const isAdded = ({ id }: OtherPath) => id === "added";
  const python = others.find(({ id }) => id === "python")?.lessons[0];

  return (
    <Root
      class={dropping ? "rw-course rw-dropping" : "rw-course"}
      look=""
      label="The course map"
      rootRef={root}
    >
      <div class="rw-welcome">
        <div>
          <h1>Learn a card game by playing it</h1>
          <p>Pick a game, and a coach explains each rule as it comes up. No reading first.</p>
          <p class="rw-other-doors">
            {guide && <NotebookLink file={guide}>For teachers</NotebookLink>}
            {python && <NotebookLink file={python.file}>Write a bot in Python</NotebookLink>}
          </p>
        </div>
        {stop && <Continue stop={stop} games={games} resume={resume} />}
      </div>
      <div class="rw-games">
        {games.map((path) => (
          <GameCard key={path.game} path={path} open={open} showPath={() => showPath(path)} />
        ))}
      </div>
      <LearnerBar bar={learner} send={send}>
        <FileButton label="Add a lesson" accept=".ipynb" read={add} />
      </LearnerBar>
      {others.filter(isAdded).map(shelf)}
      {games.map((path) => (
        <PathOfGame key={path.game} path={path} stop={stop} open={open} send={send} />
      ))}
      {others.filter((path) => !isAdded(path)).map(shelf)}
      <Key />
    </Root>
  );
}

function Continue(props: { stop: StoppedAt; games: GamePath[]; resume(): void }) {
  const { lesson, cell, board, track } = props.stop;
  const place = lesson ? titleOf(lesson) : props.games.find(({ game }) => game === track)?.title;
  const words = (
    <>
      <b>Continue →</b>
      <span>{place ? `${place} · ${board}` : board}</span>
    </>
  );
  const look = "rw-button rw-primary rw-continue";
  return lesson ? (
    <NotebookLink class={look} file={lesson.file} cell={cell}>
      {words}
    </NotebookLink>
  ) : (
    <button type="button" class={look} onClick={props.resume}>
      {words}
    </button>
  );
}
