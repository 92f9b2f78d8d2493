"""What the tables of torch share: its dtypes, and the choice between the spellings of one function."""

import re

import table
from table import BOOL, COMPLEX, FLOAT, SIGNED, Array, Call, Static

INTEGER = (*SIGNED, "uint8")
REAL = INTEGER + FLOAT * 3
NUMBER = REAL + COMPLEX
ORDERED = REAL + BOOL
EVERY = NUMBER + BOOL

_SPELLINGS = re.compile(r"<([\w ]+)>")


def calls(code: str, /, **options) -> list[Call]:
    """As `table.calls`, with two more choices for the seed.

    `<neg negative>(a)` stands for `torch.neg`, `torch.negative`, or the method of either name. And the rank of `a` may
    be unknown at translation time.
    """
    result = []
    for call in table.calls(code, **options):
        operands, text = dict(call.operands), call.code
        for names in _SPELLINGS.findall(text):
            spellings = (f"{owner}.{name}" for name in names.split() for owner in ("torch", "torch.Tensor"))
            choice = names.replace(" ", "_or_") + "_function"
            operands[choice] = Static(*spellings)
            text = text.replace(f"<{names}>", choice)
        if isinstance(operands.get("a"), Array) and re.search(r"\ba\b", text):
            operands["ranked"] = Static("as_it_is", "as_it_is", "of_unknown_rank")
            text = f"a = ranked(a); {text}"
        result.append(Call(text, operands, call.ranks, call.tolerance))
    return result


def with_in_place(names: str, arguments: str, /, **options) -> list[Call]:
    """One call for each name, which the seed spells as a function, a method, or the method that works in place."""
    result = []
    for name in names.split():
        spellings = Static(f"torch.{name}", f"torch.Tensor.{name}", f"torch.Tensor.{name}_")
        result += calls(f"{name}_function({arguments})", **{f"{name}_function": spellings}, **options)
    return result
