"""Writes docs/rules from the package's data: `make notebooks`."""

import json

from tests.support import KINDS, ROOT


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(
        "| " + " | ".join(str(cell).replace("\n", "<br>") for cell in line) + " |" for line in lines
    )


def others(setting):
    if isinstance(setting.default, bool):
        return f"`{json.dumps(not setting.default)}`"
    return ", ".join(f'`"{other}"`' for other in setting.others) or f"any number from {setting.low}"


def link(lesson):
    return f"[{int(lesson[:2])}](../../notebooks/{lesson}.ipynb)"


def page(kind):
    rules, book = kind.rules, kind.rulebook
    faces = [design.face() for design in rules.designs()]
    cards = [
        [
            face["name"],
            face.get("cost", ""),
            ", ".join(f"{label} {n}" for label, n in face["stats"]),
            face["text"],
            face.get("credit") or face["origin"],
        ]
        for face in faces
    ]
    decks = (
        f"- **{name}:** {', '.join(f'{n} {card}' for card, n in deck.items())}."
        for name, deck in rules.starter_decks.items()
    )
    parts = [
        f"# {book.title}",
        f"*Written* rules restate the original, from {book.source}. Rulings are ours. `make notebooks` generates this page.",
        table(
            ["Rule", "Written", "Our ruling", "Lesson"],
            ([f"**{r.id}** {r.title}", r.written, r.ruling, link(r.lesson)] for r in book.rules),
        ),
        "## Moves",
        ", ".join(f"`{form.usage}`" for form in rules.forms),
        "## Settings",
        table(
            ["Setting", "Default", "Others", "Rule"],
            (
                [f"`{s.name}`", f"`{json.dumps(s.default)}`", others(s), s.rule]
                for s in rules.settings
            ),
        ),
        "## Cards",
        table(["Card", "Cost", "Numbers", "Text", "Origin"], cards),
        *(["## Our starter decks", "\n".join(decks)] if rules.starter_decks else []),
    ]
    return "\n\n".join(parts) + "\n"


def path_of(kind):
    return ROOT / "docs" / "rules" / f"{kind.rules.name}.md"


if __name__ == "__main__":
    for kind in KINDS:
        path_of(kind).write_text(page(kind), encoding="utf-8")
