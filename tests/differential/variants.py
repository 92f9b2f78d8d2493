"""Fixes what a call must know at translation time, and writes the function that runs one trial of it."""

import ast
import textwrap
from dataclasses import dataclass
from functools import cached_property
from random import Random

from table import Array, Call, Float, Library, OneOf, Operand, Static


@dataclass(frozen=True)
class ArrayType:
    dtype: str
    # One item for each axis: a size's name or an expression, after `#` if it may be 1 instead.
    axes: tuple[str, ...]
    # Turns the array into the list or scalar that is passed in its place.
    conversion: str

    def __str__(self) -> str:
        return f"{self.dtype}[{', '.join(self.axes)}]{self.conversion}"


@dataclass(frozen=True)
class Variant:
    call: Call
    code: str
    arrays: dict[str, ArrayType]

    def __str__(self) -> str:
        types = [f"{name}: {self.arrays[name]}" for name in self.input_arrays]
        return f"{self.code}  with {', '.join(types)}" if types else self.code

    @cached_property
    def inputs(self) -> list[str]:
        """The operands that the program reads, in order."""
        used = {node.id for node in ast.walk(ast.parse(self.code)) if isinstance(node, ast.Name)}
        return [name for name in self.call.operands if name in used]

    @cached_property
    def input_arrays(self) -> list[str]:
        return [name for name in self.inputs if name in self.arrays]


class _Substitution(ast.NodeTransformer):
    def __init__(self, texts: dict[str, str]):
        self.texts = texts

    def visit_Name(self, node: ast.Name) -> ast.AST:
        text = self.texts.get(node.id)
        return node if text is None else self.visit(ast.parse(text, mode="eval").body)


def _choose_axes(shape: str, call: Call, ranks: dict[str, int], random: Random) -> tuple[str, ...]:
    axes = []
    for word in shape.split():
        mark, star, name = word.partition("*") if word.startswith(("*", "#*")) else ("", "", word)
        if not star:
            axes.append(name)
            continue
        rank = ranks.setdefault(name, random.choice(call.ranks))
        first = random.choice([0, random.randint(0, rank)]) if mark else 0
        axes += [f"{mark}{name}{axis}" for axis in range(first, rank)]
    return tuple(axes)


def choose_variant(call: Call, random: Random) -> Variant:
    ranks, arrays, texts = {}, {}, {}
    for name, operand in call.operands.items():
        if isinstance(operand, Static):
            texts[name] = random.choice(operand.texts)
        elif isinstance(operand, Array):
            dtype = arrays[operand.dtypes].dtype if isinstance(operand.dtypes, str) else random.choice(operand.dtypes)
            axes = _choose_axes(operand.shape, call, ranks, random)
            conversions = ["", "", "", ".tolist()"] if axes else ["", "[()]", ".item()"]
            # Python's ints would not hold every uint64.
            converts = operand.like and dtype != "uint64"
            arrays[name] = ArrayType(dtype, axes, random.choice(conversions) if converts else "")
    return Variant(call, ast.unparse(_Substitution(texts).visit(ast.parse(call.code))).replace("\n", "; "), arrays)


def _reading(operand: Operand, array: ArrayType | None, library: Library) -> str:
    if array is not None:
        ints = f"({'read_int(), ' * len(array.axes)})"
        read = f"read_array(read_bytes('{array.dtype}').view(np.{array.dtype}), {ints}, {ints})"
        return read + array.conversion if array.conversion else library.from_numpy.format(read)
    if isinstance(operand, OneOf):
        return f"{list(operand.values)!r}[read_int()]"
    return "read_float()" if isinstance(operand, Float) else "read_int()"


def function_text(name: str, variant: Variant, library: Library) -> str:
    operands = variant.call.operands
    lines = [f"{each} = {_reading(operands[each], variant.arrays.get(each), library)}" for each in variant.inputs]
    *statements, last = ast.parse(variant.code).body
    lines += map(ast.unparse, statements)
    lines.append(f"show({ast.unparse(last)})" if isinstance(last, ast.Expr) else ast.unparse(last))
    return f"def {name}():\n" + textwrap.indent("\n".join(lines), "    ") + "\n"
