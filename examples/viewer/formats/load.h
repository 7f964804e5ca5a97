/* Block scenes from files: Sponge, Litematica, structure, MCEdit and MagicaVoxel, recognised by
 * content. docs/scene-formats.md says how each is read. */
#ifndef FORMATS_LOAD_H
#define FORMATS_LOAD_H

#include "formats/scene.h"

enum { SCENE_MAX_FILE_BYTES = 1024 * 1024 * 1024 };

typedef struct SceneLoadOptions {
    /* May be NULL. Called on the loading thread, about a hundred times at most, with a fraction
     * that rises and, if the load succeeds, ends at 1. */
    void (*progress)(void *user, float fraction);
    void *user;
    size_t max_bytes;      /* of the file, both as it is stored and once inflated */
    uint32_t max_sections; /* the file's volume, in sections; at most SCENE_MAX_SECTIONS */
} SceneLoadOptions;

SceneLoadOptions scene_load_defaults(void);

/* A whole scene, or NULL with the cause in `error`. With NULL for `options`, uses the defaults. */
Scene *scene_load_file(const char *path, const SceneLoadOptions *options, SceneError *error);
Scene *scene_load_memory(const void *bytes, size_t count, const SceneLoadOptions *options,
                         SceneError *error);

#endif
