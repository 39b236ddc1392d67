"""How large a document may be."""

from core.errors import DovetailError

MOST_TEXT = 10_000_000
"""Bytes of a text, Markdown or HTML file; characters of a Word file."""
MOST_XML = 200_000_000
MOST_UNPACKED = 1_000_000_000
"""Bytes of a whole Word file, pictures included."""
MOST_LINES = 300_000
MOST_TAGS = 1_500_000


def check_text_size(size: int) -> None:
    if size > MOST_TEXT:
        raise DovetailError(f"It holds more than {MOST_TEXT // 10**6} MB of text; split it into smaller files.")


def check_count(count: int, most: int, things: str) -> None:
    """Each line or tag costs far more memory than its few bytes in the file."""
    if count > most:
        raise DovetailError(f"It holds more than {most:,} {things}; split it into smaller files.")
