#include "solids/page_table.h"

#include "ambient/ambient.h"

#include <string.h>

enum {
    WINDOW_RADIUS =
        24 /* sections; it matters only to orthographic views, which never fade lights */
};

/* While the table is being built, the first word of each page holds these flags. */
typedef enum Want { WANT_CLUSTERS = 1, WANT_IDS = 2, WANT_BAKED_LIGHT = 4 } Want;

void af_page_table_free(PageTable *pages, Host *host) {
    af_release(host, pages->records);
    af_release(host, pages->extra_baked);
}

void af_page_table_want_light(PageTable *pages, Bounds sections) {
    if (AF_RESERVE(pages->clusters->cache->host, pages->extra_baked,
                   pages->extra_baked_count + 1)) {
        pages->extra_baked[pages->extra_baked_count++] = sections;
    }
}

static Bounds sections_of_beam(const Beam *beam) {
    return af_sections_of(af_cone_bounds(&beam->cone, 0.0f));
}

static Bounds find_window(const PageTable *pages, const ViewContext *context,
                          bool has_baked_light) {
    const Lights *lights = context->lights;
    Bounds all = af_no_bounds();
    for (uint32_t i = 0; i < lights->visible.point_count; i++) {
        const VisibilityVolume *volume =
            &pages->clusters->volumes[lights->visible.points[i]->light.slot];
        all = af_bounds_union(all, af_sections_of(volume->lit));
    }
    for (uint32_t i = 0; has_baked_light && i < lights->visible.beam_count; i++) {
        all = af_bounds_union(all, sections_of_beam(lights->visible.beams[i]));
    }
    for (uint32_t i = 0; has_baked_light && i < pages->extra_baked_count; i++) {
        all = af_bounds_union(all, pages->extra_baked[i]);
    }
    const AfCoord eye = af_section_of(context->camera->block);
    if (af_bounds_empty(all)) {
        return af_bounds_around(eye, 0);
    }
    /* The point of the box that is nearest to the eye. */
    const AfCoord center = {af_clamp(eye.x, all.min.x, all.max.x),
                            af_clamp(eye.y, all.min.y, all.max.y),
                            af_clamp(eye.z, all.min.z, all.max.z)};
    return af_bounds_overlap(all, af_bounds_around(center, WINDOW_RADIUS));
}

static void want(PageTable *pages, Bounds sections, uint32_t wants) {
    sections = af_bounds_overlap(sections, pages->window);
    AF_EACH_IN(at, sections) {
        pages->records[af_bounds_index(pages->window, at)].words[0] |= wants;
    }
}

static void want_for_points(PageTable *pages, const Lights *lights, uint32_t wants) {
    for (uint32_t i = 0; i < lights->visible.point_count; i++) {
        const VisibilityVolume *volume =
            &pages->clusters->volumes[lights->visible.points[i]->light.slot];
        want(pages, af_sections_of(volume->lit), wants | (volume->has_shapes ? WANT_IDS : 0));
    }
}

static void want_for_beams(PageTable *pages, const Lights *lights) {
    for (uint32_t i = 0; i < lights->visible.beam_count; i++) {
        const Beam *beam = lights->visible.beams[i];
        const Bounds sections = af_bounds_overlap(sections_of_beam(beam), pages->window);
        AF_EACH_IN(at, sections) {
            if (af_cone_touches(&beam->cone, af_section_center(at), 0.5f * AF_SECTION_SIDE)) {
                pages->records[af_bounds_index(pages->window, at)].words[0] |= WANT_BAKED_LIGHT;
            }
        }
    }
}

/* Ids are needed off screen too, since shadows come from there. */
static Record page_for(PageTable *pages, const Camera *camera, AfCoord at, uint32_t wants) {
    const vec3s center = af_relative(af_section_center(at), camera->block);
    if (!af_camera_sees_sphere(camera, center, SECTION_RADIUS + 1.0f)) {
        wants &= WANT_IDS;
    }
    return (Record){{
        [PAGE_CLUSTERS] = wants & WANT_CLUSTERS ? af_clusters_address(pages->clusters, at) : 0,
        [PAGE_IDS] = wants & WANT_IDS ? af_id_bricks_address(pages->id_bricks, at) : 0,
        [PAGE_BAKED_BRICK] =
            wants & WANT_BAKED_LIGHT ? af_baked_bricks_number(pages->bricks, at) : 0,
    }};
}

bool af_page_table_update(PageTable *pages, BufferPool *records, const ViewContext *context) {
    const bool has_baked_light = af_ambient_has_baked_light(context->cache, context->view);
    const Bounds window = find_window(pages, context, has_baked_light);
    const size_t count = af_bounds_volume(window);
    if (!AF_RESERVE(records->host, pages->records, count) ||
        !af_pool_fit_records(records, &pages->span, count)) {
        return false;
    }
    pages->window = window;
    memset(pages->records, 0, count * sizeof(Record));
    want_for_points(pages, context->lights,
                    WANT_CLUSTERS | (has_baked_light ? WANT_BAKED_LIGHT : 0));
    if (has_baked_light) {
        want_for_beams(pages, context->lights);
    }
    for (; pages->extra_baked_count > 0; pages->extra_baked_count--) {
        want(pages, pages->extra_baked[pages->extra_baked_count - 1],
             has_baked_light ? WANT_BAKED_LIGHT : 0);
    }
    const AfAmbient estimated = {.kind = AF_AMBIENT_ESTIMATED};
    const uint32_t ambient = af_pack_color(af_ambient_of(context->cache, context->view, &(Light){0},
                                                         context->camera->position, &estimated));
    Record *page = pages->records;
    AF_EACH_IN(at, window) {
        if (page->words[0] != 0) {
            *page = page_for(pages, context->camera, at, page->words[0]);
            page->words[PAGE_AMBIENT] = ambient;
        }
        page++;
    }
    af_pool_write_records(records, af_record_address(pages->span), pages->records, count);
    return true;
}
