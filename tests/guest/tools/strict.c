#include "guest/tools/strict.h"

#include "guest/tools/queries.h"
#include "support/expect.h"

#include <string.h>

enum { BUFFER_TEXTURE_TEXELS = 65536 };

static StrictQuirks quirks;

static struct {
    const char *extension;
    GLenum name;
    bool is_on;
} extras[STRICT_EXTRA_SWITCHES] = {
    {"GL_EXT_depth_bounds_test", GL_DEPTH_BOUNDS_TEST_EXT, false},
    {"GL_NV_conservative_raster", GL_CONSERVATIVE_RASTERIZATION_NV, false},
    {"GL_INTEL_conservative_rasterization", GL_CONSERVATIVE_RASTERIZATION_INTEL, false}};

void Strict_setQuirks(StrictQuirks new_quirks) {
    quirks = new_quirks;
}

void Strict_setExtraSwitches(bool on) {
    for (size_t i = 0; i < STRICT_EXTRA_SWITCHES; i++) {
        extras[i].is_on = on;
    }
}

int Strict_countExtraSwitchesOn(void) {
    int count = 0;
    for (size_t i = 0; i < STRICT_EXTRA_SWITCHES; i++) {
        count += extras[i].is_on;
    }
    return count;
}

/* NULL for a switch that the real driver keeps. */
static bool *extra_switch(GLenum name) {
    for (size_t i = 0; i < STRICT_EXTRA_SWITCHES; i++) {
        if (extras[i].name == name) {
            return &extras[i].is_on;
        }
    }
    return NULL;
}

static void set_switch(GLenum name, bool on) {
    if (extra_switch(name)) {
        *extra_switch(name) = on;
    } else {
        (on ? glEnable : glDisable)(name);
    }
}

static void GLAD_API_PTR enable(GLenum name) {
    set_switch(name, true);
}

static void GLAD_API_PTR disable(GLenum name) {
    set_switch(name, false);
}

static GLboolean GLAD_API_PTR is_enabled(GLenum name) {
    return extra_switch(name) ? *extra_switch(name) : glIsEnabled(name);
}

static const GLubyte *GLAD_API_PTR get_string(GLenum name, GLuint index) {
    return index < STRICT_EXTRA_SWITCHES ? (const GLubyte *)extras[index].extension
                                         : glGetStringi(name, index - STRICT_EXTRA_SWITCHES);
}

static const GLubyte *GLAD_API_PTR get_name(GLenum name) {
    return quirks.hides_its_name && name == GL_RENDERER ? (const GLubyte *)"Strict"
                                                        : glGetString(name);
}

static void GLAD_API_PTR get_integers(GLenum name, GLint *values) {
    glGetIntegerv(name, values);
    if (name == GL_NUM_EXTENSIONS) {
        *values += STRICT_EXTRA_SWITCHES;
    } else if (name == GL_MAX_TEXTURE_BUFFER_SIZE) {
        *values = BUFFER_TEXTURE_TEXELS;
    }
}

static void GLAD_API_PTR get_attachment(GLenum target, GLenum attachment, GLenum name,
                                        GLint *value) {
    glGetFramebufferAttachmentParameteriv(target, attachment, name, value);
    if (quirks.hides_stencil && name == GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) {
        *value = 0;
    }
}

static bool formats_match(GLenum read, GLenum drawn) {
    static const GLenum properties[] = {
        GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE,       GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE,
        GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE,     GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE,
        GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING};
    bool match = true;
    for (size_t i = 0; i < COUNT_OF(properties); i++) {
        match &= attached(GL_READ_FRAMEBUFFER, read, properties[i]) ==
                 attached(GL_DRAW_FRAMEBUFFER, drawn, properties[i]);
    }
    return match;
}

static bool reads_samples(void) {
    const GLint drawn = integer(GL_DRAW_FRAMEBUFFER_BINDING);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)integer(GL_READ_FRAMEBUFFER_BINDING));
    const bool has_samples = integer(GL_SAMPLE_BUFFERS) > 0;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)drawn);
    return has_samples;
}

/* Depth goes only between equal formats. So does multisampled colour, and that must not move. */
bool Strict_allowsBlit(const GLint from[4], const GLint to[4], GLbitfield mask) {
    if ((mask & GL_DEPTH_BUFFER_BIT) && !formats_match(GL_DEPTH_ATTACHMENT, GL_DEPTH_ATTACHMENT)) {
        return false;
    }
    return !(reads_samples() || integer(GL_SAMPLE_BUFFERS) > 0) ||
           (memcmp(from, to, 4 * sizeof *from) == 0 &&
            (!(mask & GL_COLOR_BUFFER_BIT) ||
             formats_match((GLenum)integer(GL_READ_BUFFER), (GLenum)integer(GL_DRAW_BUFFER0))));
}

/* A refusal sets the error flag, by a filter that is not allowed, and tells no debug callback. */
static void GLAD_API_PTR blit(GLint x0, GLint y0, GLint x1, GLint y1, GLint to_x0, GLint to_y0,
                              GLint to_x1, GLint to_y1, GLbitfield mask, GLenum filter) {
    if (Strict_allowsBlit((GLint[]){x0, y0, x1, y1}, (GLint[]){to_x0, to_y0, to_x1, to_y1}, mask) &&
        !(quirks.refuses_depth_blits && (mask & GL_DEPTH_BUFFER_BIT))) {
        glBlitFramebuffer(x0, y0, x1, y1, to_x0, to_y0, to_x1, to_y1, mask, filter);
        return;
    }
    const bool tells = glIsEnabled(GL_DEBUG_OUTPUT);
    glDisable(GL_DEBUG_OUTPUT);
    glBlitFramebuffer(0, 0, 1, 1, 0, 0, 1, 1, GL_DEPTH_BUFFER_BIT, GL_LINEAR);
    set_switch(GL_DEBUG_OUTPUT, tells);
}

AfGlFunction Strict_load(const char *name) {
    const struct {
        const char *name;
        AfGlFunction function;
    } own[] = {{"glEnable", (AfGlFunction)enable},
               {"glDisable", (AfGlFunction)disable},
               {"glIsEnabled", (AfGlFunction)is_enabled},
               {"glGetString", (AfGlFunction)get_name},
               {"glGetStringi", (AfGlFunction)get_string},
               {"glGetIntegerv", (AfGlFunction)get_integers},
               {"glGetFramebufferAttachmentParameteriv", (AfGlFunction)get_attachment},
               {"glBlitFramebuffer", (AfGlFunction)blit}};
    for (size_t i = 0; i < COUNT_OF(own); i++) {
        if (strcmp(name, own[i].name) == 0) {
            return own[i].function;
        }
    }
    return GlContext_loader()(name);
}
