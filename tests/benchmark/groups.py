"""Everything that is measured, and the goals."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import stages
from cases import (
    SIZE_4K,
    SIZE_720P,
    SIZE_1080P,
    Case,
    Figure,
    Record,
    Table,
    divide,
    ratio,
    reading,
)
from stages import each_with, standing_still, street
from town import GROUND_DEPTH_BLOCKS, HALF_SIDE_BLOCKS, Plan, Town

SOFT_RADIUS_BLOCKS = 0.25
QUERIES = 1000
HIDDEN_LIGHTS = 1000
LOW_SUN_TICK = 11000
HIGH_SUN_TICK = 6500
MIDNIGHT_TICK = 18000
HUGE_SIDE_BLOCKS = 1024
FLIGHT_FRAMES = 40
PLAYED_FRAMES = 16
FEW_FRAMES = 2  # where frames are slow, or their time is not the point
BYTES_PER_MB = 1e6
NOISE_RATIO = 1.1  # stands for "no more", which two timings never show exactly

POINTS_16 = stages.points(16, spread_blocks=36)
POINTS_64 = stages.points(64, spread_blocks=60)
BEAMS_4 = stages.beams(4)
SIXTEEN_POINTS = Case("16 points", street(points=POINTS_16))
FOUR_BEAMS = Case("4 beams", street(beams=BEAMS_4))
EVERY_EFFECT: Record = {effect: 1 for effect in stages.NO_EFFECTS}
WITH_DEPTH: Record = {"translucents": "drawn_with_depth"}
PLAIN_FILLS = stages.PLAIN_TOWN.fills
LIVED_IN_PLAN = Plan(has_shapes=True, has_tint=True, has_torches=True, is_enclosed=False)
FULL_TOWN = Town(Plan(has_shapes=True, has_tint=True))
BUSY_STREET = street(FULL_TOWN, points=POINTS_64, beams=stages.beams(8)) | EVERY_EFFECT

GL_CALLS = "{:.0f} GL calls a frame", "per_frame.gl_calls"
BYTES_UPLOADED = reading("{:,.0f} bytes uploaded a frame", "per_frame.bytes_uploaded")


@dataclass(frozen=True)
class Build:
    """A level with no lights of ours in it. The viewer frames it, and spreads lights through it."""

    name: str
    scene: Record | Path


Builds = Sequence[Build]


def town_as_build() -> Build:
    return Build("the town", {"fill": Town(LIVED_IN_PLAN).fills})


def spread_points(count: int, effects: Record = stages.NO_EFFECTS) -> list[str]:
    """Options for those points and no other light."""
    keys = effects | stages.NO_OTHER_LIGHTS
    return [f"--points={count}", *(f"--set={key}={str(keys[key]).lower()}" for key in keys)]


def adding(base: Case, name: str, at_most: float | None = None, **keys: object) -> Case:
    assert isinstance(base.scene, dict)
    return Case(name, base.scene | keys, figures=[ratio(at_most)])


def play(_: Builds) -> Iterator[Table]:
    """Default settings, with the town's shapes, glass and lamp blocks."""
    town: Record = {"fill": Town(LIVED_IN_PLAN).fills, "camera": stages.CAMERA, "sun": True}
    day = town | {"time": HIGH_SUN_TICK, "day_speed": 1, "torch": False}
    night = town | {"time": MIDNIGHT_TICK, "torch": True}
    indoors = {"fill": [*stages.BARN_FILLS, *stages.BARN_TORCHES], "camera": stages.BARN["camera"]}
    figures = [
        Figure(
            "the worst frame takes {:.1f}× the median",
            lambda own, _: divide(own["worst_added_ms"], own["added_ms"]),
            2,
        ),
        reading("{:.2f} CPU ms at worst", "worst_cpu_ms", 4),
    ]
    memory = reading("{:.0f} MB on the GPU", "gpu_bytes", 128, BYTES_PER_MB)
    soft = ["--points=32", f"--radius={SOFT_RADIUS_BLOCKS}"]
    for name, stage, options in (
        ("a street at noon", day, []),
        ("a street at night, with a torch", night, []),
        ("a barn with lamp blocks, with a torch", night | indoors, []),
        ("the barn with 32 soft points", night | indoors | {"emitters": False}, soft),
        ("the street with 1,024 moving points", night | {"emitters": False}, ["--points=1024"]),
        ("a flight by day, with 100 edits a second", day, ["--fly=30", "--edits=100"]),
    ):
        yield Table(
            f"Real play: {name}",
            [
                Case("default settings", stage, options, figures, frames=PLAYED_FRAMES),
                Case("the earlier viewer", stage, options, [ratio()], is_of_earlier_viewer=True),
                Case("full lighting", stage | {"lighting": "full"}, options, [ratio()]),
                Case("the low preset", stage, [*options, "--quality=low"], [ratio(0.5)]),
                Case("at 1920×1080", stage, options, [memory], SIZE_1080P, FEW_FRAMES),
            ],
        )


def ways(_: Builds) -> Iterator[Table]:
    stage = SIXTEEN_POINTS.scene
    yield Table(
        "Ways in, with 16 points",
        [
            Case("textures, in place", stage),
            Case("textures, by a copy", stage, ["--no-barrier"], [ratio()]),
            Case("the bound framebuffer", stage, ["--target=framebuffer"], [ratio()]),
            Case("the bound framebuffer, 4× MSAA", stage, ["--target=msaa"], [ratio()]),
        ],
    )


def shadow_features(base: Case) -> list[Case]:
    return [
        base,
        adding(base, "with shapes", fill=Town(Plan(has_shapes=True)).fills),
        adding(base, "with tint", fill=Town(Plan(has_tint=True)).fills),
        adding(base, "with 32 entities", entities=stages.people(32)),
    ]


def beams(_: Builds) -> Iterator[Table]:
    yield Table(
        "Features of beams, each alone",
        [
            *shadow_features(FOUR_BEAMS),
            adding(FOUR_BEAMS, "soft", beams=each_with(BEAMS_4, radius=SOFT_RADIUS_BLOCKS)),
            adding(FOUR_BEAMS, "with cookies", beams=each_with(BEAMS_4, cookie="rings")),
        ],
    )


def points(_: Builds) -> Iterator[Table]:
    yield Table(
        "Features of points, each alone",
        [
            *shadow_features(SIXTEEN_POINTS),
            adding(SIXTEEN_POINTS, "soft", points=each_with(POINTS_16, radius=SOFT_RADIUS_BLOCKS)),
            adding(SIXTEEN_POINTS, "with 4 lines", lines=stages.lines(4)),
        ],
    )


def effects(_: Builds) -> Iterator[Table]:
    glows = [{"position": place} for place in stages.spots(64)]
    yield Table(
        "Effects, each alone",
        [
            FOUR_BEAMS,
            adding(FOUR_BEAMS, "with haze", haze=1),
            adding(FOUR_BEAMS, "with bloom", bloom=1),
            adding(FOUR_BEAMS, "with dust", dust=1),
            adding(FOUR_BEAMS, "with 64 glows", glows=glows),
        ],
    )


def bounce(_: Builds) -> Iterator[Table]:
    yield Table("Bounce", [SIXTEEN_POINTS, adding(SIXTEEN_POINTS, "with bounce", 1.3, bounce=1)])


def sun(_: Builds) -> Iterator[Table]:
    for where, level, lamps, tick in (
        ("in the street", street(), BEAMS_4, LOW_SUN_TICK),
        ("in a barn", street() | stages.BARN, stages.barn_beams(), LOW_SUN_TICK),
        ("in a cave", street() | stages.CAVE, stages.cave_beams(), HIGH_SUN_TICK),
    ):
        lit = level | {"sun": True, "time": tick, "haze": 1}
        yield Table(
            f"The sun {where}",
            [
                Case("4 beams with haze", level | {"beams": lamps, "haze": 1}),
                Case("the sun with shafts", lit, [], [ratio()]),
                Case("and with clouds", lit | {"sun": {"cookie": "clouds"}}, [], [ratio()]),
            ],
        )


def water(_: Builds) -> Iterator[Table]:
    day = street() | {"sun": True, "time": HIGH_SUN_TICK, "haze": 1}
    for lights, level in (("the sun", day), ("16 points", street(points=POINTS_16, haze=1))):
        flooded = level | {"fill": [*PLAIN_FILLS, stages.CANAL]}
        polished = level | {"fill": [*PLAIN_FILLS, stages.CANAL | {"block": "polished_andesite"}]}
        behind = level | {"fill": [*PLAIN_FILLS, stages.POND_BEHIND_CAMERA]}
        yield Table(
            f"Water and shine, under {lights}",
            [
                Case("a dry street", level),
                Case("water behind the camera", behind, [], [ratio(NOISE_RATIO)]),
                Case("a canal, with caustics", flooded | {"translucents": "later"}, [], [ratio()]),
                Case("and with glints and reflections", flooded, [], [ratio()]),
                Case("and with depth written", flooded | WITH_DEPTH, [], [ratio()]),
                Case("a street of polished stone", polished, [], [ratio()]),
                Case("a wet street", level | {"wetness": 1}, [], [ratio()]),
            ],
        )


def include(_: Builds) -> Iterator[Table]:
    stage = street(points=POINTS_16, beams=BEAMS_4, haze=1) | {"wetness": 0}
    canal = stage | {"fill": [*PLAIN_FILLS, stages.CANAL]}
    for name, level in (
        ("A canal", canal),
        ("A canal that is drawn later, with its haze", canal | {"translucents": "later"}),
        ("Rain", stage | {"rain": 1}),
    ):
        unlit = Case("with the lightmap alone", level | {"lit_shaders": False})
        yield Table(
            f"{name}, among 16 points and 4 beams",
            [unlit, adding(unlit, "lit by the include", lit_shaders=True)],
        )


def query(_: Builds) -> Iterator[Table]:
    stage = street(FULL_TOWN, points=POINTS_16, beams=BEAMS_4)
    probes = [{"position": place} for place in stages.spots(QUERIES)]
    each = Figure(
        "{:.2f} µs a query", lambda own, first: 1000 * (own["cpu_ms"] - first["cpu_ms"]) / QUERIES
    )
    yield Table(
        "LightRenderer_lightAt",
        [
            Case("16 points and 4 beams", stage),
            Case(f"with {QUERIES:,} queries a frame", stage | {"probes": probes}, [], [each]),
        ],
    )


def idle(_: Builds) -> Iterator[Table]:
    figures = [reading("{:.3f} CPU ms", "cpu_ms", 0.05), reading(*GL_CALLS, 0)]
    yield Table("No lights", [Case("default settings", street() | EVERY_EFFECT, [], figures)])


def hidden(_: Builds) -> Iterator[Table]:
    for where, places in (
        ("off screen", stages.places_behind_camera()),
        ("walled away", stages.places_in_cellar()),
    ):
        lights = stages.points_at(places, HIDDEN_LIGHTS)
        yield Table(
            f"{HIDDEN_LIGHTS:,} more points, {where}",
            [
                SIXTEEN_POINTS,
                adding(SIXTEEN_POINTS, "still", 1.1, points=POINTS_16 + standing_still(lights)),
                adding(SIXTEEN_POINTS, "moving", 1.1, points=POINTS_16 + lights),
            ],
        )


def still(_: Builds) -> Iterator[Table]:
    figures = [
        ratio(),
        reading("{:.1f} shadow tiles drawn a frame", "per_frame.tiles_drawn", 0),
        reading("{:.1f} points swept a frame", "per_frame.points_swept", 0),
        reading("{:.1f} lists built a frame", "per_frame.lists_built", 0),
        BYTES_UPLOADED,
    ]
    stage = street(points=standing_still(POINTS_16), beams=standing_still(BEAMS_4))
    yield Table(
        "16 points and 4 beams that stand still",
        [
            Case("moving", street(points=POINTS_16, beams=BEAMS_4)),
            Case("still", stage, [], figures),
        ],
    )


def crowd(builds: Builds) -> Iterator[Table]:
    for build in builds:
        yield Table(
            f"Many points in {build.name}",
            [
                Case("64 points", build.scene, spread_points(64)),
                Case("1,024 points", build.scene, spread_points(1024), [ratio()]),
            ],
        )


def shapes(builds: Builds) -> Iterator[Table]:
    settings = ("no effects", stages.NO_EFFECTS), ("every effect", EVERY_EFFECT)
    for build, (wording, effects_on) in product(builds, settings):
        options = spread_points(64, effects_on)
        yield Table(
            f"64 points in {build.name}, with {wording}",
            [
                Case("cubes alone", build.scene, [*options, "--cubes"]),
                Case(
                    "shapes, tint and 32 entities",
                    build.scene,
                    [*options, "--entities=32"],
                    [ratio()],
                ),
            ],
        )


def cpu(_: Builds) -> Iterator[Table]:
    figures = [reading("{:.2f} CPU ms", "cpu_ms", 1), reading(*GL_CALLS), BYTES_UPLOADED]
    yield Table(
        "CPU time, with 64 points and 8 beams",
        [
            Case("cubes, no effects", street(points=POINTS_64, beams=stages.beams(8)), [], figures),
            Case("shapes, tint and every effect", BUSY_STREET, [], figures),
        ],
    )


def flight(builds: Builds) -> Iterator[Table]:
    options = ["--fly=30", "--edits=100", "--set=torch=true"]
    worst_cpu = reading("{:.2f} CPU ms at worst", "worst_cpu_ms")
    hitch = Figure(
        "worst frame {:.2f}× the median",
        lambda own, _: divide(own["worst_added_ms"], own["added_ms"]),
        1.5,
    )
    for build in builds:
        yield Table(
            f"Flying over {build.name} at 30 blocks a second, with 100 edits a second",
            [
                # With nothing else to do, the CPU's time is nearly all meshing and block reads.
                Case(
                    "a torch",
                    build.scene,
                    [*options, "--set=emitters=false", "--set=bounce=0"],
                    [reading("{:.2f} CPU ms", "cpu_ms", 2), worst_cpu],
                    frames=FLIGHT_FRAMES,
                ),
                Case(
                    "with bounce, 16 points and emitters",
                    build.scene,
                    [*options, "--points=16"],
                    [hitch, worst_cpu],
                    frames=FLIGHT_FRAMES,
                ),
            ],
        )


def sizes(_: Builds) -> Iterator[Table]:
    cases = [Case("720p", SIXTEEN_POINTS.scene)]
    for name, size, frames in (("1080p", SIZE_1080P, 4), ("4K", SIZE_4K, FEW_FRAMES)):
        pixel_ratio = size[0] * size[1] / (SIZE_720P[0] * SIZE_720P[1])
        cases.append(Case(name, SIXTEEN_POINTS.scene, [], [ratio(pixel_ratio)], size, frames))
    yield Table("Picture sizes, with 16 points", cases)


def worlds(_: Builds) -> Iterator[Table]:
    """The land lies behind the camera, so the picture and the viewer's own work stay the same."""
    near_z, half = HALF_SIDE_BLOCKS + 2, HUGE_SIDE_BLOCKS // 2
    land: Record = {
        "from": (-half, -GROUND_DEPTH_BLOCKS, near_z),
        "to": (half - 1, 0, near_z + HUGE_SIDE_BLOCKS - 1),
        "block": "stone",
    }
    small = Case("the town", street(points=POINTS_16, beams=BEAMS_4, fog=4 * HALF_SIDE_BLOCKS))
    name = f"with {HUGE_SIDE_BLOCKS:,}² blocks of land"
    huge = adding(small, name, NOISE_RATIO, fill=[*stages.PLAIN_TOWN.fills, land])
    yield Table("World sizes, with 16 points and 4 beams", [small, huge])


def memory(_: Builds) -> Iterator[Table]:
    figures = [
        reading("{:.1f} MB on the GPU", "gpu_bytes", 128, BYTES_PER_MB),
        reading("{:.1f} MB of heap", "heap_bytes", 64, BYTES_PER_MB),
    ]
    case = Case("64 points and 8 beams", BUSY_STREET, [], figures, SIZE_1080P, FEW_FRAMES)
    yield Table("Memory at 1080p, with shapes, tint and every effect", [case])


def start(_: Builds) -> Iterator[Table]:
    figures = [
        reading("{:.0f} ms to create", "create_ms"),
        reading("{:.0f} ms added to the first frame", "first_frame_ms"),
    ]
    uncached = {"MESA_SHADER_CACHE_DISABLE": "true"}
    yield Table(
        "Starting, with 64 points, 8 beams, shapes, tint and every effect",
        [
            Case("as the driver is", BUSY_STREET, [], figures, frames=FEW_FRAMES),
            Case(
                "without Mesa's shader cache",
                BUSY_STREET,
                [],
                figures,
                frames=FEW_FRAMES,
                environment=uncached,
            ),
        ],
    )


GROUPS: dict[str, Callable[[Builds], Iterator[Table]]] = {
    group.__name__: group
    for group in (
        play,
        ways,
        beams,
        points,
        effects,
        bounce,
        sun,
        water,
        include,
        query,
        idle,
        hidden,
        still,
        crowd,
        shapes,
        cpu,
        flight,
        sizes,
        worlds,
        memory,
        start,
    )
}
