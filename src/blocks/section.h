/* What is kept of 16x16x16 of the game's blocks. */
#ifndef AF_BLOCKS_SECTION_H
#define AF_BLOCKS_SECTION_H

#include "blocks/block_types.h"
#include "blocks/read_queue.h"

typedef enum SectionStatus { SECTION_UNREAD, SECTION_NOT_LOADED, SECTION_LOADED } SectionStatus;

/* Versions come from one counter, so that none is ever seen twice, even in a slot that is reused.
 */
typedef struct Section {
    AfCoord at;
    uint32_t section_slot; /* small and stable: other modules keep arrays by it */
    bool is_in_use;        /* false for a free slot */
    SectionStatus status;
    bool stale;       /* the game has reported a change */
    bool is_missing;  /* the game has not loaded it; if it is SECTION_LOADED, it counts as sky */
    uint8_t failures; /* reads in a row that found it missing, up to a limit */
    ReadTicket ticket;

    uint32_t version;        /* of its blocks */
    uint32_t border_version; /* of those, and of the blocks that touch them */
    uint32_t light_version;  /* of those, and of the baked light in them all */
    uint32_t types_version;
    uint32_t first_frame, read_frame, used_frame;

    uint16_t traits;       /* of all its blocks together */
    uint16_t fluid_layers; /* a bit for each y that has a fluid */
    uint8_t cast_top;      /* one more than the highest y, 0..15, that casts; 0 if none does */
    uint8_t wide_faces;    /* a bit for each AfFace of which a quarter or more is not opaque */
    /* A bit for each x, in row y * 16 + z. A section that is not loaded is all opaque. */
    uint16_t opaque[SECTION_ROWS], shaped[SECTION_ROWS], closing[SECTION_ROWS];
    uint16_t (*walls)[AF_FACE_COUNT]; /* the same for each side, by row; NULL if none has a wall */
    AfBlockId *ids;                   /* NULL when all are `only_id` */
    AfBlockId only_id;
    uint8_t *light; /* as the source fills it; NULL until someone asks */
} Section;

/* Releases what it holds, and leaves a free slot. */
void af_section_clear(Section *section, Host *host);

/* Takes its blocks, or NULL if it is not loaded, as it also becomes for want of memory. Returns
 * which blocks changed, counted from its lowest. With a new `types_version`, all have. */
Bounds af_section_store(Section *section, Host *host, const BlockTypes *types,
                        uint32_t types_version, const AfBlockId *ids);

/* The bounds of the blocks at which two sections' arrays, of `size` bytes a block, differ. */
Bounds af_section_difference(const void *old, const void *new, size_t size);

/* Whether all are one id, which neither stops light nor gives any. */
bool af_ids_are_air(const BlockTypes *types, const AfBlockId ids[AF_SECTION_BLOCKS]);

static inline bool af_traits_are_air(uint32_t traits) {
    return (traits & (TRAIT_OPAQUE | TRAIT_SHAPED | TRAIT_EMITS | TRAIT_FLUID)) == 0;
}

static inline bool af_section_casts(const Section *section) {
    return (section->traits & (TRAIT_OPAQUE | TRAIT_SHAPED)) != 0;
}

static inline AfBlockId af_section_id(const Section *section, int32_t index) {
    return section->ids ? section->ids[index] : section->only_id;
}

static inline bool af_rows_hold(const uint16_t rows[SECTION_ROWS], int32_t index) {
    return (rows[index >> SECTION_SHIFT] >> (index & SECTION_MASK) & 1) != 0;
}

#endif
