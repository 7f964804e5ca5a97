#include "light_pass/light_pass_gl.h"

bool af_light_pass_init(LightPass *pass, Context *context, GLuint framebuffer) {
    af_target_init(&pass->target, context, framebuffer);
    af_air_pass_init(&pass->air);
    return af_resources_init(&pass->resources, context);
}

void af_light_pass_free(LightPass *pass, Context *context) {
    af_scene_pass_free(&pass->scene, context->host);
    af_air_pass_free(&pass->air, context);
    af_sprite_layer_free(&pass->sprites, context);
    af_resources_free(&pass->resources, context);
    af_target_free(&pass->target, context);
    af_air_plan_free(&pass->air_plan, context->host);
}
