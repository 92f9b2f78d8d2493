"""The json module. What `loads` gives is a union of all that JSON can hold."""

from dylib.intrinsics import Any, Static, inline

from ._decoder import Decoder, JSONDecodeError
from ._encoder import Encoder

__all__ = ["JSONDecodeError", "dump", "dumps", "load", "loads"]


def dumps(
    obj: Any,
    *,
    skipkeys: bool = False,
    ensure_ascii: bool = True,
    allow_nan: bool = True,
    indent: Any = None,
    separators: Any = None,
    default: Any = None,
    sort_keys: Static[bool] = False,
) -> str:
    encoder = Encoder(skipkeys, ensure_ascii, allow_nan, indent, separators)
    return encoder.encode(obj, default, sort_keys)


@inline
def dump(obj: Any, fp: Any, **options: Any) -> None:
    fp.write(dumps(obj, **options))


def loads(s: Any) -> Any:
    return Decoder(s if isinstance(s, str) else s.decode("utf-8-sig", "surrogatepass")).read_document()


@inline
def load(fp: Any) -> Any:
    return loads(fp.read())
