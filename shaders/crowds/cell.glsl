// Where many points overlap, most give too little of the light for their shadows' edges to show.
// Those are shaded once for each small cell of pixels, and only the two that may matter are left to
// the pixel. Each cell accounts for all of its points, so nothing pops when that choice changes.
//
// The cells lie above the bounce in its two textures. A cell holds:
//
// - the merged light, and the peak of its lamps' ambient;
// - the slots of the points that it has left out, the baked fraction of its light, and its surface.
//   The surface has no axis if the cell's pixels must shade all of their points themselves.
#include "bounce/texel.glsl"

const uint NO_SLOT = 0x3FFFu;
const uint SLOT_EXPONENT = 120u << 23; // it puts every slot among a half float's normal numbers
const float BRIGHTEST_CROWD = 1000.0;  // keeps its light within a half float

float pack_slot(uint slot) {
    return uintBitsToFloat(SLOT_EXPONENT + (slot << HALF_FLOAT_SHIFT));
}

uint unpack_slot(float packed_slot) {
    return (floatBitsToUint(packed_slot) - SLOT_EXPONENT) >> HALF_FLOAT_SHIFT;
}
