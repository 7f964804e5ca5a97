#include "window/saving.h"

#include "draw/capture.h"
#include "files.h"
#include "stage/write.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_BYTES = 32 };

static const double LOOK_AHEAD_BLOCKS = 10.0;
static const double STEPS_PER_BLOCK = 1000.0; /* of the camera, so that the file stays readable */

static void save(const char *extension, const void *bytes, size_t count, Problem *outcome) {
    char name[NAME_BYTES];
    unsigned number = 0;
    do {
        snprintf(name, sizeof name, "altflux-%03u.%s", ++number, extension);
    } while (file_exists(name));
    if (file_write(name, bytes, count, outcome)) {
        problem_set(outcome, "Saved %s", name);
    }
    problem_print("%s", outcome->text);
}

void save_screenshot(const Studio *studio, Problem *outcome) {
    List png = capture_target(&studio->target);
    save("png", png.items, png.count, outcome);
    list_release(&png);
}

static Vector rounded(Vector place) {
    const Vector steps = vector_scale(vector_clamp(place, SCENE_MAX_COORDINATE), STEPS_PER_BLOCK);
    return (Vector){round(steps.x) / STEPS_PER_BLOCK, round(steps.y) / STEPS_PER_BLOCK,
                    round(steps.z) / STEPS_PER_BLOCK};
}

void save_stage(const World *world, Problem *outcome) {
    const Camera *camera = &world->camera;
    Stage stage = world->stage; /* borrows what that owns */
    stage.camera.fov = camera->fov;
    stage.fog = roundf(world->fog_end);
    if (stage.camera.path.entries.count == 0) {
        stage.camera.eye = rounded(camera->eye);
        stage.camera.look =
            rounded(vector_along(camera->eye, camera_forward(camera), LOOK_AHEAD_BLOCKS));
    }
    char *text = stage_write_text(&stage);
    if (text) {
        save("json", text, strlen(text), outcome);
    } else {
        problem_set(outcome, "The stage cannot be saved: the name of its scene file is not UTF-8");
    }
    free(text);
}
