#include "shadow_maps/sun_fades.h"

#define SUN_FADE_SECONDS 0.75f
#define FAINT_FADE 0.1f    /* on a receiver that has no more, a shadow may appear at once */
#define LOWEST_SLOPE 0.02f /* of the sun's rays */
#define NO_RECEIVER (-1.0f)

enum {
    /* Columns along the sun's azimuth: from a caster to the nearest that it fades for, and from a
     * receiver to the furthest that it waits for. */
    NEAREST_FADED_STEP = 2,
    FURTHEST_AWAITED_STEP = 3,
    /* Casters join the cascades together, since each change draws those anew. */
    CAST_PERIOD = 3,         /* frames */
    SILHOUETTES_PER_PASS = 8 /* that are merely out of date, or not needed yet */
};

typedef struct Pass {
    SunFades *fades;
    const SunFadesInput *input;
    const Clock *clock;
    vec3s azimuth;
    float slope; /* blocks that a ray falls for each along the ground */
    float step;  /* of a fade, in this pass */
    bool may_cast;
    uint32_t silhouettes_made;
} Pass;

void af_sun_fades_free(SunFades *fades, Host *host) {
    for (size_t i = 0; i < SUN_GRID_COLUMNS; i++) {
        af_release(host, fades->columns[i].silhouette);
    }
}

void af_sun_fades_forget(SunFades *fades) {
    fades->pass++;
    fades->is_steady = false;
    fades->has_receivers = false;
}

static size_t index_of(AfCoord at) {
    const int32_t x = (at.x % SUN_GRID_SIDE + SUN_GRID_SIDE) % SUN_GRID_SIDE;
    const int32_t z = (at.z % SUN_GRID_SIDE + SUN_GRID_SIDE) % SUN_GRID_SIDE;
    return (size_t)z * SUN_GRID_SIDE + (size_t)x;
}

const ColumnFade *af_sun_fades_column(const SunFades *fades, AfCoord at) {
    const ColumnFade *fade = &fades->columns[index_of(at)];
    return fade->pass == fades->pass && fade->at.x == at.x && fade->at.z == at.z ? fade : NULL;
}

float af_sun_fades_at(const SunFades *fades, AfCoord section) {
    const ColumnFade *fade = af_sun_fades_column(fades, section);
    if (!fade || section.y < fade->fading_floor) {
        return 0.0f;
    }
    return section.y >= fade->lit_floor ? 1.0f : fade->fade;
}

static const SunColumn *column_in_order(const Pass *pass, uint32_t rank) {
    return &pass->input->bounds->columns[pass->input->bounds->order[rank]];
}

static ColumnFade *fade_of(const Pass *pass, const SunColumn *column) {
    return &pass->fades->columns[index_of(column->at)];
}

static void track(const Pass *pass, const SunColumn *column) {
    ColumnFade *fade = fade_of(pass, column);
    if (fade->pass == 0 || fade->pass + 1 != pass->fades->pass ||
        !af_coord_equal(fade->at, column->at)) {
        *fade = (ColumnFade){.at = column->at,
                             .silhouette = fade->silhouette,
                             .lit_floor = NO_FLOOR,
                             .fading_floor = NO_FLOOR};
        if (fade->silhouette) {
            fade->silhouette->source_hash = 0;
        }
    }
    fade->pass = pass->fades->pass;
}

/* A mesh depends on its neighbours, so a column's first ones wait until those are read. */
static void mesh(const Pass *pass, const SunColumn *column) {
    ColumnFade *fade = fade_of(pass, column);
    const SunBounds *bounds = pass->input->bounds;
    const bool is_expected =
        column->role == SUN_ROLE_NEAR || af_sun_bounds_is_ahead(bounds, column->at);
    uint32_t missing = column->section_count;
    if (column->is_loaded && is_expected && (column->is_complete || fade->is_cast)) {
        for (uint32_t i = 0; i < column->section_count; i++) {
            missing -= af_mesh_cache_prepare(pass->input->meshes,
                                             bounds->sections[column->first_section + i]);
        }
    }
    fade->is_meshed = column->is_loaded && column->is_complete && missing == 0;
    pass->fades->is_steady &= !is_expected || missing == 0;
}

/* One of three columns that lie side by side, `step` columns toward the sun. */
static const SunColumn *column_along(const Pass *pass, const SunColumn *from, int32_t step,
                                     int32_t side) {
    const float across = GLM_SQRT1_2f * (float)side;
    const vec3s azimuth = pass->azimuth;
    const AfCoord offset = {(int32_t)lrintf(azimuth.x * (float)step + azimuth.z * across), 0,
                            (int32_t)lrintf(azimuth.z * (float)step - azimuth.x * across)};
    const SunColumn *column =
        af_sun_bounds_column(pass->input->bounds, af_coord_add(from->at, offset));
    return column && column->role == SUN_ROLE_NEAR ? column : NULL;
}

/* Of the receivers that a caster this high may shade, the fade of the most lit; or NO_RECEIVER. */
static float most_lit_receiver(const Pass *pass, const SunColumn *caster, int32_t top) {
    float most = NO_RECEIVER;
    for (int32_t step = NEAREST_FADED_STEP; step < SUN_GRID_SIDE && most < 1.0f; step++) {
        const float height = (float)top - (float)((step - 1) * AF_SECTION_SIDE) * pass->slope;
        if (height <= (float)pass->input->bounds->lowest_ground) {
            break;
        }
        for (int32_t side = -1; side <= 1; side++) {
            const SunColumn *receiver = column_along(pass, caster, -step, side);
            if (receiver && receiver->section_count > 0 &&
                height > (float)receiver->lowest_ground) {
                const ColumnFade *fade = fade_of(pass, receiver);
                most = glm_max(most, fade->lit_floor != NO_FLOOR ? 1.0f : fade->fade);
            }
        }
    }
    return most;
}

static bool has_silhouette(const ColumnFade *fade) {
    return fade->silhouette && fade->silhouette->source_hash != 0;
}

/* A column in the cascades keeps one too, since it is too late to make it once the column has gone.
 */
static void keep_silhouette(Pass *pass, const SunColumn *column) {
    ColumnFade *fade = fade_of(pass, column);
    const SunFadesInput *input = pass->input;
    const bool is_made = has_silhouette(fade);
    if (column->section_count == 0 || !column->is_complete || (is_made && column->has_gaps) ||
        (is_made &&
         fade->silhouette->source_hash == af_silhouette_source_hash(column, input->axes))) {
        return;
    }
    const bool is_urgent = pass->clock->settling || (!fade->is_cast && !is_made);
    if (!is_urgent && pass->silhouettes_made++ >= SILHOUETTES_PER_PASS) {
        pass->fades->is_steady &= is_made;
        return;
    }
    if (AF_RESERVE(input->meshes->cache->host, fade->silhouette, 1)) {
        af_silhouette_make(fade->silhouette, input->bounds, column, input->axes);
    }
}

static float target_opacity(const Pass *pass, const SunColumn *column, const ColumnFade *fade) {
    if (!column->is_loaded || !(column->is_complete || fade->opacity > 0.0f)) {
        return 0.0f;
    }
    return af_sun_bounds_weight(pass->input->bounds, pass->input->eye, column->at);
}

static void fade_caster(Pass *pass, const SunColumn *column) {
    SunFades *fades = pass->fades;
    ColumnFade *fade = fade_of(pass, column);
    int32_t top = has_silhouette(fade) ? fade->silhouette->top.y : INT32_MIN;
    top = column->is_loaded ? column->cast_top : top;
    const float receiver = most_lit_receiver(pass, column, top);
    const float target = target_opacity(pass, column, fade);
    fade->opacity = receiver > FAINT_FADE
                        ? glm_clamp(target, fade->opacity - pass->step, fade->opacity + pass->step)
                        : target;

    const bool belongs = column->role == SUN_ROLE_NEAR && column->is_loaded;
    const bool is_ready = fade->is_meshed && fade->opacity == 1.0f;
    const bool is_cast = belongs && (fade->is_cast || (is_ready && pass->may_cast));
    fades->casts_changed |= is_cast != fade->is_cast && column->role == SUN_ROLE_NEAR;
    fades->is_steady &= fade->opacity == target && !(belongs && is_ready && !is_cast);
    fade->is_cast = is_cast;
    if (receiver == NO_RECEIVER || fade->opacity == 0.0f) {
        return;
    }
    keep_silhouette(pass, column);
    if (!is_cast && has_silhouette(fade)) {
        fades->far_casters[fades->far_caster_count++] =
            (FarCaster){fade->silhouette, fade->opacity, false};
        fades->is_steady = false; /* its opacity follows the eye */
    }
}

static bool is_in_far_shade(const Pass *pass, const SunColumn *column) {
    const ColumnFade *fade = column ? fade_of(pass, column) : NULL;
    return fade && !fade->is_cast && fade->opacity > 0.0f && has_silhouette(fade);
}

static void close_seams(const Pass *pass, const SunColumn *column) {
    SunFades *fades = pass->fades;
    const ColumnFade *fade = fade_of(pass, column);
    if (!fade->is_cast || !has_silhouette(fade)) {
        return;
    }
    Bounds around = af_bounds_around(column->at, 1);
    around.min.y = around.max.y = 0;
    AF_EACH_IN(at, around) {
        if (is_in_far_shade(pass, af_sun_bounds_column(pass->input->bounds, at))) {
            fades->far_casters[fades->far_caster_count++] =
                (FarCaster){fade->silhouette, 0.0f, true};
            return;
        }
    }
}

/* The game may never load a column, so nothing waits for one that it has not. */
static bool is_awaited(const Pass *pass, const SunColumn *column) {
    return column && column->role == SUN_ROLE_NEAR && !fade_of(pass, column)->is_cast &&
           (column->is_loaded || !column->is_known);
}

static bool has_its_casters(const Pass *pass, const SunColumn *column) {
    for (int32_t step = 0; step <= FURTHEST_AWAITED_STEP; step++) {
        for (int32_t side = -1; side <= 1; side++) {
            if (is_awaited(pass, column_along(pass, column, step, side))) {
                return false;
            }
        }
    }
    return fade_of(pass, column)->is_meshed;
}

static void fade_receiver(const Pass *pass, const SunColumn *column) {
    ColumnFade *fade = fade_of(pass, column);
    const int32_t floor = fade->is_cast ? column->floor : NO_FLOOR;
    fade->lit_floor = af_max(fade->lit_floor, floor);
    fade->fading_floor = af_max(fade->fading_floor, floor);
    if (floor < fade->fading_floor && has_its_casters(pass, column)) {
        fade->fading_floor = floor;
    }
    if (fade->fading_floor < fade->lit_floor) {
        fade->fade = fade->has_waited ? fade->fade + pass->step : 1.0f;
        pass->fades->is_steady = false;
    }
    if (fade->fade >= 1.0f || fade->fading_floor == fade->lit_floor) {
        fade->lit_floor = fade->fading_floor;
        fade->fade = 0.0f;
    }
    const bool is_whole = fade->is_cast && fade->lit_floor == floor;
    fade->has_waited = column->role == SUN_ROLE_NEAR && !is_whole;
    pass->fades->has_receivers |= fade->fading_floor != NO_FLOOR;
    if (fade->has_waited) {
        pass->fades->reach =
            glm_min(pass->fades->reach, af_distance_to_column(pass->input->eye, column->at));
    }
}

static Pass begin_pass(SunFades *fades, const SunFadesInput *input) {
    const Clock *clock = input->meshes->cache->clock;
    const vec3s toward = input->axes->toward;
    const float elapsed = fades->faded_frame != clock->frame ? clock->elapsed : 0.0f;
    const Pass pass = {
        .fades = fades,
        .input = input,
        .clock = clock,
        .azimuth = af_sun_azimuth(toward),
        .slope = fmaxf(toward.y / fmaxf(hypotf(toward.x, toward.z), FLT_EPSILON), LOWEST_SLOPE),
        .step = clock->settling ? 1.0f : elapsed / SUN_FADE_SECONDS,
        .may_cast = clock->settling || !fades->has_receivers ||
                    !af_coord_equal(fades->center, input->bounds->center) ||
                    af_clock_is_scheduled(clock, 0, CAST_PERIOD),
    };
    fades->pass++;
    fades->faded_frame = clock->frame;
    fades->center = input->bounds->center;
    fades->is_steady = true;
    fades->has_receivers = false;
    fades->reach = FLT_MAX;
    fades->far_caster_count = 0;
    return pass;
}

void af_sun_fades_update(SunFades *fades, const SunFadesInput *input) {
    fades->casts_changed = false;
    if (fades->is_steady && !input->is_surveyed) {
        return;
    }
    Pass pass = begin_pass(fades, input);
    const uint32_t count = input->bounds->column_count;
    for (uint32_t rank = 0; rank < count; rank++) {
        track(&pass, column_in_order(&pass, rank));
        mesh(&pass, column_in_order(&pass, rank));
    }
    for (uint32_t rank = 0; rank < count; rank++) {
        fade_caster(&pass, column_in_order(&pass, rank));
    }
    for (uint32_t rank = 0; rank < count; rank++) {
        fade_receiver(&pass, column_in_order(&pass, rank));
        if (fades->far_caster_count > 0) {
            close_seams(&pass, column_in_order(&pass, rank));
        }
    }
}
