// A village of houses, trees and posts, in a bowl of hills with caves beneath.
import {
  AIR,
  BRICKS,
  GRASS,
  Grid,
  LEAVES,
  PLANKS,
  SANDSTONE,
  SIZE,
  STONE,
  triples,
} from "./grid.js";

/** @typedef {import("./random.js").Random} Random */
/** @typedef {{x: number, y: number, z: number}} Plot Its lowest corner, at the ground's height. */

const MIDDLE = 64;
const FLAT_RADIUS_BLOCKS = 42;
const GRASS_LINE = 22;
const CAVES = 10;
const CAVE_LENGTH_BLOCKS = 70;
const PLOT_SIDE_BLOCKS = 13;
const STREET_X = 61;
const HOUSE_SHARE = 0.72;
const ROOF_LAYERS = 4;
const WINDOW_HEIGHTS = [2, 3, 6];
const LEAF_SHARE = 0.85;
const POSTS = 170;

/** The y of the highest block of the ground. @param {number} x @param {number} z */
export function groundHeight(x, z) {
  const ripple = 0.9 * Math.sin(x * 0.13) * Math.cos(z * 0.11);
  const outside = Math.max(0, Math.hypot(x - MIDDLE, z - MIDDLE) - FLAT_RADIUS_BLOCKS);
  const hills = outside * 1.5 * (1 + 0.15 * Math.sin(x * 0.3 + z * 0.2));
  return Math.min(SIZE.y - 2, Math.floor(14.5 + ripple + hills));
}

/** @param {Grid} grid */
function raiseGround(grid) {
  for (const [x, , z] of triples([0, 0, 0], [SIZE.x - 1, 0, SIZE.z - 1])) {
    const top = groundHeight(x, z);
    for (let y = 0; y <= top; y++) {
      grid.set(x, y, z, y === top && top < GRASS_LINE ? GRASS : STONE);
    }
  }
}

/** @param {Grid} grid @param {Random} random @param {number} phase Radians, of its rise and fall. */
function digCave(grid, random, phase) {
  let x = random.whole(10, 118);
  let z = random.whole(10, 118);
  let heading = random.share() * 6.28;
  for (let step = 0; step < CAVE_LENGTH_BLOCKS; step++) {
    heading += random.share() - 0.5;
    x += Math.cos(heading);
    z += Math.sin(heading);
    const y = 6 + 2 * Math.sin(step * 0.1 + phase);
    for (const [east, up, south] of triples([-3, -3, -3], [3, 3, 3])) {
      if (east ** 2 + up ** 2 + south ** 2 < 7) {
        grid.set(Math.trunc(x + east), Math.trunc(y + up), Math.trunc(z + south), AIR);
      }
    }
  }
}

/**
 * Whether a place, counted from a house's corner, is floor or wall.
 * @param {number[]} place @param {number} width @param {number} depth
 */
function isBuilt([x, y, z], width, depth) {
  const isSide = x === 0 || x === width - 1;
  const isEnd = z === 0 || z === depth - 1;
  const isWindow = WINDOW_HEIGHTS.includes(y) && (x % 3 === 2 || z % 3 === 2);
  const isDoor = z === depth - 1 && x === 3 && y < 3;
  return y <= 0 || (isSide && isEnd) || ((isSide || isEnd) && !isWindow && !isDoor);
}

/** @param {Grid} grid @param {Random} random @param {Plot} plot */
function buildHouse(grid, random, plot) {
  const width = random.whole(6, 8);
  const depth = random.whole(6, 8);
  const height = random.whole(4, 8);
  const material = random.whole(PLANKS, SANDSTONE);
  for (const [x, y, z] of triples([0, -1, 0], [width - 1, height, depth - 1])) {
    grid.set(plot.x + x, plot.y + y, plot.z + z, isBuilt([x, y, z], width, depth) ? material : AIR);
  }
  for (let layer = 0; layer < ROOF_LAYERS; layer++) {
    for (const [x, , z] of triples([layer - 1, 0, -1], [width - layer, 0, depth])) {
      grid.set(plot.x + x, plot.y + height + 1 + layer, plot.z + z, BRICKS);
    }
  }
}

/** @param {Grid} grid @param {Random} random @param {Plot} plot */
function growTree(grid, random, plot) {
  const height = random.whole(4, 6);
  const [x, z] = [plot.x + 3, plot.z + 3];
  for (const [east, up, south] of triples([-3, -2, -3], [3, 3, 3])) {
    if (east ** 2 + up ** 2 + south ** 2 < 10 && random.share() < LEAF_SHARE) {
      grid.set(x + east, plot.y + height + 2 + up, z + south, LEAVES);
    }
  }
  for (let y = 1; y <= height + 1; y++) {
    grid.set(x, plot.y + y, z, PLANKS);
  }
}

/** The camera stands in a square, and looks along a street. @param {number} x @param {number} z */
function isKeptClear(x, z) {
  return (x === STREET_X && z > 60) || (z > 85 && Math.abs(x - STREET_X) <= PLOT_SIDE_BLOCKS);
}

/** @param {Grid} grid @param {Random} random */
function fillPlots(grid, random) {
  for (let row = 26; row < 100; row += PLOT_SIDE_BLOCKS) {
    for (let column = 22; column < 104; column += PLOT_SIDE_BLOCKS) {
      const x = column + random.whole(0, 2);
      const z = row + random.whole(0, 2);
      if (!isKeptClear(column, row)) {
        const fill = random.share() < HOUSE_SHARE ? buildHouse : growTree;
        fill(grid, random, { x, y: groundHeight(x + 3, z + 3), z });
      }
    }
  }
}

/** @param {Grid} grid @param {Random} random */
function standPost(grid, random) {
  const x = random.whole(28, 100);
  const z = random.whole(28, 90);
  const height = random.whole(1, 3);
  const ground = groundHeight(x, z);
  const blocksTheView = Math.abs(x - MIDDLE) < 2 && z > 76;
  if (!blocksTheView && grid.get(x, ground + 1, z) === AIR) {
    for (let y = 1; y <= height; y++) {
      grid.set(x, ground + y, z, SANDSTONE);
    }
  }
}

/** @param {Random} random @returns {Grid} */
export function buildVillage(random) {
  const grid = new Grid();
  raiseGround(grid);
  for (let cave = 0; cave < CAVES; cave++) {
    digCave(grid, random, cave);
  }
  fillPlots(grid, random);
  for (let post = 0; post < POSTS; post++) {
    standPost(grid, random);
  }
  return grid;
}
