#include "world_light/world_light_gl.h"

#include "gl/indexed.h"

typedef enum Words { ALL_WORDS, SHARES, LAST_WORD } Words;

static const struct {
    ProgramId program;
    Features features;
    Words written;
} passes[FACE_PASSES] = {
    [PASS_CLEAR_WORKING] = {PROGRAM_FACES_RESOLVE, 0, ALL_WORDS},
    [PASS_DIRECT] = {PROGRAM_FACES_TRACE, 0, LAST_WORD},
    [PASS_GATHER] = {PROGRAM_FACES_TRACE, FEATURE_GATHER, SHARES},
    [PASS_SHARES] = {PROGRAM_FACES_RESOLVE, 0, SHARES},
    [PASS_CLEAR_RESULTS] = {PROGRAM_FACES_RESOLVE, 0, ALL_WORDS},
    [PASS_RESOLVE] = {PROGRAM_FACES_RESOLVE, 0, ALL_WORDS},
    [PASS_SHOW] = {PROGRAM_FACES_RESOLVE, FEATURE_GATHER, SHARES},
    [PASS_EXACT_LAMPS] = {PROGRAM_FACES_TRACE, 0, LAST_WORD},
};

/* A shader is never left without a texture. */
bool af_face_textures_init(FaceTextures *textures, Context *context) {
    *textures =
        (FaceTextures){.working.texture.unit = UNIT_FACES, .results.texture.unit = UNIT_FACES};
    const TextureShape least = {GL_RGBA32UI, 1, 1, 0, 0};
    return af_texture_fit(&textures->working.texture, context, least) != FIT_FAILED &&
           af_texture_fit(&textures->results.texture, context, least) != FIT_FAILED;
}

static void free_texture(FaceTexture *own, Context *context) {
    context->gl.DeleteFramebuffers(1, &own->framebuffer);
    af_texture_free(&own->texture, context);
}

void af_face_textures_free(FaceTextures *textures, Context *context) {
    free_texture(&textures->working, context);
    free_texture(&textures->results, context);
}

void af_face_textures_forget(FaceTextures *textures) {
    textures->tile_room = 0;
}

static int32_t height_for(uint32_t tiles) {
    return (int32_t)(tiles / FACE_TILES_ACROSS) * FACE_TILE_SIDE;
}

static bool draw_to(FaceTexture *target, const FaceTexture *source, Context *context) {
    af_texture_bind(&source->texture, context);
    return af_texture_draw_to(&target->framebuffer, context, &target->texture, NULL, NULL);
}

/* What it held is kept, and the rest is cleared. */
static bool grow(FaceTexture *own, Device *device, int32_t planes, int32_t kept, int32_t height) {
    Context *context = &device->context;
    FaceTexture grown = {{.unit = UNIT_FACES}, 0};
    const TextureShape shape = {GL_RGBA32UI, planes * FACE_PLANE_SIDE, height, 0, 0};
    if (!af_texture_fit(&grown.texture, context, shape) || !draw_to(&grown, own, context)) {
        free_texture(&grown, context);
        return false;
    }
    Quad quads[2 * RESULT_PLANES];
    for (int32_t plane = 0; plane < planes; plane++) {
        const Quad copy = {.words = {[FACES_JOB] = JOB_COPY, [FACES_FIRST] = (uint32_t)plane}};
        const Quad clear = {.words = {[FACES_JOB] = JOB_CLEAR}};
        quads[2 * plane] = af_face_job_quad((FaceJob){PASS_RESOLVE, plane, copy},
                                            (AfRect){0, 0, FACE_PLANE_SIDE, kept});
        quads[2 * plane + 1] = af_face_job_quad((FaceJob){PASS_RESOLVE, plane, clear},
                                                (AfRect){0, kept, FACE_PLANE_SIDE, height - kept});
    }
    af_device_draw(device, PROGRAM_FACES_RESOLVE, 0, &(Quads){quads, 2 * (uint32_t)planes});
    free_texture(own, context);
    *own = grown;
    return true;
}

static bool fit(FaceTextures *textures, Device *device, uint32_t tile_room) {
    const int32_t kept = height_for(textures->tile_room);
    const int32_t height = height_for(tile_room);
    if (kept < height && (!grow(&textures->working, device, WORKING_PLANES, kept, height) ||
                          !grow(&textures->results, device, RESULT_PLANES, kept, height))) {
        return false;
    }
    textures->tile_room = tile_room;
    return true;
}

static void write_only(const Device *device, Words words) {
    const GLboolean shares = words != LAST_WORD;
    af_indexed_set_color_mask(&device->context.gl, 0,
                              (GLboolean[]){shares, shares, shares, words != SHARES});
}

static bool draw_round(FaceTextures *textures, Device *device, const Rounds *rounds,
                       uint32_t round) {
    const FaceTexture *bound = NULL;
    for (FacePass pass = 0; pass < FACE_PASSES; pass++) {
        const Quads quads = af_rounds_quads(rounds, round, pass);
        FaceTexture *target = pass < PASS_RESOLVE ? &textures->working : &textures->results;
        const FaceTexture *source = pass < PASS_RESOLVE ? &textures->results : &textures->working;
        if (quads.count == 0) {
            continue;
        }
        if (bound != target && !draw_to(target, source, &device->context)) {
            return false;
        }
        bound = target;
        write_only(device, passes[pass].written);
        af_device_draw(device, passes[pass].program, passes[pass].features, &quads);
        write_only(device, ALL_WORDS);
    }
    return true;
}

bool af_face_textures_draw(FaceTextures *textures, Device *device, const WorldLight *world) {
    const Rounds *rounds = &world->jobs.rounds;
    bool is_drawn = true;
    if (rounds->count > 0) {
        af_device_set_viewport(device, FACE_VIEWPORT);
        is_drawn = fit(textures, device, world->sections.store.tile_room);
    }
    for (uint32_t round = 0; is_drawn && round < rounds->count; round++) {
        is_drawn = draw_round(textures, device, rounds, round);
    }
    af_texture_bind(&textures->results.texture, &device->context);
    return is_drawn;
}
