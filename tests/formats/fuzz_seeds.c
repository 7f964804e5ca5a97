/* Writes the fuzzers' first inputs. */
#include "samples.h"

#include <stdio.h>
#include <string.h>

int main(int argument_count, char **arguments) {
    if (argument_count != 3) {
        fprintf(stderr, "usage: %s NBT_FOLDER VOX_FOLDER\n", arguments[0]);
        return 2;
    }
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        const char *folder = arguments[strcmp(SAMPLES[i].format, "vox") == 0 ? 2 : 1];
        char path[FILENAME_MAX];
        snprintf(path, sizeof path, "%s/%d.%s", folder, i, SAMPLES[i].format);
        Buffer file = SAMPLES[i].write();
        buffer_save(&file, path);
        buffer_release(&file);
    }
    return 0;
}
