"""Boxes, ticks and bullets that are set in a symbol font, where the character's code says nothing of its look."""

import re

from clausegraph.cfr.boxes import TICKED, UNREADABLE_BOX, UNTICKED
from clausegraph.contracts.document import BULLET

SYMBOL_FONT = re.compile(r"wingdings|webdings|dingbats|^zadb", re.I)

_WINGDINGS = {
    **dict.fromkeys((0x6F, 0x70, 0x71, 0x72, 0xA8), UNTICKED),
    **dict.fromkeys((0x78, 0xFB, 0xFD, 0xFE), TICKED),
    0xFC: "✓",
    **dict.fromkeys((0x6C, 0x6E, 0x73, 0x74, 0x75, 0x76, 0x77, 0x9E, 0x9F, 0xA0, 0xA1, 0xA7, 0xD8, 0xE0, 0xE8), BULLET),
}
_WINGDINGS_2 = {
    **dict.fromkeys((0x2A, 0x30, 0x35, 0xA3), UNTICKED),
    **dict.fromkeys((0x4F, 0x50, 0x51, 0x52, 0x53, 0x54), TICKED),
    **dict.fromkeys((0x95, 0x96, 0x97, 0x98, 0xA0, 0xA1, 0xA2), BULLET),
}
_DINGBATS = {
    **dict.fromkeys((0x6F, 0x70, 0x71, 0x72), UNTICKED),
    **dict.fromkeys((0x33, 0x34, 0x35, 0x36, 0x37, 0x38), TICKED),
    **dict.fromkeys((0x6C, 0x6E, 0x75), BULLET),
}
_SYMBOL = {0xB7: BULLET, 0xA3: "≤", 0xB3: "≥", 0xB1: "±", 0xB0: "°", 0xD2: "®", 0xD3: "©", 0xD4: "™", 0xBE: "—"}


def symbol(character: str, font: str) -> str:
    """What a character shows in its font. An unknown picture may be a box, so it reads as an unreadable one."""
    private = "\uf000" <= character <= "\uf0ff"
    code = ord(character) & 0xFF
    if not private and (character > "\xff" or not SYMBOL_FONT.search(font)):
        return character
    name = re.sub(r"[ _-]", "", font.lower())
    if code == 0x20:
        return " "
    if "wingdings2" in name:
        return _WINGDINGS_2.get(code, UNREADABLE_BOX)
    if "dingbats" in name or "zadb" in name:
        return _DINGBATS.get(code, UNREADABLE_BOX)
    if "symbol" in name and "opensymbol" not in name:
        return _SYMBOL.get(code, chr(code) if code < 0x7F else BULLET)
    return BULLET if code == 0xB7 else _WINGDINGS.get(code, UNREADABLE_BOX)
