/* altflux-view: a small voxel game without the game. docs/viewer.md is its manual. */
#include "headless/headless.h"
#include "headless/info.h"
#include "window/window.h"

#include <stdlib.h>

enum { EXIT_USAGE = 2 };

static bool run(const Options *options, Problem *problem) {
    char error[LOOK_ERROR_BYTES];
    LookAtlas *atlas = LookAtlas_create(options->textures, error);
    if (!atlas) {
        return FAIL(problem, "%s", error);
    }
    bool is_done = false;
    if (options->info) {
        is_done = info_print(options, atlas, problem);
    } else if (options_draw_headless(options)) {
        is_done = headless_run(options, atlas, problem);
    } else {
        is_done = window_run(options, atlas, problem);
    }
    LookAtlas_destroy(atlas);
    return is_done;
}

int main(int argc, char **argv) {
    (void)argc;
    Options options;
    Problem problem;
    int status = EXIT_SUCCESS;
    if (!options_parse(&options, argv, &problem)) {
        status = EXIT_USAGE;
    } else if (options.help) {
        options_print_help();
    } else if (!run(&options, &problem)) {
        status = EXIT_FAILURE;
    }
    if (status != EXIT_SUCCESS) {
        problem_print("%s", problem.text);
    }
    options_release(&options);
    return status;
}
