// A voxel DDA through a point's visibility volume (Amanatides and Woo, "A Fast Voxel Traversal
// Algorithm", 1987).
#include "base/buffers.glsl"
#include "base/math.glsl"

struct Dda {
    ivec3 block;
    int bit;        // the block's, in the word pool, at 16 to a word
    int row, layer; // what `bit` changes by along z, and along y
    vec3 next;      // where the segment next crosses a face, 0..1
    vec3 inverse_along;
};

// `volume` is a point's POINT_VOLUME field. Both ends of the segment must lie in that volume.
Dda dda_start(vec3 light, uint volume, vec3 from, vec3 along) {
    int radius = int(volume >> POINT_RADIUS_SHIFT) & 31;
    int row = (2 * radius + 16) & ~15;
    int layer = row * (2 * radius + 1);
    int address = int(volume & ((1u << POINT_RADIUS_SHIFT) - 1u)) * POOL_GRAIN;

    vec3 from_light_block = from - floor(light);
    vec3 corner = floor(from_light_block);
    ivec3 within = ivec3(corner) + radius;
    int bit = 16 * address + within.x + within.y * layer + within.z * row;
    vec3 inverse_along = reciprocal(along);
    vec3 to_faces = abs(corner + step(0.0, inverse_along) - from_light_block) + TINY;
    return Dda(ivec3(corner + floor(light)), bit, row, layer, to_faces * abs(inverse_along),
               inverse_along);
}

uint dda_visibility(Dda dda) {
    return word_at(dda.bit >> 4) >> (dda.bit & 15) & VIS_SHAPED;
}

bool dda_has_more(Dda dda) {
    return smallest(dda.next) < 1.0;
}

// The sign and the stride are worked out for the one axis that is crossed. A table of them for all
// three would take six more registers.
void dda_step(inout Dda dda) {
    bvec3 axis = least_axis(dda.next);
    float stride = on_axis(dda.inverse_along, axis);
    int direction = stride > 0.0 ? 1 : -1;
    dda.next = mix(dda.next, dda.next + abs(stride), axis);
    dda.bit += direction * (axis.x ? 1 : axis.y ? dda.layer : dda.row);
    dda.block += ivec3(axis.x ? direction : 0, axis.y ? direction : 0, axis.z ? direction : 0);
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
