#include "played/game/land.h"

#include "support/expect.h"

#include <stdlib.h>

void Land_init(Land *land, LandOptions options) {
    assert_between(options.view_distance, 1, LONGEST_VIEW_DISTANCE);
    land->options = options;
    Palette_reset(&land->palette);
    const AfEmission usual = AfBlockType_defaults().emission;
    for (int id = 0; id < BLOCK_COUNT; id++) {
        land->palette.types[id].emission.baked = usual.baked;
        land->palette.types[id].emission.range = usual.range;
    }
}

void Land_release(Land *land) {
    for (size_t i = 0; i < LAND_CHUNKS; i++) {
        free(land->chunks[i]);
    }
    free(land->edits);
}

static int32_t wrapped(int32_t block) {
    return (Chunk_start(block) / CHUNK_SIDE % LAND_SIDE + LAND_SIDE) % LAND_SIDE;
}

static int32_t slot_of(int32_t x, int32_t z) {
    return wrapped(z) * LAND_SIDE + wrapped(x);
}

Chunk *Land_chunk(const Land *land, int32_t x, int32_t z) {
    Chunk *chunk = land->chunks[slot_of(x, z)];
    const bool is_there =
        chunk && chunk->is_loaded && chunk->x == Chunk_start(x) && chunk->z == Chunk_start(z);
    return is_there ? chunk : NULL;
}

/* Light floods across borders, so the chunks round a change are meshed again too. */
static void note_change(Land *land, Region changed, bool is_edit) {
    const Region lit = Region_grown(changed, LAMP_LEVEL);
    for (int32_t z = Chunk_start(lit.min.z); z <= lit.max.z; z += CHUNK_SIDE) {
        for (int32_t x = Chunk_start(lit.min.x); x <= lit.max.x; x += CHUNK_SIDE) {
            Chunk *chunk = Land_chunk(land, x, z);
            if (chunk) {
                chunk->needs_mesh = true;
            }
        }
    }
    land->changed(land->user, changed, is_edit);
}

void Land_fill(Land *land, Region region, Block block) {
    if (land->edit_count == land->edit_capacity) {
        land->edit_capacity = 2 * land->edit_capacity + 16;
        Edit *edits = must_allocate(land->edit_capacity, sizeof *edits);
        for (size_t i = 0; i < land->edit_count; i++) {
            edits[i] = land->edits[i];
        }
        free(land->edits);
        land->edits = edits;
    }
    land->edits[land->edit_count++] = (Edit){region, block};
    for (size_t i = 0; i < LAND_CHUNKS; i++) {
        if (land->chunks[i] && land->chunks[i]->is_loaded) {
            Chunk_fill(land->chunks[i], region, block);
        }
    }
    note_change(land, region, true);
}

static void load(Land *land, int32_t x, int32_t z) {
    Chunk **slot = &land->chunks[slot_of(x, z)];
    if (!*slot) {
        *slot = must_allocate(1, sizeof **slot);
    }
    Chunk *chunk = *slot;
    chunk->x = x;
    chunk->z = z;
    chunk->is_loaded = true;
    Terrain_generate(&land->options.terrain, chunk);
    for (size_t i = 0; i < land->edit_count; i++) {
        Chunk_fill(chunk, land->edits[i].region, land->edits[i].block);
    }
    note_change(land, Chunk_region(chunk), false);
}

/* In chunks, from the player's own. */
static double distance_to(AfCoord player, int32_t x, int32_t z) {
    return hypot(x - Chunk_start(player.x), z - Chunk_start(player.z)) / CHUNK_SIDE;
}

static void unload_distant(Land *land, AfCoord player) {
    for (size_t i = 0; i < LAND_CHUNKS; i++) {
        Chunk *chunk = land->chunks[i];
        if (chunk && chunk->is_loaded &&
            distance_to(player, chunk->x, chunk->z) > land->options.view_distance + 1) {
            chunk->is_loaded = false;
            land->changed(land->user, Chunk_region(chunk), false);
        }
    }
}

static bool find_nearest_missing(const Land *land, AfCoord player, AfCoord *found) {
    const int32_t reach = land->options.view_distance * CHUNK_SIDE;
    double nearest = nextafter(land->options.view_distance, HUGE_VAL);
    bool is_found = false;
    for (int32_t z = Chunk_start(player.z) - reach; z <= player.z + reach; z += CHUNK_SIDE) {
        for (int32_t x = Chunk_start(player.x) - reach; x <= player.x + reach; x += CHUNK_SIDE) {
            if (!Land_chunk(land, x, z) && distance_to(player, x, z) < nearest) {
                nearest = distance_to(player, x, z);
                *found = (AfCoord){x, 0, z};
                is_found = true;
            }
        }
    }
    return is_found;
}

bool Land_stream(Land *land, Vector player) {
    unload_distant(land, block_of(player));
    AfCoord next;
    for (int32_t loaded = 0; find_nearest_missing(land, block_of(player), &next); loaded++) {
        if (loaded == land->options.chunks_per_frame) {
            return false;
        }
        load(land, next.x, next.z);
    }
    return true;
}

bool Land_fillIds(void *user, AfCoord first, AfBlockId ids[AF_SECTION_BLOCKS]) {
    const Land *land = user;
    const Chunk *chunk = Land_chunk(land, first.x, first.z);
    if (!chunk || first.y >= land->options.unloaded_from) {
        return false;
    }
    if (first.y >= CHUNK_BOTTOM && first.y < chunk->air_from) {
        const uint8_t *blocks = chunk->blocks + Chunk_index(chunk, first);
        for (size_t i = 0; i < AF_SECTION_BLOCKS; i++) {
            ids[i] = blocks[i];
        }
    }
    return true;
}
