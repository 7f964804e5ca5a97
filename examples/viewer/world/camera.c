#include "world/camera.h"

#include "formats/box.h"

enum { FRAMING_ROUNDS = 3 };

static const double FRAMING_YAW_DEGREES = 35.0;
static const double TALL_PITCH_DEGREES = -20.0;
static const double FLAT_PITCH_DEGREES = -36.0;
static const double TALL_SHARE = 0.6; /* height over breadth, from which a level counts as tall */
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

/* A level that lies flat is seen from higher up. */
static double framing_pitch(const Level *level) {
    const AfCoord size = box_size(level->bounds);
    const double tallness = fmin(size.y / (TALL_SHARE * fmax(size.x, size.z)), 1.0);
    return RADIANS_PER_DEGREE *
           (FLAT_PITCH_DEGREES + tallness * (TALL_PITCH_DEGREES - FLAT_PITCH_DEGREES));
}

/* The level fills the picture one way only. To centre it the other way, that wedge is narrowed
 * until its sides meet about as far back. */
void camera_frame(Camera *camera, const Level *level, double aspect) {
    camera->yaw = FRAMING_YAW_DEGREES * RADIANS_PER_DEGREE;
    camera->pitch = framing_pitch(level);
    const Vector forward = camera_forward(camera);
    const Vector sideways[2] = {camera_right(camera), camera_up(camera)};
    const double center = vector_dot(level_center(level), forward);
    const double slope = FRAMED_SHARE * tan(camera->fov * RADIANS_PER_DEGREE / 2.0);
    double slopes[2] = {slope * aspect, slope};
    for (int round = 0; round < FRAMING_ROUNDS; round++) {
        Wedge wedges[2] = {wedge_about(forward, sideways[0], slopes[0]),
                           wedge_about(forward, sideways[1], slopes[1])};
        hold_level(wedges, level);
        const double back = fmin(apex_forward(&wedges[0]), apex_forward(&wedges[1]));
        camera->eye = vector_scale(forward, back);
        for (int i = 0; i < 2; i++) {
            camera->eye = vector_along(camera->eye, sideways[i], apex_sideways(&wedges[i]));
            slopes[i] *= clamp((center - apex_forward(&wedges[i])) / (center - back), 0.25, 1.0);
        }
    }
    camera->eye = vector_clamp(camera->eye, SCENE_MAX_COORDINATE);
}
