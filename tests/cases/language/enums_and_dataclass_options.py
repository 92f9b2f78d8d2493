"""Flags, string enumerations, dataclass options and named tuples behave as in CPython."""

from collections import namedtuple
from dataclasses import KW_ONLY, FrozenInstanceError, InitVar, asdict, astuple, dataclass, field, fields, replace
from enum import Enum, Flag, IntFlag, StrEnum, auto, unique
from typing import ClassVar


class Access(Flag):
    READ = auto()
    WRITE = auto()
    RUN = auto()
    EDIT = READ | WRITE


class Bits(IntFlag):
    LOW = 1
    HIGH = 4


class Tone(StrEnum):
    WARM = auto()
    COLD = "icy"


@unique
class Step(Enum):
    UP = (0, 1)
    LEFT = (-1, 0)

    def moved(self, x, y):
        dx, dy = self.value
        return x + dx, y + dy


class Size(str, Enum):
    SMALL = "s"
    TINY = "s"


@dataclass
class Item:
    count: ClassVar[int] = 0
    name: str
    scale: InitVar[int] = 1
    weight: float = field(default=1.0, repr=False)
    _: KW_ONLY
    tags: list[str] = field(default_factory=list, compare=False)
    total: float = field(init=False)

    def __post_init__(self, scale):
        Item.count += 1
        self.total = self.weight * scale


@dataclass(frozen=True)
class Base:
    x: int
    y: int = 2


@dataclass(frozen=True)
class Derived(Base):
    z: str = "z"


Pair = namedtuple("Pair", ["left", "right"], defaults=[9])


def main():
    both = Access.READ | Access.RUN
    print(both, repr(both), Access.EDIT, list(Access), list(both), Access.READ in both, ~both, Access(0), bool(Access(0)))
    print(Bits.LOW | 4, repr(Bits.LOW | Bits.HIGH), Bits.HIGH + 1, repr(Bits(3)), Bits(5).name)
    print(Tone.WARM, repr(Tone("icy")), Tone.COLD.upper(), Tone.WARM == "warm", f"{Tone.COLD:>5}", list(Tone.__members__))
    print([step.moved(1, 1) for step in Step], Step((0, 1)), Size.TINY, Size.SMALL + "!", "s" in Size, len(Size))
    item = Item("bolt", 3, 2.0, tags=["m4"])
    print(item, item == Item("bolt", 3, 2.0), Item.count, [f.name for f in fields(item)], asdict(item))
    point = Derived(1)
    print(point, replace(point, z="q"), astuple(point), point == Base(1), len({point, Derived(1), Derived(2)}))
    try:
        point.x = 5
    except FrozenInstanceError as error:
        print(error)
    pair = Pair(1)
    print(pair, pair._asdict(), Pair._fields, Pair._make([3, 4]), pair + (0,), {pair: 1}[1, 9], isinstance(pair, tuple))


if __name__ == "__main__":
    main()
