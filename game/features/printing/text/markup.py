"""The look of a printed score sheet, and the pieces of HTML that it is made of.

The page has no script, and its fonts are the reader's. So long text is made smaller by an estimate of its
width in a wide font, and whatever still has no room is cut off and never moves anything to a second page.
"""

import unicodedata
from collections.abc import Iterable
from html import escape

from engine.scoring import colour_of

OPENING = "<!DOCTYPE html>\n<!-- A score sheet from Yacht, which replaces this file if asked to. -->\n"
"""How every sheet begins, and how a file is known to be one."""
WIDTH = 186
"""In millimetres, as every length here is: the width of A4 within the margins."""
ROWS_HEIGHT = 214
"""What the height of Letter leaves for the rows and the notes, under the title and the names."""
NOTE_HEIGHT = 5

_SMALLEST_TEXT = 2.0
_PIPS = {
    1: "55",
    2: "73 37",
    3: "73 55 37",
    4: "33 73 37 77",
    5: "33 73 55 37 77",
    6: "33 73 35 75 37 77",
}
"""The x and the y of each pip, on a die that is 10 wide."""
_COLOURED_PIPS = {
    1: ("#1f55b5", "m-.9 0a.9 .9 0 1 0 1.8 0a.9 .9 0 1 0-1.8 0"),
    2: ("#c0263a", "m0-1.35 1.15 1.35-1.15 1.35-1.15-1.35z"),
    3: ("#177240", "m0-1.1 1.2 2h-2.4z"),
}
"""The ink of each colour's pips, and the path of their shape from its centre."""

STYLE = f"""
@page {{ margin: 12mm }}
* {{ box-sizing: border-box; margin: 0; padding: 0 }}
html {{ color: #1b2a48; background: #fff; font: 3.7mm/1.25 Nunito, ui-rounded, system-ui, sans-serif }}
section {{ width: {WIDTH}mm; margin: 0 auto; break-inside: avoid; overflow-wrap: anywhere }}
section + section {{ break-before: page }}
@media screen {{ section {{ margin: 12mm auto }} }}
header {{ display: flex; justify-content: space-between; align-items: center; gap: 6mm; height: 19mm }}
header > div {{ min-width: 0; overflow: hidden; white-space: nowrap }}
header > div + div {{ flex: none; max-width: 76mm; text-align: right }}
h1, h2 {{ color: #0b6b63; font-family: Fredoka, Nunito, ui-rounded, system-ui, sans-serif }}
p, small {{ color: #545f74; font-weight: normal }}
p {{ font-size: 3.1mm }}
.line {{ display: inline-block; width: 42mm; margin-left: 2mm; border-bottom: .2mm solid }}
.frame {{ border: .45mm solid #0b6b63; border-radius: 3mm; overflow: hidden }}
table {{ width: 100%; table-layout: fixed; border-collapse: collapse }}
tbody tr {{ height: var(--row); border-top: .15mm solid #9aa3b4 }}
tbody tr:first-child {{ border-top: .45mm solid #0b6b63 }}
td, [scope=col] {{ border-left: .15mm solid #9aa3b4; text-align: center }}
td {{ font-size: var(--figures); font-variant-numeric: tabular-nums; white-space: nowrap }}
thead tr {{ height: 15mm }}
thead td {{ border: 0; padding-left: 2.5mm; text-align: left }}
[scope=col] > div {{ max-height: 14.4mm; padding: 0 .6mm; overflow: hidden; line-height: 1.2 }}
[scope=row] {{ padding: 0 2mm 0 2.5mm; text-align: left }}
[scope=row] > div {{ max-height: calc(var(--row) - .3mm); overflow: hidden }}
b {{ display: flex; justify-content: space-between; align-items: center; gap: 1mm; white-space: nowrap }}
b span:first-child {{ overflow: hidden }}
b .dice {{ font-size: min(3.8mm, var(--row) * .34) }}
small {{ display: block; font-size: 2.2mm; line-height: 1.15 }}
.sum td {{ font-weight: bold }}
.sum b {{ color: #0b6b63 }}
.won {{ padding: .2mm 1.4mm; border: .45mm solid #a87214; border-radius: 4mm }}
.dice {{ display: inline-flex; flex: none; gap: .06em; vertical-align: middle }}
thead .dice {{ font-size: 7.5mm }}
svg {{ width: 1em; height: 1em; fill: none; stroke: #0b6b63; stroke-width: .5 }}
path {{ stroke-width: 1.7; stroke-linecap: round }}
dt {{ margin-top: 3mm; font-weight: bold }}
dd {{ font-size: 3.1mm }}
footer {{ padding: 2mm 2.5mm 0 }}
footer p {{ height: {NOTE_HEIGHT}mm; overflow: hidden; line-height: 1.15 }}
"""


def fitted(tag: str, text: str, largest: float, room: float, lines: int = 1) -> str:
    """Return an element with escaped text, in the largest size at which that has room on so many lines."""
    size = size_for(text, largest, room, lines)
    return f'<{tag} style="font-size:{size}mm"><bdi>{escape(text)}</bdi></{tag}>'


def size_for(text: str, largest: float, room: float, lines: int = 1) -> float:
    """Return the size of font at which text fits a width. If it may wrap, words stay whole if they can."""
    longest_word = max(map(_width, text.split()), default=0)
    width = max(longest_word, _width(text) / lines, 1)
    return round(max(_SMALLEST_TEXT, min(largest, room / width)), 2)


def can_fit(text: str, room: float, lines: int) -> bool:
    """Return whether text has room on so many lines, in the smallest size of font."""
    return _width(text) * _SMALLEST_TEXT <= room * lines


def dice(faces: Iterable[int], has_colours: bool) -> str:
    """Return a row of outlined dice, as large as the text around them."""
    row = "".join(_die(face, has_colours) for face in faces)
    return f'<span class="dice" aria-hidden="true">{row}</span>'


def _die(face: int, has_colours: bool) -> str:
    ink, shape = _COLOURED_PIPS[colour_of(face)] if has_colours else ("", "h0")
    pips = "".join(f"M{pip[0]} {pip[1]}{shape}" for pip in _PIPS[face].split())
    paint = f' fill="{ink}" stroke="none"' if ink else ""
    outline = '<rect x=".5" y=".5" width="9" height="9" rx="2"/>'
    return f'<svg viewBox="0 0 10 10">{outline}<path d="{pips}"{paint}/></svg>'


def _width(text: str) -> float:
    """Estimate the width of text in a wide font, as a multiple of the font's size."""
    return sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF" or letter.lower() in "mwæœжмфшщыю@%…":
        return 1.2
    if letter in " fijlrt.,:;'":
        return 0.48
    return 0.72 if letter.islower() or letter.isdigit() else 0.86
