#include "looks/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool matches_one(const char *name, const char *pattern, size_t length,
                        char stem[BLOCK_STATE_NAME_BYTES]) {
    const bool open_start = pattern[0] == '*';
    const bool open_end = pattern[length - 1] == '*';
    const char *fixed = pattern + open_start;
    const size_t fixed_length = length - open_start - open_end;
    const size_t name_length = strlen(name);
    if (name_length < fixed_length) {
        return false;
    }
    const size_t spare = name_length - fixed_length;
    const size_t last_start = open_start ? spare : 0;
    for (size_t start = open_end ? 0 : spare; start <= last_start; start++) {
        if (memcmp(name + start, fixed, fixed_length) == 0) {
            (void)snprintf(stem, BLOCK_STATE_NAME_BYTES, "%.*s", (int)(open_start ? start : spare),
                           open_start ? name : name + fixed_length);
            return true;
        }
    }
    return false;
}

bool name_matches_with_stem(const char *name, const char *patterns,
                            char stem[BLOCK_STATE_NAME_BYTES]) {
    while (*patterns != '\0') {
        const size_t length = strcspn(patterns, " ");
        if (matches_one(name, patterns, length, stem)) {
            return true;
        }
        patterns += length + (patterns[length] == ' ');
    }
    return false;
}

bool name_matches(const char *name, const char *patterns) {
    char stem[BLOCK_STATE_NAME_BYTES];
    return name_matches_with_stem(name, patterns, stem);
}

bool name_has_words(const char *name, const char *words) {
    for (const char *at = strstr(name, words); at; at = strstr(at + 1, words)) {
        const char after = at[strlen(words)];
        if ((at == name || at[-1] == '_') && (after == '\0' || after == '_')) {
            return true;
        }
    }
    return false;
}

bool property_flag(const BlockState *state, const char *key, bool fallback) {
    return fallback ? !block_state_is(state, key, "false") : block_state_is(state, key, "true");
}

int property_number(const BlockState *state, const char *key, int least, int most, int fallback) {
    const char *text = block_state_value(state, key);
    char *end = NULL;
    const long number = strtol(text, &end, 10);
    const bool sound = end != text && *end == '\0' && number >= least && number <= most;
    return sound ? (int)number : fallback;
}

const char *face_name(AfFace face) {
    static const char *const names[] = {"west", "east", "down", "up", "north", "south"};
    return names[face];
}

AfFace property_facing(const BlockState *state, AfFace fallback) {
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        if (block_state_is(state, "facing", face_name(face))) {
            return face;
        }
    }
    return fallback;
}
