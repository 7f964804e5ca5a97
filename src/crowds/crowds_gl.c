#include "crowds/crowds_gl.h"

AfRect af_crowd_cells(const TileClassifier *classifier) {
    const AfRect canvas = af_tile_grid_canvas(&classifier->grid);
    return af_tiles_empty(af_tile_classifier_bounds(classifier, FEATURE_CROWDS))
               ? (AfRect){0}
               : (AfRect){0, BOUNCE_SIDE, canvas.width / CROWD_CELL_SIDE,
                          canvas.height / CROWD_CELL_SIDE};
}

/* Any pixel with points may read its cells, and at the edge of a tile those of the next one. */
void af_crowds_draw(Device *device, const TileClassifier *classifier) {
    const TileGrid *grid = &classifier->grid;
    const AfRect cells = af_crowd_cells(classifier);
    if (cells.width == 0) {
        return;
    }
    const ScreenTileRect tiles = af_tile_classifier_bounds(classifier, FEATURE_POINTS);
    const Features needs =
        af_tile_classifier_features(classifier) & af_program_recipe(PROGRAM_CROWD)->variants[0];
    Quad region = {.rect = af_tile_grid_clip_of(grid, af_tile_grid_grown(grid, tiles, 1))};
    af_device_set_viewport(device, cells);
    af_device_begin_second_buffer(device, false);
    af_device_draw(device, PROGRAM_CROWD,
                   af_program_variant_for(PROGRAM_CROWD, needs, device->programs.shared),
                   &(Quads){&region, 1});
    af_device_end_second_buffer(device);
}
