// Which cells are the course's own. The server says so from the installed course (see
// rulewidgets/course/trusted_cells.py), and nothing in a folder or a notebook can add to it.
import { jupyter } from "./jupyter";

export interface OwnCell {
  source: string;
  /** The learner is told to run it. */
  waits: boolean;
  folded: boolean;
}

interface Course {
  folders: string[];
  lessons: Record<string, OwnCell[]>;
  /** Matches a cell of a teacher's lesson, which holds only data. */
  fixedCell: string;
  /** Python that keeps the folder off the path for good; and only while rulewidgets loads. */
  guard: string;
  load: string;
}

let told: Course | undefined;

export function course(): Course {
  const none = { folders: [], lessons: {}, fixedCell: "", guard: "", load: "" };
  told ??= JSON.parse(jupyter.PageConfig.getOption("rulewidgetsCourse") || "null") ?? none;
  return told as Course;
}

/** Finds our own cell with a given text, for the notebook at `path` in a course folder. */
export function ownCellsAt(path: string): ((source: string) => OwnCell | undefined) | undefined {
  const { folders, lessons, fixedCell } = course();
  const parts = path.replace(/^RTC:/, "").split("/"); // the drive of real-time collaboration
  const name = parts.pop() ?? "";
  if (!folders.includes(parts.join("/")) || !/\.ipynb$/i.test(name)) return;
  const cells = (Object.hasOwn(lessons, name) && lessons[name]) || [];
  const fixed = new RegExp(`^(?:${fixedCell})$`);
  return (source) =>
    cells.find((cell) => cell.source === source) ??
    (fixed.test(source) ? { source, waits: false, folded: true } : undefined);
}

export const importsUs = (source: string) =>
  /^\s*(import|from)\s[^#\n]*\brulewidgets\b/m.test(source);
