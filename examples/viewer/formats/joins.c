#include "formats/joins.h"

#include "formats/box.h"
#include "formats/join_traits.h"

#include <stdlib.h>

typedef struct Joiner {
    Scene *scene;
    JoinPolicy policy;
    JoinTraits *traits; /* by state, judged when first met */
    SceneError *error;
} Joiner;

/* A block with its neighbours. */
typedef struct Surroundings {
    JoinTraits self, above;
    JoinTraits beside[SIDE_COUNT];
} Surroundings;

static Side clockwise(Side side) {
    return (side + 1) % SIDE_COUNT;
}

static Side opposite(Side side) {
    return clockwise(clockwise(side));
}

static bool are_crosswise(Side first, Side second) {
    return first % 2 != second % 2;
}

static const JoinTraits *traits_of(Joiner *joiner, uint16_t state) {
    JoinTraits *traits = &joiner->traits[state];
    if (traits->kind == JOIN_KIND_UNJUDGED) {
        BlockState parts;
        scene_state_parts(joiner->scene, state, &parts);
        *traits = join_traits_of(&parts);
    }
    return traits;
}

static JoinTraits traits_at(Joiner *joiner, int32_t x, int32_t y, int32_t z) {
    return *traits_of(joiner, scene_get(joiner->scene, (AfCoord){x, y, z}));
}

static Surroundings look_round(Joiner *joiner, AfCoord at) {
    return (Surroundings){.self = traits_at(joiner, at.x, at.y, at.z),
                          .above = traits_at(joiner, at.x, at.y + 1, at.z),
                          .beside = {[SIDE_NORTH] = traits_at(joiner, at.x, at.y, at.z - 1),
                                     [SIDE_EAST] = traits_at(joiner, at.x + 1, at.y, at.z),
                                     [SIDE_SOUTH] = traits_at(joiner, at.x, at.y, at.z + 1),
                                     [SIDE_WEST] = traits_at(joiner, at.x - 1, at.y, at.z)}};
}

static bool is_fence(JoinKind kind) {
    return kind == JOIN_KIND_WOODEN_FENCE || kind == JOIN_KIND_BRICK_FENCE;
}

static bool is_wall_or_pane(JoinKind kind) {
    return kind == JOIN_KIND_WALL || kind == JOIN_KIND_PANE;
}

static bool joins_toward(const Surroundings *around, Side side) {
    const JoinKind kind = around->self.kind;
    const JoinTraits *other = &around->beside[side];
    switch (other->kind) {
    case JOIN_KIND_CUBE:
        return true;
    case JOIN_KIND_STAIRS: /* their whole face is the one that they face */
        return other->facing == opposite(side);
    case JOIN_KIND_GATE:
        return kind != JOIN_KIND_PANE && are_crosswise(other->facing, side);
    default:
        return is_fence(kind) ? other->kind == kind : is_wall_or_pane(other->kind);
    }
}

static bool spell_rails(const Surroundings *around, BlockState *state, SceneError *error) {
    bool ok = true;
    for (Side side = SIDE_NORTH; ok && side < SIDE_COUNT; side++) {
        const char *join = joins_toward(around, side) ? "true" : "false";
        ok = block_state_set(state, side_name(side), join, error);
    }
    return ok;
}

static bool covers_arm(const JoinTraits *above, Side side) {
    return above->kind == JOIN_KIND_CUBE || above->kind == JOIN_KIND_BOTTOM_SLAB ||
           (above->kind == JOIN_KIND_STAIRS && !above->is_top) ||
           (is_wall_or_pane(above->kind) && above->reaches[side]);
}

/* A wall has a post unless it runs straight through, with nothing standing on its middle. */
static bool needs_post(const JoinTraits *above, const bool joins[SIDE_COUNT],
                       const bool tall[SIDE_COUNT]) {
    const bool runs_through = joins[SIDE_NORTH] == joins[SIDE_SOUTH] &&
                              joins[SIDE_EAST] == joins[SIDE_WEST] &&
                              (joins[SIDE_NORTH] || joins[SIDE_EAST]);
    if (!runs_through || (above->kind == JOIN_KIND_WALL && above->has_post)) {
        return true;
    }
    if ((tall[SIDE_NORTH] && tall[SIDE_SOUTH]) || (tall[SIDE_EAST] && tall[SIDE_WEST])) {
        return false;
    }
    return above->kind == JOIN_KIND_POST || is_fence(above->kind) || is_wall_or_pane(above->kind);
}

static bool spell_wall(const Surroundings *around, BlockState *state, SceneError *error) {
    bool joins[SIDE_COUNT];
    bool tall[SIDE_COUNT];
    for (Side side = SIDE_NORTH; side < SIDE_COUNT; side++) {
        joins[side] = joins_toward(around, side);
        tall[side] = joins[side] && covers_arm(&around->above, side);
        const char *height = tall[side] ? "tall" : "low";
        if (!block_state_set(state, side_name(side), joins[side] ? height : "none", error)) {
            return false;
        }
    }
    const char *post = needs_post(&around->above, joins, tall) ? "true" : "false";
    return block_state_set(state, "up", post, error);
}

static bool are_level_stairs(const JoinTraits *stairs, const JoinTraits *other) {
    return other->kind == JOIN_KIND_STAIRS && other->is_top == stairs->is_top;
}

/* Stairs turn to meet crosswise ones, unless their own row carries on at the side they
 * would cut. */
static bool turns_to_meet(const Surroundings *around, const JoinTraits *other, Side cut_side) {
    const JoinTraits *self = &around->self;
    const JoinTraits *next = &around->beside[cut_side];
    const bool row_carries_on = are_level_stairs(self, next) && next->facing == self->facing;
    return are_level_stairs(self, other) && are_crosswise(other->facing, self->facing) &&
           !row_carries_on;
}

static const char *stair_shape(const Surroundings *around) {
    const Side facing = around->self.facing;
    const JoinTraits *uphill = &around->beside[facing];
    const JoinTraits *downhill = &around->beside[opposite(facing)];
    if (turns_to_meet(around, uphill, opposite(uphill->facing))) {
        return uphill->facing == clockwise(facing) ? "outer_right" : "outer_left";
    }
    if (turns_to_meet(around, downhill, downhill->facing)) {
        return downhill->facing == clockwise(facing) ? "inner_right" : "inner_left";
    }
    return "straight";
}

static bool spell_joins(const Surroundings *around, BlockState *state, SceneError *error) {
    switch (around->self.kind) {
    case JOIN_KIND_STAIRS:
        return block_state_set(state, "shape", stair_shape(around), error);
    case JOIN_KIND_WALL:
        return spell_wall(around, state, error);
    default:
        return spell_rails(around, state, error);
    }
}

static bool join_block(Joiner *joiner, AfCoord block, uint16_t state) {
    const JoinTraits *traits = traits_of(joiner, state);
    const JoinKind kind = traits->kind;
    const bool has_joins = kind == JOIN_KIND_STAIRS || is_fence(kind) || is_wall_or_pane(kind);
    if (!has_joins || (traits->is_spelled && joiner->policy == JOIN_UNSPELLED)) {
        return true;
    }
    const Surroundings around = look_round(joiner, block);
    BlockState parts;
    scene_state_parts(joiner->scene, state, &parts);
    return spell_joins(&around, &parts, joiner->error) &&
           scene_intern_parts(joiner->scene, &parts, &state, joiner->error) &&
           scene_set(joiner->scene, block, state, joiner->error);
}

/* Everything goes from the top down, because a wall follows the joins of the block above it. */
static bool join_section(Joiner *joiner, AfCoord coord, SceneBox box) {
    const SceneSection *section = scene_section(joiner->scene, coord);
    const SceneBox part = box_intersection(box, scene_section_box(coord));
    AfCoord step = part.min;
    do {
        const AfCoord block = {step.x, part.max.y - (step.y - part.min.y), step.z};
        const uint16_t state = section->blocks[scene_index_in_section(block)];
        if (state != SCENE_AIR && !join_block(joiner, block, state)) {
            return false;
        }
    } while (box_step(&part, &step));
    return true;
}

static int compare_highest_first(const void *first, const void *second) {
    return ((const AfCoord *)second)->y - ((const AfCoord *)first)->y;
}

static uint32_t list_sections(const Scene *scene, SceneBox box, AfCoord *coords) {
    const SceneBox sections = box_sections(box);
    uint32_t count = 0;
    for (uint32_t number = 0; number < scene_section_count(scene); number++) {
        const AfCoord coord = scene_section_at(scene, number)->coord;
        if (box_contains(sections, coord)) {
            coords[count++] = coord;
        }
    }
    qsort(coords, count, sizeof *coords, compare_highest_first);
    return count;
}

bool scene_derive_joins(Scene *scene, SceneBox box, JoinPolicy policy, SceneError *error) {
    Joiner joiner = {scene, policy, calloc(SCENE_MAX_STATES, sizeof(JoinTraits)), error};
    AfCoord *coords = malloc((scene_section_count(scene) + 1) * sizeof *coords);
    bool ok = joiner.traits != NULL && coords != NULL;
    if (!ok) {
        scene_error_set(error, "out of memory for joining fences and stairs");
    }
    box = box_between(box.min, box.max);
    const uint32_t count = ok ? list_sections(scene, box, coords) : 0;
    for (uint32_t i = 0; ok && i < count; i++) {
        ok = join_section(&joiner, coords[i], box);
    }
    free(coords);
    free(joiner.traits);
    return ok;
}
