// node measure.js VIEWER SEED [CASE...]: `compare` runs this in its working folder.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { openBrowser } from "./browser.js";
import { CASES, describe } from "./cases.js";
import { HEIGHT, PATH_FRAMES, WIDTH } from "./rigs.js";
import { generate } from "./scene/generate.js";

/** @typedef {import("./cases.js").Peer} Peer */
/** @typedef {Awaited<ReturnType<typeof openBrowser>>} Browser */

const DATA = "data";
const PICTURES = "pictures";
const NO_VIEWER = "-";

/** The unlit frames' times, by description. @type {Map<string, number>} */
const unlitTimes = new Map();

/** @param {Browser} browser @param {Peer} peer */
async function peerFrameMs(browser, peer) {
  const { frameMs, picture } = await browser.time(peer);
  writeFileSync(`${PICTURES}/${describe(peer)}.png`, picture, "base64");
  return frameMs;
}

/** @param {Browser} browser @param {Peer} peer */
async function peerAddedMs(browser, peer) {
  const unlit = { engine: peer.engine, rig: "unlit", forward: peer.forward };
  const unlitMs = unlitTimes.get(describe(unlit)) ?? (await peerFrameMs(browser, unlit));
  unlitTimes.set(describe(unlit), unlitMs);
  return (await peerFrameMs(browser, peer)) - unlitMs;
}

/** @param {Browser} browser @param {Peer[]} peers */
async function fastestOf(browser, peers) {
  const results = [];
  for (const peer of peers) {
    results.push({ peer, addedMs: await peerAddedMs(browser, peer) });
  }
  return results.sort((first, second) => first.addedMs - second.addedMs)[0];
}

/** @param {string} viewer @param {string} name @returns {number} */
function libraryAddedMs(viewer, name) {
  const stage = [`${DATA}/${name}.json`, "--size", `${WIDTH}x${HEIGHT}`];
  const report = execFileSync(viewer, [...stage, "--bench", "--frames", `${PATH_FRAMES}`]);
  execFileSync(viewer, [...stage, "--screenshot", `${PICTURES}/altflux-${name}.png`]);
  return JSON.parse(report.toString()).added_ms;
}

/** @param {string[]} cells */
function printRow(cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

/**
 * @param {Browser} browser @param {string} viewer @param {string} name
 * @returns {Promise<boolean>} Whether the library missed the goal.
 */
async function compareCase(browser, viewer, name) {
  const { goal, peers } = CASES[name];
  const { peer, addedMs } = await fastestOf(browser, peers);
  const cells = [name, describe(peer), addedMs.toFixed(1)];
  if (viewer === NO_VIEWER) {
    printRow([...cells, "", "", `${goal}×`]);
    return false;
  }
  const libraryMs = libraryAddedMs(viewer, name);
  const ratio = addedMs / libraryMs;
  const isMet = ratio >= goal;
  printRow([
    ...cells,
    libraryMs.toFixed(1),
    `${ratio.toFixed(1)}×`,
    `${goal}×: ${isMet ? "met" : "missed"}`,
  ]);
  return !isMet;
}

/** @param {string} reason @returns {never} */
function refuse(reason) {
  console.error(reason);
  process.exit(2);
}

/** @param {string[]} words */
function readArguments([viewer, seed, ...names]) {
  if (!/^\d{1,9}$/.test(seed)) {
    refuse(`SEED must be a whole number of up to 9 digits, not "${seed}"`);
  }
  const unknown = names.find((name) => !Object.hasOwn(CASES, name));
  if (unknown !== undefined) {
    refuse(`There is no case called ${unknown}. The cases are: ${Object.keys(CASES).join(" ")}`);
  }
  return { viewer, seed: Number(seed), names: names.length > 0 ? names : Object.keys(CASES) };
}

const { viewer, seed, names } = readArguments(process.argv.slice(2));
generate(DATA, seed);
mkdirSync(PICTURES, { recursive: true });
const browser = await openBrowser();
try {
  const headings = ["Case", "Fastest peer", "Peer adds, ms", "Library adds, ms", "Ratio", "Goal"];
  printRow(headings);
  printRow(headings.map(() => "---"));
  for (const name of names) {
    if (await compareCase(browser, viewer, name)) {
      process.exitCode = 1;
    }
  }
  console.log(`\nThe pictures are in ${path.resolve(PICTURES)}`);
} finally {
  await browser.close();
}
