"""Weeds out generated functions that run for long, or whose ints outgrow 64 bits, which would stop a translation."""

import ast
import contextlib
import io
import sys
import warnings

from prelude import PRELUDE

MAX_NUMBER = 2**40
MAX_LENGTH = 200
MAX_STEPS = 3000


class Watch:
    """It records a breach as well as raising, since the function may swallow any exception."""

    def __init__(self):
        self.steps = 0
        self.is_breached = False

    def __call__(self, value):
        self.steps += 1
        if isinstance(value, (int, float)):
            self.is_breached |= not abs(value) < MAX_NUMBER
        elif type(value).__name__ == "ndarray":
            self.is_breached |= value.size > MAX_LENGTH or not (abs(value) < MAX_NUMBER).all()
        elif isinstance(value, (list, str, range)):
            self.is_breached |= len(value) > MAX_LENGTH
        self.is_breached |= self.steps > MAX_STEPS
        if self.is_breached:
            raise MemoryError
        return value


class Instrumenter(ast.NodeTransformer):
    """Passes every value that is read or computed through `watch`."""

    def watched(self, node):
        self.generic_visit(node)
        if not isinstance(getattr(node, "ctx", ast.Load()), ast.Load) or getattr(node, "id", "") == "super":
            return node
        return ast.Call(ast.Name("watch", ast.Load()), [node], [])

    visit_Name = visit_BinOp = visit_Call = visit_Subscript = watched

    def visit_MatchClass(self, node):
        return node


def instrumented(text):
    return compile(ast.fix_missing_locations(Instrumenter().visit(ast.parse(text))), "<generated>", "exec")


_PRELUDE = instrumented(PRELUDE)


def is_bounded(name, text):
    namespace = {"watch": (watch := Watch())}
    arguments, sys.argv = sys.argv, []
    hook, sys.unraisablehook = sys.unraisablehook, lambda _: None
    try:
        with contextlib.redirect_stdout(io.StringIO()) as output, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            if "np." in text:
                exec("import numpy as np", namespace)
            exec(_PRELUDE, namespace)
            exec(instrumented(text), namespace)
            namespace["exercise"](name, namespace[name])
    except (SyntaxError, MemoryError):
        return False
    finally:
        sys.argv, sys.unraisablehook = arguments, hook
    return not watch.is_breached and "RecursionError" not in output.getvalue()
