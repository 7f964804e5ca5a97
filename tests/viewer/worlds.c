#include "worlds.h"

#include "stage/read.h"

#include <stdlib.h>

static LookAtlas *atlas;

char *with_double_quotes(const char *text) {
    char *copy = heap_copy_text(text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return copy;
}

bool try_stage(Stage *stage, const char *text, Problem *problem) {
    char *json = with_double_quotes(text);
    stage_init(stage);
    const bool is_read = stage_read_text(stage, json, strlen(json), "folder/stage.json", problem);
    free(json);
    return is_read;
}

Stage must_read_stage(const char *text) {
    Stage stage;
    Problem problem;
    if (!try_stage(&stage, text, &problem)) {
        fail_msg("%s", problem.text);
    }
    return stage;
}

World *must_open_world(const char *text) {
    Stage stage = must_read_stage(text);
    return must_play(&stage);
}

World *must_play(Stage *stage) {
    World *world = heap_zeros(1, sizeof *world);
    Problem problem;
    if (!world_init(world, stage, atlas, TEST_ASPECT, &(Progress){0}, &problem)) {
        fail_msg("%s", problem.text);
    }
    return world;
}

void close_world(World *world) {
    world_release(world);
    free(world);
}

int create_atlas(void **state) {
    (void)state;
    char error[LOOK_ERROR_BYTES];
    atlas = LookAtlas_create(NULL, error);
    return atlas ? 0 : -1;
}

int destroy_atlas(void **state) {
    (void)state;
    LookAtlas_destroy(atlas);
    return 0;
}
