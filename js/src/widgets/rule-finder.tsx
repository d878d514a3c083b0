import { useState } from "preact/hooks";
import { single } from "../parts/clicks";
import { useWidget } from "../parts/context";
import { Root } from "../parts/Root";
import { RuleAnswer, WholeRule } from "../parts/RuleAnswer";
import type { Props } from "../widget";

export default function RuleFinder({ screen, send }: Props<"rule-finder">) {
  const { games, link } = useWidget();
  const { titles, answer } = screen;
  const [words, setWords] = useState(answer.question);
  const [chosen, setChosen] = useState<number | null>(null);
  const book = answer.question.trim() ? screen.book : (chosen ?? 0);

  function ask(words: string, book: number | null) {
    setWords(words);
    setChosen(book);
    send({ do: "search", words, book }, "replace");
  }
  const example = (rule: string) => (
    <button
      type="button"
      class="rw-button"
      aria-label={`See it happen: ${rule}`}
      onClick={single(() => send({ do: "example", book, rule }, "queue"))}
    >
      See it happen
    </button>
  );

  return (
    <Root class="rw-rule-finder" look={screen.look} label="Ask about the rules">
      <div class="rw-header">
        <b class="rw-title">{titles.length > 1 ? "The rules" : titles[0]}</b>
      </div>
      <div class="rw-rule-search">
        <input
          type="search"
          aria-label="Ask about the rules"
          placeholder="Ask about the rules, in your own words"
          value={words}
          onInput={(event) => ask(event.currentTarget.value, chosen)}
        />
        {titles.length > 1 && (
          <select
            aria-label="Which game"
            onChange={({ currentTarget }) =>
              ask(words, currentTarget.selectedIndex ? currentTarget.selectedIndex - 1 : null)
            }
          >
            {["Any game", ...titles].map((title, n) => (
              <option key={title} selected={n - 1 === (chosen ?? -1)}>
                {title}
              </option>
            ))}
          </select>
        )}
        {link.notice && <p role="status">{link.notice.text}</p>}
      </div>
      <div key={answer.question} class="rw-rules-found">
        {titles.length > 1 && (answer.found.length > 0 || !answer.question.trim()) && (
          <b class="rw-title">{titles[book]}</b>
        )}
        {answer.question.trim() ? (
          <RuleAnswer answer={answer} extra={example} />
        ) : (
          Object.values(games[book]?.rules ?? {}).map(({ id, title }) => (
            <div key={id} class="rw-whole-rule">
              <b>
                {id} · {title}
              </b>
              <WholeRule id={id} extra={example} />
            </div>
          ))
        )}
      </div>
    </Root>
  );
}
