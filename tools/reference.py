"""Writes docs/reference.md from the docstrings: python -m tools.reference"""

import ast
import inspect
import re
import textwrap
from dataclasses import MISSING, fields, is_dataclass
from functools import cached_property
from itertools import pairwise

import traitlets

import rulewidgets as rw
from rulewidgets import authoring
from rulewidgets.widgets.base import ScreenWidget
from tests.support import ROOT

PATH = ROOT / "docs/reference.md"
# Every widget has these, for the package and for ipywidgets.
PLUMBING = {"KIND", *vars(ScreenWidget)}
HEAD = """# Reference

Every public name. A field that ends in `=` may be left out.
`python -m tools.reference` makes this page from the docstrings.
"""


def prose(text):
    """A docstring as Markdown: `name: meaning` lines become a list, and indented code a block."""
    blocks = []
    for block in inspect.cleandoc(text or "").replace("``", "`").split("\n\n"):
        if all(line.startswith(("    ", ">>> ")) for line in block.splitlines()) and block:
            blocks.append(f"```text\n{textwrap.dedent(block)}\n```")
        else:
            item = r"^(?: {4})?((?:\w+, )*[a-z_]+): "
            listed = re.sub(item, r"- `\1`: ", block, flags=re.MULTILINE)
            blocks.append(re.sub(r"\n +", "\n  ", listed))
    return "\n\n".join(blocks)


def signature(function):
    shown = [
        parameter.replace(annotation=parameter.empty)
        for name, parameter in inspect.signature(function).parameters.items()
        if name not in ("self", "cls")
    ]
    return re.sub(r"<[^<>]*(<\w+>)?[^<>]*>", "...", str(inspect.Signature(shown)))


def field_notes(kind):
    """The strings that stand under a class's attributes."""
    body = ast.parse(textwrap.dedent(inspect.getsource(kind))).body[0].body
    return {
        above.target.id: below.value.value
        for above, below in pairwise(body)
        if isinstance(above, ast.AnnAssign) and isinstance(getattr(below, "value", 0), ast.Constant)
        if isinstance(below, ast.Expr)
    }


def members(kind, exported):
    """Each public attribute with its help, but for those that an exported base lists."""
    listed = [base for base in kind.__mro__[1:] if base in exported]
    own = [c for c in kind.__mro__ if c.__module__.startswith("rulewidgets")]
    found = {}
    for owner in reversed([c for c in own if not any(issubclass(b, c) for b in listed)]):
        notes = field_notes(owner)
        for field in fields(owner) if is_dataclass(owner) else ():
            needed = field.default is field.default_factory is MISSING
            found[field.name] = (field.name if needed else f"{field.name}=", notes.get(field.name))
        found |= {name: (name, note) for name, note in notes.items() if name not in found}
        for name, member in vars(owner).items():
            function = getattr(member, "__func__", member)
            if isinstance(member, traitlets.TraitType):
                use = "observe" if member.read_only else "assign or observe"
                found[name] = (name, f"A trait to {use}. {member.help or notes.get(name, '')}")
            elif isinstance(member, property | cached_property) and member.__doc__:
                found[name] = (name, member.__doc__)
            elif inspect.isfunction(function) and function.__doc__ and name not in found:
                found[name] = (name + signature(function), function.__doc__)
    plumbing = PLUMBING if issubclass(kind, traitlets.HasTraits) else ()
    return [entry for name, entry in found.items() if name[0] != "_" and name not in plumbing]


def entry(name, thing, exported):
    if not (inspect.isclass(thing) or inspect.isfunction(thing)):
        return f"### `{name}`\n\n{authoring_note(name)}"
    maker = vars(thing).get("__init__") if inspect.isclass(thing) else thing
    written = maker and not is_dataclass(thing)
    parts = [
        f"### `{name}`",
        f"`{name}{signature(maker)}`" if written else "",
        prose(thing.__doc__),
    ]
    if inspect.isclass(thing):
        parts.append(prose(maker.__doc__) if written else "")
        listed = members(thing, exported)
        helped = (
            (label, textwrap.indent(prose(doc), "  ").strip()) for label, doc in listed if doc
        )
        parts.append("\n".join(f"- `{label}`: {text}" for label, text in helped))
        if plain := [f"`{label}`" for label, doc in listed if not doc]:
            parts.append(
                f"{'Fields' if len(plain) == len(listed) else 'Other fields'}: {', '.join(plain)}."
            )
    return "\n\n".join(filter(None, parts))


def authoring_note(name):
    """The string that stands under a constant, in the module that defines it."""
    pattern = rf'^{name}\b.*\n"""([^"]*)"""'
    sources = (
        path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("rulewidgets/core/*.py"))
    )
    return next((prose(m[1]) for s in sources if (m := re.search(pattern, s, re.MULTILINE))), "")


def page():
    parts = [HEAD.strip()]
    for module in (rw, authoring):
        things = {name: getattr(module, name) for name in module.__all__}
        classes = [thing for thing in things.values() if inspect.isclass(thing)]
        parts.append(f"## {module.__name__}")
        parts += (entry(name, thing, classes).strip() for name, thing in things.items())
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PATH.write_text(page(), encoding="utf-8")
