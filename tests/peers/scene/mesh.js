// The village as a game would mesh it for the peers: in chunks, with hidden faces left out.
import { AIR, BLOCKS, SIZE, triples } from "./grid.js";

/** @typedef {import("./grid.js").Grid} Grid */
/** @typedef {import("./random.js").Random} Random */

const CHUNK_SIDE = 16;

/** Each corner is its x, y and z as digits. They run anticlockwise, seen from outside. */
const FACES = [
  { normal: [1, 0, 0], corners: ["100", "110", "111", "101"] },
  { normal: [-1, 0, 0], corners: ["001", "011", "010", "000"] },
  { normal: [0, 1, 0], corners: ["011", "111", "110", "010"] },
  { normal: [0, -1, 0], corners: ["000", "100", "101", "001"] },
  { normal: [0, 0, 1], corners: ["001", "101", "111", "011"] },
  { normal: [0, 0, -1], corners: ["010", "110", "100", "000"] },
];

/**
 * @param {Grid} grid @param {Random} random @param {number[]} block @param {number[]} center
 * @returns {number[][]} Vertices.
 */
function meshBlock(grid, random, block, center) {
  const [x, y, z] = block;
  const shade = (0.85 + 0.15 * random.share()) / 255;
  const color = BLOCKS[grid.get(x, y, z)].color.map((channel) => channel * shade);
  const open = FACES.filter(
    ({ normal }) => grid.get(x + normal[0], y + normal[1], z + normal[2]) === AIR,
  );
  return open.flatMap(({ normal, corners }) =>
    corners.map((corner) => {
      const position = block.map((value, axis) => value + Number(corner[axis]) - center[axis]);
      return [...position, ...normal, ...color];
    }),
  );
}

/** @param {Grid} grid @param {Random} random @param {number[]} first Its lowest block. */
function meshChunk(grid, random, first) {
  const center = first.map((value) => value + CHUNK_SIDE / 2);
  const last = CHUNK_SIDE - 1;
  const vertices = [...triples([0, 0, 0], [last, last, last])]
    .map(([y, z, x]) => [first[0] + x, first[1] + y, first[2] + z])
    .filter(([x, y, z]) => grid.get(x, y, z) !== AIR)
    .flatMap((block) => meshBlock(grid, random, block, center));
  return { center, vertices };
}

/**
 * The count of chunks; then for each, its count of vertices, its centre, and its vertices. A vertex
 * is a position from that centre, a normal and an sRGB colour. Four vertices make a quad.
 * @param {Grid} grid @param {Random} random
 * @returns {Float32Array}
 */
export function meshVillage(grid, random) {
  const lastChunk = [SIZE.y, SIZE.z, SIZE.x].map((blocks) => blocks / CHUNK_SIDE - 1);
  const chunks = [...triples([0, 0, 0], lastChunk)]
    .map(([y, z, x]) => meshChunk(grid, random, [x * CHUNK_SIDE, y * CHUNK_SIDE, z * CHUNK_SIDE]))
    .filter(({ vertices }) => vertices.length > 0)
    .map(({ center, vertices }) => [vertices.length, ...center, ...vertices.flat()]);
  return Float32Array.from([chunks.length, ...chunks.flat()]);
}
