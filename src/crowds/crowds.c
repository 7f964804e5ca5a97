#include "crowds/crowds.h"

enum { LOWEST_VIEW = 240 /* pixels; a cell would be too much of a lower one */ };

void af_crowds_classify(TileClassifier *classifier, const Clusters *clusters) {
    if (classifier->grid.view.height < LOWEST_VIEW) {
        return;
    }
    TileMask tiles = {0};
    for (uint32_t i = 0; i < clusters->by_section.count; i++) {
        const SectionClusters *lists = (const SectionClusters *)clusters->by_section.items + i;
        if (lists->key.used_frame == clusters->cache->clock->frame &&
            !af_bounds_empty(lists->crowded)) {
            af_tile_mask_add(&tiles, af_tiles_of_blocks(&classifier->grid, lists->crowded));
        }
    }
    for (int32_t row = 0; row < classifier->grid.rows; row++) {
        tiles.rows[row] &= classifier->needing[FEATURE_INDEX_POINTS].rows[row];
    }
    af_tile_classifier_add_mask(classifier, &tiles, FEATURE_CROWDS);
}
