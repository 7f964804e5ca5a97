/* A walk with a torch, in a web page. page.html reads the controls, and calls web_open once and
 * web_frame for each frame. */
#include "drawing.h"
#include "player.h"

#include <altflux/altflux.h>

#include <emscripten/emscripten.h>
#include <emscripten/html5.h>
#include <stdio.h>

#define WALKING_SPEED 4.3f  /* blocks a second */
#define LONGEST_STEP 0.1    /* seconds; a longer frame could carry the player through a wall */
#define FIELD_OF_VIEW 65.0f /* degrees */
#define NEAR_PLANE 0.1f     /* blocks */
#define FAR_PLANE 100.0f

static struct {
    Level level;
    Player player;
    Drawing drawing;
    LightRenderer *lights;
    double seconds;
} game;

static void show_fault(void *user, AfResult result, const char *message) {
    (void)user;
    (void)fprintf(stderr, "%s: %s\n", AfResult_name(result), message); /* the page shows it */
}

static AfGlFunction load_gl(const char *name) {
    return (AfGlFunction)emscripten_webgl_get_proc_address(name);
}

static bool fill_ids(void *level, AfCoord at, AfBlockId ids[AF_SECTION_BLOCKS]) {
    for (int i = 0; i < AF_SECTION_BLOCKS; i++) {
        ids[i] = (AfBlockId)Level_block(level, at.x + i % 16, at.y + i / 256, at.z + i / 16 % 16);
    }
    return true;
}

static AfBlockType type_of(Block block) {
    const uint8_t *bytes = block_colors[block];
    const AfColor color = {bytes[0] / 255.0f, bytes[1] / 255.0f, bytes[2] / 255.0f};
    AfBlockType type = AfBlockType_fromTiles(BLOCK_KINDS, 1, block, block, block);
    type.foliage = block == LEAVES;
    if (Block_isGlass(block)) {
        type.material = AF_MATERIAL_TINT;
        type.tint = color;
    } else if (block == LAMP) {
        type.emission.intensity = 1.0f;
        type.emission.color = color;
        type.emission.baked = false; /* this game has no lamp light of its own */
    }
    return type;
}

static void create_lights(void) {
    LightRendererDesc desc = LightRenderer_defaults();
    desc.gl_loader = load_gl;
    desc.log.write = show_fault;
    desc.blocks.fill = fill_ids;
    desc.blocks.user = &game.level;
    desc.blocks.min_y = 0;
    desc.blocks.max_y = LEVEL_HEIGHT - 1;
    LightRenderer_create(&desc, &game.lights); /* if it fails, the game runs on unlit */

    const AfAtlas atlas = AfAtlas_fromPixels(game.level.atlas[0][0], ATLAS_WIDTH, TILE_SIDE);
    AfBlocks_setAtlas(game.lights, &atlas);
    for (Block block = AIR + 1; block < BLOCK_KINDS; block++) {
        const AfBlockType type = type_of(block);
        AfBlocks_define(game.lights, (AfBlockId)block, &type);
    }
}

static void light_level(const mat4s *clip_from_world, bool holds_torch) {
    const Player *player = &game.player;
    const AfPosition eye = {player->eye.x, player->eye.y, player->eye.z};
    AfView view = AfView_fromCamera(clip_from_world->raw[0], NULL, eye, game.seconds);
    view.ambient = (AfColor){MOONLIGHT};
    view.textures = (AfTextures){.color = game.drawing.color, .depth = game.drawing.depth};
    if (holds_torch) {
        const AfVec3 look = {player->look.x, player->look.y, player->look.z};
        const AfBeam torch = AfBeam_handTorch(game.lights, view.camera, look);
        AfFrame_addBeam(LightRenderer_frame(game.lights), &torch);
    }
    LightRenderer_afterLevel(game.lights, &view);
    LightRenderer_endFrame(game.lights);
}

/* False without WebGL 2. */
EMSCRIPTEN_KEEPALIVE bool web_open(void);
/* `forward` and `right` are -1..1. `yaw` and `pitch` are the radians turned since the last. */
EMSCRIPTEN_KEEPALIVE void web_frame(double seconds, int width, int height, float forward,
                                    float right, float yaw, float pitch, bool holds_torch);

bool web_open(void) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.antialias = false;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
        emscripten_webgl_create_context("canvas", &attributes);
    Level_generate(&game.level);
    game.player = Player_spawn();
    if (!context || emscripten_webgl_make_context_current(context) != EMSCRIPTEN_RESULT_SUCCESS ||
        !Drawing_open(&game.drawing, &game.level)) {
        return false;
    }
    create_lights();
    return true;
}

void web_frame(double seconds, int width, int height, float forward, float right, float yaw,
               float pitch, bool holds_torch) {
    Player *player = &game.player;
    const float stride = WALKING_SPEED * (float)fmin(seconds - game.seconds, LONGEST_STEP);
    game.seconds = seconds;
    Player_turn(player, yaw, pitch);
    Player_walk(player, &game.level, forward * stride, right * stride);

    const mat4s clip_from_world =
        glms_mat4_mul(glms_perspective(glm_rad(FIELD_OF_VIEW), (float)width / (float)height,
                                       NEAR_PLANE, FAR_PLANE),
                      glms_look(player->eye, player->look, GLMS_YUP));
    Drawing_drawSolids(&game.drawing, width, height, clip_from_world.raw[0]);
    light_level(&clip_from_world, holds_torch);
    Drawing_drawGlass(&game.drawing);
    Drawing_show(&game.drawing);
}
