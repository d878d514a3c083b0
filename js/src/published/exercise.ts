// An exercise with no Python. Each verdict and each screen is looked up in a table that Python made.
import type {
  AnswerTable,
  BoardRequest,
  ExerciseScreen,
  KnownAnswer,
  RecordedBoard,
} from "../wire";
import { entry, type StandIn } from "./stand-in";

const said = (text: string) => ({ notice: { text, rule: null } });

/** A typed number, spelt as the table spells it. */
function spelt(typed: string): string | null {
  const plain = typed.normalize("NFKC").trim().replace(/[−–]/, "-");
  if (!/^[-+]?(\d{1,15}|[1-9]\d{0,2}([, '_]\d{3}){1,4})$/.test(plain)) return null;
  return (Number(plain.replace(/[, '_]/g, "")) + 0).toLocaleString("en-US").replace("-", "−");
}

function lookUp(table: AnswerTable, yours: string[]): KnownAnswer {
  const known = table.known.find(({ feedback }) =>
    feedback.parts?.every((part, index) => part.yours === yours[index]),
  );
  if (known) return known;
  const parts = (table.answered.feedback?.parts ?? []).map(({ real }, index) => ({
    real,
    yours: entry(yours, index),
  }));
  const fits = (pattern: (string | null)[]) =>
    pattern.every((value, index) => value === null || value === yours[index]);
  const remark = table.remarks.find(([pattern]) => fits(pattern))?.[1];
  const firstWrong = parts.findIndex((part) => part.yours !== part.real);
  const { feedback, place } = entry(table.otherwise, firstWrong);
  return { feedback: { ...feedback, parts, remark }, place };
}

export function examiner(asking: ExerciseScreen, table: AnswerTable): StandIn<"exercise"> {
  let place = 0;
  let departure: number | null = null;

  function show(screen: ExerciseScreen, known?: KnownAnswer) {
    const { answered } = table;
    [place, departure] = [0, known?.place ?? null];
    const feedback = known && {
      ...known.feedback,
      again: answered.feedback?.again ?? "",
      canShowStep: departure !== null,
    };
    return {
      screen: {
        ...answered,
        tried: true,
        tries: screen.tries,
        feedback: feedback ?? answered.feedback,
      },
    };
  }

  function answer(screen: ExerciseScreen, typed: string[]) {
    const yours: string[] = [];
    for (const [index, question] of (screen.questions ?? []).entries()) {
      const text = typed[index] ?? "";
      const value = question.choices.length ? text : spelt(text);
      if (!text.trim()) return said(entry(table.refusals, index).empty);
      if (value === null) return said(entry(table.refusals, index).unreadable);
      yours.push(value);
    }
    return show(screen, lookUp(table, yours));
  }

  function goTo(screen: ExerciseScreen, board: RecordedBoard, to: number | null | undefined) {
    place = to ?? place;
    return { screen: { ...screen, board: entry(board.places, place).board } };
  }

  function browse(screen: ExerciseScreen, board: RecordedBoard, request: BoardRequest) {
    const { leadsTo, stories } = entry(board.places, place);
    if (request.do === "why") return said(board.watching);
    if (request.do === "story") return { story: stories[request.key] ?? [] };
    if (request.do === "jump") {
      const { jumps } = board;
      const to = jumps[`${request.stop} ${request.events ?? 0}`] ?? jumps[`${request.stop} 0`];
      return goTo(screen, board, to);
    }
    return request.do in leadsTo ? goTo(screen, board, leadsTo[request.do]) : null;
  }

  return (screen, request) => {
    const board = screen.feedback ? table.after : table.before;
    switch (request.do) {
      case "answer":
        if (screen.feedback) return {};
        if (request.answers) return answer(screen, request.answers);
        return show(screen, entry(table.known, request.step ?? 0));
      case "reveal":
        return show(screen);
      case "set-aside":
      case "again":
        place = 0;
        return { screen: { ...asking, tries: screen.tries + 1 } };
      case "show-step":
        return goTo(screen, board, departure);
      default:
        return browse(screen, board, request as BoardRequest);
    }
  };
}
