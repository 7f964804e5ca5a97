#include "light_pass/resources_gl.h"

/* The cookies wait for their first use, but a shader is never left without a texture. */
bool af_resources_init(GpuResources *resources, Context *context) {
    *resources = (GpuResources){.records = {{.unit = UNIT_RECORDS}, .format = GL_RGBA32UI},
                                .words = {{.unit = UNIT_WORDS}, .format = GL_R32UI},
                                .cookies = {.unit = UNIT_COOKIES, .is_smooth = true}};
    return af_texture_fit(&resources->cookies, context, (TextureShape){GL_RGBA8, 1, 1, 0, 0});
}

void af_resources_free(GpuResources *resources, Context *context) {
    af_pool_texture_free(&resources->records, context);
    af_pool_texture_free(&resources->words, context);
    af_texture_free(&resources->cookies, context);
}

static bool send_cookies(GpuResources *resources, Context *context, Cookies *cookies) {
    const int32_t side = COOKIES_ACROSS * COOKIE_SIDE;
    if (cookies->awaiting_upload == 0) {
        af_texture_bind(&resources->cookies, context);
    } else if (!af_texture_fit(&resources->cookies, context,
                               (TextureShape){GL_RGBA8, side, side, 0, 0})) {
        return false;
    }
    for (; cookies->awaiting_upload != 0;
         cookies->awaiting_upload &= cookies->awaiting_upload - 1) {
        const int32_t index = af_lowest_bit(cookies->awaiting_upload);
        const AfCoord first = {index % COOKIES_ACROSS * COOKIE_SIDE,
                               index / COOKIES_ACROSS * COOKIE_SIDE, 0};
        if (cookies->pixels[index]) {
            af_texture_write(&resources->cookies, context, first,
                             (AfCoord){COOKIE_SIDE, COOKIE_SIDE, 1}, cookies->pixels[index]);
        }
    }
    return true;
}

bool af_resources_send(GpuResources *resources, Context *context, Pools *pools, Cookies *cookies) {
    return af_pool_texture_send(&resources->records, context, &pools->records) &&
           af_pool_texture_send(&resources->words, context, &pools->words) &&
           send_cookies(resources, context, cookies);
}
