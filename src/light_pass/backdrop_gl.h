/* The backdrop is the sky, and all that lies beyond every light. It gets only inscatter. On a GPU
 * its pixels branch around the rest of the scene shader. llvmpipe cannot, so there the game's depth
 * buffer keeps them from that shader, and a small one draws them. */
#ifndef AF_LIGHT_PASS_BACKDROP_GL_H
#define AF_LIGHT_PASS_BACKDROP_GL_H

#include "gl/device.h"
#include "light_pass/target_gl.h"
#include "tiles/classify.h"

/* Tests fragments against the game's depth buffer, which stays as it is. The target must be bound
 * for drawing. False if it does not allow that. */
bool af_game_depth_begin_test(const Device *device, const Target *target,
                              AfDepthConvention convention, bool passes_nearer);
void af_game_depth_end_test(const Device *device, const Target *target);

typedef struct Backdrop {
    bool is_split; /* from the scene, in the present view */
    float depth;   /* as the game stores it, from which the backdrop begins */
    bool is_reversed;
} Backdrop;

/* Where the target allows, this sets a depth test that lets only the other pixels through. The
 * target must be bound for drawing. */
Backdrop af_backdrop_begin(Device *device, const Target *target, AfDepthConvention convention,
                           DepthBounds bounds);

/* Puts quads at the depth that is tested. */
void af_backdrop_place(const Backdrop *backdrop, Quads *quads);

/* Draws the pixels that were kept out, and ends the test. `quads` is scratch. */
void af_backdrop_end(const Backdrop *backdrop, Device *device, const Target *target,
                     const TileClassifier *classifier, Quads *quads);

#endif
