import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { single } from "../parts/clicks";
import { useWidget } from "../parts/context";
import { Root } from "../parts/Root";
import { RuleText } from "../parts/Rule";
import type { Props } from "../widget";

export default function RuleFinder({ screen, send }: Props<"rule-finder">) {
  const { games, link } = useWidget();
  const [words, setWords] = useState(screen.words);
  const total = screen.books.reduce((sum, book) => sum + book.ids.length, 0);
  const several = screen.books.length > 1;
  const counted = total
    ? `${total} rule${total === 1 ? "" : "s"}`
    : "No rule has all of those words.";
  return (
    <Root class="rw-rule-finder" look={screen.look} label="Search the rules">
      <div class="rw-header">
        <b class="rw-title">{several ? "The rules" : screen.books[0]?.title}</b>
      </div>
      <div class="rw-rule-search">
        <input
          type="search"
          aria-label="Search the rules"
          placeholder="Search the rules by word"
          value={words}
          onInput={(event) => {
            setWords(event.currentTarget.value);
            send({ do: "search", words: event.currentTarget.value }, "replace");
          }}
        />
        <p role="status">{link.notice?.text ?? counted}</p>
      </div>
      <div key={screen.words} class="rw-rules-found">
        {screen.books.map(({ title, ids }, book) => (
          <Fragment key={title}>
            {several && ids.length > 0 && <b class="rw-title">{title}</b>}
            {ids
              .flatMap((id) => games[book]?.rules[id] ?? [])
              .map((rule) => (
                <div key={rule.id} class="rw-rule-found">
                  <b>
                    {rule.id} · {rule.title}
                  </b>
                  <div>
                    <RuleText rule={rule} />
                  </div>
                  <button
                    type="button"
                    class="rw-button"
                    aria-label={`See it happen: ${rule.id}, ${rule.title}`}
                    onClick={single(() => send({ do: "example", book, rule: rule.id }, "queue"))}
                  >
                    See it happen
                  </button>
                </div>
              ))}
          </Fragment>
        ))}
      </div>
    </Root>
  );
}
