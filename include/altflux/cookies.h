/* Pictures that beams project: a torch's rings, a headlight's cut-off, a slide. */
#ifndef ALTFLUX_COOKIES_H
#define ALTFLUX_COOKIES_H

#include <altflux/base.h>

#define AF_MAX_COOKIES 16
#define AF_COOKIE_SIDE 256 /* every picture is resampled to this many pixels each way */
#define AF_MAX_COOKIE_SIDE 16384

/* Gives cookie 1..AF_MAX_COOKIES a picture: RGBA8, top row first, rows packed. It spans the square
 * round the beam's outer cone, as seen from the lamp. Its colour times its alpha multiplies the
 * beam's colour. The pixels are copied, and NULL makes the cookie plain white, as all start.
 * May be called at any time between frames, and makes no GL call. */
AF_API AfResult AfCookies_define(LightRenderer *renderer, uint32_t cookie, const uint8_t *pixels,
                                 uint32_t width, uint32_t height);

#endif
