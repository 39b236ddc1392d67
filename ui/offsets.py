"""Qt counts UTF-16 units and Python counts code points. Every conversion between the two happens here."""


def to_units(text: str, offset: int) -> int:
    """Where Qt puts the code point at `offset` of `text`."""
    return len(text[:offset].encode("utf-16-le", "surrogatepass")) // 2


def to_offset(text: str, units: int) -> int:
    """The code point of `text` at Qt's position `units`."""
    return len(text.encode("utf-16-le", "surrogatepass")[: 2 * units].decode("utf-16-le", "surrogatepass"))
