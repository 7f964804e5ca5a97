// Times one peer, inside the browser.
import { HEIGHT, PATH_FRAMES, WIDTH } from "../rigs.js";
import { loadScene } from "./scene.js";

/** @typedef {{gl: WebGL2RenderingContext, draw: (frame: number) => void}} Engine */

const PAUSES_MS = [100, 100, 300];
const WARM_UP_FRAMES = 3;
const LEAST_FRAMES = 7;
const ENOUGH_MS = 2200;

/** Reading a pixel is how WebGL waits for a frame. @param {Engine} engine @param {number} frame */
function timeFrame({ gl, draw }, frame) {
  const start = performance.now();
  draw(frame);
  const bound = gl.getParameter(gl.FRAMEBUFFER_BINDING);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  gl.bindFramebuffer(gl.FRAMEBUFFER, bound);
  return performance.now() - start;
}

/** Plays the end of the lights' paths, with pauses in which shaders compile. @param {Engine} engine */
async function warmUp(engine) {
  let frame = PATH_FRAMES - WARM_UP_FRAMES - PAUSES_MS.length;
  for (const pause of PAUSES_MS) {
    timeFrame(engine, frame++);
    await new Promise((resume) => setTimeout(resume, pause));
  }
  while (frame < PATH_FRAMES) {
    timeFrame(engine, frame++);
  }
}

/** It never yields, so that the page's compositor cannot run between frames. @param {Engine} engine */
function medianFrameMs(engine) {
  const times = [];
  let totalMs = 0;
  for (
    let frame = 0;
    frame < PATH_FRAMES && (frame < LEAST_FRAMES || totalMs < ENOUGH_MS);
    frame++
  ) {
    times.push(timeFrame(engine, frame));
    totalMs += times[frame];
  }
  return times.sort((first, second) => first - second)[Math.floor(times.length / 2)];
}

/**
 * @param {import("../cases.js").Peer} peer
 * @returns {Promise<{frameMs: number, picture: string}>} The picture is a PNG in base 64.
 */
export async function timePeer(peer) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  document.body.append(canvas);
  const { start } = await import(`./${peer.engine}.js`);
  /** @type {Engine} */
  const engine = start(canvas, await loadScene(peer.rig), peer);
  await warmUp(engine);
  const frameMs = medianFrameMs(engine);
  timeFrame(engine, 0);
  return { frameMs, picture: canvas.toDataURL().split(",")[1] };
}
