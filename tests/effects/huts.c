#include "effects/huts.h"

#include "library/stages.h"
#include "support/expect.h"

void Hut_build(Game *game, Hut hut) {
    World *world = &game->scene.world;
    World_reset(world);
    Stage_yard(game);
    if (hut == HUT_OF_EDGES) {
        World_fill(world, region(-3, 0, -2, 3, 2, 2), BLOCK_PLASTER);
        World_fill(world, region(-2, 0, -3, 2, 2, 3), BLOCK_PLASTER);
        World_fill(world, region(-2, 3, -2, 2, 3, 2), BLOCK_PLASTER);
        World_fill(world, region(-2, 0, -2, 2, 2, 2), BLOCK_AIR);
        return;
    }
    World_room(world, region(-2, 0, -2, 2, 2, 2), BLOCK_PLASTER);
    if (hut == HUT_WITH_DOORS) {
        AfBlockType door = world->palette.types[BLOCK_SLAB];
        door.boxes = world->palette.types[BLOCK_DOOR].boxes;
        Game_define(game, BLOCK_SPARE, &door);
        World_fill(world, region(-2, 0, 3, 2, 2, 3), BLOCK_SPARE);
    } else if (hut == HUT_WITH_SLAB_ROOF) {
        World_fill(world, region(-3, 3, -3, 3, 3, 3), BLOCK_SLAB);
    }
}

const char *Hut_name(Hut hut) {
    static const char *const names[HUT_KINDS] = {"cubes", "edges", "doors", "slabs"};
    return names[hut];
}

void assert_hut_holds_light_in(Game *game, Hut hut) {
    static const Vector eyes[] = {{-7.7, 6.6, -6.2}, {7.3, 6.2, 8.4}};
    Hut_build(game, hut);
    for (size_t i = 0; i < COUNT_OF(eyes); i++) {
        game->scene.camera = Camera_looking(eyes[i], xyz(0.5, 1.5, 0.5));
        const int changed = pixels_changed(game);
        if (changed > 0) {
            fail_msg("%d pixels changed outside the hut of %s", changed, Hut_name(hut));
        }
    }
    World_fill(&game->scene.world, region(-2, 0, 3, 2, 2, 3), BLOCK_AIR);
    assert_at_least(pixels_changed(game), 100);
}
