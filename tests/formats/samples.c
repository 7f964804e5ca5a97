#include "samples.h"

#include "scene_writer.h"
#include "vox_writer.h"

static const char *const PALETTE[] = {"minecraft:air", "minecraft:stone",
                                      "minecraft:oak_stairs[half=top,facing=east]",
                                      "minecraft:cave_air", "mod:lamp[lit=true]"};
static const uint32_t BLOCKS[] = {1, 1, 2, 0, 3, 4, 0, 0, 1, 2, 2, 4};

static Buffer sponge_2(void) {
    return write_sponge(BUILD(3, 2, 2, PALETTE, BLOCKS), SPONGE_2);
}

static Buffer sponge_3(void) {
    return write_sponge(BUILD(3, 2, 2, PALETTE, BLOCKS), SPONGE_3_NESTED);
}

static Buffer sponge_gzipped(void) {
    Buffer file = write_sponge(BUILD(3, 2, 2, PALETTE, BLOCKS), SPONGE_1_UNMARKED);
    buffer_compress(&file, COMPRESSION_GZIP);
    return file;
}

static Buffer litematic(void) {
    const Region regions[] = {{{0, 0, 0}, BUILD(3, 2, 2, PALETTE, BLOCKS)},
                              {{-5, 1, 20}, BUILD(-2, 3, -2, PALETTE, BLOCKS)}};
    return write_litematic(regions, COUNT_OF(regions));
}

static Buffer structure(void) {
    return write_structure(BUILD(3, 2, 2, PALETTE, BLOCKS), 3465, true);
}

static Buffer old_structure(void) {
    static const char *const OLD[] = {"air", "wooden_door[half=lower]", "torch[facing=east]",
                                      "wooden_slab[variant=oak]", "wooden_door[half=upper]"};
    static const uint32_t OLD_BLOCKS[] = {1, 2, 4, 3};
    return write_structure(BUILD(2, 2, 1, OLD, OLD_BLOCKS), 1343, false);
}

static Buffer mcedit(void) {
    const uint8_t ids[] = {26, 85, 139, 53, 53, 64, 102, 107, 139, 175, 1, 64};
    const uint8_t data[] = {0, 0, 1, 2, 0, 1, 0, 1, 0, 2, 0, 9};
    Buffer file = begin_mcedit((AfCoord){3, 2, 2}, ids, data);
    write_bytes(&file, "AddBlocks", (uint8_t[]){0, 0, 0, 0, 0, 0x10}, 6);
    write_compound(&file, "SchematicaMapping");
    write_number(&file, TAG_SHORT, "mod:lamp", 257);
    write_end(&file);
    write_compound(&file, "BlockIDs");
    write_string(&file, "175", "mod:pipe");
    write_end(&file);
    write_list(&file, "TileEntities", TAG_COMPOUND, 1);
    write_tile_entity(&file, (AfCoord){0, 0, 0}, "color", 3);
    write_end(&file);
    return file;
}

static const Voxel VOXELS[] = {{0, 0, 0, 1}, {2, 1, 0, 2}, {1, 1, 3, 255}};

static Buffer vox_150(void) {
    Buffer chunks = {0};
    write_model(&chunks, (AfCoord){3, 2, 4}, VOXELS, COUNT_OF(VOXELS));
    write_colors(&chunks);
    write_old_material(&chunks, 2, 3, 0.5f);
    return finish_vox(&chunks, 150);
}

static Buffer vox_200(void) {
    Buffer chunks = {0};
    write_model(&chunks, (AfCoord){3, 2, 4}, VOXELS, COUNT_OF(VOXELS));
    write_model(&chunks, (AfCoord){1, 1, 1}, VOXELS, 1);
    write_transform(&chunks, (TransformNode){.id = 0, .child = 1});
    write_group(&chunks, 1, (uint32_t[]){2, 3}, 2);
    write_transform(&chunks, (TransformNode){2, 4, 0, "_name=a", {"_r=17,_t=5 -3 2", "_f=3"}});
    write_transform(&chunks, (TransformNode){3, 4, 1, "_hidden=0", {"_t=-9 0 0"}});
    write_shape(&chunks, 4, (uint32_t[]){1, 0}, 2);
    write_described(&chunks, "LAYR", 1, "_hidden=1");
    write_described(&chunks, "MATL", 1, "_type=_emit,_emit=0.4,_flux=1");
    write_described(&chunks, "MATL", 2, "_type=_blend,_trans=0.5");
    return finish_vox(&chunks, 200);
}

const Sample SAMPLES[SAMPLE_COUNT] = {
    {"sponge", sponge_2},     {"sponge", sponge_3},     {"sponge", sponge_gzipped},
    {"litematic", litematic}, {"structure", structure}, {"structure", old_structure},
    {"mcedit", mcedit},       {"vox", vox_150},         {"vox", vox_200},
};
