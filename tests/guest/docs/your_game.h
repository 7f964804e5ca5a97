/* What the manual's snippets take for granted of the reader's game. */
#ifndef DOCS_YOUR_GAME_H
#define DOCS_YOUR_GAME_H

#include <altflux/altflux.h>
#include <glad/gl.h>

#include <math.h>
#include <stdio.h>

AfGlFunction glfwGetProcAddress(const char *name);
void *SDL_GL_GetProcAddress(const char *name);

enum { AIR, STONE, LEAVES, SLAB, RED_GLASS, WATER, TORCH };

typedef struct World World;
extern World *world;
AfBlockId block_at(const World *world, int x, int y, int z);
bool chunk_is_loaded(const World *world, int x, int z);
uint8_t block_light_at(const World *world, int x, int y, int z);
uint8_t sky_light_at(const World *world, int x, int y, int z);

void draw_entities(const float *projection, const float *model_view, uint32_t except);
void draw_smoke(const float *projection, const float *model_view);

extern LightRenderer *lights;
extern AfFrame *frame;
extern AfView view;
extern AfPosition eye, place;
extern AfVec3 look;
extern float projection[16], model_view[16];
extern const uint8_t *atlas_pixels;
extern uint32_t player_id, mob_id, color_texture, depth_texture;
extern int32_t x, y, z;
extern double seconds;
extern float partial_tick;
extern int32_t time_of_day, ticks_played;
extern bool is_raining;

#endif
