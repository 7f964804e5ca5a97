#include "light_pass/scene_gl.h"

#include "light_pass/backdrop_gl.h"

/* A tailored shader has these only where a tile needs them, and any other feature wherever the view
 * does. Finer ones would be too many to compile. */
enum { TILE_BY_TILE = FEATURE_BEAMS | FEATURE_POINTS | FEATURE_AREA_LIGHTS | FEATURE_FLUIDS };

/* A subset that suits less than one tile in this many is not worth the wait for its shader. */
enum { RAREST_SUBSET = 8 };

void af_scene_pass_free(ScenePass *pass, Host *host) {
    af_release(host, pass->quads.quads);
}

/* The first sample has been drawn to all of them. shaders/scene/scene.glsl says why. */
static void draw_later_samples(Device *device, Features variant, Quads *quads, int32_t samples) {
    const GladGLContext *gl = &device->context.gl;
    const GLboolean was_multisampling = gl->IsEnabled(GL_MULTISAMPLE);
    GLint game_mask = 0;
    gl->GetIntegeri_v(GL_SAMPLE_MASK_VALUE, 0, &game_mask);
    gl->Enable(GL_MULTISAMPLE);
    gl->Enable(GL_SAMPLE_MASK);
    for (uint32_t sample = 1; sample < (uint32_t)samples; sample++) {
        for (uint32_t i = 0; i < quads->count; i++) {
            quads->quads[i].words[TILES_SAMPLE] = sample;
        }
        gl->SampleMaski(0, 1U << sample);
        af_device_draw(device, PROGRAM_SCENE, variant, quads);
    }
    gl->SampleMaski(0, (GLbitfield)game_mask);
    gl->Disable(GL_SAMPLE_MASK);
    (was_multisampling ? gl->Enable : gl->Disable)(GL_MULTISAMPLE);
}

static void take_tiles(ScenePass *pass, const TileClassifier *classifier, Features features,
                       TileMask *left) {
    pass->quads.count = 0;
    pass->pixels_shaded += af_tile_classifier_take(classifier, features, left, &pass->quads);
}

static void draw_with_variants(ScenePass *pass, Device *device, const TileClassifier *classifier,
                               int32_t samples) {
    TileMask left = classifier->any;
    const Features shared = device->programs.shared;
    const ProgramRecipe *recipe = af_program_recipe(PROGRAM_SCENE);
    for (size_t i = 0; i < recipe->variant_count; i++) {
        if (!af_program_variant_is_used(PROGRAM_SCENE, i, shared)) {
            continue;
        }
        const Features own = af_program_variant(PROGRAM_SCENE, i, shared);
        take_tiles(pass, classifier, own | (shared & recipe->relevant), &left);
        af_device_draw(device, PROGRAM_SCENE, own, &pass->quads);
        if ((shared & FEATURE_COLOR_SAMPLES) && !(shared & FEATURE_DEBUG_VIEW) &&
            pass->quads.count > 0) {
            draw_later_samples(device, own, &pass->quads, samples);
        }
    }
}

static Features without_idle_extras(Features features) {
    const Features of_beams = features & FEATURE_BEAMS ? 0U : FEATURE_BEAM_EXTRAS;
    const Features of_points = features & FEATURE_POINTS
                                   ? 0U
                                   : FEATURE_BAKED_POINTS | FEATURE_POINT_SHAPES | FEATURE_CROWDS;
    return features & ~(of_beams | of_points);
}

static Features plain_view_if_so(const AfFog *fog, const Camera *camera) {
    const bool takes_power =
        fog->curve == AF_FOG_EXPONENTIAL ||
        (fog->curve != AF_FOG_NONE && fog->curve != AF_FOG_SMOOTH && fog->exponent != 1.0f);
    return takes_power || camera->depth_wobble > 0.0f ? 0U : FEATURE_PLAIN_VIEW;
}

/* This counts up through the subsets of TILE_BY_TILE, so each comes before all that contain it. */
static void draw_tailored(ScenePass *pass, Device *device, const TileClassifier *classifier,
                          const Backdrop *backdrop, const AfFog *fog) {
    TileMask left = classifier->any;
    const Features needed =
        af_tile_classifier_features(classifier) | plain_view_if_so(fog, classifier->grid.camera);
    const Features varying = needed & TILE_BY_TILE;
    const int32_t fewest = af_tile_classifier_count(classifier, needed, &left) / RAREST_SUBSET;
    Features subset = 0;
    do {
        const Features features = without_idle_extras((needed & ~varying) | subset);
        if (subset == varying || af_tile_classifier_count(classifier, features, &left) >= fewest) {
            take_tiles(pass, classifier, features, &left);
            af_backdrop_place(backdrop, &pass->quads);
            af_device_draw(device, PROGRAM_SCENE, features, &pass->quads);
        }
        subset = (subset - varying) & varying;
    } while (subset != 0);
}

void af_scene_begin_pixels(const Device *device, const TileGrid *grid) {
    const AfRect canvas = af_tile_grid_canvas(grid);
    af_device_set_viewport(device,
                           (AfRect){grid->visible.x, grid->visible.y, canvas.width, canvas.height});
    af_device_begin_scissor(device, grid->visible);
}

void af_scene_pass_draw(ScenePass *pass, Device *device, const TileClassifier *classifier,
                        const Target *target, const AfView *view) {
    device->context.gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, target->framebuffer);
    af_scene_begin_pixels(device, &classifier->grid);
    if (af_program_is_tailored(PROGRAM_SCENE, device->programs.shared)) {
        const Backdrop backdrop =
            af_backdrop_begin(device, target, view->depth, classifier->depth_bounds);
        draw_tailored(pass, device, classifier, &backdrop, &view->fog);
        af_backdrop_end(&backdrop, device, target, classifier, &pass->quads);
    } else {
        draw_with_variants(pass, device, classifier, target->precision.samples);
    }
    af_device_end_scissor(device);
}
