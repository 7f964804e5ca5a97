#include "ambient/ambient_gl.h"

#include "gl/state.h"

#include <string.h>

/* Each texel's alpha becomes the peak of the first in its row, which has no block light. */
static void send_lightmap(const Ambient *ambient, Context *context) {
    uint8_t texels[AF_LIGHTMAP_SIDE][AF_LIGHTMAP_SIDE][4];
    memcpy(texels, ambient->lightmap_bytes, sizeof texels);
    for (size_t sky = 0; sky < AF_LIGHTMAP_SIDE; sky++) {
        const uint8_t *first = texels[sky][0];
        for (size_t block = 0; block < AF_LIGHTMAP_SIDE; block++) {
            texels[sky][block][3] = (uint8_t)af_max(first[0], af_max(first[1], first[2]));
        }
    }
    af_texture_write(&ambient->lightmap, context, (AfCoord){0},
                     (AfCoord){AF_LIGHTMAP_SIDE, AF_LIGHTMAP_SIDE, 1}, texels);
}

/* The bricks' texture waits for its first use, but a shader is never left without one. */
bool af_ambient_init(Ambient *ambient, Context *context, BlockCache *cache) {
    ambient->bricks.cache = cache;
    af_drawn_light_init(&ambient->drawn_light);
    ambient->baked_light = (Texture){.unit = UNIT_BAKED_LIGHT, .is_smooth = true};
    ambient->lightmap = (Texture){.unit = UNIT_LIGHTMAP, .is_smooth = true};
    if (!af_texture_fit(&ambient->baked_light, context, (TextureShape){GL_RGBA8, 1, 1, 1, 0}) ||
        !af_texture_fit(&ambient->lightmap, context,
                        (TextureShape){GL_RGBA8, AF_LIGHTMAP_SIDE, AF_LIGHTMAP_SIDE, 0, 0})) {
        return false;
    }
    send_lightmap(ambient, context);
    return true;
}

void af_ambient_free(Ambient *ambient, Context *context) {
    af_baked_bricks_free(&ambient->bricks, context->host);
    af_texture_free(&ambient->baked_light, context);
    af_texture_free(&ambient->lightmap, context);
    af_drawn_light_free(&ambient->drawn_light, context);
}

/* The bricks that it had are copied over on the GPU. */
static bool grow_bricks(Texture *texture, Context *context, TextureShape shape) {
    const GladGLContext *gl = &context->gl;
    Texture grown = {.unit = texture->unit, .is_smooth = true};
    if (!af_texture_fit(&grown, context, shape)) {
        af_texture_free(&grown, context);
        return false;
    }
    if (texture->shape.width == shape.width) {
        GLuint framebuffer = 0;
        af_state_borrow(context, STATE_PIXEL_TRANSFER);
        gl->GenFramebuffers(1, &framebuffer);
        gl->BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        for (GLint layer = 0; layer < texture->shape.depth; layer++) {
            gl->FramebufferTextureLayer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture->name, 0,
                                        layer);
            gl->CopyTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, 0, 0, shape.width,
                                  shape.height);
        }
        gl->DeleteFramebuffers(1, &framebuffer);
    }
    af_texture_free(texture, context);
    *texture = grown;
    return true;
}

static bool send_bricks(Ambient *ambient, Context *context) {
    const int32_t side = BAKED_BRICK_SIDE;
    const TextureShape shape = {GL_RGBA8, BRICKS_ACROSS * side, BRICKS_UP * side,
                                (int32_t)ambient->bricks.layers * side, 0};
    if (ambient->baked_light.shape.depth != shape.depth &&
        !grow_bricks(&ambient->baked_light, context, shape)) {
        return false;
    }
    BrickUpload upload;
    for (uint32_t next = 0; af_baked_bricks_take_upload(&ambient->bricks, &next, &upload);) {
        af_texture_write(&ambient->baked_light, context, upload.first_texel,
                         (AfCoord){side, side, side}, upload.corners);
    }
    return true;
}

bool af_ambient_send(Ambient *ambient, Context *context, const uint8_t *lightmap) {
    af_texture_bind(&ambient->lightmap, context);
    if (lightmap && memcmp(ambient->lightmap_bytes, lightmap, AF_LIGHTMAP_BYTES) != 0) {
        memcpy(ambient->lightmap_bytes, lightmap, AF_LIGHTMAP_BYTES);
        send_lightmap(ambient, context);
    }
    af_texture_bind(&ambient->baked_light, context);
    return !ambient->bricks.has_uploads || send_bricks(ambient, context);
}
