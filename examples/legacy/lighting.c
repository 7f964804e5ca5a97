#include "lighting.h"

static bool fill_ids(void *world, AfCoord at, AfBlockId ids[AF_SECTION_BLOCKS]) {
    for (int i = 0; i < AF_SECTION_BLOCKS; i++) {
        ids[i] = (AfBlockId)World_get(world, at.x + i % 16, at.y + i / 256, at.z + i / 16 % 16);
    }
    return true;
}

LightRenderer *Lighting_create(World *world, const Textures *textures) {
    LightRendererDesc desc = LightRenderer_defaults();
    desc.gl_loader = glfwGetProcAddress;
    desc.blocks.fill = fill_ids;
    desc.blocks.user = world;
    desc.blocks.grid_offset = (AfVec3){-0.5f, -0.5f, -0.5f};
    LightRenderer *lights = NULL;
    LightRenderer_create(&desc, &lights);

    AfAtlas atlas = {.pixels = textures->pixels[0][0], .width = ATLAS_WIDTH, .height = TILE_SIDE};
    atlas.has_color_key = true;
    atlas.color_key = 0xFF00FF;
    AfBlocks_setAtlas(lights, &atlas);
    const AfBlockType leaves = AfBlockType_fromTiles(BLOCK_KINDS, 1, LEAVES, LEAVES, LEAVES);
    AfBlocks_define(lights, LEAVES, &leaves);
    AfBlocks_define(lights, WATER, &(AfBlockType){.shape = AF_SHAPE_AIR});
    AfBlockType torch = {.shape = AF_SHAPE_AIR, .emission = AfBlockType_defaults().emission};
    torch.emission.intensity = 1.0f;
    torch.emission.offset.y = TORCH_HEIGHT;
    torch.emission.baked = false; /* this game has no torch light of its own */
    AfBlocks_define(lights, TORCH, &torch);
    return lights;
}

void Lighting_draw(LightRenderer *lights, const Player *player, const mat4s *matrix) {
    AfView view = AfView_defaults();
    view.projection = matrix->raw[0];
    view.camera = (AfPosition){player->eye.x, player->eye.y, player->eye.z};
    view.time = glfwGetTime();
    view.ambient = (AfColor){MOONLIGHT};
    view.fog = (AfFog){AF_FOG_POWER, AF_FOG_RADIAL, FOG_START, FOG_END, 0.0f, 1.0f, {FOG_COLOR}};
    if (player->holds_torch) {
        const AfVec3 look = {player->look.x, player->look.y, player->look.z};
        AfBeam torch = AfBeam_handTorch(lights, view.camera, look);
        torch.key = 1;
        AfFrame_addBeam(LightRenderer_frame(lights), &torch);
    }
    LightRenderer_afterLevel(lights, &view);
    LightRenderer_endFrame(lights);
}
