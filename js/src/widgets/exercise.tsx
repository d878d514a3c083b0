import type { Props } from "../widget";
import { ExerciseBoard } from "./exercise/ExerciseBoard";

export default function Exercise({ screen, send }: Props<"exercise">) {
  return <ExerciseBoard screen={screen} send={send} />;
}
