#include "solids/page_table.h"

#include "ambient/ambient.h"

#include <string.h>

enum {
    /* In sections. It matters only to orthographic views, which never fade lights. */
    WINDOW_RADIUS = 24,
    COLORS_RADIUS = 2 /* sections around the eye whose colours serve beams and the sun */
};

void af_page_table_free(PageTable *pages, Host *host) {
    af_release(host, pages->records);
    af_release(host, pages->requests);
}

void af_page_table_request(PageTable *pages, Bounds sections, uint32_t wants) {
    if (wants != 0 && !af_bounds_empty(sections) &&
        AF_RESERVE(pages->clusters->cache->host, pages->requests, pages->request_count + 1)) {
        pages->requests[pages->request_count++] = (PageRequest){sections, wants};
    }
}

static Bounds sections_of_beam(const Beam *beam) {
    return af_sections_of(af_cone_bounds(&beam->cone, 0.0f));
}

static Bounds find_window(const PageTable *pages, const ViewContext *context,
                          bool has_baked_light) {
    const Lights *lights = context->lights;
    Bounds all = af_no_bounds();

    for (uint32_t i = 0; has_baked_light && i < lights->visible.beam_count; i++) {
        all = af_bounds_union(all, sections_of_beam(lights->visible.beams[i]));
    }
    for (uint32_t i = 0; i < pages->request_count; i++) {
        all = af_bounds_union(all, pages->requests[i].sections);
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

/* While the table is being built, the first word of each page holds what is wanted of it. */
static void take_requests(PageTable *pages) {
    for (; pages->request_count > 0; pages->request_count--) {
        const PageRequest *request = &pages->requests[pages->request_count - 1];
        const Bounds sections = af_bounds_overlap(request->sections, pages->window);
        AF_EACH_IN(at, sections) {
            pages->records[af_bounds_index(pages->window, at)].words[0] |= request->wants;
        }
    }
}

/* The blocks that a point lights border on the open ones that it shines through. */
static void request_for_points(PageTable *pages, const Lights *lights, uint32_t wants,
                               uint32_t of_blocks) {
    for (uint32_t i = 0; i < lights->visible.point_count; i++) {
        const VisibilityVolume *volume =
            &pages->clusters->volumes[lights->visible.points[i]->light.slot];
        af_page_table_request(pages, af_sections_of(volume->lit),
                              wants | (volume->has_shapes ? WANT_SHAPES : 0));
        af_page_table_request(pages, af_sections_of(af_bounds_grown(volume->lit, 1)),
                              of_blocks | (volume->desc.floods ? WANT_FLAGS : 0));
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

/* Shapes are needed off screen too, since shadows come from there. The sun needs many flags, which
 * would all be sent at once if they waited for the camera to turn to them. */
static Record page_for(PageTable *pages, const Camera *camera, AfCoord at, uint32_t wants) {
    const uint32_t anywhere = WANT_SHAPES | WANT_FLAGS;
    const vec3s center = af_relative(af_section_center(at), camera->block);
    if ((wants & ~anywhere) && !af_camera_sees_sphere(camera, center, SECTION_RADIUS + 1.0f)) {
        wants &= anywhere;
    }
    const uint32_t traits = (wants & WANT_SHAPES ? TRAIT_SHAPED : 0U) |
                            (wants & WANT_FLAGS ? TRAIT_EMITS | TRAIT_FOLIAGE : 0U) |
                            (wants & WANT_COLORS ? TRAIT_HAS_COLOR | TRAIT_EMITS : 0U);
    return (Record){{
        [PAGE_CLUSTERS] = wants & WANT_CLUSTERS ? af_clusters_address(pages->clusters, at) : 0,
        [PAGE_IDS] = traits != 0 ? af_id_bricks_address(pages->id_bricks, at, traits) : 0,
        [PAGE_BAKED_BRICK] =
            wants & WANT_BAKED_LIGHT ? af_baked_bricks_number(pages->bricks, at) : 0,
    }};
}

bool af_page_table_update(PageTable *pages, BufferPool *records, const ViewContext *context) {
    const bool has_baked_light = af_ambient_has_baked_light(context->cache, context->view);
    const uint32_t of_blocks =
        has_baked_light && context->cache->source.fill_levels ? 0 : WANT_COLORS;
    request_for_points(pages, context->lights,
                       WANT_CLUSTERS | (has_baked_light ? WANT_BAKED_LIGHT : 0), of_blocks);
    af_page_table_request(
        pages, af_bounds_around(af_section_of(context->camera->block), COLORS_RADIUS), of_blocks);
    const Bounds window = find_window(pages, context, has_baked_light);
    const size_t count = af_bounds_volume(window);
    if (!AF_RESERVE(records->host, pages->records, count) ||
        !af_pool_fit_records(records, &pages->span, count)) {
        pages->request_count = 0;
        return false;
    }
    pages->window = window;
    memset(pages->records, 0, count * sizeof(Record));
    take_requests(pages);
    if (has_baked_light) {
        want_for_beams(pages, context->lights);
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
