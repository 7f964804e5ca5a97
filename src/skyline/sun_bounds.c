#include "skyline/sun_bounds.h"

/* In blocks beyond the sun's distance. No near column lies as far out as the first. */
#define FAR_FADE_START 24.0f
#define FAR_FADE_END 56.0f
#define COLUMN_DIAGONAL 22.7f  /* blocks */
#define NARROW_GAP_HEIGHT 8.0f /* blocks */

enum {
    MOST_SUNWARD_COLUMNS = 6,
    SURVEY_PERIOD = REQUEST_PERIOD / 2 /* frames, while nothing changes */
};

static const AfFace sides[] = {AF_FACE_NEGATIVE_X, AF_FACE_POSITIVE_X, AF_FACE_NEGATIVE_Z,
                               AF_FACE_POSITIVE_Z};

void af_sun_bounds_free(SunBounds *bounds, Host *host) {
    af_release(host, bounds->sections);
}

static Bounds grid_of(const SunBounds *bounds) {
    Bounds grid = af_bounds_around(bounds->center, SUN_GRID_RADIUS);
    grid.min.y = grid.max.y = 0;
    return grid;
}

const SunColumn *af_sun_bounds_column(const SunBounds *bounds, AfCoord at) {
    const Bounds grid = grid_of(bounds);
    const SunColumn *column =
        af_bounds_hold(grid, at) ? &bounds->columns[af_bounds_index(grid, at)] : NULL;
    return column && column->role != SUN_ROLE_NONE ? column : NULL;
}

float af_distance_to_column(AfPosition position, AfCoord at) {
    const vec3s apart = af_between(position, af_section_center(at));
    const float x = glm_max(fabsf(apart.x) - 0.5f * AF_SECTION_SIDE, 0.0f);
    const float z = glm_max(fabsf(apart.z) - 0.5f * AF_SECTION_SIDE, 0.0f);
    return sqrtf(x * x + z * z);
}

float af_sun_bounds_weight(const SunBounds *bounds, AfPosition eye, AfCoord at) {
    const float beyond = af_distance_to_column(eye, at) - bounds->desc.distance;
    return glm_clamp((FAR_FADE_END - beyond) / (FAR_FADE_END - FAR_FADE_START), 0.0f, 1.0f);
}

vec3s af_sun_azimuth(vec3s toward) {
    const vec3s flat = {{toward.x, 0.0f, toward.z}};
    return glms_vec3_norm2(flat) > FLT_EPSILON ? glms_vec3_normalize(flat) : GLMS_XUP;
}

/* Of the 8 * ring columns at that distance from the middle, or of the middle itself. */
static AfCoord column_of_ring(int32_t ring, int32_t index) {
    const int32_t along = ring > 0 ? index % (2 * ring) - ring : 0;
    const AfCoord offsets[4] = {
        {along, 0, -ring}, {ring, 0, along}, {-along, 0, ring}, {-ring, 0, -along}};
    return offsets[ring > 0 ? index / (2 * ring) : 0];
}

/* Whether any of one column is within `blocks` of any of another. */
static bool is_within(AfCoord a, AfCoord b, float blocks) {
    const int32_t x = af_max(af_max(a.x - b.x, b.x - a.x) - 1, 0);
    const int32_t z = af_max(af_max(a.z - b.z, b.z - a.z) - 1, 0);
    return (float)((x * x + z * z) * SECTION_ROWS) < blocks * blocks;
}

static AfCoord column_at(AfPosition position) {
    position.y = 0.0;
    return af_section_of(af_block_of(position));
}

bool af_sun_bounds_is_ahead(const SunBounds *bounds, AfCoord at) {
    return is_within(at, column_at(bounds->desc.lead), bounds->desc.distance);
}

/* The near columns change only when the eye's does, so that cascades are seldom drawn anew. */
static SunRole role_of(const SunBounds *bounds, AfCoord at, vec3s azimuth) {
    const SunBoundsDesc *desc = &bounds->desc;
    if (is_within(at, bounds->center, desc->distance)) {
        return SUN_ROLE_NEAR;
    }
    const vec3s apart = af_between(desc->eye, af_section_center(at));
    const float across = apart.x * azimuth.z - apart.z * azimuth.x;
    if (glms_vec3_dot(apart, azimuth) > 0.0f && fabsf(across) < desc->distance + COLUMN_DIAGONAL &&
        af_sun_bounds_weight(bounds, desc->eye, at) > 0.0f) {
        return SUN_ROLE_FAR;
    }
    return af_sun_bounds_is_ahead(bounds, at) ? SUN_ROLE_AHEAD : SUN_ROLE_NONE;
}

static ReadPriority priority_of(const SunColumn *column) {
    return column->role == SUN_ROLE_NEAR ? READ_WANTED : READ_AHEAD;
}

/* Marks the column incomplete if it is not known yet. */
static const Section *request(const SunBounds *bounds, SunColumn *column, int32_t y) {
    const Section *section = af_request_section(
        bounds->skyline->cache, (AfCoord){column->at.x, y, column->at.z}, priority_of(column));
    column->is_complete = column->is_complete && section != NULL;
    return section;
}

static void read_skyline(const SunBounds *bounds, SunColumn *column) {
    const SkylineColumn *skyline =
        af_skyline_column(bounds->skyline, column->at, priority_of(column));
    if (!skyline) {
        return;
    }
    column->is_known = true;
    column->is_complete = true;
    column->is_loaded = skyline->is_loaded;
    column->top = skyline->top_section;
    column->lowest_ground = skyline->lowest_height;
    column->lowest_open = skyline->lowest_height >> SECTION_SHIFT;
    if (column->top != NO_SECTION) { /* it is the first to tell that the column is going */
        const Section *top = request(bounds, column, column->top);
        column->is_loaded = !top || top->status == SECTION_LOADED;
    }
}

static void assign_roles(SunBounds *bounds) {
    const Bounds grid = grid_of(bounds);
    const vec3s azimuth = af_sun_azimuth(bounds->desc.toward);
    const int32_t rings = (int32_t)((bounds->desc.distance + FAR_FADE_END) / AF_SECTION_SIDE) + 1;
    for (uint32_t i = 0; i < bounds->column_count; i++) {
        bounds->columns[bounds->order[i]].role = SUN_ROLE_NONE;
    }
    bounds->column_count = 0;
    for (int32_t ring = 0; ring <= af_min(rings, SUN_GRID_RADIUS); ring++) {
        for (int32_t i = 0; i < af_max(8 * ring, 1); i++) {
            const AfCoord at = af_coord_add(bounds->center, column_of_ring(ring, i));
            const SunRole role = role_of(bounds, at, azimuth);
            if (role != SUN_ROLE_NONE) {
                const size_t index = af_bounds_index(grid, at);
                bounds->order[bounds->column_count++] = (uint16_t)index;
                bounds->columns[index] = (SunColumn){.at = at, .role = role};
                read_skyline(bounds, &bounds->columns[index]);
            }
        }
    }
}

static bool is_wide(const Section *section, AfFace face) {
    return section && (section->wide_faces >> face & 1U) != 0;
}

/* Whether light can come in by this side, from the neighbour's open air. */
static bool is_open_to(const SunBounds *bounds, SunColumn *column, const SunColumn *neighbour,
                       int32_t y, AfFace side) {
    const AfCoord beside = {neighbour->at.x, y, neighbour->at.z};
    return (y > neighbour->top ||
            is_wide(af_block_cache_find(bounds->skyline->cache, beside), side ^ 1U)) &&
           is_wide(request(bounds, column, y), side);
}

static void open_from(const SunBounds *bounds, SunColumn *column, int32_t y) {
    while (y > af_world_bottom(bounds->skyline->cache) &&
           is_wide(request(bounds, column, y), AF_FACE_NEGATIVE_Y) &&
           is_wide(request(bounds, column, y - 1), AF_FACE_POSITIVE_Y)) {
        y--;
    }
    column->lowest_open = y;
    column->lowest_ground = y * AF_SECTION_SIDE;
}

/* Returns whether the column's open air now goes lower. */
static bool spread_into(const SunBounds *bounds, SunColumn *column) {
    const int32_t before = column->lowest_open;
    for (const AfFace *side = sides; side < sides + AF_COUNT_OF(sides); side++) {
        const SunColumn *neighbour =
            af_sun_bounds_column(bounds, af_coord_add(column->at, af_face_step(*side)));
        if (!neighbour || !neighbour->is_loaded) {
            continue;
        }
        for (int32_t y = neighbour->lowest_open; y < column->lowest_open; y++) {
            if (is_open_to(bounds, column, neighbour, y, *side)) {
                open_from(bounds, column, y);
            }
        }
    }
    return column->lowest_open < before;
}

static void spread_open_air(SunBounds *bounds) {
    for (bool has_spread = true; has_spread;) {
        has_spread = false;
        for (uint32_t i = 0; i < bounds->column_count; i++) {
            SunColumn *column = &bounds->columns[bounds->order[i]];
            has_spread = (column->is_loaded && spread_into(bounds, column)) || has_spread;
        }
    }
}

/* A low sun gets far in by gaps that are too narrow to count as open. */
static int32_t lowest_ground_toward_sun(const SunBounds *bounds, AfCoord at) {
    const vec3s toward = bounds->desc.toward;
    const vec3s azimuth = af_sun_azimuth(toward);
    const float reach =
        NARROW_GAP_HEIGHT * glms_vec3_dot(toward, azimuth) / fmaxf(toward.y, FLT_EPSILON);
    int32_t lowest = INT32_MAX;
    for (int32_t i = 2; i <= MOST_SUNWARD_COLUMNS && (float)((i - 1) * AF_SECTION_SIDE) < reach;
         i++) {
        const AfCoord step = af_floor(glms_vec3_adds(glms_vec3_scale(azimuth, (float)i), 0.5f));
        const SunColumn *other = af_sun_bounds_column(bounds, af_coord_add(at, step));
        lowest = other && other->is_loaded ? af_min(lowest, other->lowest_ground) : lowest;
    }
    return lowest;
}

static void find_floor(const SunBounds *bounds, SunColumn *column) {
    Bounds around = af_bounds_around(column->at, 1);
    around.min.y = around.max.y = 0;
    int32_t lowest = lowest_ground_toward_sun(bounds, column->at);
    AF_EACH_IN(at, around) {
        const SunColumn *other = af_sun_bounds_column(bounds, at);
        if (other && other->is_loaded) {
            lowest = af_min(lowest, other->lowest_ground);
        } else if (other && !other->is_known && other->role >= column->role) {
            column->is_complete = false;
        }
    }
    column->floor = (lowest - 1) >> SECTION_SHIFT;
}

static void list_sections(SunBounds *bounds, SunColumn *column) {
    BlockCache *cache = bounds->skyline->cache;
    column->first_section = bounds->section_count;
    column->cast_top = INT32_MIN;
    for (int32_t y = column->top; y >= af_max(column->floor, af_world_bottom(cache)); y--) {
        const Section *section = request(bounds, column, y);
        if (!section || !af_section_casts(section)) {
            continue;
        }
        if (!AF_RESERVE(cache->host, bounds->sections, bounds->section_count + 1)) {
            column->is_complete = false;
            return;
        }
        bounds->sections[bounds->section_count++] = section->at;
        column->section_count++;
        column->content_hash = af_hash_mix(column->content_hash, section->version);
        column->has_gaps = column->has_gaps || section->status != SECTION_LOADED;
        column->cast_top = af_max(column->cast_top, y * AF_SECTION_SIDE + section->cast_top);
    }
}

static void survey(SunBounds *bounds) {
    assign_roles(bounds);
    spread_open_air(bounds);
    bounds->section_count = 0;
    bounds->lowest_ground = INT32_MAX;
    for (uint32_t i = 0; i < bounds->column_count; i++) {
        SunColumn *column = &bounds->columns[bounds->order[i]];
        if (column->is_loaded) {
            find_floor(bounds, column);
            list_sections(bounds, column);
        }
        if (column->role == SUN_ROLE_NEAR && column->section_count > 0) {
            bounds->lowest_ground = af_min(bounds->lowest_ground, column->lowest_ground);
        }
    }
}

bool af_sun_bounds_update(SunBounds *bounds, SunBoundsDesc desc) {
    const BlockCache *cache = bounds->skyline->cache;
    const Clock *clock = cache->clock;
    const AfCoord center = column_at(desc.eye);
    const bool is_same =
        af_coord_equal(center, bounds->center) && desc.distance == bounds->desc.distance;
    if (is_same && !clock->settling && clock->frame - bounds->surveyed_frame < SURVEY_PERIOD &&
        !af_block_cache_columns_changed_since(cache, grid_of(bounds), bounds->version)) {
        return false;
    }
    bounds->desc = desc;
    bounds->center = center;
    bounds->version = cache->version;
    bounds->surveyed_frame = clock->frame;
    survey(bounds);
    return true;
}
