// The scene in three.js.
import * as three from "three";
import {
  FIELD_OF_VIEW_DEGREES,
  HEIGHT,
  INNER_ANGLE_DEGREES,
  OUTER_ANGLE_DEGREES,
  WIDTH,
} from "../rigs.js";
import { BEAM_SHADOW_TEXELS, FAR_BLOCKS, NEAR_BLOCKS } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

const AMBIENT_INTENSITY = 0.15;
const BEAM_INTENSITY = 30;
const DECAY_EXPONENT = 1;

/** @param {import("./scene.js").Chunk} chunk @param {three.Material} material */
function makeMesh(chunk, material) {
  const geometry = new three.BufferGeometry();
  geometry.setAttribute("position", new three.BufferAttribute(chunk.positions, 3));
  geometry.setAttribute("normal", new three.BufferAttribute(chunk.normals, 3));
  geometry.setAttribute("color", new three.BufferAttribute(chunk.colors, 4, true));
  geometry.setIndex(new three.BufferAttribute(chunk.indices, 1));
  const mesh = new three.Mesh(geometry, material);
  mesh.position.set(...chunk.center);
  mesh.castShadow = true;
  mesh.receiveShadow = true;
  return mesh;
}

/** Beams are all that three.js is timed on. @param {Scene} scene @param {number} index */
function makeBeam({ rig, pose }, index) {
  const color = new three.Color(...pose(0, index).color);
  const angle = three.MathUtils.degToRad(OUTER_ANGLE_DEGREES);
  const penumbra = 1 - INNER_ANGLE_DEGREES / OUTER_ANGLE_DEGREES;
  const beam = new three.SpotLight(
    color,
    BEAM_INTENSITY,
    rig.range,
    angle,
    penumbra,
    DECAY_EXPONENT,
  );
  beam.castShadow = rig.peerCasts;
  beam.shadow.mapSize.setScalar(BEAM_SHADOW_TEXELS);
  beam.shadow.camera.near = NEAR_BLOCKS;
  return beam;
}

/** @param {Scene} scene */
function makeCamera({ eye, look }) {
  const camera = new three.PerspectiveCamera(
    FIELD_OF_VIEW_DEGREES,
    WIDTH / HEIGHT,
    NEAR_BLOCKS,
    FAR_BLOCKS,
  );
  camera.position.set(...eye);
  camera.lookAt(...look);
  return camera;
}

/** @param {HTMLCanvasElement} canvas @param {Scene} scene @returns {import("./timing.js").Engine} */
export function start(canvas, scene) {
  const renderer = new three.WebGLRenderer({ canvas, antialias: false });
  renderer.shadowMap.enabled = scene.rig.peerCasts;
  renderer.shadowMap.type = three.PCFShadowMap;
  const camera = makeCamera(scene);
  const material = new three.MeshLambertMaterial({ vertexColors: true });
  const beams = Array.from({ length: scene.rig.count }, (_, index) => makeBeam(scene, index));
  const root = new three.Scene().add(
    new three.AmbientLight("white", AMBIENT_INTENSITY),
    ...scene.chunks.map((chunk) => makeMesh(chunk, material)),
    ...beams.flatMap((beam) => [beam, beam.target]),
  );

  /** @param {number} frame */
  function draw(frame) {
    for (const [index, beam] of beams.entries()) {
      const { position, target } = scene.pose(frame, index);
      beam.position.set(...position);
      beam.target.position.set(...target);
    }
    renderer.render(root, camera);
  }
  return { gl: renderer.getContext(), draw };
}
