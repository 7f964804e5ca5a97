#include "world/camera.h"

static const double FRAMING_YAW_DEGREES = 35.0;
static const double FRAMING_PITCH_DEGREES = -20.0;
static const double FRAMED_SHARE = 0.94; /* of the picture's width or height */
static const double BLOCK_RADIUS = 0.87;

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

/* Two opposite sides of the view, pushed out until they hold every block. */
typedef struct Wedge {
    Vector normals[2];
    double reaches[2]; /* along each normal */
    double slope;
} Wedge;

static Wedge wedge_about(Vector forward, Vector sideways, double slope) {
    const Vector back = vector_scale(forward, -slope);
    return (Wedge){.normals = {vector_add(back, sideways), vector_subtract(back, sideways)},
                   .reaches = {-INFINITY, -INFINITY},
                   .slope = slope};
}

static void hold_block(Wedge wedges[2], AfCoord block) {
    for (int i = 0; i < 4; i++) {
        Wedge *wedge = &wedges[i / 2];
        const double reach = vector_dot(wedge->normals[i % 2], vector_block_center(block));
        wedge->reaches[i % 2] = reach > wedge->reaches[i % 2] ? reach : wedge->reaches[i % 2];
    }
}

/* Where the two sides meet: how far sideways, and how far forward. */
static double apex_sideways(const Wedge *wedge) {
    return (wedge->reaches[0] - wedge->reaches[1]) / 2.0;
}

static double apex_forward(const Wedge *wedge) {
    const double margin = BLOCK_RADIUS * hypot(1.0, wedge->slope);
    return -((wedge->reaches[0] + wedge->reaches[1]) / 2.0 + margin) / wedge->slope;
}

static void hold_level(Wedge wedges[2], const Level *level) {
    if (scene_block_count(level->scene) == 0) {
        hold_block(wedges, level->bounds.min);
    }
    for (uint32_t number = 0; number < sections_count(&level->sections); number++) {
        const Section *section = sections_at(&level->sections, number);
        for (uint32_t i = 0; section->blocks && i < AF_SECTION_BLOCKS; i++) {
            if (section->blocks[i] != SCENE_AIR) {
                hold_block(wedges, section_block(section, i));
            }
        }
    }
}

void camera_frame(Camera *camera, const Level *level, double aspect) {
    camera->yaw = FRAMING_YAW_DEGREES * RADIANS_PER_DEGREE;
    camera->pitch = FRAMING_PITCH_DEGREES * RADIANS_PER_DEGREE;
    const Vector forward = camera_forward(camera);
    const Vector right = camera_right(camera);
    const Vector up = camera_up(camera);
    const double slope = FRAMED_SHARE * tan(camera->fov * RADIANS_PER_DEGREE / 2.0);
    Wedge wedges[2] = {wedge_about(forward, right, slope * aspect),
                       wedge_about(forward, up, slope)};
    hold_level(wedges, level);
    Vector eye = vector_scale(forward, fmin(apex_forward(&wedges[0]), apex_forward(&wedges[1])));
    eye = vector_along(eye, right, apex_sideways(&wedges[0]));
    camera->eye =
        vector_clamp(vector_along(eye, up, apex_sideways(&wedges[1])), SCENE_MAX_COORDINATE);
}
