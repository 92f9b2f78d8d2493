"""The operators as functions, and the getters that serve as sort keys."""

import dylib.builtins as _builtins
from dylib.intrinsics import Any, inline, named, record, unrolled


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


# The getters are records, so that a constant index or name is still constant when they are called.
@named("operator.itemgetter")
@record
class _ItemGetter:
    _keys: Any

    @inline
    def __call__(self, target: Any, /) -> Any:
        if len(self._keys) == 1:
            return target[self._keys[0]]
        values: Any = ()
        for key in unrolled(self._keys):
            values += (target[key],)
        return values


@inline
def itemgetter(item: Any, /, *items: Any) -> Any:
    return _ItemGetter((item, *items))


@inline
def _follow(target: Any, path: str) -> Any:
    if "." not in path:
        return getattr(target, path)
    first, _, rest = path.partition(".")
    return _follow(getattr(target, first), rest)


@named("operator.attrgetter")
@record
class _AttributeGetter:
    _paths: Any

    @inline
    def __call__(self, target: Any, /) -> Any:
        if len(self._paths) == 1:
            return _follow(target, self._paths[0])
        values: Any = ()
        for path in unrolled(self._paths):
            values += (_follow(target, path),)
        return values


@inline
def attrgetter(attr: str, /, *attrs: str) -> Any:
    return _AttributeGetter((attr, *attrs))


@named("operator.methodcaller")
@record
class _MethodCaller:
    _name: str
    _arguments: Any

    @inline
    def __call__(self, target: Any, /) -> Any:
        return getattr(target, self._name)(*self._arguments)


@inline
def methodcaller(name: str, /, *args: Any) -> Any:
    return _MethodCaller(name, args)
