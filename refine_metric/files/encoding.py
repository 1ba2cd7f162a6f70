"""Which encoding a text file has. ``charset-normalizer`` decides, from a sample."""

import codecs
import math
import re
from collections.abc import Iterable

from charset_normalizer import from_bytes

from refine_metric.files.file_warnings import warn

_WINDOWS = "cp1252"
_NARROW = ["utf_8", _WINDOWS]
# Nearly any bytes decode as UTF-16, so it is offered only to a file with its mark or its NULs.
_WIDE = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
_WIDE_SIGNS = re.compile(rb"\A\xff\xfe|\A(?:\0\0)?\xfe\xff|(?:[\t-~]\0){4}")
_NOT_ASCII = re.compile(rb"[\x80-\xff]+")
_HIGH_BYTES = bytes(range(0x80, 0x100))
_SAMPLE_BYTES = 2**16
_ADVICE = "name its encoding with --encoding, such as shift_jis, gbk or cp1252"


def is_wide(start: bytes) -> bool:
    return _WIDE_SIGNS.search(start) is not None


def check_encoding(name: str) -> None:
    try:
        "".encode(name)  # unlike a look-up, this refuses codecs that are not for text
    except (LookupError, ValueError):
        raise ValueError(
            f"--encoding {name} is not an encoding. Name one such as utf-8, shift_jis or cp1252."
        ) from None


def choose_encoding(file: str, start: bytes, blocks: Iterable[bytes], given: str | None) -> str:
    """``given`` yields to a file that proves to be Unicode: one flag serves several files."""
    if given and codecs.lookup(given).name.startswith("utf"):
        return given
    sample, candidates = (start, _WIDE) if is_wide(start) else (_beyond_ascii(blocks), _NARROW)
    # No threshold: reports are full of symbols, which it would take for signs of a wrong guess.
    matches = from_bytes(
        sample, cp_isolation=candidates, threshold=math.inf, preemptive_behaviour=False
    )
    found = [match.encoding for match in matches]
    unicode = next((name for name in found if name != _WINDOWS), None)
    if given and not (unicode and sample):
        return given
    if unicode:
        return unicode
    if not found:
        raise ValueError(f"{file} is neither Unicode nor Windows-1252. To read it, {_ADVICE}.")
    warn(
        f"{file} is not Unicode throughout, and was read as Windows-1252. "
        f"Save it as UTF-8, or {_ADVICE}."
    )
    return _WINDOWS


def undecodable(file: str, encoding: str) -> ValueError:
    return ValueError(f"{file} is not {encoding} throughout. Save it as UTF-8, or {_ADVICE}.")


def _beyond_ascii(blocks: Iterable[bytes]) -> bytes:
    """The distinct stretches that are not ASCII. The only one may be in the last row."""
    seen: dict[bytes, None] = {}
    unfinished = b""
    for block in blocks:
        if unfinished or not block.isascii():
            block = unfinished + block
            whole = block.rstrip(_HIGH_BYTES)
            seen |= dict.fromkeys(_NOT_ASCII.findall(whole))
            unfinished = block[len(whole) :]
            if sum(map(len, seen)) + len(unfinished) > _SAMPLE_BYTES:
                return b" ".join(seen)
    return b" ".join([*seen, unfinished]).strip()
