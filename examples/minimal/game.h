/* Stands for your game: a window, a few blocks and a camera. It knows nothing of libaltflux. */
#ifndef MINIMAL_GAME_H
#define MINIMAL_GAME_H

#include <GLFW/glfw3.h>
#include <cglm/cglm.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Game {
    GLFWwindow *window;
    uint32_t program;
    vec3 eye;
    mat4 projection, model_view;
    float daylight; /* what the blocks' colours are multiplied by */
    double seconds;
    bool pillar_has_top;
    bool has_edit; /* the block at `edit` changed in this frame */
    ivec3 edit;
} Game;

/* Ends the program if there is no window to be had. */
Game Game_open(void);

/* Shows the last frame and reads the keys. False once the player has quit. */
bool Game_nextFrame(Game *game);

/* 0 is air. */
uint16_t Game_block(const Game *game, int x, int y, int z);

void Game_drawLevel(Game *game);

#endif
