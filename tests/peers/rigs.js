// The camera and the sets of lights, which the generator and the peers' pages both go by.

/**
 * @typedef {object} Rig
 * @property {string} name
 * @property {number} count
 * @property {boolean} isBeam
 * @property {number} range Blocks.
 * @property {number} spread The blocks from the camera within which its lights stand.
 * @property {boolean} peerCasts Whether a peer gives these lights shadows. The library always does.
 */

export const WIDTH = 1280;
export const HEIGHT = 720;
export const FIELD_OF_VIEW_DEGREES = 70;
export const INNER_ANGLE_DEGREES = 20;
export const OUTER_ANGLE_DEGREES = 25;
export const PATH_FRAMES = 32;

const BEAMS = { isBeam: true, range: 32, spread: 22, peerCasts: true };
const POINTS = { isBeam: false, range: 10, spread: 60, peerCasts: true };

/** @type {Rig[]} */
export const RIGS = [
  { ...POINTS, name: "unlit", count: 0, peerCasts: false },
  { ...BEAMS, name: "beam1", count: 1 },
  { ...BEAMS, name: "beam8", count: 8 },
  { ...POINTS, name: "point16", count: 16, spread: 36 },
  { ...POINTS, name: "point64", count: 64 },
  { ...POINTS, name: "point256", count: 256, peerCasts: false },
];
