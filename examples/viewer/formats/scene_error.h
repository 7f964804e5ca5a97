/* Why a call failed, as one line of text. Nothing in this folder prints or exits. */
#ifndef FORMATS_SCENE_ERROR_H
#define FORMATS_SCENE_ERROR_H

/* Names the cause but not the file, which the caller knows. Printable ASCII, whatever it quotes. */
typedef struct SceneError {
    char text[256];
} SceneError;

#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 2, 3)))
#endif
void scene_error_set(SceneError *error, const char *format, ...);

#endif
