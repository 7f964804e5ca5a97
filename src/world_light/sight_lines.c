#include "world_light/sight_lines.h"

#include "blocks/dda.h"

#include <cglm/struct.h>

enum { RAYS_PER_FRAME = 16, SETTLING_RAYS = 1024, SEQUENCE_LENGTH = 4096 };

/* Roberts's R2 sequence, from -1 to 1. The square crowds it toward 0. */
static float spread(uint32_t index, float step) {
    const float place = 2.0f * fmodf((float)(index % SEQUENCE_LENGTH) * step + 0.5f, 1.0f) - 1.0f;
    return place * fabsf(place);
}

static bool is_buried(const Skyline *skyline, AfCoord at) {
    const SkylineColumn *column = af_skyline_find(skyline, at);
    return column && column->is_loaded && at.y >= af_world_bottom(skyline->cache) &&
           at.y < (column->lowest_height - 1) >> SECTION_SHIFT;
}

static void cast(SectionMap *seen, const Skyline *skyline, AfPosition from, vec3s along) {
    BlockCache *cache = skyline->cache;
    Dda ray = af_dda_start(cache, READ_NEVER, from, along);
    AfCoord at = af_section_of(ray.block);
    while (!(af_dda_traits(&ray) & TRAIT_OPAQUE) && af_dda_step(&ray)) {
        if (af_coord_equal(at, af_section_of(ray.block))) {
            continue;
        }
        at = af_section_of(ray.block);
        if (is_buried(skyline, at) &&
            (!af_section_map_use(seen, cache->host, at, cache->clock->frame) || !ray.section)) {
            return;
        }
    }
}

void af_cast_sight_lines(SectionMap *seen, const Skyline *skyline, const Camera *camera,
                         float distance) {
    const Clock *clock = skyline->cache->clock;
    const mat4s block_from_clip = af_matrix_to_floats(&camera->block_from_clip);
    const uint32_t first = clock->settling ? 0 : clock->frame * RAYS_PER_FRAME;
    for (uint32_t i = 0; i < (clock->settling ? SETTLING_RAYS : RAYS_PER_FRAME); i++) {
        const vec4s on_near_plane = glms_mat4_mulv(
            block_from_clip,
            (vec4s){{spread(first + i, 0.7548777f), spread(first + i, 0.5698403f), 1.0f, 1.0f}});
        const vec3s start = glms_vec3_divs(glms_vec3(on_near_plane), on_near_plane.w);
        const vec3s away =
            glms_vec3_sub(glms_vec3_scale(start, camera->eye.w), glms_vec3(camera->eye));
        if (glms_vec3_norm(start) < distance) {
            cast(seen, skyline, af_moved(af_corner_of(camera->block), start),
                 glms_vec3_scale_as(away, distance - glms_vec3_norm(start)));
        }
    }
}
