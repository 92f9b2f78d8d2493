"""What a malformed pattern or template raises."""

from dylib.intrinsics import named


@named("re.error")
class error(Exception):
    pass
