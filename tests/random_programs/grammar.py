"""What the generator may write. Each template is well typed, but many can raise.

| placeholder | becomes |
| --- | --- |
| `<int>` | an expression of that kind |
| `<@int>` | a variable of that kind |
| `<+int>` | a new variable, which only `<^int>` and the blocks of this template can see |
| `<2>` | the text of the second placeholder, again |
| `<block>`, `<loop>`, `<def>` | statements; those of a loop may break, and those of a function start a scope |
"""

# Every function takes these, so that their values are not known at translation time.
PARAMETERS = {"int": ("n", "m"), "list": ("xs",), "str": ("word",), "maybe": ("limit",), "node": ("head",)}

# Variables that a function defines on its first lines, if it uses them.
LOCALS = {
    "int": {"a": "0", "b": "n + 1", "c": "3"},
    "float": {"x": "0.5", "y": "m / 4"},
    "bool": {"flag": "n > m"},
    "str": {"text": "'ab'"},
    "list": {"ys": "[3, 1, 2]", "alias": "xs", "empty": "[m][:0]"},
    "rows": {"grid": "[[n, 1, 2], xs, [4, m]]"},
    "dict": {"table": "{1: n, 2: m}"},
    "set": {"seen": "{n, 2}"},
    "pair": {"pair": "(m, 'p')"},
    "maybe": {"best": "find(xs, 2)"},
    "number": {"total": "0", "mixed": "n if m else 1.5"},
    "node": {"node": "Node(m, head)"},
    "shape": {"shape": "Square(n) if n % 2 else Shape(m)"},
    "function": {"step": "adder(m)"},
    "iterator": {"stream": "iter(xs)"},
    "span": {"span": "Span(n, m)"},
    "item": {"item": "Item(m)", "other": "Item(n, xs)"},
    "mode": {"mode": "Mode(n % 3)"},
    "queue": {"queue": "deque(xs, 5)"},
    "groups": {"groups": "defaultdict(list)"},
    "vector": {"u": "np.arange(6.0)", "v": "np.array(xs, dtype=float)"},
    "matrix": {"g": "np.arange(12.0).reshape(3, 4)", "h": "np.ones((len(xs), 4))"},
    "indices": {"picks": "np.array(xs, dtype=int)"},
}

# For when the expression is deep enough, besides variables.
LEAVES = {
    "int": ("0", "1", "2", "-1", "5", "SIZE", "ticks"),
    "index": ("<@int>", "<@int>", "<@int> + 1", "<@int> - 1", "0", "1", "-1"),
    "float": ("1.5", "-0.25", "SCALE"),
    "bool": ("<@int> < <@int>", "<@int> % 2 == 0"),
    "str": ("'a'", "''", "'é,b'"),
    "iterable": ("<@list>", "range(<@int>)"),
    "cut": ("1:", ":-1", "::2", "::-1", ":", "<@int>:", ":<@int>"),
    "error": ("IndexError", "KeyError", "ValueError", "Exception", "(ZeroDivisionError, TypeError)", "Failure"),
    "any": ("<@int>", "<@list>", "<@number>", "<@maybe>"),
}

EXPRESSIONS = {
    "int": (
        *(f"(<int> {operator} <int>)" for operator in ("+", "+", "-", "-", "*", "//", "%", "&", "|", "^")),
        *("(<int> // 2)", "(<int> % 3)", "(<int> >> 1)", "(<int> << 2)", "-<int>", "abs(<int>)", "(<int> ** 2)"),
        *("min(<int>, <int>)", "max(<int>, <int>)", "(<int> if <bool> else <int>)", "(<int> or <int>)"),
        *("len(<list>)", "len(<@list>)", "len(<str>)", "len(<dict>)", "int(<float>)", "int(<bool>)", "round(<float>)"),
        *("<list>[<index>]", "<@list>[<index>]", "<@rows>[<index>][<index>]", "<@list>.pop()", "<pair>[0]"),
        *("<dict>[<int>]", "<dict>.get(<int>, <int>)", "<@dict>.setdefault(<int>, <int>)", "ord(<str>[<index>])"),
        *("sum(<iterable>)", "max(<iterable>)", "min(<iterable>, default=<int>)", "next(<@iterator>, <int>)"),
        *("sum(<^int> for <+int> in <iterable> if <^bool>)", "<list>.count(<int>)", "<list>.index(<int>)"),
        *("tick(<int>)", "tick(<int>)", "<function>(<int>)", "<shape>.area()", "<shape>.doubled", "<node>.value"),
        *("(<maybe> or <int>)", "(<@maybe> if <1> is not None else <int>)", "<node>.advance()", "risky(<int>)"),
        *("(<@node>.spare if <1>.spare is not None and <bool> else <int>)", "(<@node>.spare + 1)"),
        *("(<@node>.link.value if <1>.link else <int>)", "grow(<@list>)"),
        *("<span>.low", "<span>.width()", "<span>[<int> % 2]", "<item>.rank", "<mode>.value", "<queue>.popleft()"),
        *("<queue>[<index>]", "len(<@groups>[<int>])", "divmod(<int>, <int>)[<int> % 2]", "<str>.find(<str>)"),
        *("blend(<int>, scale=<int>)", "blend(*<span>)", "blend(*<list>)", "(<@int> := <@int> + 1)", "~<int>"),
    ),
    "index": ("<@int> + <@int>", "<@int> - <@int>", "len(<@list>) - <@int>", "<@int> // 2", "2 * <@int>", "<int>"),
    "float": (
        *(f"(<float> {operator} <float>)" for operator in ("+", "-", "*", "/", "//", "%")),
        *("(<int> / <int>)", "(<float> * <int>)", "float(<number>)", "abs(<float>)", "min(<float>, <float>)"),
        *("sum(<^float> for <+int> in range(1 + abs(<int>) % 4))", "(<float> if <bool> else <float>)"),
    ),
    "number": ("(<number> + <number>)", "(<number> * <int>)", "(<int> if <bool> else <float>)", "max(<int>, <float>)"),
    "bool": (
        *(f"(<int> {operator} <int>)" for operator in ("<", "<=", "==", "!=", ">", ">=")),
        *("(<bool> and <bool>)", "(<bool> or <bool>)", "(not <bool>)", "(<int> < <int> <= <int>)", "bool(<list>)"),
        *("(0 <= <@int> < len(<@list>))", "(<float> < <number>)", "(<str> < <str>)", "(<list> == <list>)"),
        *("(<int> in <list>)", "(<int> in <dict>)", "(<int> not in <set>)", "(<maybe> is None)", "<node>.clear()"),
        *("any(<^bool> for <+int> in <iterable>)", "isinstance(<number>, int)", "isinstance(<shape>, Square)"),
        *("(<list> is <list>)", "(<pair> < <pair>)", "(<span> <= <span>)", "(<span> in {<span>, <span>})"),
        *("(<item> == <item>)", "(<item> < <item>)", "(<mode> is Mode.ON)", "(<span> == (<int>, <int>))"),
    ),
    "str": (
        *("(<str> + <str>)", "<str>[<cut>]", "<str>[<index>]", "str(<any>)", "<str>.upper()", "<pair>[1]"),
        *("'-'.join(<^str> for <+int> in <iterable>)", "('%s:%d' % (<any>, <int>))", 'f"{<@any>}|{<@int>:3d}"'),
    ),
    "list": (
        *("[<int>, <int>]", "(<list> + <list>)", "<list>[<cut>]", "list(<iterable>)", "sorted(<iterable>)"),
        *("[<^int> for <+int> in <iterable>]", "[<^int> for <+int> in <iterable> if <^bool>]", "([<int>] * <int>)"),
        *("sorted(<list>, key=<function>)", "<@rows>[<index>]", "<node>.items", "(<list> if <bool> else <list>)"),
        *("[*<iterable>, <int>]", "sorted(<set>)", "<item>.tags", "<@groups>[<int>]", "list(<span>)"),
    ),
    "iterable": (
        *("<list>", "range(<int>, <int>)", "range(<int>, <int>, -1)", "range(<int>, <int>, <int>)", "reversed(<list>)"),
        *("<dict>", "<dict>.values()", "(<int>, <int>, <int>)", "count_down(<int>)", "guarded(<list>)", "<@iterator>"),
        *("map(<function>, <iterable>)", "filter(<function>, <iterable>)", "Walk(<node>)", "chained(<list>, <int>)"),
        *("(<^int> for <+int> in <iterable>)", "<queue>", "<span>", "<groups>", "accumulate(<iterable>)"),
        *("chain(<iterable>, <iterable>)", "islice(<iterable>, abs(<int>))"),
    ),
    "cut": ("<index>:<index>", "<index>:", ":<index>", "<index>:<index>:-1"),
    "rows": ("[<list>, <list>]", "[<^list> for <+int> in <iterable>]"),
    "dict": ("{<int>: <int>}", "{<^int>: <^int> for <+int> in <iterable>}", "dict(zip(<iterable>, <iterable>))"),
    "set": ("set(<iterable>)", "(<set> | <set>)", "(<set> - <set>)"),
    "pair": ("(<int>, <str>)", "max(<pair>, <pair>)"),
    "maybe": ("find(<iterable>, <int>)", "<dict>.get(<int>)", "<node>.spare", "(<int> if <bool> else None)"),
    "node": ("Node(<int>, <node>)", "(<node>.link or <node>)"),
    "shape": ("Shape(<int>)", "Square(<int>)"),
    "function": ("adder(<int>)", "(lambda <+int>: <^int>)", "tick", "risky"),
    "iterator": ("iter(<list>)", "count_down(<int>)"),
    "span": ("Span(<int>)", "Span(<int>, <int>)", "<span>._replace(high=<int>)", "min(<span>, <span>)"),
    "item": ("Item(<int>)", "Item(<int>, <list>)", "max(<item>, <item>)", "(<item> + <int>)"),
    "mode": ("Mode(<int>)", "Mode.ON", "(<mode> if <bool> else Mode.OFF)"),
    "any": (
        *("<int>", "<float>", "<bool>", "<str>", "<list>", "<dict>", "<pair>", "<maybe>", "<number>"),
        *("<span>", "<item>", "<mode>"),
    ),
}

STATEMENTS = (
    *(f"<@{kind}> = <{kind}>" for kind in ("int", "int", "float", "bool", "str", "list", "maybe", "number", "node")),
    *(f"<@{kind}> = <{kind}>" for kind in ("rows", "dict", "set", "pair", "shape", "function", "iterator")),
    *(f"<@{kind}> = <{kind}>" for kind in ("span", "item", "mode")),
    *("<@int>, <@int> = <span>", "<item>.rank -= <int>", "<@item> += <int>", "<@groups>[<int>].append(<int>)"),
    *("<@queue>.append(<int>)", "<@queue>.rotate(<int>)"),
    *("<@int> += <int>", "<@int> -= 1", "<@number> += <float>", "<@number> += <int>", "<@str> += <str>"),
    *("<@int>, <@int> = <int>, <int>", "<@int>, <@str> = <pair>", "<@int>, *<@list> = <iterable>"),
    *("<@list>[<index>] = <int>", "<@list>[<index>] += <int>", "<@list>.append(<int>)", "<@list> += <list>"),
    *("<@list>[<index>], <1>[<index>] = <1>[<3>], <1>[<2>]", "del <@list>[<index>]", "<@list>[<cut>] = <list>"),
    *("<@list>.sort()", "<@list>.insert(<int>, <int>)", "<@list>.clear()", "<@rows>[<index>][<index>] = <int>"),
    *("<@rows>[<index>] = <list>", "<@dict>[<int>] = <int>", "<@dict>[<int>] += <int>", "<@dict>.pop(<int>, None)"),
    *("<@set>.add(<int>)", "<node>.value += <int>", "<@node>.spare = <maybe>", "<@node>.items += <list>"),
    *("<@node>.link = None", "<@node>.clear()", "print(<any>)", "print(<any>, <any>)", "assert <bool>, <str>"),
    *(
        "if <bool>:\n    return <any>",
        "if <bool>:\n    raise Failure(<int>)",
        "if <bool>:\n    raise ValueError(<str>)",
    ),
)

JUMPS = ("if <bool>:\n    break", "if <bool>:\n    continue")

COMPOUND_STATEMENTS = (
    *("if <bool>:\n<block>", "if <bool>:\n<block>\nelse:\n<block>", "if <bool>:\n<block>\nelif <bool>:\n<block>"),
    "if <@maybe> is None:\n<block>\nelse:\n    print(<1> + 1)\n<block>",
    "if <@node>.spare is not None:\n<block>\n    print(<1>.spare + <int>)",
    "if <@node>.spare is None:\n    <1>.spare = <int>\n<block>\nprint(<1>.spare * 2)",
    "while <@node>.link is not None:\n<loop>\n    <1> = <1>.link",
    *("for <+int> in <iterable>:\n<loop>", "for <@int> in <iterable>:\n<loop>\nelse:\n<block>"),
    *("for <+int>, <+int> in enumerate(<iterable>):\n<loop>", "for <+int>, <+int> in <dict>.items():\n<loop>"),
    *("for <+int>, <+str> in zip(<iterable>, <str>):\n<loop>", "for <+list> in <rows>:\n<loop>"),
    "for <+int> in range(<index>, len(<@list>)):\n    <3>[<1>] += <3>[<^index>]\n<loop>",
    "for <+int> in range(len(<@list>) - 1):\n    <@int> += <2>[<1> + <index>] - <@list>[<1>]",
    "for <+int> in range(<index>, -1, -1):\n    <@list>[<^index>] = <@list>[<1>] // 2\n<loop>",
    "for <+int> in range(<int>):\n    for <+int> in range(<1>, <int>):\n        <@rows>[<1>][<3>] += <^int>",
    "while <@int> < len(<@list>):\n    <@int> += <2>[<1>]\n    <1> += 1\n<loop>",
    "while <@int> > 0 and <bool>:\n    <1> -= 1\n<loop>\nelse:\n<block>",
    *("try:\n<block>\nexcept <error>:\n<block>", "try:\n<block>\nfinally:\n<block>"),
    "try:\n<block>\nexcept Exception as error:\n    print(type(error).__name__)",
    "try:\n<block>\nexcept <error>:\n<block>\n    raise\nelse:\n<block>\nfinally:\n<block>",
    "with Scope(<bool>) as <+int>:\n<block>",
    "match <list>:\n    case []:\n        print('empty')\n    case [<@int>, *_] if <bool>:\n        print(<any>)",
    "match <maybe>:\n    case None | 0:\n        print(<any>)\n    case int(<+int>):\n        print(<^int>)",
    "match <span>:\n    case Span(0, <+int>) | Span(<2>, 1):\n        print(<^int>)\n    case (_, _):\n        pass",
    "match <item>:\n    case Item(<+int>, [_, *_]) if <^bool>:\n        print(<^any>)",
    "for <+span> in sorted([<span>, <span>]):\n<loop>",
    "def <+name>(<+int>):\n<def>\n    return <^int>\n<@function> = <1>",
    "def <+name>(<+int>):\n<def>\n    yield <^int>\n    yield from <^iterable>\n<@list> = list(<1>(<int>))",
)

# Values stay small whole numbers or halves, so that the order of a sum cannot matter.
ARRAY_EXPRESSIONS = {
    "int": ("len(<vector>)", "<matrix>.shape[1]", "int(<indices>[<index>])", "int((<vector> > <int>).sum())"),
    "float": ("float(<@vector>[<index>])", "float(<@matrix>[<index>, <index>])", "float(<vector>.max())"),
    "vector": (
        *("(<vector> + <vector>)", "(<vector> - <vector>)", "(<vector> * <int>)", "(<@vector> * <1>)", "(-<vector>)"),
        *("<vector>[<cut>]", "<@vector>[<cut>]", "<matrix>[<index>]", "<matrix>[:, <index>]", "<vector>[<indices>]"),
        *("(<@vector>[1:] - <1>[:-1])", "<@vector>[<1> > <int>]", "np.where(<@vector> > 2, <1>, <int>)"),
        *("<matrix>.sum(axis=0)", "<matrix>.max(axis=1)", "(<matrix> @ <vector>)", "np.cumsum(<vector>)"),
        *("np.abs(<vector>)", "np.maximum(<vector>, 1)", "np.zeros(<int>)", "<vector>.copy()", "scaled(<vector>)"),
        *("np.concatenate([<vector>, <vector>])", "<matrix>.ravel()", "bumped(<@vector>)"),
        *("np.add(<@vector>, <int>, out=<1>[::-1])", "np.roll(<vector>, <int>)", "np.sort(<vector>)"),
        *("np.clip(<vector>, <int>, 4)", "(<indices> * 0.5)", "<matrix>.diagonal()", "np.diff(<vector>)"),
    ),
    "matrix": (
        *("(<matrix> + <vector>)", "(<matrix> - <matrix>)", "(<matrix> * <int>)", "<matrix>.T", "<matrix>[<cut>]"),
        *("<@matrix>[<cut>, <cut>]", "(<vector>[:, None] * <vector>)", "(<@matrix> @ <1>.T)"),
        *("(<@matrix> - <1>.min(axis=1, keepdims=True))", "(<@matrix> @ <1>.T @ <1> % 7 - <matrix>)"),
        *("<vector>.reshape(-1, 2)", "np.stack([<vector>, <vector>])", "<matrix>[<indices>]", "np.eye(3)"),
    ),
    "indices": ("np.arange(<int>)", "(<indices> % 3)", "<indices>[<cut>]"),
    "any": ("<vector>.tolist()", "<matrix>.tolist()", "float(<vector>.sum() + 0.0)", "<matrix>.shape"),
}

ARRAY_STATEMENTS = (
    *("<@vector> = <vector>", "<@matrix> = <matrix>", "<@vector> += <vector>", "<@matrix> -= <vector>"),
    *("<@vector>[<cut>] = <vector>", "<@vector>[1:] += <1>[:-1]", "<@vector>[:-1] = <1>[1:] * 2 + <1>[:-1]"),
    *("<@vector>[:] = <1>[::-1] + <vector>", "<@matrix>[<cut>, <cut>] = <matrix>", "<@matrix>[<index>] += <vector>"),
    *("<@matrix>[:, 1:] = <1>[:, :-1] - <int>", "<@vector>[<index>] = <int>", "<@matrix>[<index>, <index>] += <int>"),
    *(
        "<@vector>[<1> < <int>] = <int>",
        "<@vector>[<indices>] += 1",
        "<+vector> = <vector>\n<@vector> = <1> + <^vector>",
    ),
    "<+vector> = <vector> * 2\n<@vector>[<index>] = <int>\nprint((<1> - <^vector>).tolist())",
    "for <+int> in range(<index>, len(<@vector>)):\n    <3>[<1>] = <3>[<^index>] + <@vector>[<1>]",
    "for <+int> in range(len(<@indices>)):\n    <@vector>[<2>[<1>]] += 1\n<loop>",
    "for <+int> in range(<index>, <@matrix>.shape[0]):\n    for <+int> in range(<index>):\n"
    "        <3>[<1>, <4>] = <3>[<^index>, <^index>] + <@vector>[<4>]",
    "for <+vector> in <matrix>:\n    <1> += <int>\n<loop>",
)
