// The village as a Sponge schematic, version 2, for the viewer.
import { gzipSync } from "node:zlib";
import { BLOCKS, SIZE } from "./grid.js";

const TAG = { end: 0, short: 2, int: 3, bytes: 7, compound: 10 };
const DATA_VERSION = 3465;

/** @param {number} size In bytes. @param {number} value */
function bigEndian(size, value) {
  const bytes = Buffer.alloc(size);
  bytes.writeIntBE(value, 0, size);
  return bytes;
}

/** @param {number} type @param {string} name @param {...Uint8Array} body */
function tag(type, name, ...body) {
  return Buffer.concat([bigEndian(1, type), bigEndian(2, name.length), Buffer.from(name), ...body]);
}

/** @param {string} name @param {Uint8Array[]} members */
function compound(name, members) {
  return tag(TAG.compound, name, ...members, bigEndian(1, TAG.end));
}

/** @param {import("./grid.js").Grid} grid */
export function encodeSchematic({ ids }) {
  const palette = BLOCKS.map(({ name }, id) => tag(TAG.int, `minecraft:${name}`, bigEndian(4, id)));
  return gzipSync(
    compound("Schematic", [
      tag(TAG.int, "Version", bigEndian(4, 2)),
      tag(TAG.int, "DataVersion", bigEndian(4, DATA_VERSION)),
      tag(TAG.short, "Width", bigEndian(2, SIZE.x)),
      tag(TAG.short, "Height", bigEndian(2, SIZE.y)),
      tag(TAG.short, "Length", bigEndian(2, SIZE.z)),
      tag(TAG.int, "PaletteMax", bigEndian(4, BLOCKS.length)),
      compound("Palette", palette),
      tag(TAG.bytes, "BlockData", bigEndian(4, ids.length), ids),
    ]),
  );
}
