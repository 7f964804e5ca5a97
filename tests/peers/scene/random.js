/** The Mulberry32 generator, so that a seed gives the same village everywhere. */
export class Random {
  /** @param {number} seed */
  constructor(seed) {
    this.state = seed | 0;
  }

  /** @returns {number} From 0 up to 1. */
  share() {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), 1 | this.state);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  /** Both ends are included. @param {number} lowest @param {number} highest */
  whole(lowest, highest) {
    return lowest + Math.floor(this.share() * (highest - lowest + 1));
  }
}
