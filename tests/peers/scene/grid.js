// The blocks. Each is an opaque cube, for the library as for the peers.

export const SIZE = { x: 128, y: 48, z: 128 };

export const [AIR, STONE, GRASS, PLANKS, SANDSTONE, BRICKS, LEAVES] = [0, 1, 2, 3, 4, 5, 6];

/** By id. The colours are sRGB bytes. */
export const BLOCKS = [
  { name: "air", color: [0, 0, 0] },
  { name: "stone", color: [150, 150, 150] },
  { name: "grass_block", color: [110, 170, 90] },
  { name: "oak_planks", color: [170, 130, 85] },
  { name: "sandstone", color: [200, 195, 180] },
  { name: "bricks", color: [180, 90, 75] },
  { name: "green_wool", color: [70, 140, 70] },
];

/** @param {number} x @param {number} y @param {number} z */
function isInside(x, y, z) {
  return x >= 0 && y >= 0 && z >= 0 && x < SIZE.x && y < SIZE.y && z < SIZE.z;
}

export class Grid {
  /** In the order of a Sponge schematic: x runs fastest, then z, then y. */
  ids = new Uint8Array(SIZE.x * SIZE.y * SIZE.z);

  /**
   * Stone lies beside and below the grid, so that its outer faces are not drawn.
   * @param {number} x @param {number} y @param {number} z
   */
  get(x, y, z) {
    if (isInside(x, y, z)) {
      return this.ids[(y * SIZE.z + z) * SIZE.x + x];
    }
    return y >= SIZE.y ? AIR : STONE;
  }

  /** @param {number} x @param {number} y @param {number} z @param {number} id */
  set(x, y, z, id) {
    if (isInside(x, y, z)) {
      this.ids[(y * SIZE.z + z) * SIZE.x + x] = id;
    }
  }
}

/**
 * Every triple from `first` to `last`, with both included. The third number runs fastest.
 * @param {number[]} first @param {number[]} last
 * @returns {Generator<number[]>}
 */
export function* triples(first, last) {
  for (let outer = first[0]; outer <= last[0]; outer++) {
    for (let middle = first[1]; middle <= last[1]; middle++) {
      for (let inner = first[2]; inner <= last[2]; inner++) {
        yield [outer, middle, inner];
      }
    }
  }
}
