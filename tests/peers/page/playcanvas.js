// The scene in PlayCanvas.
import * as playcanvas from "playcanvas";
import {
  FIELD_OF_VIEW_DEGREES,
  HEIGHT,
  INNER_ANGLE_DEGREES,
  OUTER_ANGLE_DEGREES,
  WIDTH,
} from "../rigs.js";
import { BEAM_SHADOW_TEXELS, FAR_BLOCKS, NEAR_BLOCKS, POINT_SHADOW_TEXELS } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("../cases.js").Peer} Peer */

const AMBIENT = 0.25;
const FRAME_SECONDS = 0.016;
const USUAL_CELLS = [32, 8, 32];
const MAX_LIGHTS = 256;
const MAX_LIGHTS_PER_CELL = 128;

/**
 * By rig. An atlas is as small as gives each light a shadow map of its full size.
 * @type {Record<string, {atlasTexels: number, intensity: number}>}
 */
const TUNING = {
  unlit: { atlasTexels: 1024, intensity: 0 },
  beam1: { atlasTexels: 1024, intensity: 2 },
  beam8: { atlasTexels: 3072, intensity: 2 },
  point16: { atlasTexels: 3072, intensity: 1.3 },
  point64: { atlasTexels: 6144, intensity: 1.3 },
  point256: { atlasTexels: 1024, intensity: 0.5 },
};

/** @param {playcanvas.Application} application @param {Scene} scene @param {Peer} peer */
function setUpLighting(application, { rig }, peer) {
  application.scene.clusteredLightingEnabled = !peer.forward;
  application.scene.ambientLight = new playcanvas.Color(AMBIENT, AMBIENT, AMBIENT);
  Object.assign(application.scene.lighting, {
    shadowsEnabled: rig.peerCasts,
    shadowType: playcanvas.SHADOW_PCF3_32F,
    shadowAtlasResolution: TUNING[rig.name].atlasTexels,
    cells: new playcanvas.Vec3(peer.cells ?? USUAL_CELLS),
    maxLights: MAX_LIGHTS,
    maxLightsPerCell: playcanvas.math.clamp(rig.count, 1, MAX_LIGHTS_PER_CELL),
  });
}

/**
 * @param {playcanvas.Application} application
 * @param {"camera" | "render" | "light"} component
 * @param {object} settings
 */
function addEntity(application, component, settings) {
  const entity = new playcanvas.Entity();
  entity.addComponent(component, settings);
  application.root.addChild(entity);
  return entity;
}

/** @param {playcanvas.Application} application @param {Scene} scene */
function addCamera(application, { eye, look }) {
  const entity = addEntity(application, "camera", {
    fov: FIELD_OF_VIEW_DEGREES,
    nearClip: NEAR_BLOCKS,
    farClip: FAR_BLOCKS,
    clearColor: playcanvas.Color.BLACK,
  });
  entity.setPosition(...eye);
  entity.lookAt(...look);
  return entity;
}

/** @param {playcanvas.Application} application @param {Scene} scene */
function addChunks(application, { chunks }) {
  const material = new playcanvas.StandardMaterial();
  material.diffuseVertexColor = true;
  material.useSkybox = false;
  material.update();
  for (const chunk of chunks) {
    const mesh = new playcanvas.Mesh(application.graphicsDevice);
    mesh.setPositions(chunk.positions);
    mesh.setNormals(chunk.normals);
    mesh.setColors32(chunk.colors);
    mesh.setIndices(chunk.indices);
    mesh.update();
    const meshInstances = [new playcanvas.MeshInstance(mesh, material)];
    const settings = { meshInstances, castShadows: true, receiveShadows: true };
    addEntity(application, "render", settings).setPosition(...chunk.center);
  }
  const layer = application.scene.layers.getLayerByName("World");
  layer.opaqueSortMode = playcanvas.SORTMODE_FRONT2BACK;
}

/** @param {playcanvas.Application} application @param {Scene} scene @param {number} index */
function addLight(application, { rig, pose }, index) {
  return addEntity(application, "light", {
    type: rig.isBeam ? "spot" : "omni",
    color: new playcanvas.Color(...pose(0, index).color),
    intensity: TUNING[rig.name].intensity,
    range: rig.range,
    innerConeAngle: INNER_ANGLE_DEGREES,
    outerConeAngle: OUTER_ANGLE_DEGREES,
    castShadows: rig.peerCasts,
    shadowType: playcanvas.SHADOW_PCF3_32F,
    shadowResolution: rig.isBeam ? BEAM_SHADOW_TEXELS : POINT_SHADOW_TEXELS,
    shadowBias: 0.2,
    normalOffsetBias: 0.1,
  });
}

/** @param {playcanvas.Application} application @param {playcanvas.Entity} camera */
function addHazeAndBloom(application, camera) {
  const effects = new playcanvas.CameraFrame(application, camera.camera);
  Object.assign(effects.bloom, { intensity: 0.03, blurLevel: 5 });
  Object.assign(effects.volumetricFog, {
    enabled: true,
    localOmniLights: true,
    localSpotLights: true,
    heightFalloff: 0,
    maxDistance: 64,
    density: 0.01,
    localIntensity: 8,
  });
  effects.update();
}

/** @param {playcanvas.Entity[]} lights @param {Scene} scene @param {number} frame */
function moveLights(lights, { rig, pose }, frame) {
  for (const [index, light] of lights.entries()) {
    const { position, target } = pose(frame, index);
    light.setPosition(...position);
    if (rig.isBeam) {
      light.lookAt(...target);
      light.rotateLocal(90, 0, 0); // a spot shines down its own y axis
    }
  }
}

/**
 * @param {HTMLCanvasElement} canvas @param {Scene} scene @param {Peer} peer
 * @returns {import("./timing.js").Engine}
 */
export function start(canvas, scene, peer) {
  const graphicsDeviceOptions = { antialias: false, alpha: false, stencil: false };
  const application = new playcanvas.Application(canvas, { graphicsDeviceOptions });
  application.setCanvasResolution(playcanvas.RESOLUTION_FIXED, WIDTH, HEIGHT);
  setUpLighting(application, scene, peer);
  const camera = addCamera(application, scene);
  addChunks(application, scene);
  const lights = Array.from({ length: scene.rig.count }, (_, index) =>
    addLight(application, scene, index),
  );
  if (peer.air) {
    addHazeAndBloom(application, camera);
  }

  /** @param {number} frame */
  function draw(frame) {
    moveLights(lights, scene, frame);
    application.update(FRAME_SECONDS);
    application.render();
  }
  return { gl: application.graphicsDevice.gl, draw };
}
