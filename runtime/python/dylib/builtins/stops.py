"""Stopping at run time, in a case that cannot be told apart at translation time."""

from dylib.intrinsics import Never, pure


@pure("dy::unsupported($message)", raises="any")
def unsupported(message: str) -> Never: ...
