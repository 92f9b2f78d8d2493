"""Enumerations. The translator makes the members; everything else is a search of their table, unrolled."""

from dylib.intrinsics import (
    Any,
    displays,
    enum_auto,
    enum_code,
    enum_entries,
    enum_member,
    inline,
    is_constant,
    named,
    record_class,
    static_failure,
    unrolled,
)

__all__ = ["Enum", "Flag", "IntEnum", "IntFlag", "StrEnum", "auto", "unique"]

auto = enum_auto


@inline
def unique(cls: Any) -> Any:
    for name, _, _, is_alias in unrolled(enum_entries(cls)):
        if is_alias:
            static_failure(ValueError, f"duplicate values found in <enum '{cls.__name__}'>: {name}")
    return cls


@inline
def _column_of(member: Any, column: int) -> Any:
    entries = enum_entries(type(member))
    for entry in unrolled(entries[:-1]):
        if member is entry[1]:
            return entry[column]
    return entries[-1][column]


def _name_of(member: Any) -> str:
    return _column_of(member, 0)


def _value_of(member: Any) -> Any:
    return _column_of(member, 2)


def _is_numbered(cls: Any) -> bool:
    for _, _, value, _ in unrolled(enum_entries(cls)):
        if type(value) is not int:
            return False
    return True


@inline
def _with_value(cls: Any, wanted: Any) -> Any:
    if type(wanted) is cls:
        return wanted
    for _, member, value, _ in unrolled(enum_entries(cls)):
        if value == wanted:
            return member
    found = cls._missing_(wanted)
    if found is None:
        raise ValueError(f"{wanted!r} is not a valid {cls.__qualname__}")
    return found


@inline
def _with_name(cls: Any, wanted: Any) -> Any:
    for name, member, _, _ in unrolled(enum_entries(cls)):
        if name == wanted:
            return member
    raise KeyError(wanted)


def _find_value(cls: Any, wanted: Any) -> Any:
    return _with_value(cls, wanted)


def _find_name(cls: Any, wanted: Any) -> Any:
    return _with_name(cls, wanted)


def _members(cls: Any) -> Any:
    members = ()
    for _, member, _, is_alias in unrolled(enum_entries(cls)):
        if not is_alias and member._is_listed():
            members = (*members, member)
    return members


def _list_members(cls: Any) -> Any:
    return [*_members(cls)]


@named("enum.Enum")
class Enum:
    @classmethod
    @inline
    @displays("names")
    def __class_call__(cls, value: Any, names: Any = None) -> Any:
        if names is not None and not enum_entries(cls):
            return record_class(value, names, cls)
        if names is not None:
            return _find_value(cls, (value, names))
        return _with_value(cls, value) if is_constant(value) else _find_value(cls, value)

    @classmethod
    @inline
    def __class_getitem__(cls, name: Any) -> Any:
        return _with_name(cls, name) if is_constant(name) else _find_name(cls, name)

    @classmethod
    @inline
    def __class_iter__(cls) -> Any:
        return iter(_members(cls))

    @classmethod
    @inline
    def __class_cursor__(cls) -> Any:
        return _list_members(cls)

    @classmethod
    @inline
    def __class_reversed__(cls) -> Any:
        return iter(_members(cls)[::-1])

    @classmethod
    @inline
    def __class_len__(cls) -> int:
        return len(_members(cls))

    @classmethod
    def __class_contains__(cls, wanted: Any) -> bool:
        if type(wanted) is cls:
            return True
        for _, _, value, _ in unrolled(enum_entries(cls)):  # noqa: SIM110
            if value == wanted:
                return True
        return False

    @classmethod
    @inline
    def __class_repr__(cls) -> str:
        return f"<{'flag' if issubclass(cls, Flag) else 'enum'} '{cls.__name__}'>"

    @classmethod
    def __class_members__(cls) -> Any:
        members = {}
        for name, member, _, _ in unrolled(enum_entries(cls)):
            members[name] = member
        return members

    @classmethod
    @inline
    def _missing_(cls, value: Any) -> Any:
        return None

    @inline
    def _is_listed(self) -> bool:
        return True

    @property
    @inline
    def _name_(self) -> Any:
        return _column_of(self, 0) if is_constant(self) else _name_of(self)

    @property
    @inline
    def _value_(self) -> Any:
        if _is_numbered(type(self)):
            return enum_code(self)
        return _column_of(self, 2) if is_constant(self) else _value_of(self)

    @property
    @inline
    def name(self) -> Any:
        return self._name_

    @property
    @inline
    def value(self) -> Any:
        return self._value_

    def __repr__(self) -> str:
        return f"<{type(self).__name__}.{self._name_}: {self._value_!r}>"

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self._name_}"

    @inline
    def __format__(self, format_spec: str, /) -> str:
        return format(str(self), format_spec)

    @inline
    def __hash__(self) -> int:
        return hash(self._value_) if isinstance(self, (int, str)) else hash(self._name_)


class _PrintsValue(Enum):
    @inline
    def __str__(self) -> str:
        return str(self._value_)

    @inline
    def __format__(self, format_spec: str, /) -> str:
        return format(self._value_, format_spec)


class IntEnum(int, _PrintsValue):
    pass


@named("enum.StrEnum")
class StrEnum(str, _PrintsValue):
    pass


def _all_bits(cls: Any) -> int:
    bits = 0
    for _, _, value, _ in unrolled(enum_entries(cls)):
        bits |= value
    return bits


@named("enum.Flag")
class Flag(Enum):
    """Any combination of bits is a value, whether or not it has a name."""

    @classmethod
    @inline
    def _missing_(cls, value: Any) -> Any:
        if not isinstance(value, int):
            return None
        bits = value & _all_bits(cls) if value < 0 else int(value)
        if bits & ~_all_bits(cls) and not issubclass(cls, int):
            raise ValueError(f"{cls!r} invalid value {value}")
        return enum_member(cls, bits)

    @inline
    def _is_listed(self) -> bool:
        return enum_code(self) != 0 and enum_code(self) & (enum_code(self) - 1) == 0

    @property
    def _name_(self) -> Any:
        for name, member, _, _ in unrolled(enum_entries(type(self))):
            if self is member:
                return name
        names = [str(member._name_) for member in self]
        unnamed = enum_code(self) & ~_all_bits(type(self))
        if names and unnamed:
            names.append(str(unnamed))
        return "|".join(names) if names else None

    def __iter__(self) -> Any:
        return iter([member for member in _members(type(self)) if enum_code(member) & enum_code(self)])

    def __len__(self) -> int:
        return enum_code(self).bit_count()

    @inline
    def __bool__(self) -> bool:
        return enum_code(self) != 0

    @inline
    def __contains__(self, other: Any) -> bool:
        return (other & self) is other

    @inline
    def _takes(self, other: Any) -> bool:
        return type(other) is type(self) or (isinstance(self, int) and type(other) is int)

    @inline
    def __or__(self, other: Any) -> Any:
        return enum_member(type(self), enum_code(self) | enum_code(other)) if self._takes(other) else NotImplemented

    @inline
    def __and__(self, other: Any) -> Any:
        return enum_member(type(self), enum_code(self) & enum_code(other)) if self._takes(other) else NotImplemented

    @inline
    def __xor__(self, other: Any) -> Any:
        return enum_member(type(self), enum_code(self) ^ enum_code(other)) if self._takes(other) else NotImplemented

    __ror__ = __or__
    __rand__ = __and__
    __rxor__ = __xor__

    @inline
    def __invert__(self) -> Any:
        return enum_member(type(self), _all_bits(type(self)) & ~enum_code(self))

    def __repr__(self) -> str:
        name = self._name_
        return f"<{type(self).__name__}{'' if name is None else '.' + name}: {self._value_}>"

    def __str__(self) -> str:
        name = self._name_
        return f"{type(self).__name__}({self._value_})" if name is None else f"{type(self).__name__}.{name}"


class IntFlag(int, _PrintsValue, Flag):
    pass
