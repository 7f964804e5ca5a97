/* The second half of the light pass: the lit scene, drawn over the game's picture. */
#ifndef AF_LIGHT_PASS_SCENE_GL_H
#define AF_LIGHT_PASS_SCENE_GL_H

#include "gl/device.h"
#include "light_pass/target_gl.h"
#include "tiles/classify.h"

typedef struct ScenePass {
    Quads quads;
    uint64_t pixels_shaded;
} ScenePass;

void af_scene_pass_free(ScenePass *pass, Host *host);

/* No pixel is drawn twice, which is what lets it read the texture that it draws to. */
void af_scene_pass_draw(ScenePass *pass, Device *device, const TileClassifier *classifier,
                        const Target *target, const AfView *view);

/* Sets the viewport for quads of tiles over the game's own pixels, and begins a scissor test. */
void af_scene_begin_pixels(const Device *device, const TileGrid *grid);

#endif
