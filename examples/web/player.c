#include "player.h"

#define STEEPEST_PITCH 1.5f /* radians */
#define HALF_WIDTH 0.3f     /* blocks */

Player Player_spawn(void) {
    Player player = {.eye = {{24.5f, 2.6f, 37.5f}}};
    Player_turn(&player, 0.0f, -0.05f);
    return player;
}

void Player_turn(Player *player, float yaw, float pitch) {
    player->yaw += yaw;
    player->pitch = glm_clamp(player->pitch + pitch, -STEEPEST_PITCH, STEEPEST_PITCH);
    const float level = cosf(player->pitch);
    player->look =
        (vec3s){{level * sinf(player->yaw), sinf(player->pitch), -level * cosf(player->yaw)}};
}

/* The body is in the eye's block and the one below. */
static bool has_room(const Level *level, vec3s eye) {
    for (int corner = 0; corner < 8; corner++) {
        const float x = eye.x + (corner & 1 ? HALF_WIDTH : -HALF_WIDTH);
        const float z = eye.z + (corner & 2 ? HALF_WIDTH : -HALF_WIDTH);
        if (Level_block(level, (int)floorf(x), (int)eye.y - corner / 4, (int)floorf(z)) != AIR) {
            return false;
        }
    }
    return true;
}

void Player_walk(Player *player, const Level *level, float forward, float right) {
    const float sine = sinf(player->yaw);
    const float cosine = cosf(player->yaw);
    const vec3s steps[] = {{{forward * sine + right * cosine, 0.0f, 0.0f}},
                           {{0.0f, 0.0f, right * sine - forward * cosine}}};
    for (int axis = 0; axis < 2; axis++) {
        const vec3s eye = glms_vec3_add(player->eye, steps[axis]);
        player->eye = has_room(level, eye) ? eye : player->eye;
    }
}
