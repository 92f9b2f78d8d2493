"""The tuples with named items that some functions return."""

from dylib.intrinsics import Any, field_of, record, static_fields, unrolled
from dylib.typing import NamedTuple


class _Result(NamedTuple):
    def __repr__(self) -> str:
        items = []
        for name in unrolled(static_fields(self)):
            items.append(f"{name}={field_of(self, name)!r}")
        return f"torch.return_types.{type(self).__name__}(\n" + ",\n".join(items) + ")"


@record
class max(_Result):
    values: Any
    indices: Any


@record
class min(_Result):
    values: Any
    indices: Any


@record
class sort(_Result):
    values: Any
    indices: Any


@record
class topk(_Result):
    values: Any
    indices: Any


@record
class kthvalue(_Result):
    values: Any
    indices: Any


@record
class median(_Result):
    values: Any
    indices: Any


@record
class mode(_Result):
    values: Any
    indices: Any


@record
class cummax(_Result):
    values: Any
    indices: Any


@record
class cummin(_Result):
    values: Any
    indices: Any


@record
class aminmax(_Result):
    min: Any
    max: Any


@record
class svd(_Result):
    U: Any
    S: Any
    V: Any


@record
class linalg_svd(_Result):
    U: Any
    S: Any
    Vh: Any


@record
class linalg_qr(_Result):
    Q: Any
    R: Any


@record
class linalg_eig(_Result):
    eigenvalues: Any
    eigenvectors: Any


@record
class linalg_eigh(_Result):
    eigenvalues: Any
    eigenvectors: Any


@record
class linalg_slogdet(_Result):
    sign: Any
    logabsdet: Any


@record
class linalg_lstsq(_Result):
    solution: Any
    residuals: Any
    rank: Any
    singular_values: Any
