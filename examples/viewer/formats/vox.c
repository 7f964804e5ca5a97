/* MagicaVoxel files: measures the placed models, then puts their voxels in the scene. */
#include "formats/readers.h"

#include "formats/box.h"
#include "formats/vox_graph.h"

#include <math.h>

typedef struct Extent {
    SceneBox box; /* round hidden models too, so that hiding one moves nothing else */
    double voxels;
    double sections;
} Extent;

typedef struct Placer {
    Reading *reading;
    const VoxPalette *palette;
    AfCoord origin;
    uint16_t states[VOX_COLORS]; /* air until the colour is first used */
} Placer;

bool vox_recognises(Bytes file) {
    return bytes_start_with(file, "VOX ");
}

static bool measure(void *user, const VoxInstance *instance) {
    Extent *extent = user;
    const SceneBox model = box_of_size(instance->model->size);
    if (box_is_empty(model)) {
        return true;
    }
    const SceneBox box = box_between(vox_instance_block(instance, model.min),
                                     vox_instance_block(instance, model.max));
    extent->box = box_union(extent->box, box);
    if (!instance->is_hidden) {
        const size_t voxels = instance->model->voxels.count / VOX_VOXEL_BYTES;
        extent->voxels += (double)voxels;
        extent->sections += fmin(box_volume(box_sections(box)), (double)voxels);
    }
    return true;
}

static bool place_voxel(Placer *placer, AfCoord block, uint8_t color) {
    Reading *reading = placer->reading;
    uint16_t *state = &placer->states[color];
    if (*state == SCENE_AIR && color != 0) {
        char text[BLOCK_STATE_TEXT_BYTES];
        vox_color_text(placer->palette->colors[color], text);
        if (!scene_intern(reading->scene, text, state, reading->error)) {
            return false;
        }
    }
    const AfCoord origin = placer->origin;
    const AfCoord moved = {block.x - origin.x, block.y - origin.y, block.z - origin.z};
    return reading_put(reading, moved, *state);
}

static bool place(void *user, const VoxInstance *instance) {
    const Bytes voxels = instance->model->voxels;
    bool ok = true;
    for (size_t i = 0; ok && !instance->is_hidden && i < voxels.count; i += VOX_VOXEL_BYTES) {
        const uint8_t *voxel = voxels.data + i;
        const AfCoord at = {voxel[0], voxel[1], voxel[2]};
        ok = place_voxel(user, vox_instance_block(instance, at), voxel[3]);
    }
    return ok;
}

static bool read_parsed(Reading *reading, const VoxFile *file) {
    Extent extent = {.box = box_empty()};
    if (!vox_graph_walk(file, measure, &extent, reading->error) ||
        !reading_begin(reading, "vox", box_size(extent.box), extent.voxels, extent.sections)) {
        return false;
    }
    Placer placer = {.reading = reading, .palette = &file->palette, .origin = extent.box.min};
    return vox_graph_walk(file, place, &placer, reading->error);
}

bool vox_read(Reading *reading, Bytes file) {
    VoxFile parsed;
    const bool ok = vox_file_parse(&parsed, file, reading->error) && read_parsed(reading, &parsed);
    vox_file_release(&parsed);
    return ok;
}
