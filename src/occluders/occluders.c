#include "occluders/occluders.h"

#include "frame/entity_box.h"

#define LONGEST_LEAD 32.0f /* blocks */
#define FILTER_MARGIN 0.5f /* blocks outside the cone that the shadow filter may look at */

enum { MARGIN_PERIOD = 4 /* frames between looks at one beam's margin */ };

static bool touches_section(const Cone *cone, AfCoord at, float margin) {
    return af_cone_touches(cone, af_section_center(at), 0.5f * AF_SECTION_SIDE + margin);
}

/* All are read before any is meshed, since a mesh depends on its neighbours. */
static void read_sections(BlockCache *cache, const Cone *cone, float margin,
                          ReadPriority priority) {
    const Bounds sections = af_sections_of(af_cone_bounds(cone, margin));
    AF_EACH_IN(at, sections) {
        if (touches_section(cone, at, margin)) {
            (void)af_request_section(cache, at, priority);
        }
    }
}

static bool is_not_loaded(BlockCache *cache, AfCoord at) {
    const Section *section = af_block_cache_find(cache, at);
    return section && section->status == SECTION_NOT_LOADED;
}

static Readiness gather_blocks(ShadowDrawLists *draw_lists, ShadowDrawList *map, const Beam *beam) {
    BlockCache *cache = draw_lists->meshes.cache;
    const Bounds sections = af_sections_of(af_cone_bounds(&beam->cone, FILTER_MARGIN));
    const AfCoord lamp_section = af_section_of(af_block_of(beam->desc->position));
    bool lamp_known = true;
    bool all_known = true;
    AF_EACH_IN(at, sections) {
        if (!touches_section(&beam->cone, at, FILTER_MARGIN)) {
            continue;
        }
        const Mesh *mesh = af_mesh_cache_need(&draw_lists->meshes, at);
        if (!mesh || !af_draw_lists_add_mesh(draw_lists, map, mesh, beam->cone.viewpoint)) {
            return READINESS_NONE;
        }
        if (mesh->version == 0) {
            lamp_known = lamp_known && !af_coord_equal(at, lamp_section);
            all_known = all_known && is_not_loaded(cache, at);
        }
    }
    return af_readiness_of(lamp_known, all_known);
}

static bool gather_entities(ShadowDrawLists *draw_lists, ShadowDrawList *map, const Beam *beam,
                            const AfFrame *frame) {
    const AfCoord origin = af_block_of(beam->cone.viewpoint);
    for (uint32_t i = 0; i < frame->box_count; i++) {
        const AfEntityBox *box = &frame->boxes[i];
        if (af_entity_box_shadows(box, beam->desc->holder) &&
            af_cone_touches(&beam->cone, box->center, af_entity_box_radius(box))) {
            af_draw_lists_add_box(draw_lists, box, origin);
        }
    }
    return af_draw_lists_end_map(draw_lists, map, origin);
}

static void prepare_around(MeshCache *meshes, const Cone *cone, float margin) {
    read_sections(meshes->cache, cone, margin, READ_AHEAD);
    const Bounds sections = af_sections_of(af_cone_bounds(cone, margin));
    AF_EACH_IN(at, sections) {
        if (touches_section(cone, at, margin)) {
            af_mesh_cache_expect(meshes, at);
        }
    }
}

/* The margin around where the beam is, and around where its holder is taking it. */
static void prepare_margin(MeshCache *meshes, const Beam *beam,
                           const AfOccluderSettings *settings) {
    prepare_around(meshes, &beam->cone, settings->margin);
    const vec3s velocity = af_vec3(beam->desc->velocity);
    const float lead = fminf(glms_vec3_norm(velocity) * settings->lead_seconds, LONGEST_LEAD);
    const int stops = (int)ceilf(lead / AF_SECTION_SIDE);
    Cone ahead = beam->cone;
    for (int stop = 0; stop < stops; stop++) {
        ahead.viewpoint =
            af_moved(ahead.viewpoint, glms_vec3_scale_as(velocity, lead / (float)stops));
        prepare_around(meshes, &ahead, settings->margin);
    }
}

void af_occluders_update(ShadowDrawLists *draw_lists, const Lights *lights, const AfFrame *frame,
                         const AfSettings *settings, Readiness readiness[MAX_BEAM_SLOTS]) {
    BlockCache *cache = draw_lists->meshes.cache;
    for (uint32_t i = 0; i < lights->visible.beam_count; i++) {
        read_sections(cache, &lights->visible.beams[i]->cone, FILTER_MARGIN, READ_NEEDED);
    }

    for (uint32_t i = 0; i < lights->visible.beam_count; i++) {
        const Beam *beam = lights->visible.beams[i];
        ShadowDrawList *map = af_draw_lists_begin_map(draw_lists, beam->light.slot);
        /* A wide filter has taps that would enter a wall, and sink into the floor before its far
         * side. */
        map->takes_lit_faces = beam->desc->radius > 0.0f;
        readiness[beam->light.slot] = gather_blocks(draw_lists, map, beam);
        if (settings->shadow_maps.entity_shadows &&
            !gather_entities(draw_lists, map, beam, frame)) {
            readiness[beam->light.slot] = READINESS_NONE;
        }
    }
}

void af_occluders_look_ahead(ShadowDrawLists *draw_lists, const Lights *lights,
                             const AfOccluderSettings *settings) {
    const Clock *clock = lights->clock;
    for (uint32_t slot = 0; slot < lights->beam_slots.end; slot++) {
        const Beam *beam = &lights->beams[slot];
        if (beam->light.generation != 0 && beam->light.strength > 0.0f &&
            (clock->settling || af_clock_is_scheduled(clock, slot, MARGIN_PERIOD))) {
            prepare_margin(&draw_lists->meshes, beam, settings);
        }
    }
}
