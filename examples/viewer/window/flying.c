#include "window/flying.h"

static const double RADIANS_PER_PIXEL = 0.0025;
static const double KEY_RADIANS_PER_SECOND = 1.6;
static const double BLOCKS_PER_SECOND = 9.0;
static const double HURRY_FACTOR = 5.0;
static const double EASING_SECONDS = 0.08;
static const double LEAST_BLOCKS_PER_SECOND =
    0.05; /* then it stops, and the torch's shadows rest */

static bool turn(Camera *camera, const Input *input, double seconds) {
    const double key_turn = KEY_RADIANS_PER_SECOND * seconds;
    const double left = key_turn * input_axis(input, GLFW_KEY_LEFT, GLFW_KEY_RIGHT) -
                        RADIANS_PER_PIXEL * input->turn_x;
    const double up = key_turn * input_axis(input, GLFW_KEY_UP, GLFW_KEY_DOWN) -
                      RADIANS_PER_PIXEL * input->turn_y;
    camera->yaw += left;
    camera->pitch = clamp(camera->pitch + up, -PI / 2.0, PI / 2.0);
    return left != 0.0 || up != 0.0;
}

static Vector wanted_velocity(const Camera *camera, const Input *input) {
    const Vector keys = {input_axis(input, GLFW_KEY_D, GLFW_KEY_A),
                         input_axis(input, GLFW_KEY_SPACE, GLFW_KEY_LEFT_SHIFT),
                         input_axis(input, GLFW_KEY_S, GLFW_KEY_W)};
    const double hurry = input_is_held(input, GLFW_KEY_LEFT_CONTROL) ? HURRY_FACTOR : 1.0;
    return vector_scale(vector_unit(vector_turn(keys, camera->yaw)), hurry * BLOCKS_PER_SECOND);
}

void flying_steer(World *world, const Input *input, double seconds) {
    Camera *camera = &world->camera;
    const bool has_turned = turn(camera, input, seconds);
    const Vector wanted = wanted_velocity(camera, input);
    const bool wants_to_move = vector_length(wanted) > 0.0;
    List *path = &world->stage.camera.path.entries;
    if (has_turned || wants_to_move) {
        list_release(path);
    }
    if (path->count > 0) {
        return;
    }
    const Vector lag = vector_subtract(world->camera_velocity, wanted);
    const Vector velocity = vector_along(wanted, lag, exp(-seconds / EASING_SECONDS));
    const bool moves = wants_to_move || vector_length(velocity) > LEAST_BLOCKS_PER_SECOND;
    world->camera_velocity = moves ? velocity : (Vector){0};
    camera->eye = vector_clamp(vector_along(camera->eye, world->camera_velocity, seconds),
                               SCENE_MAX_COORDINATE);
}
