/* Writing files. */
#ifndef VIEWER_FILES_H
#define VIEWER_FILES_H

#include "problem.h"

/* The whole file or none: one that could not be finished is removed. The problem names it. */
bool file_write(const char *path, const void *bytes, size_t count, Problem *problem);

/* Removes only a plain file, never a device such as /dev/stdout. */
void file_discard(const char *path);

bool file_exists(const char *path);

/* Whether two paths, either of which may be NULL, lead to one file that exists. */
bool file_is_same(const char *first, const char *second);

#endif
