// Click a card, then its targets. This only follows the offers that Python made.
import type { AskWhy, CardOption, Clicks, MakeMove, Offers } from "../wire";

export interface Begun {
  keys: string[];
  /** More than one while the player has yet to say which kind of move they mean. */
  options: CardOption[];
}

/** What a click leaves selected, and what it asks of Python. */
export interface Outcome {
  begun: Begun | null;
  request?: MakeMove | AskWhy;
}

export const onlyOption = (begun: Begun | null) =>
  begun?.options.length === 1 ? begun.options[0] : undefined;

/** Whether `key` could be the next target. That may be the card that began the move. */
export function canAimAt(begun: Begun | null, key: string): boolean {
  return !!onlyOption(begun)?.targets.includes(key) && !begun?.keys.includes(key, 1);
}

/** The next thing to click on the way to a move: a key, a form's button, "itself" or "cancel". */
export function nextClick({ form, keys }: Clicks, begun: Begun | null): string | number {
  if (!begun) return keys[0] ?? form;
  const onTheWay =
    begun.keys.every((key, index) => key === keys[index]) &&
    begun.options.some((option) => option.form === form);
  if (!onTheWay) return "cancel";
  if (begun.options.length > 1) return form;
  const next = keys[begun.keys.length] ?? "cancel";
  return next === keys[0] ? "itself" : next;
}

export function advance(keys: string[], options: CardOption[]): Outcome {
  const only = onlyOption({ keys, options });
  if (only && keys.length > only.count) {
    return { begun: null, request: { do: "move", form: only.form, keys } };
  }
  return { begun: { keys, options } };
}

/** What follows when the card `from` is dragged to `key`, which lies in `zone`, or to nothing. */
export function drop(
  offers: Offers,
  begun: Begun | null,
  { from, home, key, zone }: Record<"from" | "home" | "key" | "zone", string>,
): Outcome {
  const fresh = offers.cards[from];
  if (!fresh) return { begun: null, request: { do: "why", keys: [from] } };
  if (!key || key === from) return { begun: null };
  if (begun?.keys[0] !== from) return zone === home ? { begun: null } : advance([from], fresh);
  // A click on a card that could begin another move would pick it up. A drop on it is refused.
  return click({ buttons: [], cards: {} }, begun, key, zone);
}

/** `zone` is the key of the zone that holds what was clicked. */
export function click(offers: Offers, begun: Begun | null, key: string, zone = ""): Outcome {
  const fresh = offers.cards[key];
  if (!begun) return fresh ? advance([key], fresh) : { begun, request: { do: "why", keys: [key] } };
  const { keys, options } = begun;
  // A second click always lets go. Aiming a card at itself has a button of its own.
  if (key === keys[0]) return { begun: null };
  if (keys.includes(key))
    return advance(
      keys.filter((other) => other !== key),
      options,
    );
  for (const target of [key, zone]) {
    const fitting = options.filter((option) => option.targets.includes(target));
    if (fitting.length === 1) return advance([...keys, target], fitting);
    if (fitting.length > 1) return { begun };
  }
  if (fresh?.some((other) => other.count > 0)) return advance([key], fresh);
  const aiming = options.find((option) => option.count > 0);
  if (!aiming) return { begun: null };
  return { begun, request: { do: "why", form: aiming.form, keys: [...keys, key] } };
}
