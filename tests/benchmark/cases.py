"""What a table of the benchmark is made of."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

Record = dict[str, object]  # a stage, or a part of one
Size = tuple[int, int]

# The numbers that one run printed. Those of inner objects go by names like "per_frame.gl_calls".
Report = Mapping[str, float]

SIZE_720P: Size = (1280, 720)
SIZE_1080P: Size = (1920, 1080)
SIZE_4K: Size = (3840, 2160)


@dataclass(frozen=True)
class Figure:
    """A number worked out from a case's report, and from that of its table's first case."""

    wording: str  # with a format field for the number
    work_out: Callable[[Report, Report], float]
    at_most: float | None = None


@dataclass(frozen=True)
class Case:
    name: str
    scene: Record | Path
    options: Sequence[str] = ()
    figures: Sequence[Figure] = ()
    size: Size = SIZE_720P
    frames: int = 4
    environment: Mapping[str, str] = field(default_factory=dict)
    is_of_earlier_viewer: bool = False  # it is left out unless one is given


@dataclass(frozen=True)
class Table:
    """Cases that are run in turn. Keep it short, so that each runs close to the first."""

    title: str
    cases: Sequence[Case]


def divide(time_ms: float, by_ms: float) -> float:
    """An added time is a difference, which noise can take below zero. That gives no ratio."""
    return time_ms / by_ms if time_ms > 0 and by_ms > 0 else math.nan


def ratio(at_most: float | None = None) -> Figure:
    return Figure(
        "{:.2f}× the first", lambda own, first: divide(own["added_ms"], first["added_ms"]), at_most
    )


def reading(wording: str, name: str, at_most: float | None = None, unit: float = 1) -> Figure:
    return Figure(wording, lambda own, _: own[name] / unit, at_most)
