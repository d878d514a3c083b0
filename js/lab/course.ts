// Which cells are the course's own. The server says so from the installed course (see
// rulewidgets/course/contents.py), and nothing in a folder or a notebook can add to it.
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
}

/** The cells that we wrote for the notebook at `path`, if it is a lesson in a course folder. */
export function lessonAt(path: string): OwnCell[] | undefined {
  const told = jupyter.PageConfig.getOption("rulewidgetsCourse");
  if (!told) return;
  const { folders, lessons }: Course = JSON.parse(told);
  const parts = path.replace(/^RTC:/, "").split("/"); // the drive of real-time collaboration
  const name = parts.pop() ?? "";
  if (folders.includes(parts.join("/")) && Object.hasOwn(lessons, name)) return lessons[name];
}

export const importsUs = (source: string) =>
  /^\s*(import|from)\s[^#\n]*\brulewidgets\b/m.test(source);
