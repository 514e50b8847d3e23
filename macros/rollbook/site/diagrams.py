"""Lays out an expanded diagram: its shapes to scale, with labels that stay readable."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import cos, hypot, radians, sin

from rollbook_dice.overlays import Body
from rollbook_dice.text import plain

# Every plan is drawn in units of about one pixel on a phone, so its labels have one size whatever its scale.
WIDTH, MAX_HEIGHT, MARGIN = 320, 300, 10
LETTER_WIDTH, LINE_HEIGHT = 7.4, 16
GAP, TICK, SMALLEST_FIGURE = 3, 4, 5
FIGURE_RADIUS = 0.5

Point = tuple[float, float]


@dataclass(frozen=True)
class Mark:
    form: str
    tone: str
    path: str


@dataclass(frozen=True)
class Label:
    """Words, centred on a point."""

    text: str
    x: float
    y: float

    @property
    def reach(self) -> float:
        return len(self.text) * LETTER_WIDTH / 2

    def overlaps(self, other: "Label") -> bool:
        return abs(self.x - other.x) < self.reach + other.reach and abs(self.y - other.y) < LINE_HEIGHT


@dataclass(frozen=True)
class Plan:
    title: str
    description: str
    width: int
    height: int
    marks: list[Mark]
    labels: list[Label]


def lay_out(diagram: Body) -> Plan:
    width, height = diagram["width"], diagram["height"]
    scale = min((WIDTH - 2 * MARGIN) / width, (MAX_HEIGHT - 2 * MARGIN) / height)
    frame = _Frame(scale, (WIDTH - width * scale) / 2, round(height * scale) + 2 * MARGIN)
    marks = [Mark("frame", "plain", frame.zone(0, 0, width, height)[0])]
    wanted: list[list[Label]] = []
    figures: list[Label] = []
    spoken = []
    for shape in diagram["shapes"]:
        form, numbers, label = shape["form"], shape["numbers"], plain(shape["label"])
        path, places = frame.draw(form, numbers, len(label) * LETTER_WIDTH / 2)
        if path:
            marks.append(Mark(form, shape["tone"], path))
        if form == "figure":
            figures.append(Label("o", *frame.point(*numbers)))
        if label:
            wanted.append([frame.inside(Label(label, *place)) for place in places])
            spoken.append(f"{form.capitalize()}: {label}.")
    title = plain(diagram["title"])
    description = " ".join([f"Plan: {title.rstrip('.')}.", *spoken])
    return Plan(title, description, WIDTH, frame.height, marks, _apart(wanted, figures))


def _apart(wanted: Iterable[list[Label]], obstacles: list[Label]) -> list[Label]:
    """Give each label the first of its places that is still clear."""
    placed: list[Label] = []
    for places in wanted:
        clear = (place for place in places if not any(map(place.overlaps, (*obstacles, *placed))))
        placed.append(next(clear, places[0]))
    return placed


def _path(*steps: str | float) -> str:
    return " ".join(step if isinstance(step, str) else f"{round(step, 1):g}" for step in steps)


def _ring(x: float, y: float, radius: float) -> str:
    half = ("A", radius, radius, 0, 1, 0)
    return _path("M", x - radius, y, *half, x + radius, y, *half, x - radius, y, "Z")


def _column(x: float, y: float) -> list[Point]:
    return [(x, y + lines * LINE_HEIGHT) for lines in (0, -1, 1, -2, 2)]


@dataclass(frozen=True)
class _Frame:
    """Turns the author's units into the drawing's. A shape gives its path, and places for its label, best first."""

    scale: float
    left: float
    height: int

    def point(self, x: float, y: float) -> Point:
        return self.left + x * self.scale, MARGIN + y * self.scale

    def inside(self, label: Label) -> Label:
        x = max(min(label.x, WIDTH - label.reach), min(label.reach, WIDTH / 2))
        y = max(min(label.y, self.height - LINE_HEIGHT / 2), LINE_HEIGHT / 2)
        return replace(label, x=round(x, 1), y=round(y, 1))

    def draw(self, form: str, numbers: list[float], reach: float) -> tuple[str, list[Point]]:
        match form, numbers:
            case "zone", [x, y, width, height]:
                return self.zone(x, y, width, height)
            case "circle", [x, y, radius]:
                return self.circle(x, y, radius)
            case "arc", [x, y, radius, facing, degrees]:
                return self.circle(x, y, radius) if degrees >= 360 else self.arc(x, y, radius, facing, degrees)
            case "figure", [x, y]:
                return self.figure(x, y, reach)
            case "line" | "measure", [x1, y1, x2, y2]:
                return self.line(self.point(x1, y1), self.point(x2, y2), reach, ticks=form == "measure")
        return "", _column(*self.point(*numbers))

    def zone(self, x: float, y: float, width: float, height: float) -> tuple[str, list[Point]]:
        (left, top), (right, bottom) = self.point(x, y), self.point(x + width, y + height)
        path = _path("M", left, top, "H", right, "V", bottom, "H", left, "Z")
        return path, _column((left + right) / 2, (top + bottom) / 2)

    def circle(self, x: float, y: float, radius: float) -> tuple[str, list[Point]]:
        (x, y), radius = self.point(x, y), abs(radius) * self.scale
        rim = (LINE_HEIGHT - radius, radius - LINE_HEIGHT, -radius - LINE_HEIGHT / 2, radius + LINE_HEIGHT / 2)
        return _ring(x, y, radius), [(x, y + offset) for offset in rim]

    def arc(self, x: float, y: float, radius: float, facing: float, degrees: float) -> tuple[str, list[Point]]:
        def towards(bearing: float, distance: float) -> Point:
            return self.point(x + distance * sin(radians(bearing)), y - distance * cos(radians(bearing)))

        start, end = towards(facing - degrees / 2, radius), towards(facing + degrees / 2, radius)
        size = abs(radius) * self.scale
        path = _path("M", *self.point(x, y), "L", *start, "A", size, size, 0, int(degrees > 180), 1, *end, "Z")
        return path, _column(*towards(facing, radius / 3))

    def figure(self, x: float, y: float, reach: float) -> tuple[str, list[Point]]:
        (x, y), radius = self.point(x, y), max(FIGURE_RADIUS * self.scale, SMALLEST_FIGURE)
        down, across = radius + GAP + LINE_HEIGHT / 2, radius + GAP + reach
        return _ring(x, y, radius), [(x, y + down), (x, y - down), (x + across, y), (x - across, y)]

    def line(self, start: Point, end: Point, reach: float, *, ticks: bool) -> tuple[str, list[Point]]:
        (x1, y1), (x2, y2) = start, end
        length = hypot(x2 - x1, y2 - y1) or 1
        side_x, side_y = (y2 - y1) / length, (x1 - x2) / length
        path = _path("M", *start, "L", *end)
        for x, y in (start, end) if ticks else ():
            path += " " + _path("M", x - side_x * TICK, y - side_y * TICK, "l", 2 * side_x * TICK, 2 * side_y * TICK)
        clearance = GAP + abs(side_x) * reach + abs(side_y) * LINE_HEIGHT / 2
        middles = [(x1 + (x2 - x1) * share, y1 + (y2 - y1) * share) for share in (0.5, 0.75, 0.25)]
        return path, [(x + side_x * way, y + side_y * way) for x, y in middles for way in (clearance, -clearance)]
