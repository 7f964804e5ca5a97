// The place and the normal of a pixel's surface.
#include "screen/normal_from_depth.glsl"

#ifdef NORMALS
uniform sampler2D u_normals;
#endif

struct Surface {
    vec3 position; // just clear of the surface, whatever the errors
    vec3 normal;
    vec3 drawn_position; // where it is drawn, which is what distances are measured from
};

// The axis that a normal is closest to, from 1.
uint axis_number(vec3 normal) {
    bvec3 axis = least_axis(-abs(normal));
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

    // The way to the eye is always clear, even in a corner, where the normal's is not.
    vec3 toward_eye = footprint.nearer * (min(footprint.error, 0.1 * reversed_depth) +
                                          RASTER_ERROR * footprint.pixel_depth);
    float normal_offset = u_precision.x + RASTER_ERROR * footprint.pixel_width;
    return Surface(footprint.position + toward_eye + normal * normal_offset, normal,
                   footprint.position);
}
