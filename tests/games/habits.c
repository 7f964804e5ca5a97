#include "games/habits.h"

#include <stdlib.h>

#define PLAYED_FRAME_SECONDS (1.0 / 30)

enum { LAMP_LEVEL = 14, PLAYED_FRAMES = 90 };

void draw_with_daylight(Game *game, float daylight) {
    game->view.ambient = (AfColor){daylight, daylight, daylight};
    World_setSky(&game->scene.world, game->view.ambient);
}

static bool lets_light_in(const World *world, AfCoord at) {
    const AfBlockType *type = World_type(world, at);
    return type->shape != AF_SHAPE_CUBE || type->material != AF_MATERIAL_OPAQUE;
}

static size_t number_in(Region region, AfCoord at) {
    const size_t width = (size_t)(region.max.x - region.min.x) + 1;
    const size_t depth = (size_t)(region.max.z - region.min.z) + 1;
    return ((size_t)(at.y - region.min.y) * depth + (size_t)(at.z - region.min.z)) * width +
           (size_t)(at.x - region.min.x);
}

/* A breadth-first search. */
static void spread(World *world, Region within, AfCoord lamp) {
    AfCoord *queue = must_allocate(Region_volume(within), sizeof *queue);
    uint8_t *levels = must_allocate(Region_volume(within), sizeof *levels);
    size_t count = 0;
    queue[count++] = lamp;
    levels[number_in(within, lamp)] = LAMP_LEVEL;
    for (size_t i = 0; i < count; i++) {
        const int level = levels[number_in(within, queue[i])];
        World_setLevels(world, (Region){queue[i], queue[i]}, LEVELS(level, 15));
        for (int face = 0; face < AF_FACE_COUNT && level > 1; face++) {
            const AfCoord next =
                block_of(plus(corner_of(queue[i]), along_axis(face / 2, face % 2 ? 1 : -1)));
            if (Region_contains(within, next) && lets_light_in(world, next) &&
                levels[number_in(within, next)] == 0) {
                levels[number_in(within, next)] = (uint8_t)(level - 1);
                queue[count++] = next;
            }
        }
    }
    free(levels);
    free(queue);
}

void flood_lamp(Game *game, Region within, AfCoord at, Block lamp) {
    AfBlockType type = game->scene.world.palette.types[lamp];
    type.emission = AfBlockType_defaults().emission;
    type.emission.intensity = 1;
    type.emission.flicker = 0;
    Game_define(game, lamp, &type);
    Game_edit(game, at.x, at.y, at.z, lamp);
    spread(&game->scene.world, within, at);
}

void withhold_type(Game *game, Block block) {
    const AfBlockType undefined = AfBlockType_defaults();
    assert_ok(AfBlocks_define(game->renderer, (AfBlockId)block, &undefined));
}

void repaint(Game *game, Tile tile, double factor) {
    const int left = (int)tile % ATLAS_TILES * ATLAS_TILE_SIDE;
    const int top = (int)tile / ATLAS_TILES * ATLAS_TILE_SIDE;
    for (int i = 0; i < ATLAS_TILE_SIDE * ATLAS_TILE_SIDE; i++) {
        uint8_t *texel =
            game->scene.world.palette.atlas[top + i / ATLAS_TILE_SIDE][left + i % ATLAS_TILE_SIDE];
        for (int channel = 0; channel < 3; channel++) {
            texel[channel] = (uint8_t)lround(fmin(texel[channel] * factor, UINT8_MAX));
        }
    }
}

/* All but the last frame are tiny and are not drawn anew, since only their number matters. */
const Picture *played(Game *game) {
    const TargetFormat format = game->options.format;
    game->frame_seconds = PLAYED_FRAME_SECONDS;
    LightRenderer_worldChanged(game->renderer);
    Game_resize(game, 32, 18);
    Game_drawLevel(game);
    for (int frame = 1; frame < PLAYED_FRAMES; frame++) {
        Game_beginFrame(game);
        assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
        LightRenderer_endFrame(game->renderer);
        game->view.time += game->frame_seconds;
    }
    game->options.format = format;
    return Game_frame(game);
}

AfRect patch_at(const Game *game, Vector place, int radius) {
    return around(Game_pixel(game, place), radius);
}

double contrast_in(const Picture *picture, AfRect rect) {
    const double mean = Picture_mean(picture, rect);
    const int count = rect.width * rect.height;
    double sum = 0;
    for (int i = 0; i < count; i++) {
        const Pixel pixel = {rect.x + i % rect.width, rect.y + i / rect.width};
        sum += pow(Picture_brightness(picture, pixel) - mean, 2);
    }
    return sqrt(sum / count) / mean;
}
