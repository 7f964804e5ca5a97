// Walking a segment through a point's reach, one face at a time (Amanatides and Woo, "A Fast Voxel
// Traversal Algorithm", 1987).
#include "base/buffers.glsl"
#include "base/math.glsl"

struct Walk {
    ivec3 block;
    int bit; // the block's, in the word pool, at 16 to a word
    ivec3 signs;
    ivec3 jumps; // of `bit`, along each axis
    vec3 next;   // where the segment next crosses a face, 0..1
    vec3 stride;
};

// `reach` is the word of a point's record that says where its reach is. Both ends lie in there.
Walk walk_start(vec3 light, uint reach, vec3 from, vec3 along) {
    int radius = int(reach >> POINT_RADIUS_SHIFT) & 31;
    int row = (2 * radius + 16) & ~15;
    ivec3 spacing = ivec3(1, row * (2 * radius + 1), row);
    int address = int(reach & ((1u << POINT_RADIUS_SHIFT) - 1u)) * POOL_GRAIN;

    vec3 corner = floor(from);
    ivec3 within = (ivec3(corner - floor(light)) + radius) * spacing;
    vec3 rises = step(0.0, along);
    ivec3 signs = ivec3(2.0 * rises - 1.0);
    vec3 stride = 1.0 / (abs(along) + TINY);
    return Walk(ivec3(corner), 16 * address + within.x + within.y + within.z, signs,
                signs * spacing, (abs(corner + rises - from) + TINY) * stride, stride);
}

uint walk_reach(Walk walk) {
    return word_at(walk.bit >> 4) >> (walk.bit & 15) & REACH_SHAPED;
}

bool walk_has_more(Walk walk) {
    return smallest(walk.next) < 1.0;
}

void walk_step(inout Walk walk) {
    bvec3 axis = least_axis(walk.next);
    walk.next = mix(walk.next, walk.next + walk.stride, axis);
    walk.bit += axis.x ? walk.jumps.x : axis.y ? walk.jumps.y : walk.jumps.z;
    walk.block += ivec3(axis) * walk.signs;
}

// Goes on for as long as blocks are open, and returns the reach of the one that it stops in.
uint walk_while_open(inout Walk walk) {
    uint reach;
    bool goes_on;
    do {
        reach = walk_reach(walk);
        goes_on = reach == REACH_OPEN && walk_has_more(walk);
        if (goes_on) {
            walk_step(walk);
        }
    } while (goes_on);
    return reach;
}
