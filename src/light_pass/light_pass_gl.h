/* The light pass: both runs of lamps.fsh, and the textures that they read and draw to. */
#ifndef AF_LIGHT_PASS_LIGHT_PASS_GL_H
#define AF_LIGHT_PASS_LIGHT_PASS_GL_H

#include "light_pass/air_gl.h"
#include "light_pass/resources_gl.h"
#include "light_pass/scene_gl.h"
#include "light_pass/sprite_layer_gl.h"
#include "light_pass/target_gl.h"

typedef struct LightPass {
    AirPlan air_plan;
    Target target;
    GpuResources resources;
    SpriteLayer sprites;
    AirPass air;
    ScenePass scene;
} LightPass;

/* `framebuffer` is a guess at the one that the first view will light. */
bool af_light_pass_init(LightPass *pass, Context *context, GLuint framebuffer);
void af_light_pass_free(LightPass *pass, Context *context);

#endif
