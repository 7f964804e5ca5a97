#include "formats/reading.h"

#include "formats/box.h"

#include <inttypes.h>

static const double PROGRESS_STEP = 0.01;

void reading_report(Reading *reading, double fraction) {
    /* Only the loader says 1, once nothing is left that could fail. */
    const bool is_news = fraction >= reading->fraction_told + PROGRESS_STEP;
    if (reading->options.progress != NULL && is_news && fraction <= 1.0 - PROGRESS_STEP) {
        reading->fraction_told = (float)fraction;
        reading->options.progress(reading->options.user, reading->fraction_told);
    }
}

bool reading_begin(Reading *reading, const char *format, AfCoord size, double blocks,
                   double sections) {
    const double max_sections = reading->options.max_sections;
    const double max_blocks = max_sections * SCENE_SECTION_BLOCKS;
    const double sections_of_box = box_volume(box_sections(box_of_size(size)));
    if ((sections > max_sections && sections_of_box > max_sections) || blocks > max_blocks) {
        scene_error_set(reading->error,
                        "the scene, %" PRId32 " x %" PRId32 " x %" PRId32 ", is past the volume "
                        "limit of %.0f blocks in %.0f sections of 16x16x16",
                        size.x, size.y, size.z, max_blocks, max_sections);
        return false;
    }
    reading->blocks_expected = (uint64_t)blocks;
    scene_set_source(reading->scene, (SceneSource){format, size});
    return true;
}

bool reading_begin_dense(Reading *reading, const char *format, AfCoord size) {
    const double blocks = box_volume(box_of_size(size));
    return reading_begin(reading, format, size, blocks, blocks);
}
