// Click a card, then its targets. This only follows the offers that Python made.
import { useState } from "preact/hooks";
import type { Send } from "../widget";
import type { AskWhy, MakeMove, Offers, CardOption as Option } from "../wire";

interface Begun {
  offers: Offers;
  keys: string[];
  /** More than one while the player has yet to say which kind of move they mean. */
  options: Option[];
}

export interface Selection {
  keys: string[];
  options: Option[];
  /** The verb of the move that a click on `key` would begin or go on with. */
  actionOf(key: string): string | undefined;
  click(key: string): void;
  choose(option: Option): void;
  cancel(): void;
}

export function useSelection(offers: Offers, send: Send<MakeMove | AskWhy>): Selection {
  const [stored, setBegun] = useState<Begun | null>(null);
  const begun = stored?.offers === offers ? stored : null;
  const keys = begun?.keys ?? [];
  const option = begun?.options.length === 1 ? begun.options[0] : undefined;
  const isTarget = (key: string) => option?.targets.includes(key) && !keys.includes(key, 1);

  function advance(keys: string[], options: Option[]) {
    const only = options.length === 1 ? options[0] : undefined;
    const complete = only && keys.length > only.count;
    setBegun(complete ? null : { offers, keys, options });
    if (complete) send({ do: "move", form: only.form, keys });
  }

  function click(key: string) {
    const fresh = offers.cards[key];
    if (option && isTarget(key)) advance([...keys, key], [option]);
    else if (key === keys[0]) setBegun(null);
    else if (option && keys.includes(key)) advance(keys.slice(0, -1), [option]);
    else if (fresh?.some((other) => other.count > 0) || (fresh && !begun)) advance([key], fresh);
    else if (option) send({ do: "why", form: option.form, keys: [...keys, key] });
    else if (begun) setBegun(null);
    else send({ do: "why", keys: [key] });
  }

  return {
    keys,
    options: begun?.options ?? [],
    actionOf: (key) => {
      if (!begun) return offers.cards[key]?.[0]?.verb;
      return isTarget(key) ? option?.verb : undefined;
    },
    click,
    choose: (chosen) => advance(keys, [chosen]),
    cancel: () => setBegun(null),
  };
}
