/* A block type as the game hands it over: its defaults, its checks, and what it leaves unsaid. */
#ifndef AF_BLOCKS_BLOCK_TYPE_DESC_H
#define AF_BLOCKS_BLOCK_TYPE_DESC_H

#include "base/grid.h"
#include "base/host.h"

#define PART_SLACK 0.001 /* blocks: a model's rounding may pass the block's sides by this */
#define DEFAULT_BLOCK_COLOR                                                                        \
    { 0.55f, 0.55f, 0.55f }

/* Also clamps what is past a limit. */
AfResult af_block_type_check(Host *host, AfBlockType *type);

/* False while `color` is the default grey, and for air that is black. */
bool af_block_type_gives_color(const AfBlockType *type);

/* False for an empty rectangle and for the default one, which is the whole atlas. */
bool af_uv_rect_names_a_tile(AfUvRect rect);

#endif
