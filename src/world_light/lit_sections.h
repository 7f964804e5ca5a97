/* What the cache knows of each section near a camera, and what has gone out of date there. */
#ifndef AF_WORLD_LIGHT_LIT_SECTIONS_H
#define AF_WORLD_LIGHT_LIT_SECTIONS_H

#include "frame/emitters.h"
#include "solids/id_bricks.h"
#include "world_light/face_store.h"

/* Each stands for work that is due. */
typedef enum Staleness {
    STALE_LAMP_LIST = 1, /* other lamps may reach it now */
    STALE_LAMPS = 2,     /* their direct light */
    STALE_EXACT_LAMPS = 4,
    STALE_SUN = 8,
    STALE_GATHER = 16,
    STALE_SOON = 32,   /* the change was close by, so it may be large */
    STALE_AT_ONCE = 64 /* a lamp that it shows has come or gone */
} Staleness;

/* A round of gathers, which ends with steps that ease the result in. */
typedef struct Refresh {
    uint8_t gathers_done, gather_count;
    uint8_t rough_count; /* the first gathers only add bounces, and the rest are averaged */
    uint8_t steps_left;
    uint8_t quality;   /* from 1, the lowest */
    bool is_idle_work; /* it will change little */
    /* It began from light that an edit has changed. Between pale walls a trace of that is left. */
    bool needs_another;
    bool has_restarted; /* it does so only once, or steady edits would never let it end */
} Refresh;

typedef struct LitSection {
    AfCoord at;
    bool is_loaded;
    bool is_buried; /* it lies well below the skyline all round */
    uint32_t blocks_version, border_version;
    uint32_t surveyed_frame; /* 0 if only a neighbour's rays have asked for it */
    uint32_t seen_frame;     /* the last in which it was followed for lying in sight, or 0 */
    uint64_t skyline_hash;   /* of the columns round it, when it was last surveyed */
    int32_t skyline_top;     /* their highest section */

    Span solids; /* none if it is all air */
    uint32_t solids_version;

    uint32_t own_lamp_count;
    uint64_t own_lamps_hash;
    uint32_t lamp_count; /* that reach it */
    uint64_t lamps_hash;

    SectionFaces faces;
    uint32_t faces_version; /* the border's when they were found; 0 until then */
    uint32_t stale;         /* of Staleness */
    vec3s sun;              /* the direction that its direct sunlight is for */
    Refresh refresh;
    bool is_shown;
    uint32_t shown_round; /* the last that read its mean */
    uint32_t ready_frame; /* when the sections round it were last seen to be on the GPU */
    uint32_t retry_frame; /* before which it is not worth asking again */
    float distance;       /* blocks from its middle to the present view's camera */
} LitSection;

typedef struct LitSections {
    BlockCache *cache;
    Emitters *emitters;
    IdBricks *id_bricks;
    FaceStore store;
    SectionMap map;
    bool seeks_lamps;
    uint32_t lamp_count;
    int32_t lamp_reach;     /* sections from a lamp's own that its light may get to */
    uint32_t pages_version; /* changes when a page may have */
    uint32_t lamps_version; /* changes when a lamp may have come or gone */
} LitSections;

enum { EDIT_REACH = 2 /* sections from an edit in which its bounce and shadow are found anew */ };

/* Blocks beyond a lamp's range that its bounce is kept for, where nothing else needs the cache. */
#define LAMP_MARGIN 3.0f

static inline bool af_refresh_is_gathering(const Refresh *refresh) {
    return refresh->gathers_done < refresh->gather_count;
}

/* Whether its faces have to be found anew. */
static inline bool af_lit_section_has_new_blocks(const LitSection *section) {
    return section->faces_version != section->border_version;
}

static inline bool af_lit_section_may_retry(const LitSections *sections,
                                            const LitSection *section) {
    const Clock *clock = sections->cache->clock;
    return clock->settling || clock->frame >= section->retry_frame;
}

void af_lit_sections_init(LitSections *sections, Emitters *emitters, BlockCache *cache,
                          IdBricks *id_bricks, Pools *pools);
void af_lit_sections_free(LitSections *sections, Host *host);

/* A section stays where it is in memory until it is forgotten. */
LitSection *af_lit_section_find(const LitSections *sections, AfCoord at);
/* `index` is less than `map.count`. */
LitSection *af_lit_section_at(const LitSections *sections, uint32_t index);

/* Keeps the section, and marks all that has gone stale if its blocks have changed. With
 * `needs_solids` they go to the GPU, and are kept up there from then on. NULL for want of memory.
 */
LitSection *af_lit_section_follow(LitSections *sections, const Section *section, bool needs_solids);

/* Marks the sections within these bounds. */
void af_lit_sections_mark(LitSections *sections, Bounds bounds, uint32_t stale);

/* Gives up its faces, and the light on them. */
void af_lit_section_release_faces(LitSections *sections, LitSection *section);
void af_lit_sections_forget_unused(LitSections *sections);

#endif
