"""np.einsum. Only the rank of the result is worked out here; the runtime reads the subscripts again."""

from dylib.intrinsics import Any, Static, inline, is_constant, reads, static_error, static_map, unrolled

from ._conversion import asarray
from ._elementwise import cast, deliver
from ._ndarray import ndarray
from ._promotion import common_type, scalar_class

__header__ = "dy/matmul.hpp"
__split__ = True


@reads("$Result(dy::nd::einsum($subscripts, {$operands}))", raises="array", shape="einsum($subscripts, $operands)")
def _einsum[T, N](dtype: type[T], rank: Static[N], subscripts: str, *operands: Any) -> ndarray[T, N]: ...


def _result_rank(subscripts: Static[str], ranks: Static[Any]) -> int:
    inputs, arrow, output = subscripts.replace(" ", "").partition("->")
    unnamed, rest = 0, inputs
    for rank in unrolled(ranks):
        term, _, rest = rest.partition(",")
        if "..." in term and rank + 3 - len(term) > unnamed:
            unnamed = rank + 3 - len(term)
    if arrow:
        return unnamed + len(output.replace(".", ""))
    letters = inputs.replace(".", "").replace(",", "")
    named = 0
    for position in unrolled(range(len(letters))):
        if letters.count(letters[position]) == 1:
            named += 1
    return unnamed + named


@inline
def einsum(subscripts: Any, *operands: Any, out: Any = None, dtype: Any = None, optimize: Any = False) -> Any:
    if not isinstance(subscripts, str) or not is_constant(subscripts):
        static_error("the subscripts of einsum decide the rank of its result, so they must be a constant string")
    arrays = static_map(asarray, operands)
    element = scalar_class(dtype, common_type(*arrays))
    converted, ranks = (), ()
    for array in unrolled(arrays):
        converted += (cast(array, element),)
        ranks += (array.ndim,)
    return deliver(_einsum(element, _result_rank(subscripts, ranks), subscripts, *converted)._or_scalar(), out)
