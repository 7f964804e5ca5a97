/* Someone who walks on the level's ground, and not through its blocks. */
#ifndef WEB_PLAYER_H
#define WEB_PLAYER_H

#include "level.h"

#include <cglm/struct.h>

typedef struct Player {
    vec3s eye, look;
    float yaw, pitch; /* radians */
} Player;

Player Player_spawn(void);

/* In radians, to the right and up. */
void Player_turn(Player *player, float yaw, float pitch);
/* In blocks. A wall stops only the part of the step that goes into it. */
void Player_walk(Player *player, const Level *level, float forward, float right);

#endif
