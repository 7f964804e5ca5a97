// The position and the normal of a pixel's surface.
#include "lights/light.glsl"
#include "screen/normal_from_depth.glsl"

#ifdef NORMALS
uniform sampler2D u_normals;
#endif

bvec3 nearest_axis(vec3 normal) {
    return least_axis(-abs(normal));
}

// The same axis as a number, from 1.
uint axis_number(vec3 normal) {
    bvec3 axis = nearest_axis(normal);
    return axis.x ? 1u : axis.y ? 2u : 3u;
}

Surface surface_at(ivec2 pixel, int sample_index, float reversed_depth) {
    Footprint footprint = footprint_at(sample_position(pixel, sample_index), reversed_depth);
#ifdef NORMALS
    vec3 normal = texelFetch(u_normals, pixel, 0).xyz - 0.5;
#else
    vec3 normal = normal_from_depth(pixel, sample_index, reversed_depth, footprint);
#endif
    normal *= inversesqrt(max(dot(normal, normal), 1.0e-36));

    // An offset toward the eye always leaves the solid, even in a corner, where one along the
    // normal may not.
    vec3 toward_eye = footprint.nearer * (min(footprint.error, 0.1 * reversed_depth) +
                                          RASTER_ERROR * footprint.pixel_depth);
    float normal_offset = u_surface_offset + RASTER_ERROR * footprint.pixel_width;
    return Surface(footprint.position + toward_eye + normal * normal_offset, normal,
                   footprint.position);
}
