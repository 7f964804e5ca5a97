#include "fuzz_load.h"

#include "formats/box.h"
#include "formats/load.h"

#include <stdlib.h>

enum { MAX_BYTES = 1024 * 1024, MAX_SECTIONS = 32 };

static void require(bool condition) {
    if (!condition) {
        abort();
    }
}

static void check_scene(Scene *scene) {
    require(scene_section_count(scene) <= MAX_SECTIONS);
    const SceneBox sections = box_sections(box_of_size(scene_source(scene).size));
    uint64_t blocks = 0;
    for (uint32_t i = 0; i < scene_section_count(scene); i++) {
        const SceneSection *section = scene_section_at(scene, i);
        require(box_contains(sections, section->coord) && section->block_count > 0);
        blocks += section->block_count;
    }
    require(blocks == scene_block_count(scene));

    /* A canonical state is its own canonical form. */
    for (uint32_t i = 0; i < scene_state_count(scene); i++) {
        uint16_t state = SCENE_AIR;
        SceneError error;
        require(scene_intern(scene, scene_state_text(scene, (uint16_t)i), &state, &error));
        require(state == i);
    }
}

void fuzz_load(const uint8_t *bytes, size_t count) {
    const SceneLoadOptions options = {.max_bytes = MAX_BYTES, .max_sections = MAX_SECTIONS};
    SceneError error = {""};
    Scene *scene = scene_load_memory(bytes, count, &options, &error);
    require((scene == NULL) == (error.text[0] != '\0'));
    if (scene != NULL) {
        check_scene(scene);
    }
    scene_destroy(scene);
}
