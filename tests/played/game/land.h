/* The played game's world: the chunks that are loaded round the player, and what has been built. */
#ifndef PLAYED_LAND_H
#define PLAYED_LAND_H

#include "played/game/terrain.h"

enum {
    LONGEST_VIEW_DISTANCE = 15, /* chunks */
    LAND_SIDE = 2 * (LONGEST_VIEW_DISTANCE + 1) + 1,
    LAND_CHUNKS = LAND_SIDE * LAND_SIDE,
    LAMP_LEVEL = 14 /* a lamp's light loses one level for each block that it floods */
};

typedef struct LandOptions {
    Terrain terrain;
    int32_t view_distance; /* chunks; one further out is unloaded only when the player moves on */
    int32_t chunks_per_frame; /* that are loaded, the nearest first */
    int32_t unloaded_from;    /* `fill` is false for the sections from this y up */
} LandOptions;

typedef struct Edit {
    Region region;
    Block block;
} Edit;

typedef struct Land {
    LandOptions options;
    Palette palette;
    Chunk *chunks[LAND_CHUNKS]; /* by their place, wrapped; NULL until first used */
    Edit *edits;
    size_t edit_count, edit_capacity;
    /* Is told of every edit, and of every chunk that comes or goes. */
    void (*changed)(void *user, Region region, bool is_edit);
    void *user;
} Land;

/* `land` starts zeroed. */
void Land_init(Land *land, LandOptions options);
void Land_release(Land *land);

/* One frame's loading and unloading. Returns whether every chunk in range is now loaded. */
bool Land_stream(Land *land, Vector player);

/* Edits last when their chunks are unloaded, and may be made before those are loaded. */
void Land_fill(Land *land, Region region, Block block);

/* The loaded chunk that holds this block column, or NULL. */
Chunk *Land_chunk(const Land *land, int32_t x, int32_t z);

/* For AfBlockSource, whose `user` is the Land. */
bool Land_fillIds(void *user, AfCoord first, AfBlockId ids[AF_SECTION_BLOCKS]);

#endif
