// Writes one village and its lights twice over: as arrays for the peers, and as stages for the viewer.
import { mkdirSync, writeFileSync } from "node:fs";
import { FIELD_OF_VIEW_DEGREES, INNER_ANGLE_DEGREES, OUTER_ANGLE_DEGREES, RIGS } from "../rigs.js";
import { EYE, LOOK, animateRig, packLights } from "./lights.js";
import { meshVillage } from "./mesh.js";
import { Random } from "./random.js";
import { encodeSchematic } from "./schematic.js";
import { buildVillage } from "./village.js";

/** @typedef {import("../rigs.js").Rig} Rig */
/** @typedef {import("./lights.js").Pose} Pose */

const VILLAGE_FILE = "village.schem";
const MIDNIGHT_TICK = 18000;

/** @param {Rig} rig @param {Pose[]} poses One light's, by frame. */
function stageLight({ isBeam, range }, poses) {
  const { position, direction, color } = poses[0];
  const cone = { direction, inner_angle: INNER_ANGLE_DEGREES, outer_angle: OUTER_ANGLE_DEGREES };
  const path = poses.map((pose) =>
    isBeam ? [...pose.position, ...pose.direction] : pose.position,
  );
  return { position, color, range, ...(isBeam ? cone : {}), path };
}

/** @param {string} folder @param {Rig} rig @param {Pose[][]} frames */
function writeStages(folder, rig, frames) {
  const paths = frames[0].map((_, index) => frames.map((poses) => poses[index]));
  const stage = {
    blocks: VILLAGE_FILE,
    camera: { eye: EYE, look: LOOK, fov: FIELD_OF_VIEW_DEGREES },
    time: MIDNIGHT_TICK,
    emitters: false,
    [rig.isBeam ? "beams" : "points"]: paths.map((poses) => stageLight(rig, poses)),
  };
  const plain = { ...stage, haze: 0, dust: 0, bloom: 0, bounce: 0 };
  const withAir = { ...stage, dust: 0, bounce: 0 };
  writeFileSync(`${folder}/${rig.name}.json`, JSON.stringify(plain));
  writeFileSync(`${folder}/${rig.name}-air.json`, JSON.stringify(withAir));
}

/** @param {string} folder @param {number} seed */
export function generate(folder, seed) {
  const random = new Random(seed);
  const grid = buildVillage(random);
  const mesh = meshVillage(grid, random);
  const animations = RIGS.map((rig) => animateRig(grid, random, rig));

  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/mesh.bin`, mesh);
  writeFileSync(`${folder}/lights.bin`, packLights(animations));
  writeFileSync(`${folder}/${VILLAGE_FILE}`, encodeSchematic(grid));
  for (const [index, rig] of RIGS.entries()) {
    if (rig.count > 0) {
      writeStages(folder, rig, animations[index]);
    }
  }
}
