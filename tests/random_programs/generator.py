"""Writes random functions from the templates in grammar.py."""

import random
import re
import textwrap
from dataclasses import dataclass, field, replace

import grammar

PLACEHOLDER = re.compile(r"<([@+^]?)([a-z]+|\d)>")
BLOCKS = ("block", "loop", "def")
ARRAY_KINDS = ("vector", "matrix", "indices")
MAX_EXPRESSION_DEPTH = 2
MAX_NESTING = 2
SIGNATURE = ", ".join(name for names in grammar.PARAMETERS.values() for name in names)
INITIAL_VALUES = {name: value for names in grammar.LOCALS.values() for name, value in names.items()}


@dataclass(frozen=True)
class Context:
    """Where in a function something is being written."""

    variables: tuple[tuple[str, str], ...] = field(default=())
    depth: int = 0
    nesting: int = 0
    is_in_loop: bool = False
    is_in_closure: bool = False


class Writer:
    def __init__(self, seed, with_arrays):
        self.random = random.Random(seed)
        self.with_arrays = with_arrays
        self.new_names = 0

    def choose(self, ordinary, for_arrays):
        """Functions with arrays use them half of the time."""
        use_arrays = for_arrays and self.with_arrays and (not ordinary or self.random.random() < 0.5)
        return self.random.choice(for_arrays if use_arrays else ordinary)

    def variable(self, kind, context):
        if kind == "any":
            kind = self.random.choice(("int", "list", "number", "maybe"))
        nearby = [name for name, held in context.variables if held == kind]
        if nearby and self.random.random() < 0.7:
            return self.random.choice(nearby)
        return self.random.choice([*grammar.PARAMETERS.get(kind, ()), *grammar.LOCALS[kind]])

    def expression(self, kind, context):
        ordinary, for_arrays = grammar.EXPRESSIONS.get(kind), grammar.ARRAY_EXPRESSIONS.get(kind)
        goes_deeper = context.depth < MAX_EXPRESSION_DEPTH and self.random.random() < 0.75 - 0.3 * context.depth
        if (ordinary or for_arrays) and goes_deeper and (kind != "index" or self.random.random() < 0.4):
            return self.fill(self.choose(ordinary, for_arrays), replace(context, depth=context.depth + 1))
        if kind in grammar.LOCALS and (kind not in grammar.LEAVES or self.random.random() < 0.7):
            return self.variable(kind, context)
        return self.fill(self.random.choice(grammar.LEAVES[kind]), context)

    def statement(self, context):
        draw = self.random.random()
        if context.is_in_loop and draw < 0.2:
            template = self.random.choice(grammar.JUMPS)
        elif context.nesting < MAX_NESTING and draw > 0.5 + 0.15 * context.nesting:
            template = self.random.choice(grammar.COMPOUND_STATEMENTS)
        else:
            template = self.choose(grammar.STATEMENTS, grammar.ARRAY_STATEMENTS)
        if context.is_in_closure and ("return" in template or template.startswith("def")):
            return self.statement(context)
        return self.fill(template, context)

    def block(self, form, context):
        inner = replace(
            context,
            nesting=context.nesting + 1,
            is_in_loop=form == "loop" or (form == "block" and context.is_in_loop),
            is_in_closure=form == "def" or context.is_in_closure,
        )
        text = "\n".join(self.statement(inner) for _ in range(self.random.randint(1, 2)))
        if form == "def":
            outer = [*SIGNATURE.split(", "), *INITIAL_VALUES, *(name for name, _ in context.variables[:-1])]
            if shared := mentioned(outer, text):
                text = f"nonlocal {', '.join(shared)}\n{text}"
        return textwrap.indent(text, "    ")

    def fill(self, template, context):
        found = [match.groups() for match in PLACEHOLDER.finditer(template)]
        holes = [(mark, kind) for mark, kind in found if not kind.isdigit()]
        new = {}
        for position, (mark, kind) in enumerate(holes):
            if mark == "+":
                self.new_names += 1
                new[position] = (f"{kind[0]}{self.new_names}", kind)
        inner = replace(context, variables=(*context.variables, *new.values()))

        def text_for(position, mark, kind):
            if mark == "+":
                return new[position][0]
            if mark == "@":
                return self.variable(kind, context)
            if kind in BLOCKS:
                return self.block(kind, inner)
            return self.expression(kind, inner if mark == "^" else context)

        texts = [text_for(position, *hole) for position, hole in enumerate(holes)]
        remaining = iter(texts)
        return PLACEHOLDER.sub(lambda m: texts[int(m[2]) - 1] if m[2].isdigit() else next(remaining), template)


def mentioned(names, text):
    words = set(re.findall(r"(?<![\w.'])\w+", text))
    return [name for name in names if name in words]


def shown(name):
    """An expression that prints the same in every implementation, or None if the variable has none."""
    kind = next(kind for kind, names in grammar.LOCALS.items() if name in names)
    if kind in ARRAY_KINDS:
        return f"({name} + 0).tolist()"
    return {"set": f"sorted({name})", "node": f"{name}.spare", "shape": None, "function": None, "iterator": None}.get(
        kind, name
    )


def generate(name, seed, with_arrays):
    """The text of one function. It shows its variables however it ends."""
    writer = Writer(seed, with_arrays)
    body = "\n".join(writer.statement(Context()) for _ in range(writer.random.randint(2, 4)))
    used = mentioned(INITIAL_VALUES, body)
    report = f"print({', '.join(['n', 'm', 'head.spare', *filter(None, map(shown, used))])})"
    if writer.random.random() < 0.4:
        body = f"try:\n{textwrap.indent(body, '    ')}\nfinally:\n    {report}"
    else:
        body += f"\n{report}"
    lines = [*(f"{variable} = {INITIAL_VALUES[variable]}" for variable in used), body]
    return f"def {name}({SIGNATURE}):\n" + textwrap.indent("\n".join(lines), "    ") + "\n"
