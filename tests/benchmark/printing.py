"""Turns reports into Markdown."""

import math
import os
import re
from collections.abc import Sequence
from statistics import median

from cases import Figure, Report, Table

HEADINGS = ("Case", "Lights drawn", "Added ms", "CPU ms", "Figure", "Goal")


def as_text(words: str) -> str:
    """Names of files come from the user, and must not turn into Markdown."""
    return re.sub(r"([\\`*_|<>\[\]&~])", r"\\\1", " ".join(words.split()))


def print_row(cells: Sequence[str]) -> None:
    print(f"| {' | '.join(map(as_text, cells))} |", flush=True)


def print_heading(renderer: str, rounds: int, scale: float) -> None:
    print(f"{renderer}, {os.cpu_count()} cores. Runs of each case: {rounds}.")
    if scale != 1:
        print(f"Pictures are shrunk to {scale:g} of their stated sides, so this is only a trial.")


def judge(
    figure: Figure, runs: Sequence[Report], firsts: Sequence[Report]
) -> tuple[list[str], bool]:
    """The figure's two cells, and whether it stands. Each run is set against its own round."""
    values = [figure.work_out(own, first) for own, first in zip(runs, firsts, strict=True)]
    if any(map(math.isnan, values)):
        return ["lost in noise", ""], figure.at_most is None
    value = median(values)
    if figure.at_most is None:
        return [figure.wording.format(value), ""], True
    is_met = value <= figure.at_most
    goal = f"at most {figure.at_most:g}: {'met' if is_met else 'MISSED'}"
    return [figure.wording.format(value), goal], is_met


def usual_cells(runs: Sequence[Report]) -> list[str]:
    return [
        f"{runs[0]['points.drawn'] + runs[0]['beams.drawn']:.0f}",
        f"{median(run['added_ms'] for run in runs):.1f}",
        f"{median(run['cpu_ms'] for run in runs):.2f}",
    ]


def print_table(table: Table, reports: Sequence[Sequence[Report]]) -> bool:
    """Returns whether every goal was met."""
    print(f"\n### {as_text(table.title)}\n")
    print_row(HEADINGS)
    print_row(["---"] * len(HEADINGS))
    are_all_met = True
    for case, runs in zip(table.cases, reports, strict=True):
        cells = [case.name, *usual_cells(runs)]
        verdicts = [judge(figure, runs, reports[0]) for figure in case.figures]
        for figure_cells, is_met in verdicts or [(["", ""], True)]:
            print_row([*cells, *figure_cells])
            cells = [""] * len(cells)
            are_all_met &= is_met
    return are_all_met
