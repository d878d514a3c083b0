import { createContext } from "preact";
import { useContext } from "preact/hooks";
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

/** Inside a Root: whether it is on the projector. */
export const Projecting = createContext(false);

/** Opens a rule's text. */
export const OpenRule = createContext((_id: string) => {});
