#include "library/stages.h"

const Vector LAMP = {0.43, 3.3, -4.3};
const Vector AIM = {0.5, 0, 1.5};
const Vector BEHIND = {0.5, 0, 2.1};
const Vector BEFORE = {-1.2, 0, -1.2};
const Vector ASIDE = {3.2, 0, 2.1};

void Stage_yard(Game *game) {
    World_floor(&game->scene.world, 16);
}

void Stage_pillar(Game *game) {
    Stage_yard(game);
    World_fill(&game->scene.world, region(0, 0, 0, 0, 1, 0), BLOCK_PLASTER);
}

void Stage_lamp(Game *game, LampKind kind) {
    Scene_removeLights(&game->scene);
    Scene_lamp(&game->scene, kind, LAMP, AIM);
}

AfBeam *Stage_beam(Game *game) {
    Stage_lamp(game, LAMP_BEAM);
    return &game->scene.beams[0];
}

void Stage_crowd(Game *game, double shift) {
    Scene_removeLights(&game->scene);
    for (int i = 0; i < 36; i++) {
        const int row = i / 6;
        const Vector place = xyz(1.9 * (i % 6) - 4.6 + shift, 2.3 + 0.4 * (i % 5), 1.7 * row - 3.4);
        Scene_point(&game->scene, place, 11)->color =
            (AfColor){0.5f, 0.2f + 0.1f * (float)(i % 4), 0.3f};
    }
}

void Stage_fair(Game *game) {
    Scene *scene = &game->scene;
    Stage_pillar(game);
    World_fill(&scene->world, region(-4, 0, 0, -2, 0, 0), BLOCK_FENCE);
    World_fill(&scene->world, region(2, 0, 0, 3, 1, 0), BLOCK_RED_GLASS);
    World_set(&scene->world, -3, 0, 3, BLOCK_LEAVES);
    World_set(&scene->world, 6, 0, 2, BLOCK_STAIRS);
    World_set(&scene->world, -7, 0, -2, BLOCK_TORCH);
    Scene_box(scene, xyz(3.1, 0.6, 3.7), xyz(0.3, 0.6, 0.3));
    Stage_beam(game)->lens_size = 0.1f;
    Scene_point(scene, xyz(5.3, 1.7, 4.4), 7)->color = (AfColor){0.4f, 0.6f, 1};
    Scene_glow(scene, xyz(-5.2, 1.3, 2.4))->glare = 1;
}

void keep_to_direct_light(Game *game) {
    Game_clearAir(game);
    game->settings.bounce.strength = 0;
}

void watch(Game *game, AfShow show) {
    game->options.format.color = GL_RGBA32F;
    game->settings.light_pass.show = show;
}

double light_at(Game *game, Vector place) {
    return Game_brightnessAt(game, Game_show(game, AF_SHOW_LIGHT), place);
}

int pixels_changed(Game *game) {
    const Picture *unlit = Game_unlit(game);
    const Picture *lit = Game_settled(game);
    return Picture_countChanged(lit, unlit);
}

AfStats last_stats(const Game *game) {
    return LightRenderer_stats(game->renderer);
}

double green_share(Vector color) {
    return color.y / color.x;
}
