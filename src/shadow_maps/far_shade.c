#include "shadow_maps/far_shade.h"

#include "shared/layouts.h"

#include <string.h>

#define TEXEL_WIDTH 2.0f /* blocks */
#define DEPTH_STEP 2.5f  /* blocks along the ground */
#define MIDDLE_DEPTH 128.0f
/* A caster shades only what lies this many blocks behind its middle, and so never itself. */
#define DEPTH_BIAS 12.0f

enum { SILHOUETTE_HEIGHT = 64 * SILHOUETTE_WORDS, BORDER = 2 /* texels around the casters */ };

/* In texels. */
static vec2s project(const SunAxes *axes, vec3s offset) {
    return (vec2s){{glms_vec3_dot(offset, axes->right) / TEXEL_WIDTH,
                    glms_vec3_dot(offset, axes->up) / TEXEL_WIDTH}};
}

static vec2s project_block(const SunAxes *axes, AfCoord block) {
    return project(axes, af_coord_to_vec3(af_coord_sub(block, axes->pivot)));
}

uint64_t af_silhouette_source_hash(const SunColumn *column, const SunAxes *axes) {
    return af_hash_mix(column->content_hash, af_hash_bytes(axes, sizeof *axes)) | 1U;
}

static uint32_t casting_row(const Section *section, int32_t y, int32_t z) {
    if (y < 0 || y > SECTION_MASK || z < 0 || z > SECTION_MASK) {
        return 0;
    }
    return section->opaque[y * AF_SECTION_SIDE + z] | section->closing[y * AF_SECTION_SIDE + z];
}

/* Blocks that are covered above and on all four sides add nothing. */
static uint32_t exposed_row(const Section *section, int32_t y, int32_t z) {
    const uint32_t row = casting_row(section, y, z);
    return row & ~(row << 1U & row >> 1U & casting_row(section, y + 1, z) &
                   casting_row(section, y, z - 1) & casting_row(section, y, z + 1));
}

static void add_section(Silhouette *silhouette, const Section *section, const SunAxes *axes) {
    const AfCoord first = af_coord_sub(af_first_block(section->at), silhouette->top);
    const vec2s step = project(axes, GLMS_XUP);
    for (int32_t row = 0; row < SECTION_ROWS; row++) {
        const AfCoord block = af_block_at_index(row * AF_SECTION_SIDE);
        const vec3s center = glms_vec3_adds(af_coord_to_vec3(af_coord_add(first, block)), 0.5f);
        const vec2s start = glms_vec2_sub(project(axes, center), silhouette->first);
        for (uint32_t bits = exposed_row(section, block.y, block.z); bits != 0; bits &= bits - 1) {
            const vec2s texel = glms_vec2_muladds(step, (float)af_lowest_bit(bits), start);
            const int32_t down = af_max((int32_t)-texel.y, 0);
            if (down < SILHOUETTE_HEIGHT) {
                silhouette->bits[af_clamp((int32_t)texel.x, 0, SILHOUETTE_WIDTH - 1)][down / 64] |=
                    (uint64_t)1 << (down % 64);
            }
        }
    }
}

void af_silhouette_make(Silhouette *silhouette, const SunBounds *bounds, const SunColumn *column,
                        const SunAxes *axes) {
    AfCoord top = af_first_block(column->at);
    top.y = column->cast_top;
    const vec2s along_x = project(axes, (vec3s){{AF_SECTION_SIDE, 0.0f, 0.0f}});
    const vec2s along_z = project(axes, (vec3s){{0.0f, 0.0f, AF_SECTION_SIDE}});
    const vec2s origin = project_block(axes, top);
    const vec2s corner = {{floorf(origin.x + fminf(along_x.x, 0.0f) + fminf(along_z.x, 0.0f)),
                           ceilf(origin.y + fmaxf(along_x.y, 0.0f) + fmaxf(along_z.y, 0.0f))}};
    *silhouette = (Silhouette){
        af_silhouette_source_hash(column, axes), top, glms_vec2_sub(corner, origin), {{0}}};
    for (uint32_t i = 0; i < column->section_count; i++) {
        const Section *section = af_block_cache_find(bounds->skyline->cache,
                                                     bounds->sections[column->first_section + i]);
        if (section && section->status == SECTION_LOADED) {
            add_section(silhouette, section, axes);
        }
    }
}

void af_far_shade_free(FarShade *shade, Host *host) {
    af_release(host, shade->merged);
    af_release(host, shade->words);
}

/* The texel of its first bit, as x and y. One that was made for older axes is merely moved. */
static AfCoord first_texel(const SunAxes *axes, const Silhouette *silhouette) {
    const vec2s corner = glms_vec2_add(project_block(axes, silhouette->top), silhouette->first);
    return (AfCoord){(int32_t)lrintf(corner.x), (int32_t)lrintf(corner.y) - 1, 0};
}

static uint8_t opacity_steps(float opacity) {
    return (uint8_t)lrintf(opacity * FAR_SHADE_OPAQUE);
}

static float depth_of(const FarShade *shade, vec3s from_center) {
    return glms_vec3_dot(from_center, af_sun_azimuth(shade->axes.toward)) / DEPTH_STEP +
           MIDDLE_DEPTH;
}

static void add_caster(FarShade *shade, const FarCaster *caster) {
    const Silhouette *silhouette = caster->silhouette;
    const AfRect rect = shade->texels;
    const AfCoord first = first_texel(&shade->axes, silhouette);
    const vec3s middle =
        af_relative(af_section_center(af_section_of(silhouette->top)), shade->center);
    const float depth = depth_of(shade, middle) - DEPTH_BIAS / DEPTH_STEP;
    const FarTexel own = {opacity_steps(caster->opacity),
                          caster->is_cast ? 0 : (uint8_t)glm_clamp(depth, 0.0f, UINT8_MAX),
                          caster->is_cast};
    for (int32_t i = 0; i < SILHOUETTE_WIDTH * SILHOUETTE_WORDS; i++) {
        const int32_t x = first.x + i / SILHOUETTE_WORDS - rect.x;
        const int32_t top = first.y - i % SILHOUETTE_WORDS * 64 - rect.y;
        uint64_t bits = silhouette->bits[i / SILHOUETTE_WORDS][i % SILHOUETTE_WORDS];
        for (; x > 0 && x < rect.width - 1 && bits != 0; bits &= bits - 1) {
            const int32_t y = top - af_lowest_bit(bits);
            if (y > 0 && y < rect.height - 1) {
                FarTexel *texel = &shade->merged[y * rect.width + x];
                *texel = (FarTexel){(uint8_t)af_max(texel->opacity, own.opacity),
                                    (uint8_t)af_max(texel->depth, own.depth),
                                    texel->is_cast || own.is_cast};
            }
        }
    }
}

/* Each word holds four texels, so that a shader can filter them with one fetch. */
static void pack(FarShade *shade) {
    const int32_t width = shade->texels.width;
    const int32_t count = width * shade->texels.height;
    const int32_t offsets[4] = {0, 1, width, width + 1};
    for (int32_t i = 0; i < count; i++) {
        FarTexel corners[4] = {{0}};
        int32_t darkest = 0;
        int32_t depth = 0;
        for (size_t corner = 0; corner < 4 && i + offsets[corner] < count; corner++) {
            corners[corner] = shade->merged[i + offsets[corner]];
            darkest = af_max(darkest, corners[corner].opacity);
            depth = af_max(depth, corners[corner].depth);
        }
        shade->words[i] = (uint32_t)depth << (4 * FAR_SHADE_BITS);
        for (uint32_t corner = 0; corner < 4; corner++) {
            const int32_t opacity = corners[corner].is_cast ? darkest : corners[corner].opacity;
            shade->words[i] |= (uint32_t)opacity << (corner * FAR_SHADE_BITS);
        }
    }
}

static int32_t silhouette_height(const Silhouette *silhouette) {
    for (int32_t word = SILHOUETTE_WORDS - 1; word >= 0; word--) {
        uint64_t bits = 0;
        for (size_t x = 0; x < SILHOUETTE_WIDTH; x++) {
            bits |= silhouette->bits[x][word];
        }
        if (bits != 0) {
            return 64 * word + af_highest_bit(bits) + 1;
        }
    }
    return 1;
}

static AfRect find_texels(const SunAxes *axes, AfCoord center, float radius,
                          const FarCaster *casters, uint32_t count) {
    Bounds all = af_no_bounds();
    for (const FarCaster *caster = casters; caster < casters + count; caster++) {
        const AfCoord first = first_texel(axes, caster->silhouette);
        all = af_bounds_union(
            all, (Bounds){{first.x, first.y + 1 - silhouette_height(caster->silhouette), 0},
                          {first.x + SILHOUETTE_WIDTH - 1, first.y, 0}});
    }
    const vec2s middle = project_block(axes, center);
    all =
        af_bounds_overlap(all, af_bounds_around((AfCoord){(int32_t)middle.x, (int32_t)middle.y, 0},
                                                (int32_t)(radius / TEXEL_WIDTH) + 1));
    if (af_bounds_empty(all)) {
        return (AfRect){0};
    }
    all = af_bounds_grown(all, BORDER);
    return (AfRect){all.min.x, all.min.y, af_bounds_size(all).x, af_bounds_size(all).y};
}

bool af_far_shade_merge(FarShade *shade, Host *host, const SunAxes *axes, AfCoord center,
                        float radius, const FarCaster *casters, uint32_t count) {
    uint64_t hash = af_hash_mix(af_hash_bytes(axes, sizeof *axes), af_coord_hash(center));
    for (const FarCaster *caster = casters; caster < casters + count; caster++) {
        hash = af_hash_mix(hash, caster->silhouette->source_hash +
                                     2U * opacity_steps(caster->opacity) + caster->is_cast);
    }
    if (hash == shade->content_hash) {
        return true;
    }
    const AfRect texels = find_texels(axes, center, radius, casters, count);
    const size_t area = (size_t)texels.width * (size_t)texels.height;
    const bool fits = area == 0 || (AF_RESERVE(host, shade->merged, area) &&
                                    AF_RESERVE(host, shade->words, area));
    shade->axes = *axes;
    shade->center = center;
    shade->texels = fits ? texels : (AfRect){0};
    shade->content_hash = fits ? hash : 0;
    if (shade->texels.width > 0) {
        memset(shade->merged, 0, area * sizeof *shade->merged);
        for (const FarCaster *caster = casters; caster < casters + count; caster++) {
            add_caster(shade, caster);
        }
        pack(shade);
    }
    return fits;
}

void af_far_shade_rows(const FarShade *shade, AfCoord origin, vec4s rows[3]) {
    const SunAxes *axes = &shade->axes;
    const vec2s texel = project_block(axes, origin);
    rows[0] = glms_vec4(glms_vec3_divs(axes->right, TEXEL_WIDTH),
                        texel.x - (float)shade->texels.x - 0.5f);
    rows[1] =
        glms_vec4(glms_vec3_divs(axes->up, TEXEL_WIDTH), texel.y - (float)shade->texels.y - 0.5f);
    rows[2] = glms_vec4(glms_vec3_divs(af_sun_azimuth(axes->toward), DEPTH_STEP),
                        depth_of(shade, af_coord_to_vec3(af_coord_sub(origin, shade->center))));
}

float af_far_shade_at(const FarShade *shade, AfPosition position) {
    const vec2s exact = project(&shade->axes, af_relative(position, shade->axes.pivot));
    const float x = exact.x - (float)shade->texels.x - 0.5f;
    const float y = exact.y - (float)shade->texels.y - 0.5f;
    if (x < 0.0f || y < 0.0f || x >= (float)(shade->texels.width - 1) ||
        y >= (float)(shade->texels.height - 1)) {
        return 1.0f;
    }
    const FarTexel *low = shade->merged + (int32_t)y * shade->texels.width + (int32_t)x;
    const FarTexel *high = low + shade->texels.width;
    const int32_t depth =
        af_max(af_max(low[0].depth, low[1].depth), af_max(high[0].depth, high[1].depth));
    if (depth_of(shade, af_relative(position, shade->center)) > (float)depth) {
        return 1.0f;
    }
    return 1.0f - glm_lerp(glm_lerp(low[0].opacity, low[1].opacity, x - floorf(x)),
                           glm_lerp(high[0].opacity, high[1].opacity, x - floorf(x)),
                           y - floorf(y)) /
                      FAR_SHADE_OPAQUE;
}
