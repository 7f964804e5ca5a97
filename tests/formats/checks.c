#include "checks.h"

#include <string.h>

Scene *assert_loads(Buffer file) {
    SceneError error;
    Scene *scene = scene_load_memory(file.data, file.count, NULL, &error);
    buffer_release(&file);
    if (scene == NULL) {
        fail_msg("refused: %s", error.text);
    }
    return scene;
}

void assert_refused(Buffer file, const char *cause) {
    assert_refused_with(file, NULL, cause);
}

void assert_refused_with(Buffer file, const SceneLoadOptions *options, const char *cause) {
    SceneError error = {"(it loaded)"};
    const Scene *scene = scene_load_memory(file.data, file.count, options, &error);
    buffer_release(&file);
    assert_mentions(&error, cause);
    assert_null(scene);
}

void assert_mentions(const SceneError *error, const char *cause) {
    if (strstr(error->text, cause) == NULL) {
        fail_msg("expected \"%s\" in: %s", cause, error->text);
    }
}

void assert_coord(AfCoord coord, int32_t x, int32_t y, int32_t z) {
    assert_int_equal(coord.x, x);
    assert_int_equal(coord.y, y);
    assert_int_equal(coord.z, z);
}

void assert_source(const Scene *scene, const char *format, int32_t x, int32_t y, int32_t z) {
    assert_string_equal(scene_source(scene).format, format);
    assert_coord(scene_source(scene).size, x, y, z);
}

uint16_t intern(Scene *scene, const char *text) {
    uint16_t state = SCENE_AIR;
    SceneError error;
    if (!scene_intern(scene, text, &state, &error)) {
        fail_msg("refused: %s", error.text);
    }
    return state;
}
