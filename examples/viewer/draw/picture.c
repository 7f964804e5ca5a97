#include "draw/picture.h"

#include "draw/gl_objects.h"

static const float NEAR_BLOCKS = 0.1f;

typedef struct PictureBlock {
    mat4s clip_from_place, direction_from_clip;
    vec3s eye;
    float fog_start;
    AfColor fog_color;
    float fog_end;
    AfColor zenith_color;
    float stars;
    AfColor sunset_color;
    float bodies;
    AfVec3 sun;
    float pixel_radians;
} PictureBlock;

_Static_assert(sizeof(PictureBlock) == 208, "as std140 lays out picture.glsl's block");

static vec3s to_cglm(Vector v) {
    return (vec3s){{(float)v.x, (float)v.y, (float)v.z}};
}

vec3s picture_place(const Picture *picture, Vector place) {
    return to_cglm(vector_subtract(place, vector_from_coord(picture->anchor)));
}

Picture picture_of(const World *world, int32_t width, int32_t height) {
    const Camera *camera = &world->camera;
    const float fov = glm_rad(camera->fov);
    Picture picture = {.eye = camera->eye,
                       .anchor = vector_block(camera->eye),
                       .pixel_radians = 2.0f * tanf(fov / 2.0f) / (float)height,
                       .atmosphere = atmosphere_of(world)};
    picture.projection =
        glms_perspective(fov, (float)width / (float)height, NEAR_BLOCKS, world->fog_end);
    const mat4s turn =
        glms_look(GLMS_VEC3_ZERO, to_cglm(camera_forward(camera)), to_cglm(camera_up(camera)));
    picture.model_view =
        glms_translate(turn, glms_vec3_negate(picture_place(&picture, camera->eye)));
    picture.clip_from_place = glms_mat4_mul(picture.projection, picture.model_view);
    return picture;
}

void picture_upload(const Picture *picture, GLuint buffer) {
    const Atmosphere *atmosphere = &picture->atmosphere;
    mat4s turn = picture->model_view;
    turn.col[3] = (vec4s){{0.0f, 0.0f, 0.0f, 1.0f}};
    const PictureBlock block = {.clip_from_place = picture->clip_from_place,
                                .direction_from_clip = glms_mat4_mul(
                                    glms_mat4_transpose(turn), glms_mat4_inv(picture->projection)),
                                .eye = picture_place(picture, picture->eye),
                                .fog_start = atmosphere->fog.start,
                                .fog_color = atmosphere->fog.color,
                                .fog_end = atmosphere->fog.end,
                                .zenith_color = atmosphere->zenith,
                                .stars = atmosphere->stars,
                                .sunset_color = atmosphere->sunset,
                                .bodies = atmosphere->bodies,
                                .sun = vector_to_floats(atmosphere->sun),
                                .pixel_radians = picture->pixel_radians};
    glBindBufferBase(GL_UNIFORM_BUFFER, PICTURE_BINDING, buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}
