#include "world/camera.h"

Vector camera_forward(const Camera *camera) {
    return vector_turn((Vector){0.0, sin(camera->pitch), -cos(camera->pitch)}, camera->yaw);
}

Vector camera_right(const Camera *camera) {
    return vector_turn((Vector){1.0, 0.0, 0.0}, camera->yaw);
}

Vector camera_up(const Camera *camera) {
    return vector_cross(camera_right(camera), camera_forward(camera));
}

void camera_aim(Camera *camera, Vector direction) {
    const double across = hypot(direction.x, direction.z);
    camera->yaw = across > 0.0 ? atan2(-direction.x, -direction.z) : 0.0;
    camera->pitch = atan2(direction.y, across);
}
