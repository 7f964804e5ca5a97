#include "formats/scene_error.h"

#include <stdarg.h>
#include <stdio.h>

void scene_error_set(SceneError *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);

    /* Messages quote names from files, and end up on terminals and in window titles. */
    for (char *letter = error->text; *letter != '\0'; letter++) {
        if (*letter < ' ' || *letter > '~') {
            *letter = '?';
        }
    }
}
