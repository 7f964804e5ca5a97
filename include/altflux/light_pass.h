/* The pass that adds light to the air and to the scene. */
#ifndef ALTFLUX_LIGHT_PASS_H
#define ALTFLUX_LIGHT_PASS_H

#include <altflux/base.h>

/* All but the first replace the picture. Those in linear light are written as they are, with no
 * encoding and no dither, so that a float target holds the exact values. */
typedef enum AfShow {
    AF_SHOW_FINAL,
    AF_SHOW_LIGHT,   /* the linear light that lamps put on each surface */
    AF_SHOW_AIR,     /* the linear light that haze and bloom add */
    AF_SHOW_NORMALS, /* 0.5 * n + 0.5 */
    AF_SHOW_AMBIENT, /* what added light is weighed against, where there is any */
    AF_SHOW_ATLAS,   /* the beams' shadow maps */
    AF_SHOW_BOUNCE,  /* the linear light that comes to each surface from others */
    AF_SHOW_SUN,   /* the linear share of the sun's light that gets to each surface that faces it */
    AF_SHOW_COST,  /* lights tried for each pixel: black none, blue 1, green 8, red 16 or more */
    AF_SHOW_GLINTS /* the linear light that shiny surfaces send to the eye from lamps and the sun */
} AfShow;

typedef struct AfLightPassSettings {
    float haze; /* 1 by default; 0 is off */
    /* Shadow samples along a view ray in a beam, 4..128. A point takes two thirds as many. */
    uint32_t air_samples;
    bool in_place; /* use a texture barrier where there is one; false forces the copy */
    AfShow show;
    float sun_haze, lamp_haze; /* each multiplies `haze` for its own kind of light; 1 by default */
    bool shine;                /* glints, reflections and wet ground; false in the low preset */
} AfLightPassSettings;

#endif
