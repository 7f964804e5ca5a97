#include "library/random_scene.h"

#include "support/random.h"

#define HEAPS 45
#define SPREAD 8 /* blocks from the middle, within which the heaps stand */

static Vector random_place(Random *random, double spread, double lowest, double highest) {
    const double x = Random_between(random, -spread, spread);
    const double y = Random_between(random, lowest, highest);
    return xyz(x, y, Random_between(random, -spread, spread));
}

static void add_heap(World *world, Recipe recipe, Random *random) {
    AfCoord min = block_of(random_place(random, SPREAD, 0, 4));
    const bool floats = Random_between(random, 0, 1) < 0.3;
    min.y = floats ? min.y : 0;
    const AfCoord max = block_of(plus(corner_of(min), random_place(random, 0.99, 0, 2.5)));
    const Block block = recipe.blocks[Random_integer(random, 0, (int32_t)recipe.block_count)];
    World_fill(world, region(max.x, min.y, max.z, min.x, max.y, min.z), block);
}

static void add_entity(Scene *scene, Random *random) {
    const Vector center = random_place(random, SPREAD, 0.5, 2);
    const Vector half_size = plus(random_place(random, 0.25, 0.3, 0.9), xyz(0.5, 0, 0.5));
    const Vector axis = normalized(random_place(random, 1, -1, 1));
    const double half_turn = Random_between(random, 0, 90) * RADIANS_PER_DEGREE;
    AfEntityBox *box = Scene_box(scene, center, half_size);
    for (int i = 0; i < 3; i++) {
        box->rotation[i] = (float)(component(axis, i) * sin(half_turn));
    }
    box->rotation[3] = (float)cos(half_turn);
}

static bool is_free(const Scene *scene, Vector place) {
    for (size_t i = 0; i < scene->box_count; i++) {
        const AfEntityBox *box = &scene->boxes[i];
        if (length_of(minus(place, box->center)) < length_of(widened(box->half_size))) {
            return false;
        }
    }
    return World_block(&scene->world, block_of(place)) == BLOCK_AIR;
}

static void add_lamp(Scene *scene, LampKind kind, AfColor color, Random *random) {
    Vector place;
    do {
        place = random_place(random, SPREAD, 1, 6);
    } while (!is_free(scene, place));
    if (kind == LAMP_POINT) {
        Scene_point(scene, place, (float)Random_between(random, 8, 20))->color = color;
        return;
    }
    AfBeam *beam = Scene_beam(scene, place, random_place(random, 3, 0, 1));
    beam->color = color;
    beam->outer_angle = (float)Random_between(random, 25, 55);
    beam->inner_angle = beam->outer_angle * (float)Random_between(random, 0.3, 0.8);
    beam->range = (float)Random_between(random, 15, 40);
}

void Scene_randomise(Scene *scene, Recipe recipe, LampKind kind, uint64_t seed) {
    static const AfColor colors[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    Random random = {seed};
    Scene_reset(scene);
    World_floor(&scene->world, 2 * SPREAD);
    for (int i = 0; i < HEAPS; i++) {
        add_heap(&scene->world, recipe, &random);
    }
    for (int i = 0; i < recipe.entity_count; i++) {
        add_entity(scene, &random);
    }
    for (int i = 0; i < 3; i++) {
        add_lamp(scene, kind, colors[i], &random);
    }
    const double bearing = Random_between(&random, 0, 360) * RADIANS_PER_DEGREE;
    const double height = Random_between(&random, 7, 12);
    scene->camera = Camera_looking(xyz(12 * cos(bearing), height, 12 * sin(bearing)), xyz(0, 0, 0));
}
