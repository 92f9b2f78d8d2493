"""Names for annotations, which convert nothing, and NamedTuple."""

from dylib.intrinsics import (
    define,
    displays,
    field_of,
    inline,
    named,
    record_class,
    special_form,
    static_error,
    static_fields,
    static_map,
    unrolled,
)

from .collections.abc import *  # noqa: F403

TYPE_CHECKING = False

Annotated = special_form("Annotated")
Any = special_form("Any")
AnyStr = special_form("AnyStr")
BinaryIO = special_form("BinaryIO")
ClassVar = special_form("ClassVar")
Concatenate = special_form("Concatenate")
Counter = special_form("Counter")
DefaultDict = special_form("DefaultDict")
Deque = special_form("Deque")
Final = special_form("Final")
Generic = special_form("Generic")
IO = special_form("IO")
Literal = special_form("Literal")
LiteralString = special_form("LiteralString")
Never = special_form("Never")
NoReturn = special_form("NoReturn")
NotRequired = special_form("NotRequired")
Optional = special_form("Optional")
OrderedDict = special_form("OrderedDict")
Protocol = special_form("Protocol")
Required = special_form("Required")
Self = special_form("Self")
SupportsAbs = special_form("SupportsAbs")
SupportsFloat = special_form("SupportsFloat")
SupportsIndex = special_form("SupportsIndex")
SupportsInt = special_form("SupportsInt")
TextIO = special_form("TextIO")
Type = special_form("Type")
TypeAlias = special_form("TypeAlias")
TypeGuard = special_form("TypeGuard")
Union = special_form("Union")
Unpack = special_form("Unpack")

Dict = dict
FrozenSet = frozenset
List = list
Set = set
Text = str
Tuple = tuple


@inline
def TypeVar(name: str, *constraints: Any, **options: Any) -> Any:  # noqa: N802
    return special_form("TypeVar")


ParamSpec = TypeVar
TypeVarTuple = TypeVar


@inline
def NewType(name: str, base: Any) -> Any:  # noqa: N802
    return _unchanged


@inline
def _unchanged(value: Any, /) -> Any:
    return value


final = _unchanged
no_type_check = _unchanged
override = _unchanged
runtime_checkable = _unchanged


@inline
def overload(func: Any) -> Any:
    """The translator passes over a def that has it."""
    return func


@inline
def cast(kind: Any, value: Any) -> Any:
    return value


@inline
def assert_never(value: Any, /) -> Any:
    raise AssertionError(f"Expected code to be unreachable, but got: {value!r}")


class TypedDict:
    """Its subclasses describe plain dicts."""

    @classmethod
    @inline
    def __init_subclass__(cls, total: bool = True) -> None:
        pass

    @classmethod
    @inline
    def __class_call__(cls, *args: Any, **kwargs: Any) -> Any:
        return dict(*args, **kwargs)


@named("typing.NamedTuple")
class NamedTuple(tuple):  # noqa: SLOT001
    """Its subclasses are records: tuples whose items have names."""

    @classmethod
    @inline
    def __init_subclass__(cls) -> None:
        define(cls, "_fields", static_fields(cls))
        define(cls, "__match_args__", static_fields(cls))

    @classmethod
    @inline
    def _make(cls, iterable: Any) -> Any:
        return cls(*iterable)

    @inline
    def _replace(self, **changes: Any) -> Any:
        for name in unrolled(static_fields(changes)):
            if name not in static_fields(self):
                raise ValueError(f"Got unexpected field names: ['{name}']")
        return type(self)(*static_map(lambda name: changes.get(name, field_of(self, name)), static_fields(self)))

    @inline
    def _asdict(self) -> Any:
        result = {}
        for name in unrolled(static_fields(self)):
            result[name] = field_of(self, name)
        return result

    def __repr__(self) -> str:
        text = type(self).__name__ + "("
        for position, name in unrolled(enumerate(static_fields(self))):
            text += f"{', ' if position else ''}{name}={field_of(self, name)!r}"
        return text + ")"


@inline
@displays("field_names", "defaults")
def namedtuple(
    typename: str, field_names: Any, *, rename: bool = False, defaults: Any = None, module: Any = None
) -> Any:
    if rename:
        static_error("namedtuple(rename=True) is not supported", "give every field a valid name")
    cls = record_class(typename, field_names, NamedTuple)
    cls.__init_subclass__()
    if defaults is not None:
        for name, value in unrolled(zip(reversed(static_fields(cls)), reversed(defaults))):  # noqa: B905
            define(cls, name, value)
    return cls
