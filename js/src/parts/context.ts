import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useReducer } from "preact/hooks";
import type { Link, Model } from "../link";
import type { GameAssets } from "../wire";

interface Widget {
  link: Omit<Link, "send">;
  model: Model;
  book: GameAssets["rules"];
  games: GameAssets[];
  /** For a widget that is shown in another's place: goes back to that one. */
  back?: () => void;
}

export const WidgetContext = createContext(null as unknown as Widget);
export const useWidget = () => useContext(WidgetContext);

/** Whether a request is out. A wait's start and end redraw only the components that ask this. */
export function useWaiting(): boolean {
  const { link } = useWidget();
  const [, refresh] = useReducer<number, void>((times) => times + 1, 0);
  useLayoutEffect(() => link.watchWait(refresh), [link]);
  return link.waiting;
}

/** Inside a Root: whether it is on the projector. */
export const Projecting = createContext(false);

/** One more button for the header of each widget inside. */
export const HeaderButton = createContext<ComponentChildren>(null);

/** Opens a rule's text. */
export const OpenRule = createContext((_id: string) => {});
