// A bilateral upsample of the merged light of a crowd.
#include "bounce/upsample.glsl"
#include "crowds/cell.glsl"
#include "lights/point_shading.glsl"

#if defined(CROWDS) && defined(POINTS)
// How far a cell's depth may be from the pixel's: blocks, and a fraction of that depth.
const vec2 SAME_PLACE = vec2(0.6, 0.015);
const float STEEPEST_CHANGE = 0.2; // of the light; cells that differ by more have an edge between

// Adds the merged light at a pixel, and returns the points that are still to be shaded. That is all
// of `list` if no cell nearby is on such a surface, or if the edge of a shadow runs between them.
ivec2 add_crowd(inout Light light, Surface surface, ivec2 list) {
    if (u_has_crowds == 0 || list.x == list.y) {
        return list;
    }
    vec2 coord = (floor(gl_FragCoord.xy) - vec2(u_viewport.xy)) / float(CROWD_CELL_SIDE) - 0.5;
    ivec2 last = (u_viewport.zw - u_viewport.xy) / CROWD_CELL_SIDE;
    ivec4 corners = clamp(ivec2(floor(coord)).xyxy + ivec4(0, 0, 1, 1), ivec4(0), last.xyxy) +
                    ivec4(0, BOUNCE_SIDE, 0, BOUNCE_SIDE);
    mat4 cells =
        transpose(mat4(texel_at(u_bounce_axes, corners.xy), texel_at(u_bounce_axes, corners.zy),
                       texel_at(u_bounce_axes, corners.xw), texel_at(u_bounce_axes, corners.zw)));
    float depth = depth_of(surface.position);
    vec4 weights = bilinear_weights(coord) *
                   step(abs(cells[3] - depth), vec4(SAME_PLACE.x + SAME_PLACE.y * depth)) *
                   vec4(equal(bounce_surface_axes(cells[3]), uvec4(axis_number(surface.normal))));
    float heaviest = max(largest(weights.xyz), weights.w);
    if (heaviest == 0.0) {
        return list;
    }

    // Only cells that leave out the same points as the nearest one can be blended with it.
    bvec3 is_nearest = equal(weights.xyz, vec3(heaviest));
    mat4x2 all_slots = transpose(mat2x4(cells[0], cells[1]));
    vec2 slots = is_nearest.x   ? all_slots[0]
                 : is_nearest.y ? all_slots[1]
                 : is_nearest.z ? all_slots[2]
                                : all_slots[3];
    weights *= vec4(equal(cells[0], slots.xxxx)) * vec4(equal(cells[1], slots.yyyy));
    weights *= 1.0 / dot(weights, vec4(1.0));
    mat4 lights = mat4(texel_at(u_bounce_hues, corners.xy), texel_at(u_bounce_hues, corners.zy),
                       texel_at(u_bounce_hues, corners.xw), texel_at(u_bounce_hues, corners.zw));
    vec4 merged = lights * weights;
    float total = merged.r + merged.g + merged.b;
    vec4 apart = abs(vec4(1.0, 1.0, 1.0, 0.0) * lights - total) * sign(weights);
    if (max(largest(apart.xyz), apart.w) > STEEPEST_CHANGE * total) {
        return list;
    }
    vec3 hue = point_in(half_word_at(list.x)).ambient + 1.0e-3 * u_open_sky + TINY;
    add_light(light, merged.rgb, hue * (merged.a / largest(hue)), false);
    light.baked += merged.rgb * dot(cells[2], weights);
    uvec2 left = uvec2(unpack_slot(slots.x), unpack_slot(slots.y));
    return short_list(left, int(left.x != NO_SLOT) + int(left.y != NO_SLOT));
}
#endif
