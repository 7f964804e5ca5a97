/* The lights and entities of one frame. They are handed over anew each frame.
 *
 * A key names a light from frame to frame, among lights of its kind. Caches and fading hang on it.
 * A light with key 0 is followed by its position. It stays the same light while it stands still, or
 * moves at most 4 blocks a frame with no other such light to be taken for it. */
#ifndef ALTFLUX_FRAME_H
#define ALTFLUX_FRAME_H

#include <altflux/base.h>

#define AF_MAX_BEAM_RANGE 128.0f  /* blocks; more is clamped and reported, as for the next three */
#define AF_MAX_BEAM_ANGLE 70.0f   /* degrees from the axis */
#define AF_MAX_POINT_RANGE 30.0f  /* blocks; also for lines */
#define AF_MAX_LIGHT_RADIUS 1.0f  /* blocks */
#define AF_MAX_LINE_LENGTH 128.0f /* blocks; a longer line is refused */
#define AF_MAX_BEAM_LAMPS 4
#define AF_MAX_LAMP_OFFSET 8.0f   /* blocks */
#define AF_MAX_FRAME_ITEMS 262144 /* of each kind that one frame can be handed */

typedef enum AfAmbientKind {
    AF_AMBIENT_ESTIMATED, /* from the view's ambient, the skyline and the picture */
    AF_AMBIENT_COLOR,
    AF_AMBIENT_LEVELS /* needs AfView.lightmap */
} AfAmbientKind;

/* The light that the level is drawn with round a lamp. A block source that fills in light is more
 * exact, and wins over this. */
typedef struct AfAmbient {
    AfAmbientKind kind;
    AfColor color;
    uint8_t block_level, sky_level; /* 0..15 */
} AfAmbient;

/* A spot light, shadowed by blocks and entities. */
typedef struct AfBeam {
    uint64_t key;
    AfPosition position;
    AfVec3 direction;               /* of any length but 0 */
    float inner_angle, outer_angle; /* degrees from the axis: full light, and none */
    float range;                    /* blocks */
    AfColor color;
    float intensity; /* 1 is a good torch; shared among the lamps */
    uint32_t holder; /* the entity that casts no shadow in this beam; 0 is nobody */
    AfVec3 velocity; /* the holder's, in blocks a second: blocks ahead are made ready early */
    /* The lenses, as world-space offsets from `position`. They share one shadow map. */
    uint32_t lamp_count;
    AfVec3 lamps[AF_MAX_BEAM_LAMPS];
    /* The radius in blocks of each lens, which blooms when seen from ahead; may be 0. */
    float lens_size;
    float radius;    /* as AfPoint.radius */
    uint32_t cookie; /* the picture that it projects (see cookies.h); 0 is none */
    AfVec3 up;       /* where the top of that picture points; +y by default */
    AfAmbient ambient;
    AfDefaultsMark mark;
} AfBeam;

/* A light that shines every way. Its own block never puts it out: a cube that holds it casts
 * nothing, and of a shape, only the parts that do not hold it do. */
typedef struct AfPoint {
    uint64_t key;
    AfPosition position;
    float range; /* blocks */
    AfColor color;
    float intensity; /* 1 is a good torch */
    /* The lamp's size in blocks, which softens its shadows; 0 keeps them sharp. A lamp that is
     * closer than this to a block shrinks to fit, so that it never shines from inside a wall. */
    float radius;
    uint32_t holder; /* the entity that casts no shadow in this light; 0 is nobody */
    bool shadowed;   /* true by default */
    bool baked;      /* the level has this light in it already: it is moved out of the shadows */
    AfAmbient ambient;
    AfDefaultsMark mark;
} AfPoint;

/* A light with two ends: a neon tube, a laser, a tracer. It takes the room of one point for every
 * 2 blocks of its length. The parts of it that are inside opaque blocks give no light. */
typedef struct AfLine {
    uint64_t key;
    AfPosition from, to;
    float range; /* blocks, from any part of it */
    AfColor color;
    float intensity; /* as a point's, for every 4 blocks; a shorter line has it all */
    uint32_t holder;
    bool shadowed; /* true by default */
    AfAmbient ambient;
    AfDefaultsMark mark;
} AfLine;

/* A bright spot that lights nothing: a tail light, an ember. What stands before it hides it. */
typedef struct AfGlow {
    uint64_t key;
    AfPosition position;
    AfColor color;
    float intensity;
    float size;  /* radius, in blocks */
    float glare; /* strength of the streaks round it; 0 is none, 1 a bright lamp */
    AfDefaultsMark mark;
} AfGlow;

/* Part of an entity, which casts a shadow. One entity may have many. */
typedef struct AfEntityBox {
    uint32_t entity; /* compared with a light's holder */
    AfPosition center;
    AfVec3 half_size;
    float rotation[4]; /* a quaternion: x, y, z, w */
    AfDefaultsMark mark;
} AfEntityBox;

/* How many lights of each kind are drawn at once. Past that, those that matter least to the view
 * fade out. */
typedef struct AfRoom {
    uint32_t beams;  /* 32 by default, at most 48 */
    uint32_t points; /* 1,024 by default, at most 8,192 */
    uint32_t glows;  /* 1,024 by default, at most 65,536 */
} AfRoom;

typedef struct AfFrame AfFrame;

AF_API AfBeam AfBeam_defaults(void);
AF_API AfPoint AfPoint_defaults(void);
AF_API AfLine AfLine_defaults(void);
AF_API AfGlow AfGlow_defaults(void);
AF_API AfEntityBox AfEntityBox_defaults(void);

/* Call these before the frame's first view, or from a source. A bad item is skipped and reported,
 * and the others still draw. A light with no intensity or no range is simply off. */
AF_API AfResult AfFrame_addBeam(AfFrame *frame, const AfBeam *beam);
AF_API AfResult AfFrame_addPoint(AfFrame *frame, const AfPoint *point);
AF_API AfResult AfFrame_addLine(AfFrame *frame, const AfLine *line);
AF_API AfResult AfFrame_addGlow(AfFrame *frame, const AfGlow *glow);
AF_API AfResult AfFrame_addEntityBox(AfFrame *frame, const AfEntityBox *box);

/* Is asked for its lights once a frame, during the first view. */
typedef void (*AfSource)(void *user, AfFrame *frame);

/* `handle` may be NULL, and is set to 0 if nothing was added. Both calls are safe inside a source.
 */
AF_API AfResult AfFrame_addSource(AfFrame *frame, AfSource source, void *user, AfHandle *handle);
AF_API void AfFrame_removeSource(AfFrame *frame, AfHandle handle);

/* A torch held to the right of and below the eye, kept clear of walls, and aimed where the eye
 * looks. Give it a holder, if the player has an entity box, and add it. */
AF_API AfBeam AfBeam_handTorch(LightRenderer *renderer, AfPosition eye, AfVec3 look);

#endif
