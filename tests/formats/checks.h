/* Assertions about scenes and their files. Includes cmocka. */
#ifndef TESTS_FORMATS_CHECKS_H
#define TESTS_FORMATS_CHECKS_H

#include "buffer.h"
#include "formats/load.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* Each of these releases the file. */
Scene *assert_loads(Buffer file);
void assert_refused(Buffer file, const char *cause);
void assert_refused_with(Buffer file, const SceneLoadOptions *options, const char *cause);

void assert_mentions(const SceneError *error, const char *cause);
void assert_coord(AfCoord coord, int32_t x, int32_t y, int32_t z);
void assert_source(const Scene *scene, const char *format, int32_t x, int32_t y, int32_t z);

uint16_t intern(Scene *scene, const char *text);

#define assert_block(scene, x, y, z, text)                                                         \
    assert_string_equal(scene_state_text(scene, scene_get(scene, (AfCoord){x, y, z})), text)

#endif
