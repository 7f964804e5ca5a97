"""Runs the viewer."""

import json
import os
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cases import Case, Record, Report, Table


class ViewerError(Exception):
    pass


def numbers_in(record: Record, prefix: str = "") -> Iterator[tuple[str, float]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from numbers_in(value, f"{prefix}{key}.")
        elif isinstance(value, int | float):
            yield prefix + key, value


@dataclass(frozen=True)
class Viewer:
    program: Path
    earlier_program: Path | None
    folder: Path  # for stage files
    frames: int | None  # in place of each case's own
    scale: float

    def check_readable(self, build: Path) -> None:
        self._call([str(self.program), str(build), "--info"], {})

    def renderer(self) -> str:
        return str(self._bench(Case("nothing", {}, size=(16, 16), frames=1))["renderer"])

    def possible_part(self, table: Table) -> Table:
        has_earlier = self.earlier_program is not None
        cases = [case for case in table.cases if has_earlier or not case.is_of_earlier_viewer]
        return Table(table.title, cases)

    def measure(self, table: Table, rounds: int) -> list[list[Report]]:
        """By case, then by round. Every other round runs backward, so that drift cancels."""
        reports: list[list[Report]] = [[] for _ in table.cases]
        turns = list(zip(table.cases, reports, strict=True))
        for _ in range(rounds):
            for case, runs in turns:
                runs.append(dict(numbers_in(self._bench(case))))
            turns.reverse()
        return reports

    def _file_of(self, scene: Record | Path) -> Path:
        if isinstance(scene, Path):
            return scene
        path = self.folder / "stage.json"
        path.write_text(json.dumps(scene), encoding="utf-8")
        return path

    def _bench(self, case: Case) -> Record:
        size = "x".join(str(max(1, round(side * self.scale))) for side in case.size)
        options = ["--bench", "--size", size, "--frames", str(self.frames or case.frames)]
        file = str(self._file_of(case.scene))
        program = self.earlier_program if case.is_of_earlier_viewer else self.program
        return self._call([str(program), file, *options, *case.options], case.environment)

    def _call(self, command: Sequence[str], environment: Mapping[str, str]) -> Record:
        outcome = subprocess.run(
            command,
            env={**os.environ, **environment},
            stdout=subprocess.PIPE,
            check=False,
        )
        if outcome.returncode != 0:
            raise ViewerError(
                f"The viewer ended with status {outcome.returncode} on: {' '.join(command)}"
            )
        record: Record = json.loads(outcome.stdout)
        return record
