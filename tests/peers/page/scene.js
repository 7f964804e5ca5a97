// Reads back what scene/generate.js wrote for the peers.
import { PATH_FRAMES, RIGS } from "../rigs.js";

/**
 * @typedef {[number, number, number]} Triple
 *
 * @typedef {object} Chunk
 * @property {Triple} center
 * @property {Float32Array} positions
 * @property {Float32Array} normals
 * @property {Uint8Array} colors Linear RGBA.
 * @property {Uint16Array} indices
 *
 * @typedef {object} Scene
 * @property {import("../rigs.js").Rig} rig
 * @property {Chunk[]} chunks
 * @property {Triple} eye
 * @property {Triple} look
 * @property {(frame: number, light: number) => Pose} pose
 *
 * @typedef {{position: Triple, target: Triple, color: Triple}} Pose
 */

export const NEAR_BLOCKS = 0.1;
export const FAR_BLOCKS = 200;
export const BEAM_SHADOW_TEXELS = 1024;
export const POINT_SHADOW_TEXELS = 256;

const CHUNK_HEADER_FLOATS = 4;
const VERTEX_FLOATS = 9;
const CAMERA_FLOATS = 6;
const POSE_FLOATS = 9;
const QUAD_TRIANGLES = [0, 1, 2, 0, 2, 3];
const GAMMA = 2.2;

/** @param {string} address */
async function fetchFloats(address) {
  const reply = await fetch(address);
  return new Float32Array(await reply.arrayBuffer());
}

/** @param {Float32Array} floats @param {number} at @returns {Triple} */
function tripleAt(floats, at) {
  return [floats[at], floats[at + 1], floats[at + 2]];
}

/** @param {Float32Array} floats @param {number} start @returns {Chunk} */
function readChunk(floats, start) {
  const vertices = Array.from(
    { length: floats[start] },
    (_, vertex) => start + CHUNK_HEADER_FLOATS + vertex * VERTEX_FLOATS,
  );
  const quads = Array.from({ length: vertices.length / 4 }, (_, quad) => quad * 4);
  const colors = vertices.flatMap((at) => [...tripleAt(floats, at + 6), 1]);
  return {
    center: tripleAt(floats, start + 1),
    positions: Float32Array.from(vertices.flatMap((at) => tripleAt(floats, at))),
    normals: Float32Array.from(vertices.flatMap((at) => tripleAt(floats, at + 3))),
    colors: Uint8Array.from(colors, (channel) => 255 * channel ** GAMMA),
    indices: Uint16Array.from(
      quads.flatMap((first) => QUAD_TRIANGLES.map((corner) => first + corner)),
    ),
  };
}

/** @param {Float32Array} floats */
function readChunks(floats) {
  const chunks = [];
  for (let at = 1; at < floats.length; at += CHUNK_HEADER_FLOATS + floats[at] * VERTEX_FLOATS) {
    chunks.push(readChunk(floats, at));
  }
  return chunks;
}

/** @param {Float32Array} floats @param {number} at @returns {Pose} */
function readPose(floats, at) {
  const [x, y, z] = tripleAt(floats, at);
  const [east, up, south] = tripleAt(floats, at + 3);
  return {
    position: [x, y, z],
    target: [x + east, y + up, z + south],
    color: tripleAt(floats, at + 6),
  };
}

/** @param {string} rigName @returns {Promise<Scene>} */
export async function loadScene(rigName) {
  const index = RIGS.findIndex(({ name }) => name === rigName);
  const rig = RIGS[index];
  const posesBefore = PATH_FRAMES * RIGS.slice(0, index).reduce((sum, { count }) => sum + count, 0);
  const lights = await fetchFloats("/data/lights.bin");
  return {
    rig,
    chunks: readChunks(await fetchFloats("/data/mesh.bin")),
    eye: tripleAt(lights, 0),
    look: tripleAt(lights, 3),
    pose: (frame, light) =>
      readPose(lights, CAMERA_FLOATS + (posesBefore + frame * rig.count + light) * POSE_FLOATS),
  };
}
