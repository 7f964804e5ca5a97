// Chromium on the system's OpenGL driver, with the working folder served to it and nothing else.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { chromium } from "playwright-core";

/** @typedef {import("./cases.js").Peer} Peer */

const HOST = "127.0.0.1";
const PATIENCE_MS = 120_000;

/** @type {Record<string, string>} */
const MEDIA_TYPES = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript" };

const CHROMIUM_FLAGS = [
  "--use-gl=angle",
  "--use-angle=gl",
  "--ignore-gpu-blocklist",
  "--disable-gpu-watchdog",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${HOST}`,
];

/** @type {import("node:http").RequestListener} */
function serveFile(request, reply) {
  const file = path.join(process.cwd(), new URL(request.url ?? "", `http://${HOST}`).pathname);
  readFile(file, (error, bytes) => {
    const type = MEDIA_TYPES[path.extname(file)] ?? "application/octet-stream";
    reply.writeHead(error ? 404 : 200, { "content-type": type }).end(bytes);
  });
}

/**
 * A peer whose shaders fail still gives a time, so any error on its page is fatal.
 * @param {import("playwright-core").Page} page @param {string} address @param {Peer} peer
 * @returns {ReturnType<typeof import("./page/timing.js").timePeer>}
 */
async function timeOnPage(page, address, peer) {
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    page.on("pageerror", reject);
    page.on(
      "console",
      (message) => message.type() === "error" && reject(new Error(message.text())),
    );
    setTimeout(() => reject(new Error(`${peer.engine} gave no time`)), PATIENCE_MS).unref();
  });
  const timing = page
    .goto(address)
    .then(() =>
      page.evaluate(async (asked) => (await import("./timing.js")).timePeer(asked), peer),
    );
  return Promise.race([failure, timing]);
}

export async function openBrowser() {
  const server = createServer(serveFile).listen(0, HOST).unref();
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    headless: false,
    chromiumSandbox: process.getuid?.() !== 0, // Chromium has no sandbox for root
    args: CHROMIUM_FLAGS,
  });
  return {
    /** @param {Peer} peer */
    async time(peer) {
      const page = await browser.newPage({ viewport: { width: 320, height: 200 } });
      const result = await timeOnPage(page, `http://${HOST}:${port}/page/index.html`, peer);
      await page.close();
      return result;
    },
    close: () => browser.close(),
  };
}
