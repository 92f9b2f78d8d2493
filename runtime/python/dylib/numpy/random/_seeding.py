"""Seeds, and the bit generator that they start."""

from dylib.intrinsics import Any, Static, named, static_error, static_failure

from .._axes import is_sequence, to_index
from .._conversion import asarray
from .._promotion import scalar_class
from .._scalars import uint32, uint64
from ._source import Source, pcg64, seed_words, system_entropy

__split__ = True


def _ints(numbers: Any) -> list[int]:
    """A list of ints, even for a sequence that is always empty."""
    return list(range(0)) + [to_index(number) for number in numbers] if is_sequence(numbers) else [to_index(numbers)]


@named("numpy.random.SeedSequence")
class SeedSequence:
    def __init__(self, entropy: Any = None, *, spawn_key: Any = ()) -> None:
        self.entropy = system_entropy() if entropy is None else entropy
        self._key = _ints(spawn_key)
        self.n_children_spawned = 0

    @property
    def spawn_key(self) -> Any:
        return tuple(self._key)

    def _words(self, count: int) -> list[int]:
        return seed_words(_ints(self.entropy), self._key, count)

    def generate_state(self, n_words: Any, dtype: Static[Any] = None) -> Any:
        element = scalar_class(dtype, uint32)
        if element is not uint32 and element is not uint64:
            static_failure(ValueError, "only support uint32 or uint64")
        return asarray(self._words(to_index(n_words) * element._size // 4), uint32).view(element)

    def spawn(self, n_children: Any) -> Any:
        first = self.n_children_spawned
        self.n_children_spawned += to_index(n_children)
        numbers = range(first, self.n_children_spawned)
        return [SeedSequence(self.entropy, spawn_key=[*self._key, number]) for number in numbers]

    def __repr__(self) -> str:
        key = f"    spawn_key={self.spawn_key},\n" if self._key else ""
        children = f"    n_children_spawned={self.n_children_spawned},\n" if self.n_children_spawned else ""
        return f"SeedSequence(\n    entropy={self.entropy!r},\n{key}{children})"


class SavedState:
    """A generator's state, which a program can only give back."""

    def __init__(self, source: Source) -> None:
        self._source = source.copy()

    def _restored(self, is_legacy: bool) -> Source:
        if self._source.is_legacy != is_legacy:
            raise ValueError("the state is that of another kind of generator")
        return self._source.copy()

    def _refuse(self, *arguments: Any) -> Any:
        return static_error("the state of a random generator can only be saved and restored")

    __repr__ = __getitem__ = __eq__ = __len__ = __iter__ = _refuse


@named("numpy.random.PCG64")
class PCG64:
    def __init__(self, seed: Any = None) -> None:
        self.seed_seq = seed if isinstance(seed, SeedSequence) else SeedSequence(seed)
        self._source = pcg64(self.seed_seq._words(8))

    @property
    def state(self) -> SavedState:
        return SavedState(self._source)

    @state.setter
    def state(self, saved: SavedState) -> None:
        self._source = saved._restored(False)

    def spawn(self, n_children: Any) -> Any:
        return [PCG64(seed) for seed in self.seed_seq.spawn(n_children)]
