#include "stage/blocks.h"

#include "formats/box.h"
#include "formats/joins.h"
#include "formats/load.h"

/* Twice the largest scene. Air is free, since it only touches the blocks that there are. */
static const double MAX_FILLED_BLOCKS = 2.0 * SCENE_MAX_SECTIONS * SCENE_SECTION_BLOCKS;

static void report_reading(void *progress, float fraction) {
    progress_report(progress, "Reading", fraction);
}

static Scene *load_scene(const char *path, Progress progress, Problem *problem) {
    if (!path) {
        return heap_require(scene_create());
    }
    SceneLoadOptions options = scene_load_defaults();
    options.progress = report_reading;
    options.user = &progress;
    SceneError error;
    Scene *scene = scene_load_file(path, &options, &error);
    if (!scene) {
        problem_set(problem, "%s: %s", path, error.text);
    }
    return scene;
}

static bool check_fills(Scene *scene, const List *fills, Problem *problem) {
    double volume = 0.0;
    for (size_t i = 0; i < fills->count; i++) {
        const StageFill *fill = LIST_AT(fills, StageFill, i);
        uint16_t state = SCENE_AIR;
        SceneError error;
        if (!scene_intern(scene, fill->block, &state, &error)) {
            return FAIL(problem, "fill[%zu].block: %s", i, error.text);
        }
        volume += state == SCENE_AIR ? 0.0 : box_volume(box_between(fill->from, fill->to));
        if (volume > MAX_FILLED_BLOCKS) {
            return FAIL(problem, "fill[%zu]: the fills can hold at most %.0f blocks in all", i,
                        MAX_FILLED_BLOCKS);
        }
    }
    return true;
}

static bool apply_fills(Scene *scene, const List *fills, const Progress *progress,
                        Problem *problem) {
    SceneBox filled = box_empty();
    SceneError error;
    for (size_t i = 0; i < fills->count; i++) {
        const StageFill *fill = LIST_AT(fills, StageFill, i);
        const SceneBox box = box_between(fill->from, fill->to);
        uint16_t state = SCENE_AIR;
        progress_report(progress, "Filling", (double)i / (double)fills->count);
        if (!scene_intern(scene, fill->block, &state, &error) ||
            !scene_fill(scene, box, state, &error)) {
            return FAIL(problem, "fill[%zu]: %s", i, error.text);
        }
        filled = box_union(filled, box);
    }
    return fills->count == 0 || scene_derive_joins(scene, filled, JOIN_UNSPELLED, &error) ||
           FAIL(problem, "fill: %s", error.text);
}

Scene *stage_build_blocks(const Stage *stage, const Progress *progress, Problem *problem) {
    Scene *scene = load_scene(stage->blocks, *progress, problem);
    if (scene && (!check_fills(scene, &stage->fills, problem) ||
                  !apply_fills(scene, &stage->fills, progress, problem))) {
        scene_destroy(scene);
        return NULL;
    }
    return scene;
}
