/* A player who flies through everything. */
#ifndef LEGACY_PLAYER_H
#define LEGACY_PLAYER_H

#include "world.h"

#include <GLFW/glfw3.h>
#include <cglm/struct.h>

typedef struct Player {
    vec3s eye;
    vec3s look;       /* of length 1 */
    float yaw, pitch; /* radians, from looking along -z */
    bool holds_torch;
} Player;

Player Player_spawn(void);

/* W, A, S and D move, and the arrow keys turn. */
void Player_move(Player *player, GLFWwindow *window, float seconds);

/* Finds the last block of air before what the player is looking at. */
bool Player_aim(const Player *player, const World *world, int block[3]);

#endif
