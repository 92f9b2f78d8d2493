"""Decompresses DEFLATE (RFC 1951), for files from savez_compressed."""

_LONGEST_CODE = 15
_END_OF_BLOCK = 256
_ORDER_OF_LENGTH_CODES = (16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15)
_DAMAGED = "the compressed data is damaged"


class _Bits:
    def __init__(self, content: bytes) -> None:
        self.content = content
        self.position = 0

    def next(self) -> int:
        self.position += 1
        return self.content[(self.position - 1) >> 3] >> ((self.position - 1) & 7) & 1

    def take(self, count: int) -> int:
        return sum(self.next() << place for place in range(count))


class _HuffmanCode:
    """The codes of one length are consecutive numbers, in the order of their symbols."""

    def __init__(self, lengths: list[int]) -> None:
        sizes = range(1, _LONGEST_CODE + 1)
        self.symbols = [[symbol for symbol, length in enumerate(lengths) if length == size] for size in sizes]

    def read(self, bits: _Bits) -> int:
        rank = 0
        for symbols in self.symbols:
            rank = 2 * rank + bits.next()
            if rank < len(symbols):
                return symbols[rank]
            rank -= len(symbols)
        raise ValueError(_DAMAGED)


def _read_codes(bits: _Bits) -> tuple[_HuffmanCode, _HuffmanCode]:
    literal_count, distance_count, lengths = bits.take(5) + 257, bits.take(5) + 1, [0] * 19
    for index in range(bits.take(4) + 4):
        lengths[_ORDER_OF_LENGTH_CODES[index]] = bits.take(3)
    code, lengths = _HuffmanCode(lengths), []
    while len(lengths) < literal_count + distance_count:
        symbol = code.read(bits)
        if symbol < 16:
            lengths.append(symbol)
        elif symbol == 16:
            lengths += [lengths[-1]] * (3 + bits.take(2))
        else:
            lengths += [0] * (3 + bits.take(3) if symbol == 17 else 11 + bits.take(7))
    return _HuffmanCode(lengths[:literal_count]), _HuffmanCode(lengths[literal_count:])


def _read_amount(bits: _Bits, symbol: int, per_doubling: int) -> int:
    """Lengths and distances are coded like floats: the symbol gives the leading bits, and the rest follow it."""
    extra = max(symbol // per_doubling - 1, 0)
    return ((symbol - extra * per_doubling) << extra) + bits.take(extra)


def _expand_block(bits: _Bits, literals: _HuffmanCode, distances: _HuffmanCode, output: bytearray) -> None:
    while (symbol := literals.read(bits)) != _END_OF_BLOCK:
        if symbol < _END_OF_BLOCK:
            output.append(symbol)
            continue
        length = 258 if symbol == 285 else 3 + _read_amount(bits, symbol - 257, 4)
        distance = 1 + _read_amount(bits, distances.read(bits), 2)
        for _ in range(length):
            output.append(output[-distance])


def _read_block(bits: _Bits, output: bytearray) -> None:
    kind = bits.take(2)
    if kind == 0:
        bits.take(-bits.position % 8)
        size, start = bits.take(32) & 0xFFFF, bits.position >> 3
        output += bits.content[start : start + size]
        bits.position += 8 * size
    elif kind == 1:
        _expand_block(bits, _HuffmanCode([8] * 144 + [9] * 112 + [7] * 24 + [8] * 8), _HuffmanCode([5] * 30), output)
    elif kind == 2:
        _expand_block(bits, *_read_codes(bits), output)
    else:
        raise ValueError(_DAMAGED)


def inflate(content: bytes) -> bytes:
    bits, output, is_last = _Bits(content), bytearray(), False
    try:
        while not is_last:
            is_last = bits.next() == 1
            _read_block(bits, output)
    except IndexError:
        raise ValueError(_DAMAGED) from None
    return bytes(output)
