#include "files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

bool file_write(const char *path, const void *bytes, size_t count, Problem *problem) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return FAIL(problem, "%s: %s", path, strerror(errno));
    }
    const bool is_written = fwrite(bytes, 1, count, file) == count;
    if (fclose(file) == 0 && is_written) {
        return true;
    }
    problem_set(problem, "%s: %s", path, strerror(errno));
    file_discard(path);
    return false;
}

void file_discard(const char *path) {
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISREG(status.st_mode)) {
        remove(path);
    }
}

bool file_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool file_is_same(const char *first, const char *second) {
    struct stat one;
    struct stat other;
    return first && second && stat(first, &one) == 0 && stat(second, &other) == 0 &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}
