/* All that there is to see, in local coordinates: what the game draws and the reference traces. */
#ifndef SUPPORT_SCENE_H
#define SUPPORT_SCENE_H

#include "support/camera.h"
#include "support/world.h"

#include <altflux/cookies.h>
#include <altflux/frame.h>
#include <altflux/sun.h>

#define SCENE_BEAMS 64
#define SCENE_POINTS 1280
#define SCENE_GLOWS 1280
#define SCENE_BOXES 256
#define SCENE_LINES 8

/* As AfCookies_define takes it. With no pixels it is plain white. */
typedef struct Cookie {
    const uint8_t *pixels;
    uint32_t width, height;
} Cookie;

typedef struct Scene {
    World world;
    Camera camera;
    AfBeam beams[SCENE_BEAMS];
    AfPoint points[SCENE_POINTS];
    AfGlow glows[SCENE_GLOWS];
    AfEntityBox boxes[SCENE_BOXES]; /* drawn in plaster */
    AfLine lines[SCENE_LINES];
    size_t beam_count, point_count, glow_count, box_count, line_count;
    AfSun sun;                          /* handed over unless its directness is 0 */
    Cookie cookies[AF_MAX_COOKIES + 1]; /* by their numbers */
} Scene;

/* An empty world with no lights. The camera looks down at (0, 0, 0) from +z. */
void Scene_reset(Scene *scene);
void Scene_removeLights(Scene *scene);

/* Each adds a white item with a key or entity id of its own, for the caller to adjust. A beam has
 * one lamp, and no lens to bloom. */
AfBeam *Scene_beam(Scene *scene, Vector position, Vector target);
AfPoint *Scene_point(Scene *scene, Vector position, float range);
AfLine *Scene_line(Scene *scene, Vector from, Vector to, float range);
AfGlow *Scene_glow(Scene *scene, Vector position);
AfEntityBox *Scene_box(Scene *scene, Vector center, Vector half_size);

/* For what must hold for both kinds of lamp. */
typedef enum LampKind { LAMP_BEAM, LAMP_POINT, LAMP_KINDS } LampKind;

/* A wide beam aimed at `target`, or a point. Both reach 20 blocks. */
void Scene_lamp(Scene *scene, LampKind kind, Vector position, Vector target);
const char *LampKind_name(LampKind kind);

/* Hands every light and box to the library, in its coordinates. Returns the last failure. */
AfResult Scene_handOver(const Scene *scene, AfFrame *frame);

#endif
