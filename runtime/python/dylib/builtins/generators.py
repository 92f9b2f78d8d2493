"""What a generator function or a generator expression returns."""

from dylib.intrinsics import Any, inline, native, reads, writes


@native("dy::generator", name="generator")
class Generator[Yielded, Sent, Returned]:
    @writes("$self.advance()", raises="any")
    def __advance__(self) -> bool: ...

    @reads("$self.current()")
    def __current__(self) -> Yielded: ...

    @writes("$self.result()", raises="any")
    def __result__(self) -> Returned:
        """The returned value, once the generator has finished."""

    @reads("$self.has_result()")
    def _has_result(self) -> bool: ...

    @writes("$self.send($value)", raises="any")
    def _send(self, value: Sent) -> bool: ...

    @writes("$self.inject($error)", raises="any")
    def _inject(self, error: BaseException) -> bool: ...

    @writes("$self.close()", raises="any")
    def close(self) -> None: ...

    def _outcome(self, has_yielded: bool) -> Any:
        if has_yielded:
            return self.__current__()
        if self._has_result():
            result = self.__result__()
            if result is not None:
                raise StopIteration(result)
        raise StopIteration

    @inline
    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        return self._outcome(self.__advance__())

    def send(self, value: Any, /) -> Any:
        return self._outcome(self._send(value))

    def throw(self, error: Any, /) -> Any:
        return self._outcome(self._inject(error if isinstance(error, BaseException) else error()))

    def __repr__(self) -> str:
        return f"<generator object at {id(self):#x}>"
