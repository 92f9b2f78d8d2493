"""The operators as functions, and the getters that serve as sort keys."""

import dylib.builtins as _builtins
from dylib.intrinsics import Any, inline, is_fixed_tuple, unrolled


@inline
def lt(a: Any, b: Any, /) -> Any:
    return a < b


@inline
def le(a: Any, b: Any, /) -> Any:
    return a <= b


@inline
def eq(a: Any, b: Any, /) -> Any:
    return a == b


@inline
def ne(a: Any, b: Any, /) -> Any:
    return a != b


@inline
def ge(a: Any, b: Any, /) -> Any:
    return a >= b


@inline
def gt(a: Any, b: Any, /) -> Any:
    return a > b


@inline
def is_(a: Any, b: Any, /) -> Any:
    return a is b


@inline
def is_not(a: Any, b: Any, /) -> Any:
    return a is not b


@inline
def add(a: Any, b: Any, /) -> Any:
    return a + b


@inline
def sub(a: Any, b: Any, /) -> Any:
    return a - b


@inline
def mul(a: Any, b: Any, /) -> Any:
    return a * b


@inline
def matmul(a: Any, b: Any, /) -> Any:
    return a @ b


@inline
def truediv(a: Any, b: Any, /) -> Any:
    return a / b


@inline
def floordiv(a: Any, b: Any, /) -> Any:
    return a // b


@inline
def mod(a: Any, b: Any, /) -> Any:
    return a % b


@inline
def pow(a: Any, b: Any, /) -> Any:
    return a**b


@inline
def lshift(a: Any, b: Any, /) -> Any:
    return a << b


@inline
def rshift(a: Any, b: Any, /) -> Any:
    return a >> b


@inline
def and_(a: Any, b: Any, /) -> Any:
    return a & b


@inline
def or_(a: Any, b: Any, /) -> Any:
    return a | b


@inline
def xor(a: Any, b: Any, /) -> Any:
    return a ^ b


@inline
def iadd(a: Any, b: Any, /) -> Any:
    a += b
    return a


@inline
def isub(a: Any, b: Any, /) -> Any:
    a -= b
    return a


@inline
def imul(a: Any, b: Any, /) -> Any:
    a *= b
    return a


@inline
def imatmul(a: Any, b: Any, /) -> Any:
    a @= b
    return a


@inline
def itruediv(a: Any, b: Any, /) -> Any:
    a /= b
    return a


@inline
def ifloordiv(a: Any, b: Any, /) -> Any:
    a //= b
    return a


@inline
def imod(a: Any, b: Any, /) -> Any:
    a %= b
    return a


@inline
def ipow(a: Any, b: Any, /) -> Any:
    a **= b
    return a


@inline
def ilshift(a: Any, b: Any, /) -> Any:
    a <<= b
    return a


@inline
def irshift(a: Any, b: Any, /) -> Any:
    a >>= b
    return a


@inline
def iand(a: Any, b: Any, /) -> Any:
    a &= b
    return a


@inline
def ior(a: Any, b: Any, /) -> Any:
    a |= b
    return a


@inline
def ixor(a: Any, b: Any, /) -> Any:
    a ^= b
    return a


@inline
def not_(a: Any, /) -> Any:
    return not a


@inline
def truth(a: Any, /) -> Any:
    return bool(a)


@inline
def neg(a: Any, /) -> Any:
    return -a


@inline
def pos(a: Any, /) -> Any:
    return +a


@inline
def invert(a: Any, /) -> Any:
    return ~a


@inline
def abs(a: Any, /) -> Any:
    return _builtins.abs(a)


@inline
def index(a: Any, /) -> Any:
    return a.__index__()


@inline
def contains(a: Any, b: Any, /) -> Any:
    return b in a


@inline
def getitem(a: Any, b: Any, /) -> Any:
    return a[b]


@inline
def setitem(a: Any, b: Any, c: Any, /) -> None:
    a[b] = c


@inline
def delitem(a: Any, b: Any, /) -> None:
    del a[b]


inv = invert
concat = add
iconcat = iadd


@inline
def call(function: Any, /, *args: Any, **kwargs: Any) -> Any:
    return function(*args, **kwargs)


def countOf(a: Any, b: Any, /) -> int:
    return sum(1 for item in a if item is b or item == b)


def indexOf(a: Any, b: Any, /) -> int:
    for position, item in enumerate(a):
        if item is b or item == b:
            return position
    raise ValueError("sequence.index(x): x not in sequence")


@inline
def _select(target: Any, selectors: Any, fetch: Any) -> Any:
    if len(selectors) == 1:
        return fetch(target, selectors[0])
    if not is_fixed_tuple(selectors):
        return tuple([fetch(target, selector) for selector in selectors])
    values: Any = ()
    for selector in unrolled(selectors):
        values += (fetch(target, selector),)
    return values


@inline
def _follow(target: Any, path: str) -> Any:
    if "." not in path:
        return getattr(target, path)
    first, _, rest = path.partition(".")
    return _follow(getattr(target, first), rest)


# The getters are closures, because a constant that one captures stays constant wherever it is passed or stored.
@inline
def itemgetter(item: Any, /, *items: Any) -> Any:
    keys = (item, *items)
    return lambda target: _select(target, keys, getitem)


@inline
def attrgetter(attr: str, /, *attrs: str) -> Any:
    paths = (attr, *attrs)
    return lambda target: _select(target, paths, _follow)


@inline
def methodcaller(name: str, /, *args: Any, **kwargs: Any) -> Any:
    return lambda target: getattr(target, name)(*args, **kwargs)
