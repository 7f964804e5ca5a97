#include "window/overlay.h"

#include "embedded.h"

#include <stb_easy_font.h>
#include <string.h>

enum {
    LEAST_WIDTH = 560, /* font pixels that the keys need; a smaller window gets smaller text */
    LEAST_HEIGHT = 340,
    MOST_QUADS_IN_A_LETTER = 16
};

static const float USUAL_SCALE = 2.0f;

/* As stb_easy_font writes them. */
typedef struct OverlayVertex {
    float x, y, z;
    Ink ink;
} OverlayVertex;

bool overlay_init(Overlay *overlay, Problem *problem) {
    *overlay =
        (Overlay){.program = program_link(embedded_overlay_vsh, embedded_overlay_fsh, problem)};
    glGenVertexArrays(1, &overlay->vertex_array);
    glBindVertexArray(overlay->vertex_array);
    glGenBuffers(1, &overlay->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, overlay->buffer);
    attribute_enable(0, 2, GL_FLOAT, sizeof(OverlayVertex), offsetof(OverlayVertex, x));
    attribute_enable(1, 4, GL_UNSIGNED_BYTE, sizeof(OverlayVertex), offsetof(OverlayVertex, ink));
    return overlay->program != 0;
}

void overlay_release(Overlay *overlay) {
    glDeleteProgram(overlay->program);
    glDeleteVertexArrays(1, &overlay->vertex_array);
    glDeleteBuffers(1, &overlay->buffer);
    quad_indices_release(&overlay->indices);
    list_release(&overlay->vertices);
}

void overlay_begin(Overlay *overlay, int screen_width, int screen_height, float content_scale) {
    const int fitting =
        (int)fmin(screen_width / (double)LEAST_WIDTH, screen_height / (double)LEAST_HEIGHT);
    const int scale = (int)fmax(fmin(roundf(USUAL_SCALE * content_scale), fitting), 1.0);
    overlay->scale = scale;
    overlay->screen_width = screen_width;
    overlay->screen_height = screen_height;
    overlay->width = screen_width / scale;
    overlay->height = screen_height / scale;
    overlay->vertices.count = 0;
}

void overlay_rectangle(Overlay *overlay, int x, int y, int width, int height, Ink ink) {
    for (int corner = 0; corner < 4; corner++) {
        *LIST_APPEND(&overlay->vertices, OverlayVertex) =
            (OverlayVertex){.x = (float)(corner == 1 || corner == 2 ? x + width : x),
                            .y = (float)(corner >= 2 ? y + height : y),
                            .ink = ink};
    }
}

static char drawable(char letter) {
    return (char)(letter >= ' ' && letter <= '~' ? letter : '?');
}

static int letter_width(char letter) {
    char text[] = {drawable(letter), '\0'};
    return stb_easy_font_width(text);
}

void overlay_text(Overlay *overlay, int x, int y, const char *text, Ink ink) {
    for (; *text && x < overlay->width; x += letter_width(*text++)) {
        char letter[] = {drawable(*text), '\0'};
        OverlayVertex vertices[4 * MOST_QUADS_IN_A_LETTER];
        const int quad_count =
            stb_easy_font_print((float)x, (float)y, letter, ink.rgba, vertices, sizeof vertices);
        for (int i = 0; i < 4 * quad_count; i++) {
            *LIST_APPEND(&overlay->vertices, OverlayVertex) = vertices[i];
        }
    }
}

int overlay_text_width(const char *text) {
    int width = 0;
    for (; *text; text++) {
        width += letter_width(*text);
    }
    return width;
}

void overlay_end(Overlay *overlay) {
    const size_t quad_count = overlay->vertices.count / 4;
    const float scale = (float)overlay->scale;
    glViewport(0, 0, overlay->screen_width, overlay->screen_height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(overlay->program);
    glUniform2f(glGetUniformLocation(overlay->program, "size"),
                (float)overlay->screen_width / scale, (float)overlay->screen_height / scale);
    glBindVertexArray(overlay->vertex_array);
    quad_indices_bind(&overlay->indices, quad_count);
    glBindBuffer(GL_ARRAY_BUFFER, overlay->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(overlay->vertices.count * sizeof(OverlayVertex)),
                 overlay->vertices.items, GL_STREAM_DRAW);
    quads_draw(0, quad_count);
}
