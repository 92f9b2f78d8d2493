"""As much of the zip format as .npz files use."""

from dylib.intrinsics import record

from ._core import stop
from ._inflate import inflate

_MEMBER = b"PK\x03\x04"
_ENTRY = b"PK\x01\x02"
_END = b"PK\x05\x06"
_STORED = 0
_DEFLATED = 8


def _crc_of_byte(value: int) -> int:
    for _ in range(8):
        value = value >> 1 ^ (0xEDB88320 if value & 1 else 0)
    return value


def _crc32(content: bytes) -> int:
    table, crc = [_crc_of_byte(value) for value in range(256)], 0xFFFFFFFF
    for byte in content:
        crc = table[(crc ^ byte) & 0xFF] ^ crc >> 8
    return crc ^ 0xFFFFFFFF


def _require_intact(condition: bool) -> None:
    if not condition:
        raise ValueError("the .npz file is damaged")


def _number(archive: bytes, start: int, size: int) -> int:
    _require_intact(start + size <= len(archive))
    return int.from_bytes(archive[start : start + size], "little")


@record
class Member:
    offset: int
    size: int
    method: int
    crc: int

    def read(self, archive: bytes) -> bytes:
        _require_intact(archive.startswith(_MEMBER, self.offset) and self.method in (_STORED, _DEFLATED))
        start = self.offset + 30 + _number(archive, self.offset + 26, 2) + _number(archive, self.offset + 28, 2)
        stored = archive[start : start + self.size]
        content = stored if self.method == _STORED else inflate(stored)
        _require_intact(_crc32(content) == self.crc)
        return content


def members(archive: bytes) -> dict[str, Member]:
    end = archive.rfind(_END)
    _require_intact(end >= 0)
    entry, found = _number(archive, end + 16, 4), {}
    if len(archive) >= 2**31:
        stop("an .npz file of 2 GiB or more")
    for _ in range(_number(archive, end + 10, 2)):
        _require_intact(archive.startswith(_ENTRY, entry))
        name_end = entry + 46 + _number(archive, entry + 28, 2)
        found[archive[entry + 46 : name_end].decode()] = Member(
            offset=_number(archive, entry + 42, 4),
            size=_number(archive, entry + 20, 4),
            method=_number(archive, entry + 10, 2),
            crc=_number(archive, entry + 16, 4),
        )
        entry = name_end + _number(archive, entry + 30, 2) + _number(archive, entry + 32, 2)
    return found


def _fields(size: int, *numbers: int) -> bytes:
    return b"".join([number.to_bytes(size, "little") for number in numbers])


def packed(contents: dict[str, bytes]) -> bytes:
    version, utf8_names, first_of_1980 = 20, 0x800, 0x21
    parts, directory, offset = [], b"", 0
    for name, content in contents.items():
        label = name.encode()
        if offset + len(content) >= 2**31:
            stop("an .npz file of 2 GiB or more")
        facts = _fields(2, version, utf8_names, _STORED, 0, first_of_1980)
        facts += _fields(4, _crc32(content), len(content), len(content)) + _fields(2, len(label), 0)
        directory += _ENTRY + _fields(2, version) + facts + _fields(2, 0, 0, 0) + _fields(4, 0, offset) + label
        parts.append(_MEMBER + facts + label + content)
        offset += len(parts[-1])
    end = _END + _fields(2, 0, 0, len(contents), len(contents)) + _fields(4, len(directory), offset) + _fields(2, 0)
    return b"".join([*parts, directory, end])
