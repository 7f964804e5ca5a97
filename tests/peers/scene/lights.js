// Where the camera stands, and the path of every light before it.
import { PATH_FRAMES } from "../rigs.js";
import { AIR, triples } from "./grid.js";
import { groundHeight } from "./village.js";

/** @typedef {import("./grid.js").Grid} Grid */
/** @typedef {import("./random.js").Random} Random */
/** @typedef {import("../rigs.js").Rig} Rig */
/** @typedef {{center: number[], yaw: number}} Stand */
/** @typedef {{position: number[], direction: number[], color: number[]}} Pose */

export const EYE = [64.5, groundHeight(64, 94) + 2.62, 94.5];
export const LOOK = [EYE[0], EYE[1] - 1.4, EYE[2] - 10];

/** @type {Stand} */
const HAND_TORCH = { center: [EYE[0] + 1.5, EYE[1] + 0.3, EYE[2] - 1], yaw: -0.15 };
const NEAREST_BEAM_BLOCKS = 4;
const NEAREST_POINT_BLOCKS = 5;
const FAN_RADIANS = 1.6;
const ORBIT_RADIUS_BLOCKS = 0.7;
const PHASE_STEP_RADIANS = 1.7;
const SWING_RADIANS = 0.2;
const PITCH_RADIANS = -0.15;
const COLORS = [
  [1, 0.85, 0.6],
  [1, 0.5, 0.3],
  [0.4, 0.6, 1],
  [0.6, 1, 0.6],
  [1, 0.5, 1],
];

/**
 * The middle of a block before the camera, with room to orbit.
 * @param {Grid} grid @param {Random} random @param {number} nearest @param {number} farthest
 */
function findOpenPlace(grid, random, nearest, farthest) {
  for (;;) {
    const distance = nearest + (farthest - nearest) * Math.sqrt(random.share());
    const bearing = (random.share() - 0.5) * FAN_RADIANS;
    const x = Math.floor(EYE[0] + distance * Math.sin(bearing));
    const z = Math.floor(EYE[2] - distance * Math.cos(bearing));
    const y = groundHeight(x, z) + random.whole(2, 4);
    const round = [...triples([-1, 0, -1], [1, 0, 1])];
    if (round.every(([east, , south]) => grid.get(x + east, y, z + south) === AIR)) {
      return [x + 0.5, y + 0.5, z + 0.5];
    }
  }
}

/** @param {Grid} grid @param {Random} random @param {Rig} rig @param {number} index @returns {Stand} */
function standLight(grid, random, rig, index) {
  if (!rig.isBeam) {
    return { center: findOpenPlace(grid, random, NEAREST_POINT_BLOCKS, rig.spread), yaw: 0 };
  }
  if (index === 0) {
    return HAND_TORCH;
  }
  const center = findOpenPlace(grid, random, NEAREST_BEAM_BLOCKS, rig.spread);
  return { center, yaw: (random.share() - 0.5) * 2 };
}

/** @param {Stand} stand @param {number} index @param {number} frame @returns {Pose} */
function poseLight({ center: [x, y, z], yaw }, index, frame) {
  const angle = (frame * 2 * Math.PI) / PATH_FRAMES + index * PHASE_STEP_RADIANS;
  const swung = yaw + SWING_RADIANS * Math.sin(angle);
  const level = Math.cos(PITCH_RADIANS);
  return {
    position: [
      x + ORBIT_RADIUS_BLOCKS * Math.cos(angle),
      y,
      z + ORBIT_RADIUS_BLOCKS * Math.sin(angle),
    ],
    direction: [Math.sin(swung) * level, Math.sin(PITCH_RADIANS), -Math.cos(swung) * level],
    color: COLORS[index % COLORS.length],
  };
}

/** @param {Grid} grid @param {Random} random @param {Rig} rig @returns {Pose[][]} By frame, then light. */
export function animateRig(grid, random, rig) {
  const stands = Array.from({ length: rig.count }, (_, index) =>
    standLight(grid, random, rig, index),
  );
  return Array.from({ length: PATH_FRAMES }, (_, frame) =>
    stands.map((stand, index) => poseLight(stand, index, frame)),
  );
}

/**
 * The eye, the place that it looks at, and then each pose's position, direction and colour.
 * @param {Pose[][][]} animations By rig.
 */
export function packLights(animations) {
  const poses = animations
    .flat(2)
    .map((pose) => [...pose.position, ...pose.direction, ...pose.color]);
  return Float32Array.from([...EYE, ...LOOK, ...poses.flat()]);
}
