#include "formats/legacy_ids.h"

#include "formats/legacy_patterns.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BED = 26, SKULL = 144, STANDING_BANNER = 176, WALL_BANNER = 177 };

static size_t word_length(const char *word) {
    return strcspn(word, "|}");
}

static const char *choose_word(const char *words, uint32_t number) {
    const char *word = words;
    for (; number > 0 && word[word_length(word)] == '|'; number--) {
        word += word_length(word) + 1;
    }
    return number == 0 && word_length(word) > 0 ? word : words;
}

/* `choice` starts after its opening brace. Returns how many letters it wrote. */
static int write_choice(const char *choice, uint32_t variant, char *text, size_t capacity) {
    char *after_mask = NULL;
    const uint32_t mask = (uint32_t)strtoul(choice, &after_mask, 16);
    const uint32_t lowest_bit = mask & (~mask + 1);
    const uint32_t number = (variant & mask) / lowest_bit;
    if (*after_mask != ':') {
        return snprintf(text, capacity, "%u", (unsigned)number);
    }
    const char *word = choose_word(after_mask + 1, number);
    return snprintf(text, capacity, "%.*s", (int)word_length(word), word);
}

bool legacy_state_text(uint32_t id, uint32_t variant, char text[BLOCK_STATE_TEXT_BYTES]) {
    const char *pattern = legacy_pattern(id);
    if (pattern == NULL) {
        return false;
    }
    size_t length = 0;
    for (; *pattern != '\0'; pattern++) {
        if (*pattern == '{') {
            const size_t room = BLOCK_STATE_TEXT_BYTES - length;
            length += (size_t)write_choice(pattern + 1, variant, text + length, room);
            pattern = strchr(pattern, '}');
        } else {
            text[length++] = *pattern;
        }
    }
    text[length] = '\0';
    return true;
}

bool legacy_has_two_halves(uint32_t id) {
    const char *pattern = legacy_pattern(id);
    return pattern != NULL && strstr(pattern, "lower|upper") != NULL;
}

const char *legacy_tile_entity_member(uint32_t id) {
    switch (id) {
    case BED:
        return "color";
    case SKULL:
        return "SkullType";
    case STANDING_BANNER:
    case WALL_BANNER:
        return "Base";
    default:
        return NULL;
    }
}
