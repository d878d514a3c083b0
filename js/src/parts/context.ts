import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Link } from "../link";
import type { Book } from "../types";

interface Widget {
  link: Link;
  book: Book;
}

export const WidgetContext = createContext(null as unknown as Widget);
export const useWidget = () => useContext(WidgetContext);

/** Opens a rule's text. */
export const OpenRule = createContext((_id: string) => {});
