"""Tensors as text."""

from dylib.intrinsics import Any, Optional, inline, reads, writes

__header__ = "dy/torch.hpp"
__split__ = True


@reads("dy::torch::to_text($x, $note)")
def _to_text(x: Any, note: str) -> str: ...


@writes("dy::torch::set_print_options($precision, $threshold, $edge_items, $line_width, $scientific)")
def _set_options(
    precision: Optional[int],
    threshold: Optional[int],
    edge_items: Optional[int],
    line_width: Optional[int],
    scientific: Optional[bool],
) -> None: ...


_NO_LIMIT = 0x7FFF_FFFF_FFFF_FFFF


def tensor_repr(x: Any) -> str:
    if x._is_parameter():
        return "Parameter containing:\n" + _to_text(x, "requires_grad=True" if x.requires_grad else "")
    return _to_text(x, "")


@inline
def set_printoptions(
    precision: Any = None,
    threshold: Any = None,
    edgeitems: Any = None,
    linewidth: Any = None,
    profile: Any = None,
    sci_mode: Any = None,
) -> None:
    if profile in ("default", "short", "full"):
        is_short = profile == "short"
        _set_options(2 if is_short else 4, _NO_LIMIT if profile == "full" else 1000, 2 if is_short else 3, 80, None)
    limit = None if threshold is None else _NO_LIMIT if threshold >= _NO_LIMIT else int(threshold)
    _set_options(precision, limit, edgeitems, linewidth, sci_mode)
