#include "shine/shine.h"

#include "skyline/sun_bounds.h"

#include "shared/shine.h"

enum { MESHES_PER_FRAME = 6, KEEP_FRAMES = 120, NEAR_SECTIONS = 1 };

void af_shine_init(ShinePlan *plan) {
    *plan = (ShinePlan){.sections = {.item_bytes = sizeof(ShinySection)}, .is_empty = true};
}

void af_shine_free(ShinePlan *plan, Host *host) {
    for (uint32_t i = 0; i < plan->sections.count; i++) {
        af_release(host, ((ShinySection *)plan->sections.items)[i].faces.faces);
    }
    af_section_map_free(&plan->sections, host);
    af_release(host, plan->seen);
    for (size_t i = 0; i < SHINE_BATCHES; i++) {
        af_release(host, plan->wet[i].quads);
        af_release(host, plan->faces[i].quads);
    }
    af_release(host, plan->covers.quads);
    af_release(host, plan->panes.quads);
}

bool af_shine_has_panes(const BlockTypes *types, const AfView *view) {
    return view->translucents != AF_TRANSLUCENTS_LATER && types->tint_count > 0;
}

static bool has_shiny_faces(const BlockTypes *types, const AfView *view) {
    return types->polished_count > 0 || (view->translucents != AF_TRANSLUCENTS_LATER &&
                                         types->fluid_count + types->tint_count > 0);
}

static bool is_shown(const AfLightPassSettings *settings) {
    return settings->shine && (settings->show == AF_SHOW_FINAL || settings->show == AF_SHOW_GLINTS);
}

ProgramSet af_shine_idle_programs(const BlockTypes *types, const AfView *view, bool has_shine) {
    const bool uncovers = view->translucents == AF_TRANSLUCENTS_DRAWN_WITH_DEPTH;
    return (has_shine && has_shiny_faces(types, view) ? 0U : 1U << PROGRAM_SHINY_FACE) |
           (has_shine && view->wetness > 0.0f ? 0U : 1U << PROGRAM_WET) |
           (uncovers ? 0U : 1U << PROGRAM_DEPTH_COPY | 1U << PROGRAM_UNCOVER);
}

/* The skyline reads each column down to the ground, and so through any water. */
static void request_blocks(Skyline *skyline, const ViewContext *context) {
    const AfCoord eye = af_section_of(context->camera->block);
    const float distance = context->settings->sun.distance;
    const int32_t radius = (int32_t)distance / AF_SECTION_SIDE + 1;
    const Bounds columns = {{eye.x - radius, 0, eye.z - radius},
                            {eye.x + radius, 0, eye.z + radius}};
    bool all_known = false;
    (void)af_request_sections(context->cache, af_bounds_around(eye, NEAR_SECTIONS), READ_WANTED,
                              &all_known);
    AF_EACH_IN(at, columns) {
        if (af_distance_to_column(context->camera->position, at) < distance) {
            (void)af_skyline_column(skyline, at, READ_WANTED);
        }
    }
}

static Bounds bounds_of(const ShinyFaces *faces, AfCoord first) {
    Bounds blocks = af_no_bounds();
    for (const ShinyFace *face = faces->faces; face < faces->faces + faces->count; face++) {
        const vec3s reach =
            glms_vec3_add(glms_vec3_abs(face->along_u), glms_vec3_abs(face->along_v));
        const vec3s middle =
            glms_vec3_muladds(glms_vec3_add(face->along_u, face->along_v), 0.5f, face->corner);
        blocks = af_bounds_union(
            blocks,
            (Bounds){af_coord_add(first, af_floor(glms_vec3_muladds(reach, -0.5f, middle))),
                     af_coord_add(first, af_floor(glms_vec3_muladds(reach, 0.5f, middle)))});
    }
    return blocks;
}

/* A section beside the eye never waits for the budget, so that an edit shows at once. */
static void keep_meshed(ShinePlan *plan, ShinySection *own, const Section *section,
                        const ViewContext *context) {
    const BlockCache *cache = context->cache;
    const Bounds near = af_bounds_around(af_section_of(context->camera->block), NEAR_SECTIONS);
    plan->meshed_count = plan->meshed_frame == cache->clock->frame ? plan->meshed_count : 0;
    plan->meshed_frame = cache->clock->frame;
    if ((own->border_version == section->border_version &&
         own->types_version == cache->types_version) ||
        (plan->meshed_count >= MESHES_PER_FRAME && !cache->clock->settling &&
         !af_bounds_hold(near, section->at))) {
        return;
    }
    const Neighbourhood around = af_neighbourhood_of(cache, section->at);
    af_mesh_shiny_faces(&own->faces, cache->host, &around);
    own->blocks = bounds_of(&own->faces, af_first_block(section->at));
    own->border_version = cache->host->ran_out_of_memory ? 0 : section->border_version;
    own->types_version = cache->types_version;
    plan->meshed_count++;
}

static void find_faces(ShinePlan *plan, const ViewContext *context) {
    const BlockCache *cache = context->cache;
    const Camera *camera = context->camera;
    const float farthest = context->settings->sun.distance + SECTION_RADIUS;
    for (uint32_t slot = 0; slot < cache->section_count; slot++) {
        const Section *section = cache->sections[slot];
        if (!section->is_in_use || !(section->traits & (TRAIT_FLUID | TRAIT_SHINY))) {
            continue;
        }
        const vec3s center = af_relative(af_section_center(section->at), camera->block);
        ShinySection *own =
            glms_vec3_norm(center) < farthest
                ? af_section_map_use(&plan->sections, cache->host, section->at, cache->clock->frame)
                : NULL;
        if (own) {
            keep_meshed(plan, own, section, context);
        }
        if (own && own->faces.count > 0 && af_camera_sees_sphere(camera, center, SECTION_RADIUS) &&
            AF_RESERVE(cache->host, plan->seen, plan->seen_count + 1)) {
            plan->seen[plan->seen_count++] = section->at;
        }
    }
}

bool af_shine_find(ShinePlan *plan, Skyline *skyline, const ViewContext *context) {
    const BlockCache *cache = context->cache;
    const bool is_wet = context->settings->light_pass.shine && context->view->wetness > 0.0f;
    plan->seen_count = 0;
    ShinySection unused;
    while (af_section_map_take_unused(&plan->sections, cache->clock->frame, KEEP_FRAMES, &unused)) {
        af_release(cache->host, unused.faces.faces);
    }
    if (has_shiny_faces(cache->types, context->view) || is_wet) {
        request_blocks(skyline, context);
    }
    if (has_shiny_faces(cache->types, context->view)) {
        find_faces(plan, context);
    }
    return plan->seen_count > 0 || is_wet;
}

/* False if the face is not to be drawn. Only a fluid shows from behind. */
static bool quad_of(Quad *quad, const ShinyFace *face, vec3s first, const ViewContext *context) {
    const uint32_t kind = face->finish.kind;
    const vec4s eye = context->camera->eye;
    const vec3s corner = glms_vec3_add(first, face->corner);
    const bool is_back = glms_vec3_dot(glms_vec3_cross(face->along_u, face->along_v),
                                       glms_vec3_muladds(corner, -eye.w, glms_vec3(eye))) <= 0.0f;
    const bool is_translucent = kind == SHINY_FLUID || kind == SHINY_GLASS;
    if ((is_back && kind != SHINY_FLUID) ||
        (is_translucent && context->view->translucents == AF_TRANSLUCENTS_LATER)) {
        return false;
    }
    quad->rect = glms_vec4(corner, 0.0f);
    quad->words[SHINY_FINISH] = face->finish.gloss;
    quad->words[SHINY_KIND] = kind;
    quad->words[SHINY_COLOR] = face->finish.color;
    quad->words[SHINY_IS_BACK] = is_back;
    af_put_vec3(quad->words, SHINY_ALONG_U, is_back ? face->along_v : face->along_u);
    af_put_vec3(quad->words, SHINY_ALONG_V, is_back ? face->along_u : face->along_v);
    return true;
}

static Features features_of_batch(const TileClassifier *classifier, size_t batch) {
    const Features of_beams = FEATURE_BEAMS | FEATURE_BEAM_EXTRAS | FEATURE_AREA_LIGHTS;
    const Features of_points = FEATURE_POINTS | FEATURE_POINT_SHAPES | FEATURE_AREA_LIGHTS;
    return af_tile_classifier_features(classifier) &
           (FEATURE_SUN | FEATURE_SUN_EXTRAS | (batch & SHINE_HAS_BEAMS ? of_beams : 0U) |
            (batch & SHINE_HAS_POINTS ? of_points : 0U));
}

static uint64_t beams_over(const TileClassifier *classifier, ScreenTileRect tiles) {
    uint64_t slots = 0;
    for (uint64_t left = classifier->beam_slots; left != 0; left &= left - 1) {
        const int32_t slot = af_lowest_bit(left);
        slots |= (uint64_t)af_tile_mask_overlaps(&classifier->beams[slot], tiles) << slot;
    }
    return slots;
}

/* Adds the section's faces of glass, or all its others. */
static void add_faces(ShinePlan *plan, const ShinySection *section,
                      const TileClassifier *classifier, const ViewContext *context, bool of_glass) {
    const ScreenTileRect tiles = section->tiles;
    if (af_tiles_empty(tiles)) {
        return;
    }
    const uint64_t beams = beams_over(classifier, tiles);
    const vec3s first =
        af_coord_to_vec3(af_coord_sub(af_first_block(section->key.at), context->camera->block));
    const bool has_points =
        af_tile_mask_overlaps(&classifier->needing[FEATURE_INDEX_POINTS], tiles);
    Quads *quads =
        &plan->faces[(beams != 0 ? SHINE_HAS_BEAMS : 0) | (has_points ? SHINE_HAS_POINTS : 0)];
    Quad quad = {
        .words = {
            [TILES_BEAMS_LOW] = (uint32_t)beams, [TILES_BEAMS_HIGH] = (uint32_t)(beams >> 32U)}};
    for (uint32_t i = 0; i < section->faces.count; i++) {
        const ShinyFace *face = &section->faces.faces[i];
        if ((face->finish.kind >= SHINY_GLASS) != of_glass ||
            !quad_of(&quad, face, first, context)) {
            continue;
        }
        if (is_shown(&context->settings->light_pass)) {
            af_quads_add(quads, classifier->host, quad);
            plan->is_empty = false;
        }
        if (quad.words[SHINY_KIND] == SHINY_GLASS && af_lights_any_visible(context->lights)) {
            af_quads_add(&plan->panes, classifier->host, quad);
        }
        if (context->view->translucents == AF_TRANSLUCENTS_DRAWN_WITH_DEPTH &&
            (quad.words[SHINY_KIND] == SHINY_FLUID || quad.words[SHINY_KIND] == SHINY_GLASS)) {
            af_quads_add(&plan->covers, classifier->host, quad);
        }
    }
}

/* Wetness reads the air, which must then be drawn everywhere. */
static void add_wet_tiles(ShinePlan *plan, TileClassifier *classifier) {
    af_tile_classifier_add(classifier, af_tile_grid_all(&classifier->grid), 0);
    TileMask left = classifier->any;
    for (size_t i = 0; i < SHINE_BATCHES; i++) {
        const Features left_out = (i & SHINE_HAS_BEAMS ? 0U : FEATURE_BEAMS) |
                                  (i & SHINE_HAS_POINTS ? 0U : FEATURE_POINTS);
        (void)af_tile_classifier_take(classifier, ~left_out, &left, &plan->wet[i]);
    }
    plan->is_empty = false;
}

void af_shine_plan(ShinePlan *plan, TileClassifier *classifier, const ViewContext *context) {
    plan->is_empty = true;
    plan->covers.count = 0;
    plan->panes.count = 0;
    for (size_t i = 0; i < SHINE_BATCHES; i++) {
        plan->features[i] = features_of_batch(classifier, i);
        plan->wet[i].count = 0;
        plan->faces[i].count = 0;
    }
    for (uint32_t i = 0; i < plan->seen_count; i++) {
        ShinySection *section = af_section_map_find(&plan->sections, plan->seen[i]);
        section->tiles = af_tiles_of_blocks(&classifier->grid, section->blocks);
    }
    /* Glass is blended last, since the rest may be seen through it. */
    for (uint32_t i = 0; i < 2 * plan->seen_count; i++) {
        add_faces(plan, af_section_map_find(&plan->sections, plan->seen[i % plan->seen_count]),
                  classifier, context, i >= plan->seen_count);
    }
    if (context->view->wetness > 0.0f && is_shown(&context->settings->light_pass)) {
        add_wet_tiles(plan, classifier);
    }
}
