"""What a module knows of its members.

Children, parameters and buffers are ordinary fields, each with a type of its own. Beside them a module keeps the role
of each name, in the order of registration. To visit the members of one role is to go through those names, and for each
to pick the field, among the few that can hold such a value.
"""

from dylib.intrinsics import Any, inline, native, pure, reads, writes

CHILD = 0
PARAMETER = 1
BUFFER = 2
TRANSIENT_BUFFER = 3


@native("dy::dict<dy::str, std::int64_t>", name="Roles")
class Roles:
    """Unlike a dict it has the same type in every module, so the code that uses it is translated once."""

    @pure("$Result()")
    def __new__(cls) -> "Roles": ...

    @reads("$self.contains($name)")
    def __contains__(self, name: str, /) -> bool: ...

    @reads("$self[$name]", raises="any")
    def __getitem__(self, name: str, /) -> int: ...

    @writes("$self.set($name, $role)")
    def __setitem__(self, name: str, role: int, /) -> None: ...

    @reads("$self.copy()")
    def copy(self) -> "Roles": ...

    @inline
    def __deepcopy__(self, memo: Any) -> "Roles":
        return self.copy()

    def has(self, name: str, role: int) -> bool:
        return name in self and self[name] == role

    def note_tensor(self, name: str, is_parameter: bool) -> None:
        if is_parameter:
            self[name] = PARAMETER
        elif self.has(name, PARAMETER):
            raise TypeError(f"cannot assign a plain tensor as parameter '{name}' (torch.nn.Parameter or None expected)")

    def note(self, name: str, role: int) -> None:
        check_name(name)
        self[name] = role

    def note_child(self, name: str) -> None:
        self.note(name, CHILD)

    def children(self) -> list[str]:
        return [name for name in _keys(self) if self[name] == CHILD]

    def tensors(self) -> list[str]:
        names = _keys(self)
        return [name for name in names if self[name] == PARAMETER] + [name for name in names if self[name] >= BUFFER]


@reads("dy::nn::names_of($roles)", header="dy/state_dict.hpp")
def _keys(roles: Roles) -> list[str]: ...


def check_name(name: str) -> None:
    if name == "" or "." in name:
        raise KeyError(f'the name of a member can\'t be empty or contain ".", got: {name}')


def joined(path: str, name: str) -> str:
    return path + "." + name if path and name else path + name


def walk(module: Any, name: str, parent: str, recurse: bool, action: Any, found: Any) -> None:
    """Calls `action(module, path, found)` for a module and then for all below it, each with its own type."""
    path = joined(parent, name)
    action(module, path, found)
    if recurse:
        module._each_child(walk, path, recurse, action, found)


def distinct(entries: Any) -> Any:
    """The pairs of a name and a value, without those whose value has come before."""
    seen = set()
    result = []
    for name, value in entries:
        if id(value) not in seen:
            seen.add(id(value))
            result.append((name, value))
    return result
