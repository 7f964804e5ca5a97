"""A town of houses and trees on both sides of a street, as the fills of a stage."""

import itertools
from dataclasses import dataclass
from random import Random

from cases import Record

Block = tuple[int, int, int]

SEED = 1
HALF_SIDE_BLOCKS = 56  # the ground's top blocks are at y = 0, and the street runs along x = 0
GROUND_DEPTH_BLOCKS = 8
CLIFF_HEIGHT_BLOCKS = 28
CELLAR_FLOOR_Y = -6
CELLAR_CEILING_Y = -3
PLOT_COLUMNS = (-51, -38, -25, -12, 5, 18, 31, 44)
PLOT_ROWS = (-51, -38, -25, -12, 1, 14, 40)  # the gap is a square for the camera to stand in
HOUSE_SHARE = 0.72
HOUSE_SIDE_BLOCKS = 7
GLASS_COLORS = ("red", "blue", "yellow", "lime")


@dataclass(frozen=True)
class Plan:
    """Every plan has the same houses in the same places."""

    has_shapes: bool = False  # stairs, slabs, fences and leaves, in place of cubes
    has_tint: bool = False  # stained glass, in place of holes
    has_torches: bool = False
    is_enclosed: bool = True  # by a cliff, and with a sealed cellar under all of it


class Town:
    def __init__(self, plan: Plan) -> None:
        self.fills: list[Record] = []
        self._plan = plan
        self._random = Random(SEED)
        self._taken: set[Block] = set()
        self._lay_ground()
        for x, z in itertools.product(PLOT_COLUMNS, PLOT_ROWS):
            if self._random.random() < HOUSE_SHARE:
                self._build_house(x, z)
            else:
                self._grow_tree(x + 3, z + 3)
            self._build((x, 1, z + 9), (x + 4, 1, z + 9), self._shape("oak_fence", "oak_planks"))

    def has_room_at(self, block: Block) -> bool:
        """Whether a light can orbit there, above the ground. Every plan answers alike."""
        x, y, z = block
        round_it = itertools.product(range(x - 1, x + 2), [y], range(z - 1, z + 2))
        return max(abs(x), abs(z)) < HALF_SIDE_BLOCKS - 1 and self._taken.isdisjoint(round_it)

    def _shape(self, shaped: str, cube: str) -> str:
        return shaped if self._plan.has_shapes else cube

    def _fill(self, first: Block, last: Block, block: str) -> None:
        self.fills.append({"from": first, "to": last, "block": block})

    def _build(self, first: Block, last: Block, block: str) -> None:
        self._fill(first, last, block)
        self._taken.update(blocks_between(first, last))

    def _lay_ground(self) -> None:
        half = HALF_SIDE_BLOCKS
        if self._plan.is_enclosed:
            rim = half + 1
            self._fill((-rim, -GROUND_DEPTH_BLOCKS, -rim), (rim, CLIFF_HEIGHT_BLOCKS, rim), "stone")
            self._fill((-half, 1, -half), (half, CLIFF_HEIGHT_BLOCKS, half), "air")
            self._fill((-half, CELLAR_FLOOR_Y, -half), (half, CELLAR_CEILING_Y, half), "air")
        self._fill((-half, 0, -half), (half, 0, half), "grass_block")

    def _build_house(self, x: int, z: int) -> None:
        height = self._random.randint(4, 7)
        material = self._random.choice(("oak_planks", "sandstone", "bricks"))
        glass = f"{self._random.choice(GLASS_COLORS)}_stained_glass"
        far_x, far_z = x + HOUSE_SIDE_BLOCKS - 1, z + HOUSE_SIDE_BLOCKS - 1
        self._fill((x, 1, z), (far_x, height, far_z), material)
        for offset in (2, 4):
            window = glass if self._plan.has_tint else "air"
            self._fill((x, 2, z + offset), (far_x, 3, z + offset), window)
            self._fill((x + offset, 2, z), (x + offset, 3, far_z), window)
        inside = (x + 1, 1, z + 1), (far_x - 1, height, far_z - 1)
        self._fill(*inside, "air")
        self._fill((x + 3, 1, far_z), (x + 3, 2, far_z), "air")
        self._taken |= blocks_between((x, 1, z), (far_x, height, far_z)) - blocks_between(*inside)
        self._build_roof((x - 1, height + 1, z - 1))
        if self._plan.has_torches:
            self._fill((x + 1, 1, far_z + 1), (x + 1, 1, far_z + 1), "torch")

    def _build_roof(self, corner: Block) -> None:
        x, y, z = corner
        span = HOUSE_SIDE_BLOCKS + 1
        for rise in range(span // 2):
            level, west, east = y + rise, x + rise, x + span - rise
            self._build((west, level, z), (east, level, z + span), "spruce_planks")
            for edge, facing in ((west, "east"), (east, "west")):
                stairs = self._shape(f"spruce_stairs[facing={facing}]", "spruce_planks")
                self._fill((edge, level, z), (edge, level, z + span), stairs)
        ridge_x, ridge_y = x + span // 2, y + span // 2
        slab = self._shape("spruce_slab", "spruce_planks")
        self._build((ridge_x, ridge_y, z), (ridge_x, ridge_y, z + span), slab)

    def _grow_tree(self, x: int, z: int) -> None:
        height = self._random.randint(4, 6)
        leaves = self._shape("oak_leaves", "green_wool")
        self._build((x - 2, height, z - 2), (x + 2, height + 1, z + 2), leaves)
        self._build((x - 1, height + 2, z - 1), (x + 1, height + 3, z + 1), leaves)
        self._build((x, 1, z), (x, height, z), "oak_log")


def blocks_between(first: Block, last: Block) -> set[Block]:
    xs, ys, zs = (range(low, high + 1) for low, high in zip(first, last, strict=True))
    return set(itertools.product(xs, ys, zs))
