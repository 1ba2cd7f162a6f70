"""Keeping text from running as a formula when a spreadsheet opens a CSV file."""

import re

# Text that already starts with the guard is guarded again, so that reading undoes writing exactly.
_RISKY = re.compile(r"'*(\s*[=+\-@]|[\t\r])")


def guard(text: str) -> str:
    return f"'{text}" if _RISKY.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _RISKY.match(text) else text
