"""The pprint module.

A value first becomes a tree of `_Node`s, which is all that depends on its type, and the tree is then laid out.
"""

from dylib.builtins.stops import unsupported
from dylib.intrinsics import Any, Static, inline, is_fixed_tuple, split, unrolled


def pformat(
    object: Any,
    indent: int = 1,
    width: int = 80,
    depth: Any = None,
    *,
    compact: bool = False,
    sort_dicts: Static[bool] = True,
) -> str:
    if indent < 0:
        raise ValueError("indent must be >= 0")
    if depth is not None and depth <= 0:
        raise ValueError("depth must be > 0")
    if width == 0:
        raise ValueError("width must be != 0")
    tree = _describe(object, -1 if depth is None else depth, sort_dicts)
    return _Layout(indent, width, compact).show(tree, 0, 0, True)


@inline
def pprint(object: Any, stream: Any = None, *arguments: Any, **options: Any) -> None:
    print(pformat(object, *arguments, **options), file=stream)


@inline
def pp(object: Any, *arguments: Any, sort_dicts: bool = False, **options: Any) -> None:
    pprint(object, *arguments, sort_dicts=sort_dicts, **options)


class _Node:
    def __init__(self, text: str) -> None:
        self.text = text  # On one line.
        self.opening = ""
        self.closing = ""
        self.children = []
        self.label = ""  # Its key, in a dict.
        self.string = ""  # Its value, if it is a str.
        self.has_own_layout = False


def _container(opening: str, children: list[_Node], closing: str) -> _Node:
    node = _Node(opening + ", ".join([child.label + child.text for child in children]) + closing)
    node.opening = opening
    node.children = children
    node.closing = closing
    return node


def _sorted(keys: Any) -> Any:
    try:
        return sorted(keys)
    except TypeError:
        unsupported("pprint cannot sort keys that do not compare with each other")


@split
def _describe(value: Any, depth: int, sorts: Static[bool]) -> _Node:
    kind = type(value)
    if kind is set or kind is frozenset:
        opening, closing = ("{", "}") if kind is set else ("frozenset({", "})")
        node = _container(opening, [_describe(item, -1, sorts) for item in _sorted(value)], closing)
        node.text = repr(value)
        return node
    if kind is not dict and kind is not list and kind is not tuple:
        node = _Node(repr(value))
        node.string = value if kind is str else ""
        node.has_own_layout = kind is not str and (hasattr(value, "__len__") or hasattr(value, "__match_args__"))
        return node
    opening = "{" if kind is dict else "[" if kind is list else "("
    closing = "}" if kind is dict else "]" if kind is list else ",)" if len(value) == 1 else ")"
    if depth == 0 and len(value) > 0:
        node = _Node(opening + "..." + closing)
        node.has_own_layout = True
        return node
    children = []
    if kind is dict:
        for key in _sorted(value) if sorts else value:
            children.append(_describe(value[key], depth - 1, sorts))
            children[-1].label = _describe(key, depth - 1, sorts).text + ": "
    elif is_fixed_tuple(value):
        for item in unrolled(value):
            children.append(_describe(item, depth - 1, sorts))
    else:
        for item in value:
            children.append(_describe(item, depth - 1, sorts))
    return _container(opening, children, closing)


class _Layout:
    def __init__(self, step: int, width: int, is_compact: bool) -> None:
        self._step = step
        self._width = width
        self._is_compact = is_compact

    def show(self, node: _Node, column: int, reserved: int, is_top: bool) -> str:
        """`reserved` characters must fit after the last line."""
        if column + len(node.text) + reserved <= self._width:
            return node.text
        if node.has_own_layout:
            unsupported(f"pprint cannot break this value into lines: {node.text:.40}")
        if node.string:
            return self._show_string(node.string, column + is_top, reserved + is_top, is_top)
        if not node.children:
            return node.text
        inner = column + len(node.opening) - 1 + self._step
        items = self._show_items(node.children, inner, reserved + len(node.closing))
        return node.opening + " " * (self._step - 1) + items + node.closing

    def _show_items(self, nodes: list[_Node], column: int, reserved: int) -> str:
        lines = []
        room = -1  # On the last line, if more may go there.
        for index, node in enumerate(nodes):
            after = reserved if index == len(nodes) - 1 else 1
            needed = len(node.text) + 1 + (reserved if index == len(nodes) - 1 else 0)
            if self._is_compact and not node.label and needed <= max(room, self._width - column):
                if needed > room:
                    room = self._width - column
                    lines.append(node.text)
                else:
                    lines[-1] += ", " + node.text
                room -= len(node.text) + 2
            else:
                lines.append(node.label + self.show(node, column + len(node.label), after, False))
                room = -1
        return (",\n" + " " * column).join(lines)

    def _show_string(self, text: str, column: int, reserved: int, is_top: bool) -> str:
        pieces = []
        lines = text.splitlines(True)
        for number, line in enumerate(lines):
            last_room = self._width - column - (reserved if number == len(lines) - 1 else 0)
            pieces.append("")
            start = 0
            for end in range(1, len(line) + 1):
                if end == len(line) or (line[end - 1].isspace() and not line[end].isspace()):
                    room = last_room if end == len(line) else self._width - column
                    if pieces[-1] and len(repr(pieces[-1] + line[start:end])) > room:
                        pieces.append("")
                    pieces[-1] += line[start:end]
                    start = end
        shown = ("\n" + " " * column).join([repr(piece) for piece in pieces])
        return f"({shown})" if is_top and len(pieces) > 1 else shown
