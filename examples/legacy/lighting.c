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

    AfAtlas atlas = AfAtlas_fromPixels(textures->pixels[0][0], ATLAS_WIDTH, TILE_SIDE);
    atlas.has_color_key = true; /* magenta, by default */
    AfBlocks_setAtlas(lights, &atlas);
    const AfBlockType leaves = AfBlockType_fromTiles(BLOCK_KINDS, 1, LEAVES, LEAVES, LEAVES);
    AfBlocks_define(lights, LEAVES, &leaves);
    AfBlockType clear = AfBlockType_defaults();
    clear.shape = AF_SHAPE_AIR;
    AfBlocks_define(lights, WATER, &clear);
    AfBlockType torch = clear;
    torch.emission.intensity = 1.0f;
    torch.emission.offset.y = TORCH_HEIGHT;
    torch.emission.baked = false; /* this game has no torch light of its own */
    AfBlocks_define(lights, TORCH, &torch);
    return lights;
}

void Lighting_draw(LightRenderer *lights, const Player *player, const mat4s *matrix) {
    const AfPosition eye = {player->eye.x, player->eye.y, player->eye.z};
    AfView view = AfView_fromCamera(matrix->raw[0], NULL, eye, glfwGetTime());
    view.ambient = (AfColor){MOONLIGHT};
    view.fog = (AfFog){AF_FOG_POWER, AF_FOG_RADIAL, FOG_START, FOG_END, 0.0f, 1.0f, {FOG_COLOR}};
    if (player->holds_torch) {
        const AfVec3 look = {player->look.x, player->look.y, player->look.z};
        const AfBeam torch = AfBeam_handTorch(lights, view.camera, look);
        AfFrame_addBeam(LightRenderer_frame(lights), &torch);
    }
    LightRenderer_afterLevel(lights, &view);
    LightRenderer_endFrame(lights);
}
