#include "render.h"

#include <glad/gl.h>

#define FIELD_OF_VIEW 60.0f /* degrees */
#define NEAR_PLANE 0.05f    /* blocks */
#define FAR_PLANE 160.0f

enum { VERTEX_STAGE, FRAGMENT_STAGE, STAGE_COUNT };

static const char *const sources[STAGE_COUNT] = {
    "#version 120\n"
    "uniform mat4 matrix;\n"
    "uniform vec3 eye;\n"
    "varying vec3 light, from_eye;\n"
    "varying vec4 uv;\n"
    "void main() {\n"
    "    gl_Position = matrix * gl_Vertex;\n"
    "    light = gl_Color.rgb;\n"
    "    from_eye = gl_Vertex.xyz - eye;\n"
    "    uv = gl_MultiTexCoord0;\n"
    "}\n",

    "#version 120\n"
    "uniform sampler2D atlas;\n"
    "varying vec3 light, from_eye;\n"
    "varying vec4 uv;\n"
    "void main() {\n"
    "    vec4 texel = texture2D(atlas, vec2(clamp(uv.x, uv.z, uv.w), uv.y));\n"
    "    if (texel.rgb == vec3(1.0, 0.0, 1.0)) discard;\n"
    "    float fog = clamp((length(from_eye) - gl_Fog.start) * gl_Fog.scale, 0.0, 1.0);\n"
    "    gl_FragColor = vec4(mix(texel.rgb * light, gl_Fog.color.rgb, fog), texel.a);\n"
    "}\n"};

static GLuint link_program(void) {
    const GLuint program = glCreateProgram();
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const GLuint shader =
            glCreateShader(stage == VERTEX_STAGE ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
        glShaderSource(shader, 1, &sources[stage], NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    return program;
}

Render Render_create(const Textures *textures) {
    const Render render = {.program = link_program(), .first_list = glGenLists(LAYER_COUNT)};
    glUseProgram(render.program);

    GLuint atlas = 0;
    glGenTextures(1, &atlas);
    glBindTexture(GL_TEXTURE_2D, atlas);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, ATLAS_WIDTH, TILE_SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 textures->pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);

    glFogf(GL_FOG_START, FOG_START);
    glFogf(GL_FOG_END, FOG_END);
    glFogfv(GL_FOG_COLOR, (float[]){FOG_COLOR, 1.0f});
    glClearColor(FOG_COLOR, 1.0f);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    return render;
}

void Render_buildMeshes(const Render *render, const World *world) {
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        glNewList(render->first_list + layer, GL_COMPILE);
        Mesh_emit(world, layer, (float[]){MOONLIGHT});
        glEndList();
    }
}

void Render_beginFrame(Render *render, const Player *player, int width, int height) {
    const float aspect = height > 0 && width > 0 ? (float)width / (float)height : 1.0f;
    const mat4s projection =
        glms_perspective(glm_rad(FIELD_OF_VIEW), aspect, NEAR_PLANE, FAR_PLANE);
    render->matrix = glms_mat4_mul(projection, glms_look(player->eye, player->look, GLMS_YUP));
    glUniformMatrix4fv(glGetUniformLocation(render->program, "matrix"), 1, GL_FALSE,
                       render->matrix.raw[0]);
    glUniform3fv(glGetUniformLocation(render->program, "eye"), 1, player->eye.raw);
    glViewport(0, 0, width, height);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Render_draw(const Render *render, Layer layer) {
    glCallList(render->first_list + layer);
}
