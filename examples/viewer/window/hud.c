#include "window/hud.h"

#include "window/commands.h"

#include <stdio.h>
#include <string.h>

enum {
    LINE_BYTES = 256,
    MARGIN = 4,
    PADDING = 2,
    CROSSHAIR_ARM = 3,
    KEY_ROWS = 19,
    KEY_GAP = 8,
    SLOT_SIDE = 13,
    BAR_WIDTH = 200,
    BAR_HEIGHT = 4,
    TICKS_PER_HOUR = 1000,
    HOUR_AT_TICK_0 = 6
};

static const Ink WHITE = {{235, 235, 235, 255}};
static const Ink AMBER = {{255, 205, 120, 255}};
static const Ink SHADE = {{0, 0, 0, 150}};
static const Ink FAINT = {{255, 255, 255, 70}};

static void add_label(Overlay *overlay, int x, int y, const char *text, Ink ink) {
    const int width = overlay_text_width(text) + 2 * PADDING;
    overlay_rectangle(overlay, x, y, width, OVERLAY_LINE_HEIGHT, SHADE);
    overlay_text(overlay, x + PADDING, y + PADDING, text, ink);
}

static void add_centered(Overlay *overlay, int y, const char *text, Ink ink) {
    add_label(overlay, (overlay->width - overlay_text_width(text)) / 2 - PADDING, y, text, ink);
}

static int row_top(int row) {
    return MARGIN + row * OVERLAY_LINE_HEIGHT;
}

static void add_status(Overlay *overlay, const Desk *desk) {
    const World *world = &desk->studio->world;
    const Vector eye = world->camera.eye;
    const double hours = climate_day_tick(&world->climate, &world->stage) / TICKS_PER_HOUR;
    const int minutes = (int)(60.0 * (hours + HOUR_AT_TICK_0));
    char line[LINE_BYTES];
    snprintf(line, sizeof line,
             "%.1f ms a frame    x %.1f  y %.1f  z %.1f    %02d:%02d    H for keys", desk->frame_ms,
             eye.x, eye.y, eye.z, minutes / 60 % 24, minutes % 60);
    add_label(overlay, MARGIN, row_top(0), line, WHITE);

    const bool is_lit = desk->options.show != SHOW_UNLIT;
    const AfStats stats = LightRenderer_stats(is_lit ? desk->studio->lighting.renderer : NULL);
    snprintf(line, sizeof line,
             "Drawn: %u of %u beams, %u of %u points, %u of %u glows    View: %s",
             stats.beams.drawn, stats.beams.offered, stats.points.drawn, stats.points.offered,
             stats.glows.drawn, stats.glows.offered, choice_name(SHOW_CHOICES, desk->options.show));
    add_label(overlay, MARGIN, row_top(1), line, WHITE);
}

/* Returns the x at which the next column starts. */
static int add_key_column(Overlay *overlay, int x, const Command *first, int count) {
    int keys_width = 0;
    int meaning_width = 0;
    for (int i = 0; i < count; i++) {
        keys_width = (int)fmax(keys_width, overlay_text_width(first[i].keys));
        meaning_width = (int)fmax(meaning_width, overlay_text_width(first[i].meaning));
    }
    const int width = keys_width + meaning_width + 2 * KEY_GAP;
    overlay_rectangle(overlay, x, row_top(3), width, count * OVERLAY_LINE_HEIGHT + PADDING, SHADE);
    for (int i = 0; i < count; i++) {
        const int y = row_top(3 + i) + PADDING;
        overlay_text(overlay, x + PADDING, y, first[i].keys, AMBER);
        overlay_text(overlay, x + keys_width + KEY_GAP, y, first[i].meaning, WHITE);
    }
    return x + width;
}

static void add_keys(Overlay *overlay) {
    int x = MARGIN;
    for (const Command *first = COMMANDS; first->keys;) {
        int count = 0;
        while (count < KEY_ROWS && first[count].keys) {
            count++;
        }
        x = add_key_column(overlay, x, first, count);
        first += count;
    }
}

static void add_hand(Overlay *overlay, const Desk *desk) {
    const int x = overlay->width / 2;
    const int y = overlay->height / 2;
    overlay_rectangle(overlay, x - CROSSHAIR_ARM, y, 2 * CROSSHAIR_ARM + 1, 1, WHITE);
    overlay_rectangle(overlay, x, y - CROSSHAIR_ARM, 1, 2 * CROSSHAIR_ARM + 1, WHITE);

    const int top = overlay->height - MARGIN - OVERLAY_LINE_HEIGHT;
    for (int slot = 0; slot < HAND_SLOTS; slot++) {
        const char digit[] = {(char)('0' + (slot + 1) % HAND_SLOTS), '\0'};
        const bool is_chosen = slot == desk->slot && !*desk->picked_state;
        add_label(overlay, x + (slot - HAND_SLOTS / 2) * SLOT_SIDE, top, digit,
                  is_chosen ? AMBER : FAINT);
    }
    add_centered(overlay, top - SLOT_SIDE, desk_item_in_hand(desk).name, WHITE);
}

/* In as many lines as it needs, broken after spaces where there are any. */
static void add_notice(Overlay *overlay, const char *text) {
    for (int y = overlay->height * 3 / 4; *text && y < overlay->height; y += OVERLAY_LINE_HEIGHT) {
        char line[LINE_BYTES] = "";
        size_t length = 0;
        do {
            line[length] = text[length];
            length++;
        } while (text[length] && length < LINE_BYTES - 1 &&
                 overlay_text_width(line) < overlay->width * 3 / 4);
        const char *space = strrchr(line, ' ');
        if (text[length] && space) {
            length = (size_t)(space - line) + 1;
            line[length] = '\0';
        }
        add_centered(overlay, y, line, AMBER);
        text += length;
    }
}

void hud_add_play(Overlay *overlay, const Desk *desk) {
    if (desk->shows_overlay) {
        add_status(overlay, desk);
        if (desk->input.is_captured) {
            add_hand(overlay, desk);
        } else {
            add_centered(overlay, overlay->height - row_top(1), "Click to look around and build",
                         WHITE);
        }
        if (desk->shows_keys) {
            add_keys(overlay);
        }
    }
    if (desk->notice_seconds > 0.0) {
        add_notice(overlay, desk->notice.text);
    }
}

void hud_add_progress(Overlay *overlay, const char *name, const char *step, double share) {
    const int x = (overlay->width - BAR_WIDTH) / 2;
    const int y = overlay->height / 2;
    add_centered(overlay, y - 2 * OVERLAY_LINE_HEIGHT, name, WHITE);
    overlay_rectangle(overlay, x, y, BAR_WIDTH, BAR_HEIGHT, FAINT);
    overlay_rectangle(overlay, x, y, (int)(BAR_WIDTH * share), BAR_HEIGHT, AMBER);
    add_centered(overlay, y + OVERLAY_LINE_HEIGHT, step, WHITE);
}
