#include "shadow_maps/shadow_maps_gl.h"

#include <string.h>

/* Games draw the lit sides of entities too, which must not shadow themselves. */
#define ENTITY_OFFSET_FACTOR 3.0f
#define ENTITY_OFFSET_UNITS 4.0f

enum { TINT_DOWNSCALE = 2, DEPTH_FORMAT = GL_DEPTH_COMPONENT24, TINT_FORMAT = GL_RGBA8 };

static const GLfloat far_and_white[4] = {1.0f, 1.0f, 1.0f, 1.0f};

static TextureShape depth_shape(const ShadowMaps *maps) {
    return (TextureShape){DEPTH_FORMAT, af_atlas_width(&maps->plan.atlas), ATLAS_HEIGHT, 0, 0};
}

static TextureShape tint_shape(const ShadowMaps *maps) {
    return (TextureShape){TINT_FORMAT, af_atlas_width(&maps->plan.atlas) / TINT_DOWNSCALE,
                          ATLAS_HEIGHT / TINT_DOWNSCALE, 0, 0};
}

static void point_at_vertex(const GladGLContext *gl, int32_t first) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers. */
    const void *offset = (const void *)((size_t)first * sizeof(Vertex));
    gl->VertexAttribIPointer(0, VERTEX_WORDS, GL_UNSIGNED_INT, sizeof(Vertex), offset);
}

/* The atlas waits for its first beam, but shaders are never left without textures of its kinds. */
bool af_shadow_maps_init(ShadowMaps *maps, Device *device, Skyline *skyline) {
    const GladGLContext *gl = &device->context.gl;
    *maps = (ShadowMaps){.depth = {.unit = UNIT_SHADOW_DEPTH},
                         .tint = {.unit = UNIT_SHADOW_TINT, .is_smooth = true},
                         .block_depth = {.unit = UNIT_SHADOW_DEPTH}};
    af_sun_init(&maps->plan.sun, skyline);
    gl->GenVertexArrays(1, &maps->vertex_array);
    gl->BindVertexArray(maps->vertex_array);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, device->face_indices);
    gl->EnableVertexAttribArray(0);
    return af_texture_fit(&maps->depth, &device->context,
                          (TextureShape){DEPTH_FORMAT, 1, 1, 0, 0}) &&
           af_texture_fit(&maps->tint, &device->context, (TextureShape){TINT_FORMAT, 1, 1, 0, 0});
}

void af_shadow_maps_free(ShadowMaps *maps, Context *context) {
    const GLuint framebuffers[] = {maps->depth_framebuffer, maps->tint_framebuffer,
                                   maps->block_framebuffer};
    context->gl.DeleteFramebuffers(AF_COUNT_OF(framebuffers), framebuffers);
    context->gl.DeleteVertexArrays(1, &maps->vertex_array);
    af_sun_free(&maps->plan.sun, context->host);
    af_pool_buffer_free(&maps->vertices, context);
    af_texture_free(&maps->depth, context);
    af_texture_free(&maps->tint, context);
    af_texture_free(&maps->block_depth, context);
}

void af_shadow_maps_bind(const ShadowMaps *maps, const Context *context) {
    af_texture_bind(&maps->depth, context);
    af_texture_bind(&maps->tint, context);
}

static uint32_t name_once_drawn(const Texture *texture, TextureShape shape) {
    return texture->shape.width == shape.width ? texture->name : 0;
}

AfShadowAtlas af_shadow_maps_atlas(const ShadowMaps *maps) {
    const TextureShape shape = depth_shape(maps);
    return (AfShadowAtlas){name_once_drawn(&maps->depth, shape),
                           name_once_drawn(&maps->tint, tint_shape(maps)), shape.width,
                           shape.height};
}

/* Binds it for drawing. A new one starts as far away, and white, all over. */
static bool draw_to(Texture *texture, GLuint *framebuffer, Context *context, TextureShape shape) {
    const bool is_tint = shape.format == TINT_FORMAT;
    const Fit fit = af_texture_fit(texture, context, shape);
    if (!fit || !af_texture_draw_to(framebuffer, context, is_tint ? texture : NULL, NULL,
                                    is_tint ? NULL : texture)) {
        return false;
    }
    if (fit == FIT_RENEWED) {
        context->gl.ClearBufferfv(is_tint ? GL_COLOR : GL_DEPTH, 0, far_and_white);
    }
    return true;
}

static void clear_tile(const Device *device, GLenum buffer, AfRect texels) {
    af_device_set_viewport(device, texels);
    af_device_begin_scissor(device, texels);
    device->context.gl.ClearBufferfv(buffer, 0, far_and_white);
    af_device_end_scissor(device);
}

/* OpenGL ES 3.0 has no base vertex, so there the attribute itself is moved for each run. The
 * vertices are bound as the array buffer. */
static void draw_runs(const GladGLContext *gl, const Draws *draws, uint32_t first, uint32_t end) {
    static const void *const no_offsets[256];
    for (; gl->MultiDrawElementsBaseVertex && first < end; first += AF_COUNT_OF(no_offsets)) {
        gl->MultiDrawElementsBaseVertex(
            GL_TRIANGLES, draws->index_counts + first, GL_UNSIGNED_SHORT, no_offsets,
            af_min((int32_t)(end - first), AF_COUNT_OF(no_offsets)), draws->base_vertices + first);
    }
    for (; first < end; first++) {
        point_at_vertex(gl, draws->base_vertices[first]);
        gl->DrawElements(GL_TRIANGLES, draws->index_counts[first], GL_UNSIGNED_SHORT, NULL);
    }
}

static void draw_faces(Device *device, const ShadowDrawLists *draw_lists, const ShadowView *view,
                       AfBlockMaterial material) {
    static const Features features[MATERIALS] = {0, FEATURE_CUTOUT, FEATURE_TINT};
    const ShadowDrawList *own = &draw_lists->maps[view->slot];
    const Draws *draws = &draw_lists->draws[material];
    if (own->draw_count[material] == 0 ||
        !af_device_use(device, PROGRAM_SHADOW, features[material])) {
        return;
    }
    draw_runs(&device->context.gl, draws, own->first_draw[material],
              own->first_draw[material] + own->draw_count[material]);
}

static bool draw_panes(ShadowMaps *maps, Device *device, const ShadowScene *scene,
                       const ShadowView *view) {
    const ShadowBlock block = af_shadow_view_block(view, scene->shapes);
    const AfRect texels = view->texels;
    if (!draw_to(&maps->tint, &maps->tint_framebuffer, &device->context, tint_shape(maps))) {
        return false;
    }
    af_device_set_block(device, BINDING_SHADOW, &block, sizeof block);
    clear_tile(device, GL_COLOR,
               (AfRect){texels.x / TINT_DOWNSCALE, texels.y / TINT_DOWNSCALE,
                        texels.width / TINT_DOWNSCALE, texels.height / TINT_DOWNSCALE});
    device->context.gl.CullFace(GL_BACK);
    af_device_begin_blending(device, GL_ZERO, GL_SRC_COLOR, GL_MIN);
    draw_faces(device, scene->draw_lists, view, AF_MATERIAL_TINT);
    af_device_end_blending(device);
    return true;
}

static bool overlap(AfRect a, AfRect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static void note_drawn(ShadowMaps *maps, uint32_t slot, DrawnTile tile) {
    for (size_t i = 0; i < SHADOW_SLOTS; i++) {
        maps->drawn[i].content_hash =
            overlap(maps->drawn[i].texels, tile.texels) ? 0 : maps->drawn[i].content_hash;
    }
    maps->drawn[slot] = tile;
    maps->tiles_drawn++;
}

static bool draw_tile(ShadowMaps *maps, Device *device, const ShadowScene *scene,
                      const ShadowView *view, bool *awaits_panes) {
    const bool is_apart =
        view->has_entities && af_shadow_maps_call_back(maps, scene->view_context->settings);
    const ShadowBlock block = af_shadow_view_block(view, scene->shapes);
    const ShadowDrawList *draw_lists = &scene->draw_lists->maps[view->slot];
    DrawnTile tile = {view->texels,
                      af_hash_mix(draw_lists->content_hash, draw_lists->takes_lit_faces)};
    tile.content_hash = af_hash_mix(tile.content_hash, af_hash_bytes(&block, sizeof block));
    tile.content_hash =
        af_hash_mix(tile.content_hash, af_hash_bytes(&tile.texels, sizeof tile.texels));
    tile.content_hash =
        af_hash_mix(tile.content_hash, 2 * (uint64_t)scene->shapes->alpha_mask_version + is_apart);
    if (tile.content_hash == maps->drawn[view->slot].content_hash) {
        return true;
    }
    if (!draw_to(is_apart ? &maps->block_depth : &maps->depth,
                 is_apart ? &maps->block_framebuffer : &maps->depth_framebuffer, &device->context,
                 depth_shape(maps))) {
        return false;
    }
    af_device_set_block(device, BINDING_SHADOW, &block, sizeof block);
    clear_tile(device, GL_DEPTH, tile.texels);
    device->context.gl.CullFace(GL_FRONT);
    (draw_lists->takes_lit_faces ? device->context.gl.Disable
                                 : device->context.gl.Enable)(GL_CULL_FACE);
    draw_faces(device, scene->draw_lists, view, AF_MATERIAL_OPAQUE);
    device->context.gl.Enable(GL_CULL_FACE);
    draw_faces(device, scene->draw_lists, view, AF_MATERIAL_CUTOUT);
    *awaits_panes = af_draw_lists_have_tint(scene->draw_lists, view->slot);
    note_drawn(maps, view->slot, tile);
    return true;
}

/* The game's entities go over a copy of the blocks. It is made before any pane has sampled them,
 * since llvmpipe does not wait for draws into a texture that is also being sampled. */
static bool copy_blocks(ShadowMaps *maps, Context *context) {
    if (!draw_to(&maps->depth, &maps->depth_framebuffer, context, depth_shape(maps))) {
        return false;
    }
    context->gl.BindFramebuffer(GL_READ_FRAMEBUFFER, maps->block_framebuffer);
    for (uint32_t i = 0; i < maps->tile_count; i++) {
        af_texture_blit(context, maps->tiles[i].texels, GL_DEPTH_BUFFER_BIT);
    }
    return true;
}

bool af_shadow_maps_draw(ShadowMaps *maps, Device *device, const ShadowScene *scene) {
    const GladGLContext *gl = &device->context.gl;
    const ViewContext *view_context = scene->view_context;
    const AfPosition origin = view_context->view->origin;
    af_state_borrow(&device->context, STATE_WINDING);
    gl->BindVertexArray(maps->vertex_array);
    gl->Enable(GL_DEPTH_TEST);
    if (maps->depth.shape.width != depth_shape(maps).width) {
        memset(maps->drawn, 0, sizeof maps->drawn);
    }
    bool awaits_panes[SHADOW_SLOTS] = {false};
    bool is_drawn =
        af_pool_buffer_send(&maps->vertices, &device->context, &scene->draw_lists->meshes.vertices);
    if (is_drawn) {
        point_at_vertex(gl, 0);
    }
    for (uint32_t i = 0; is_drawn && i < maps->plan.view_count; i++) {
        const ShadowView *view = &maps->plan.views[i];
        is_drawn = draw_tile(maps, device, scene, view, &awaits_panes[i]);
        if (view->has_entities) {
            maps->tiles[maps->tile_count++] = af_shadow_view_describe(
                view, origin, af_moved(origin, view_context->frame->grid_from_world));
        }
    }
    if (is_drawn && af_shadow_maps_call_back(maps, view_context->settings)) {
        is_drawn = copy_blocks(maps, &device->context);
    }
    for (uint32_t i = 0; is_drawn && i < maps->plan.view_count; i++) {
        is_drawn = !awaits_panes[i] || draw_panes(maps, device, scene, &maps->plan.views[i]);
    }
    if (!is_drawn) {
        memset(maps->drawn, 0, sizeof maps->drawn);
    }
    gl->Disable(GL_DEPTH_TEST);
    gl->Disable(GL_CULL_FACE);
    gl->CullFace(GL_BACK);
    return is_drawn;
}

/* What decides where fragments land. The rest of the state stays the game's. */
static const StateParts drawer_parts = STATE_OF_PICTURE | STATE_WRITES | STATE_SCISSOR_BOX |
                                       STATE_DEPTH_TESTS | STATE_POLYGON_OFFSET |
                                       STATE_SECOND_BUFFER | STATE_LATER_MASKS;

static void aim_drawer(const ShadowMaps *maps, const Device *device, AfRect texels) {
    const GladGLContext *gl = &device->context.gl;
    af_state_reset(&device->context, drawer_parts);
    gl->BindFramebuffer(GL_FRAMEBUFFER, maps->depth_framebuffer);
    af_device_set_viewport(device, texels);
    af_device_begin_scissor(device, texels);
    gl->Enable(GL_DEPTH_TEST);
    gl->Enable(GL_POLYGON_OFFSET_FILL);
    gl->PolygonOffset(ENTITY_OFFSET_FACTOR, ENTITY_OFFSET_UNITS);
    af_indexed_set_color_mask(gl, 0, (GLboolean[4]){GL_FALSE});
}

void af_shadow_maps_draw_entities(ShadowMaps *maps, Device *device, const AfView *view,
                                  State *game) {
    Context *context = &device->context;
    af_state_give_back(context);
    af_state_begin(context, game, true);
    af_state_borrow(context, drawer_parts);
    maps->is_in_drawer = true;
    for (uint32_t i = 0; i < maps->tile_count; i++) {
        aim_drawer(maps, device, maps->tiles[i].texels);
        maps->drawer(maps->drawer_user, &maps->tiles[i], view);
    }
    maps->is_in_drawer = false;
    af_state_give_back(context);
    af_state_begin(context, game, true);
    af_device_take_over(device);
}
