/* The pictures that a stage's beams project: PNG files, and patterns of the viewer's own. */
#ifndef VIEWER_WORLD_COOKIES_H
#define VIEWER_WORLD_COOKIES_H

#include "stage/stage.h"

#include <altflux/cookies.h>

enum { COOKIE_MAX_FILE_SIDE = 4096 };

typedef struct Cookie {
    char *name;
    uint8_t *pixels; /* RGBA8, top row first */
    uint32_t width, height;
} Cookie;

/* All zeros is empty. The library's cookie N is item N - 1. */
typedef struct Cookies {
    Cookie items[AF_MAX_COOKIES];
    uint32_t count;
    uint32_t of_torch;
} Cookies;

/* Loads each picture once, and gives the stage's beams their numbers. Release them even
 * on failure. */
bool cookies_load(Cookies *cookies, Stage *stage, Problem *problem);
void cookies_release(Cookies *cookies);

#endif
