// The place and the normal of a pixel's surface, from depth alone.
#include "view.glsl"

#ifdef NORMALS
uniform sampler2D u_normals;
#endif

const float RELATIVE_DEPTH_ERROR = 1.0e-6;
const float RASTER_ERROR = 0.02; // pixels by which a rasteriser may move a triangle
const float LARGEST_MISFIT = 2.0;

struct Surface {
    vec3 place; // just clear of the surface, whatever the errors
    vec3 normal;
    vec3 shown; // where it is drawn, which is what distances are measured from
};

// The axis that a normal is closest to, from 1.
uint axis_number(vec3 normal) {
    bvec3 axis = least_axis(-abs(normal));
    return axis.x ? 1u : axis.y ? 2u : 3u;
}

// Nearness is linear across a plane's pixels. Returns its slope (x) on whichever side it bends
// least, and how much it bends there (y).
vec2 slope_along(ivec2 pixel, int sample_index, int axis, float here) {
    ivec2 stride = ivec2(1 - axis, axis);
    vec4 around;
    for (int i = 0; i < 4; i++) {
        ivec2 neighbour = pixel + stride * (i < 2 ? i - 2 : i - 1);
        bool is_inside =
            i < 2 ? neighbour[axis] >= u_viewport[axis] : neighbour[axis] <= u_viewport[axis + 2];
        float nearness = nearness_at(is_inside ? neighbour : pixel, sample_index);
        around[i] = is_inside ? nearness - here : 1.0;
    }
    vec3 slopes = 0.5 * vec3(-around.x, around.z - around.y, around.w);
    vec3 bends =
        abs(vec3(around.x - 2.0 * around.y, around.y + around.z, around.w - 2.0 * around.z));
    vec2 best = vec2(dot(vec3(least_axis(bends)), slopes), smallest(bends));
    // A face that is two pixels wide bends everywhere.
    float gentlest = abs(around.y) < abs(around.z) ? -around.y : around.z;
    return abs(gentlest) < 0.25 * best.y ? vec2(gentlest, abs(gentlest)) : best;
}

// `across` and `up` are how the place moves with the pixel, and `nearer` with nearness. Most faces
// in a voxel game look along an axis, so a normal that may do so, does.
vec3 normal_from_depth(vec2 slope_x, vec2 slope_y, vec3 across, vec3 up, vec3 nearer, float error) {
    vec3 tangent_x = across + slope_x.x * nearer;
    vec3 tangent_y = up + slope_y.x * nearer;
    vec2 trust = 1.0 / (error + vec2(slope_x.y, slope_y.y));
    vec3 misfits = (abs(tangent_x) * trust.x + abs(tangent_y) * trust.y) / (abs(nearer) + TINY);
    vec3 normal = smallest(misfits) < LARGEST_MISFIT ? vec3(least_axis(misfits))
                                                     : cross(tangent_x, tangent_y);
    return normal * (dot(normal, nearer) < 0.0 ? -1.0 : 1.0);
}

Surface surface_at(ivec2 pixel, int sample_index, float nearness) {
    vec4 place = unproject(sample_position(pixel, sample_index), nearness);
    mat4 steps = u_place_from_pixel;
    vec3 across = (steps[0].xyz - place.xyz * steps[0].w) * place.w;
    vec3 up = (steps[1].xyz - place.xyz * steps[1].w) * place.w;
    vec3 nearer = (steps[2].xyz - place.xyz * steps[2].w) * place.w;
    float error = u_depth.z + RELATIVE_DEPTH_ERROR * nearness;
#ifdef NORMALS
    vec3 normal = texelFetch(u_normals, pixel, 0).xyz - 0.5;
#else
    vec3 normal =
        normal_from_depth(slope_along(pixel, sample_index, 0, nearness),
                          slope_along(pixel, sample_index, 1, nearness), across, up, nearer, error);
#endif
    normal *= inversesqrt(max(dot(normal, normal), 1.0e-36));

    // The way to the eye is always clear, even in a corner, where the normal's is not.
    float slack = RASTER_ERROR * length(across);
    vec3 toward_eye =
        nearer * (min(error, 0.1 * nearness) + slack * inversesqrt(dot(nearer, nearer)));
    return Surface(place.xyz + toward_eye + normal * (u_precision.x + slack), normal, place.xyz);
}
