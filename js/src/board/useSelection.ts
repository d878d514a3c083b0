import { useState } from "preact/hooks";
import { useWidget } from "../parts/context";
import type { Send } from "../widget";
import type { AskWhy, CardOption, Clicks, LayoutNode, MakeMove, Offers } from "../wire";
import {
  advance,
  type Begun,
  canAimAt,
  click,
  drop,
  nextClick,
  type Outcome,
  onlyOption,
} from "./selection";
import { holderOf } from "./table/context";

export interface Selection extends Begun {
  /** The verb of the move that a click on `key` would begin or go on with. */
  actionOf(key: string): string | undefined;
  click(key: string): void;
  /** Whether any move is on offer. */
  active: boolean;
  /** A drag begins, and with it any move that needs a target. */
  lift(key: string): void;
  drop(from: string, key: string): void;
  choose(option: CardOption): void;
  /** Aims the selected card at itself, if it can be. */
  aimAtItself?(): void;
  cancel(): void;
  /** True if the coach would click this next, as `nextClick` names it. */
  suggests(thing: string | number): true | undefined;
}

export function useSelection(
  offers: Offers,
  layout: LayoutNode,
  send: Send<MakeMove | AskWhy>,
  suggested?: Clicks | null,
): Selection {
  const { link } = useWidget();
  const [stored, store] = useState<{ offers: Offers; begun: Begun | null } | null>(null);
  const begun = stored?.offers === offers ? stored.begun : null;
  const { keys = [], options = [] } = begun ?? {};
  const first = keys[0] ?? "";

  function follow({ begun, request }: Outcome) {
    store({ offers, begun });
    if (link.notice) link.dismiss();
    if (request) send(request);
  }

  return {
    keys,
    options,
    active: offers.buttons.length + Object.keys(offers.cards).length > 0,
    actionOf(key) {
      if (!begun) return offers.cards[key]?.[0]?.verb;
      return key !== first && canAimAt(begun, key) ? onlyOption(begun)?.verb : undefined;
    },
    click: (key) => follow(click(offers, begun, key, holderOf(layout, key)?.key)),
    lift(key) {
      const fresh = offers.cards[key];
      const aims = fresh?.some(({ count }) => count > 0);
      if (key !== first) follow({ begun: fresh && aims ? { keys: [key], options: fresh } : null });
    },
    drop(from, key) {
      const [home = from, zone = key] = [from, key].map((card) => holderOf(layout, card)?.key);
      follow(drop(offers, begun, { from, home, key, zone }));
    },
    choose: (chosen) => follow(advance(keys, [chosen])),
    aimAtItself: canAimAt(begun, first)
      ? () => follow(advance([...keys, first], options))
      : undefined,
    cancel: () => follow({ begun: null }),
    suggests: (thing) => (!!suggested && nextClick(suggested, begun) === thing) || undefined,
  };
}
