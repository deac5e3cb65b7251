"""Things on a page. Points are measured from its top left corner, with the page turned so that its text is upright."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


@dataclass(slots=True)
class Word:
    text: str
    left: float
    right: float
    base: float  # the line that it stands on
    size: float
    bold: bool = False
    hidden: bool = False
    doubt: str = ""
    attached: bool = False  # no space parts it from the word before

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, self.base - 0.3 * self.size


class Frame:
    """Turns PDF coordinates into the page's."""

    def __init__(self, bounds: tuple[float, float, float, float], quarter_turns: int) -> None:
        self._bounds = left, bottom, right, top = bounds
        self.turns = quarter_turns  # of the text, anticlockwise
        self.width, self.height = (top - bottom, right - left) if quarter_turns % 2 else (right - left, top - bottom)

    def point(self, x: float, y: float) -> tuple[float, float]:
        left, bottom, right, top = self._bounds
        if self.turns == 0:
            return x - left, top - y
        return ((y - bottom, x - left), (right - x, y - bottom), (top - y, right - x))[self.turns - 1]

    def box(self, left: float, bottom: float, right: float, top: float) -> Box:
        (x0, y0), (x1, y1) = self.point(left, bottom), self.point(right, top)
        return Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


@dataclass
class Drawings:
    across: list[Box] = field(default_factory=list)  # thin horizontal lines
    down: list[Box] = field(default_factory=list)
    squares: list[Box] = field(default_factory=list)  # the size of a check box
    shades: list[Box] = field(default_factory=list)  # filled areas that are not white
    pictures: list[Box] = field(default_factory=list)
    curves: int = 0  # small shapes, as letters are when a font has been turned to outlines
