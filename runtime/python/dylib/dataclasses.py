"""Dataclasses. The decorator runs at translation time, and gives the class a table of fields that its methods read."""

from dylib.intrinsics import (
    Any,
    Static,
    annotations_of,
    class_has,
    define,
    define_method,
    defines,
    inline,
    is_constant,
    keyword,
    named,
    owner_of,
    record,
    special_form,
    static_error,
    static_failure,
    static_map,
    unrolled,
)

__all__ = [
    "KW_ONLY",
    "MISSING",
    "FrozenInstanceError",
    "InitVar",
    "asdict",
    "astuple",
    "dataclass",
    "field",
    "fields",
    "is_dataclass",
    "replace",
]

MISSING = special_form("MISSING")
KW_ONLY = special_form("KW_ONLY")
InitVar = special_form("InitVar")


class FrozenInstanceError(AttributeError):
    pass


@record
@named("dataclasses.Field")
class Field:
    default: Any
    default_factory: Any
    init: bool
    repr: bool
    compare: bool
    hash: Any
    kw_only: Any


@record
class _Column:
    """All of a field that is known at translation time."""

    name: str
    has_default: bool
    init: bool
    repr: bool
    compare: bool
    hash: bool
    kw_only: bool
    is_stored: bool


@inline
def field(
    *,
    default: Any = MISSING,
    default_factory: Any = MISSING,
    init: bool = True,
    repr: bool = True,
    hash: Any = None,
    compare: bool = True,
    metadata: Any = None,
    kw_only: Any = MISSING,
) -> Any:
    return Field(default, default_factory, init, repr, compare, hash, kw_only)


@inline
def _description(cls: Any, name: str) -> Any:
    if defines(cls, name) and hasattr(cls, "field_of_" + name):
        return getattr(cls, "field_of_" + name)
    return field(default=getattr(cls, name, MISSING))


@inline
def _add_column(cls: Any, columns: Any, name: str, kw_only: bool, is_stored: bool) -> Any:
    described = _description(cls, name)
    if isinstance(described.default, (list, dict, set)):
        static_failure(ValueError, f"mutable default for field {name} is not allowed: use default_factory")
    define(cls, "default_of_" + name, described)
    if described.default is not MISSING and hasattr(cls, "field_of_" + name):
        define(cls, name, described.default)
    column = _Column(
        name,
        described.default is not MISSING or described.default_factory is not MISSING,
        described.init,
        described.repr and is_stored,
        described.compare and is_stored,
        is_stored and (described.compare if described.hash is None else described.hash),
        kw_only if described.kw_only is MISSING else described.kw_only,
        is_stored,
    )
    return _with_column(columns, column)


@inline
def _with_column(columns: Any, column: Any) -> Any:
    """A field that is declared again keeps its place. Unlike a display, a sum of tuples stays static at any length."""
    for position, earlier in unrolled(enumerate(columns)):
        if earlier.name == column.name:
            return columns[:position] + (column,) + columns[position + 1 :]
    return columns + (column,)


@inline
def _columns(cls: Any, kw_only: bool) -> Any:
    columns = ()
    for base in unrolled(reversed(cls.__mro__[1:])):
        for column in unrolled(getattr(base, "columns_of_dataclass", ())):
            columns = _with_column(columns, column)
    for name, form in unrolled(annotations_of(cls)):
        if form == "KW_ONLY":
            kw_only = True
        elif form != "ClassVar":
            columns = _add_column(cls, columns, name, kw_only, form != "InitVar")
    return columns


@inline
def _names(columns: Any, is_wanted: Any) -> Any:
    names = ()
    for column in unrolled(columns):
        if is_wanted(column):
            names += (column.name,)
    return names


@inline
def default_for(instance: Any, name: str) -> Any:
    described = getattr(type(instance), "default_of_" + name)
    return described.default if described.default_factory is MISSING else described.default_factory()


@inline
def _literal(value: Any) -> str:
    """The source text of a constant; empty for any other value."""
    if value is None:
        return "None"
    if type(value) not in (bool, int, float, str) or not is_constant(value) or not is_constant(repr(value)):
        return ""
    return "" if repr(value) in ("inf", "-inf", "nan") else repr(value)


@inline
def _define_init(cls: Any, columns: Any) -> None:
    positional = ""
    keyword_only = ""
    body = ()
    passed_on = ""
    for column in unrolled(columns):
        name = column.name
        # With a literal default, calls that leave the argument out need no specialisation of their own.
        literal = _literal(getattr(cls, "default_of_" + name).default)
        parameter = f", {name}={literal or '__dataclasses.MISSING'}" if column.has_default else f", {name}"
        default = f"__dataclasses.default_for(__self, '{name}')"
        if column.init and column.kw_only:
            keyword_only += parameter
        elif column.init:
            if "=" in positional and not column.has_default:
                static_failure(TypeError, f"non-default argument '{name}' follows default argument")
            positional += parameter
        value = (
            f"{default} if {name} is __dataclasses.MISSING else {name}" if column.has_default and not literal else name
        )
        if not column.is_stored:
            passed_on += f"{value}, "
        elif column.init or column.has_default:
            body += (f"    __builtins.object.__setattr__(__self, '{name}', {value if column.init else default})\n",)
    if class_has(cls, "__post_init__"):
        body += (f"    __self.__post_init__({passed_on})\n",)
    imports = "import builtins as __builtins\nimport dataclasses as __dataclasses\n"
    parameters = positional + (", *" + keyword_only if keyword_only else "")
    define_method(cls, (f"{imports}def __init__(__self{parameters}):\n",) + body + ("    return\n",))
    define(cls, "fields_set_by_init", _names(columns, lambda column: column.init or column.has_default))


@inline
def _values(instance: Any, is_wanted: Any) -> Any:
    return static_map(lambda name: getattr(instance, name), _names(type(instance).columns_of_dataclass, is_wanted))


@inline
def _compared(instance: Any) -> Any:
    return _values(instance, lambda column: column.compare)


class _Methods:
    def __repr__(self) -> str:
        from dylib.builtins.objects import enter_repr, leave_repr

        if not enter_repr(id(self)):
            return "..."
        try:
            text = type(self).__qualname__ + "("
            for position, name in unrolled(enumerate(_names(self.columns_of_dataclass, lambda column: column.repr))):
                text += f"{', ' if position else ''}{name}={getattr(self, name)!r}"
            return text + ")"
        finally:
            leave_repr()

    def __eq__(self, other: Any) -> Any:
        return _compared(self) == _compared(other) if type(other) is type(self) else NotImplemented

    def __lt__(self, other: Any) -> Any:
        return _compared(self) < _compared(other) if type(other) is type(self) else NotImplemented

    def __le__(self, other: Any) -> Any:
        return _compared(self) <= _compared(other) if type(other) is type(self) else NotImplemented

    def __gt__(self, other: Any) -> Any:
        return _compared(self) > _compared(other) if type(other) is type(self) else NotImplemented

    def __ge__(self, other: Any) -> Any:
        return _compared(self) >= _compared(other) if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(_values(self, lambda column: column.hash))

    def __setattr__(self, name: Static[str], value: Any) -> None:
        if owner_of(self, "columns_of_dataclass") is type(self) or name in _names(
            self.columns_of_dataclass, lambda column: True
        ):
            raise FrozenInstanceError(f"cannot assign to field '{name}'")
        object.__setattr__(self, name, value)

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(f"cannot delete field '{name}'")


@inline
def _supply(cls: Any, *names: str) -> None:
    for name in unrolled(names):
        if not defines(cls, name):
            define(cls, name, getattr(_Methods, name))


@inline
def dataclass(
    cls: Any = None,
    /,
    *,
    init: bool = True,
    repr: bool = True,
    eq: bool = True,
    order: bool = False,
    unsafe_hash: bool = False,
    frozen: bool = False,
    match_args: bool = True,
    kw_only: bool = False,
    slots: bool = False,
    weakref_slot: bool = False,
) -> Any:
    if not is_constant((init, repr, eq, order, unsafe_hash, frozen, match_args, kw_only, slots)):
        static_error("the options of a dataclass must be known at translation time")
    if cls is None:
        return lambda cls: dataclass(
            cls,
            init=init,
            repr=repr,
            eq=eq,
            order=order,
            unsafe_hash=unsafe_hash,
            frozen=frozen,
            match_args=match_args,
            kw_only=kw_only,
            slots=slots,
        )
    columns = _columns(cls, kw_only)
    define(cls, "columns_of_dataclass", columns)
    if init and not defines(cls, "__init__"):
        _define_init(cls, columns)
    if repr:
        _supply(cls, "__repr__")
    if eq:
        _supply(cls, "__eq__")
    if order:
        _supply(cls, "__lt__", "__le__", "__gt__", "__ge__")
    if frozen:
        _supply(cls, "__setattr__", "__delattr__")
    if unsafe_hash or (eq and frozen):
        _supply(cls, "__hash__")
    elif (eq or defines(cls, "__eq__")) and not defines(cls, "__hash__"):
        define(cls, "__hash__", None)
    if match_args and not defines(cls, "__match_args__"):
        define(cls, "__match_args__", _names(columns, lambda column: column.init and not column.kw_only))
    if slots:
        own_names = static_map(lambda annotation: annotation[0], annotations_of(cls))
        define(cls, "__slots__", _names(columns, lambda column: column.is_stored and column.name in own_names))
    return cls


@inline
def is_dataclass(value: Any) -> bool:
    return hasattr(value, "columns_of_dataclass")


@inline
def fields(value: Any) -> Any:
    stored = ()
    for column in unrolled(value.columns_of_dataclass):
        if column.is_stored:
            stored += (column,)
    return stored


def _plain(value: Any, convert: Any) -> Any:
    from dylib.copy import deepcopy

    if is_dataclass(value):
        return convert(value)
    if isinstance(value, list):
        return [_plain(item, convert) for item in value]
    if type(value) is tuple:
        return tuple([_plain(item, convert) for item in value])
    if isinstance(value, tuple):
        return type(value)(*static_map(lambda item: _plain(item, convert), value))
    if isinstance(value, dict):
        return {_plain(key, convert): _plain(item, convert) for key, item in value.items()}
    return deepcopy(value)


def asdict(instance: Any) -> Any:
    result = {}
    for column in unrolled(fields(instance)):
        result[column.name] = _plain(getattr(instance, column.name), asdict)
    return result


def astuple(instance: Any) -> Any:
    return static_map(lambda column: _plain(getattr(instance, column.name), astuple), fields(instance))


@inline
def _with_missing_fields(instance: Any, names: Any, /, **given: Any) -> Any:
    if not names:
        return type(instance)(**given)
    if names[0] in given:
        return _with_missing_fields(instance, names[1:], **given)
    return _with_missing_fields(instance, names[1:], **keyword(names[0], getattr(instance, names[0])), **given)


@inline
def replace(instance: Any, /, **changes: Any) -> Any:
    return _with_missing_fields(instance, _names(fields(instance), lambda column: column.init), **changes)
