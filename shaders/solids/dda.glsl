// A voxel DDA through a point's visibility volume (Amanatides and Woo, "A Fast Voxel Traversal
// Algorithm", 1987).
#include "base/buffers.glsl"
#include "base/math.glsl"

struct Dda {
    ivec3 block;
    int bit; // the block's, in the word pool, at 16 to a word
    ivec3 signs;
    ivec3 jumps; // of `bit`, along each axis
    vec3 next;   // where the segment next crosses a face, 0..1
    vec3 stride;
};

// `volume` is a point's POINT_VOLUME field. Both ends of the segment must lie in that volume.
Dda dda_start(vec3 light, uint volume, vec3 from, vec3 along) {
    int radius = int(volume >> POINT_RADIUS_SHIFT) & 31;
    int row = (2 * radius + 16) & ~15;
    ivec3 spacing = ivec3(1, row * (2 * radius + 1), row);
    int address = int(volume & ((1u << POINT_RADIUS_SHIFT) - 1u)) * POOL_GRAIN;

    vec3 corner = floor(from);
    ivec3 within = (ivec3(corner - floor(light)) + radius) * spacing;
    vec3 rises = step(0.0, along);
    ivec3 signs = ivec3(2.0 * rises - 1.0);
    vec3 stride = 1.0 / (abs(along) + TINY);
    return Dda(ivec3(corner), 16 * address + within.x + within.y + within.z, signs, signs * spacing,
               (abs(corner + rises - from) + TINY) * stride, stride);
}

uint dda_visibility(Dda dda) {
    return word_at(dda.bit >> 4) >> (dda.bit & 15) & VIS_SHAPED;
}

bool dda_has_more(Dda dda) {
    return smallest(dda.next) < 1.0;
}

void dda_step(inout Dda dda) {
    bvec3 axis = least_axis(dda.next);
    dda.next = mix(dda.next, dda.next + dda.stride, axis);
    dda.bit += axis.x ? dda.jumps.x : axis.y ? dda.jumps.y : dda.jumps.z;
    dda.block += ivec3(axis) * dda.signs;
}

// Steps for as long as blocks are partly visible, and returns the visibility of the block that it
// stops in.
uint dda_while_partial(inout Dda dda) {
    uint visibility;
    bool goes_on;
    do {
        visibility = dda_visibility(dda);
        goes_on = visibility == VIS_PARTIAL && dda_has_more(dda);
        if (goes_on) {
            dda_step(dda);
        }
    } while (goes_on);
    return visibility;
}
