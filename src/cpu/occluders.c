#include "cpu/occluders.h"

#include "cpu/entity_box.h"

#define LONGEST_LEAD 32.0f /* blocks */
#define FILTER_MARGIN 0.5f /* blocks outside the cone that the shadow filter may look at */

enum { MARGIN_PERIOD = 4 /* frames between looks at one beam's margin */ };

bool af_occluders_init(Occluders *occluders, BlockCache *cache) {
    *occluders = (Occluders){.entity_faces = {.host = cache->host}};
    return af_meshes_init(&occluders->meshes, cache);
}

void af_occluders_free(Occluders *occluders, Host *host) {
    af_meshes_free(&occluders->meshes);
    af_release(host, occluders->entity_faces.faces);
    for (size_t i = 0; i < MATERIALS; i++) {
        af_release(host, occluders->draws[i].index_counts);
        af_release(host, occluders->draws[i].base_vertices);
    }
}

static bool add_draw(Occluders *occluders, BeamOccluders *own, size_t material, Span span,
                     uint32_t first_face, uint32_t end_face) {
    Host *host = occluders->entity_faces.host;
    Draws *draws = &occluders->draws[material];
    for (uint32_t face = first_face; face < end_face; face += LONGEST_DRAW) {
        if (!AF_RESERVE(host, draws->index_counts, draws->count + 1) ||
            !AF_RESERVE(host, draws->base_vertices, draws->count + 1)) {
            return false;
        }
        draws->index_counts[draws->count] =
            FACE_INDICES * af_min((int32_t)(end_face - face), LONGEST_DRAW);
        draws->base_vertices[draws->count++] =
            (int32_t)(span.address / VERTEX_WORDS + face * FACE_VERTICES);
        own->draw_count[material]++;
    }
    return true;
}

/* Whether a section can have faces of this facing that the map needs: those turned away from the
 * lamp, but for panes, which tint light as it enters them. */
static bool is_wanted(size_t material, size_t facing, vec3s lamp) {
    if (facing == FACING_ANY) {
        return true;
    }
    const bool looks_up_the_axis = (facing % 2 == 1) != (material == AF_MATERIAL_TINT);
    return looks_up_the_axis ? lamp.raw[facing / 2] < AF_SECTION_SIDE : lamp.raw[facing / 2] > 0.0f;
}

static bool draw_mesh(Occluders *occluders, BeamOccluders *own, const Mesh *mesh,
                      const Cone *cone) {
    const vec3s lamp = af_relative(cone->viewpoint, af_first_block(mesh->placed.at));
    bool fits = true;
    for (size_t material = 0; material < MATERIALS; material++) {
        const uint32_t *starts = mesh->starts + material * FACINGS;
        uint32_t first = starts[0];
        for (size_t facing = 0; facing <= FACINGS; facing++) {
            if (facing == FACINGS || !is_wanted(material, facing, lamp)) {
                fits =
                    fits && add_draw(occluders, own, material, mesh->span, first, starts[facing]);
                first = facing < FACINGS ? starts[facing + 1] : 0;
            }
        }
    }
    own->stamp = af_hash_mix(own->stamp, mesh->span.address != 0 ? mesh->serial : 0);
    return fits;
}

static bool touches_section(const Cone *cone, AfCoord at, float margin) {
    return af_cone_touches(cone, af_section_center(at), 0.5f * AF_SECTION_SIDE + margin);
}

/* All before any is meshed, since a mesh depends on its neighbours. */
static void read_sections(BlockCache *cache, const Cone *cone, float margin, Urgency urgency) {
    const Bounds sections = af_sections_of(af_cone_bounds(cone, margin));
    AF_EACH_IN(at, sections) {
        if (touches_section(cone, at, margin)) {
            (void)af_block_cache_section(cache, at, urgency);
        }
    }
}

static bool is_not_loaded(BlockCache *cache, AfCoord at) {
    const Section *section = af_block_cache_section(cache, at, READ_NEVER);
    return section && section->status == SECTION_NOT_LOADED;
}

/* Returns whether the beam shines. */
static bool gather_blocks(Occluders *occluders, BeamOccluders *own, Beam *beam) {
    BlockCache *cache = occluders->meshes.cache;
    const Bounds sections = af_sections_of(af_cone_bounds(&beam->cone, FILTER_MARGIN));
    const AfCoord lamp_section = af_section_of(af_block_of(beam->given->position));
    bool lamp_known = true;
    bool all_known = true;
    AF_EACH_IN(at, sections) {
        if (!touches_section(&beam->cone, at, FILTER_MARGIN)) {
            continue;
        }
        const Mesh *mesh = af_meshes_need(&occluders->meshes, at);
        if (!mesh || !draw_mesh(occluders, own, mesh, &beam->cone)) {
            return false;
        }
        if (mesh->version == 0) {
            lamp_known = lamp_known && !af_coord_equal(at, lamp_section);
            all_known = all_known && is_not_loaded(cache, at);
        }
    }
    return af_light_wait_for_blocks(&beam->light, cache->clock, lamp_known, all_known);
}

static bool gather_entities(Occluders *occluders, BeamOccluders *own, const Beam *beam,
                            const AfFrame *frame) {
    const AfCoord origin = af_block_of(beam->cone.viewpoint);
    Faces *faces = &occluders->entity_faces;
    faces->count = 0;
    faces->is_incomplete = false;
    for (uint32_t i = 0; i < frame->box_count; i++) {
        const AfEntityBox *box = &frame->boxes[i];
        if (af_entity_box_shadows(box, beam->given->holder) &&
            af_cone_touches(&beam->cone, box->center, af_entity_box_radius(box))) {
            vec3s axes[3];
            af_entity_box_axes(box, axes);
            af_mesh_entity_box(faces, af_relative(box->center, origin), axes);
        }
    }
    if (faces->count == 0) {
        return !faces->is_incomplete;
    }
    Pool *pool = &occluders->meshes.vertices;
    const uint32_t face_words = FACE_VERTICES * VERTEX_WORDS;
    if (!af_pool_fit(pool, &own->entity_faces, (size_t)faces->count * face_words)) {
        return false;
    }
    for (uint32_t i = 0; i < faces->count; i++) {
        Vertex vertices[FACE_VERTICES];
        af_meshes_write_face(&faces->faces[i], origin, vertices);
        af_pool_write(pool, own->entity_faces.address + i * face_words, vertices, face_words);
        own->stamp = af_hash_mix(own->stamp, af_hash_bytes(vertices, sizeof vertices));
    }
    return add_draw(occluders, own, AF_MATERIAL_OPAQUE, own->entity_faces, 0, faces->count);
}

static void prepare_round(Meshes *meshes, const Cone *cone, float margin) {
    read_sections(meshes->cache, cone, margin, READ_SPARE);
    const Bounds sections = af_sections_of(af_cone_bounds(cone, margin));
    AF_EACH_IN(at, sections) {
        if (touches_section(cone, at, margin)) {
            af_meshes_expect(meshes, at);
        }
    }
}

/* The margin round where the beam is, and round where its holder is taking it. */
static void prepare_margin(Meshes *meshes, const Beam *beam, const AfOccluderSettings *settings) {
    prepare_round(meshes, &beam->cone, settings->margin);
    const vec3s velocity = af_vec3(beam->given->velocity);
    const float lead = fminf(glms_vec3_norm(velocity) * settings->lead_seconds, LONGEST_LEAD);
    const int stops = (int)ceilf(lead / AF_SECTION_SIDE);
    Cone ahead = beam->cone;
    for (int stop = 0; stop < stops; stop++) {
        ahead.viewpoint =
            af_moved(ahead.viewpoint, glms_vec3_scale_as(velocity, lead / (float)stops));
        prepare_round(meshes, &ahead, settings->margin);
    }
}

void af_occluders_update(Occluders *occluders, Lights *lights, const AfFrame *frame,
                         const AfSettings *settings) {
    BlockCache *cache = occluders->meshes.cache;
    for (size_t material = 0; material < MATERIALS; material++) {
        occluders->draws[material].count = 0;
    }
    for (uint32_t i = 0; i < lights->seen_beam_count; i++) {
        read_sections(cache, &lights->seen_beams[i]->cone, FILTER_MARGIN, READ_NEEDED);
    }
    uint32_t shining = 0;
    for (uint32_t i = 0; i < lights->seen_beam_count; i++) {
        Beam *beam = lights->seen_beams[i];
        BeamOccluders *own = &occluders->beams[beam->light.seat];
        *own = (BeamOccluders){.entity_faces = own->entity_faces};
        for (size_t material = 0; material < MATERIALS; material++) {
            own->first_draw[material] = occluders->draws[material].count;
        }
        if (gather_blocks(occluders, own, beam) && (!settings->shadow_maps.entity_shadows ||
                                                    gather_entities(occluders, own, beam, frame))) {
            lights->seen_beams[shining++] = beam;
        }
    }
    lights->seen_beam_count = shining;
}

void af_occluders_look_ahead(Occluders *occluders, const Lights *lights,
                             const AfOccluderSettings *settings) {
    const Clock *clock = lights->clock;
    for (uint32_t seat = 0; seat < lights->beam_roster.end; seat++) {
        const Beam *beam = &lights->beams[seat];
        if (beam->light.serial != 0 && beam->light.strength > 0.0f &&
            (clock->settling || af_clock_is_turn(clock, seat, MARGIN_PERIOD))) {
            prepare_margin(&occluders->meshes, beam, settings);
        }
    }
}
