#include "light_pass/air.h"

#define FARTHEST_DRIFT 1.5f /* blocks that a point may be from where its map was drawn */
/* The sun's samples for each of a beam's. Haze in the open is too faint to show how few it has.
 * Shafts are thin, and need more, the more so where rays are few. */
#define OPEN_SAMPLE_SHARE 0.25f
#define SHAFT_SAMPLE_SHARE 2.0f
#define SOFT_SHAFT_SAMPLE_SHARE 2.25f

enum {
    MAPS_PER_FRAME = 24,         /* that are merely out of date */
    SOFT_SHAFT_VIEW_HEIGHT = 540 /* pixels, at least */
};

void af_haze_free(Haze *haze, Host *host) {
    af_release(host, haze->beams.quads);
    af_release(host, haze->detailed_beams.quads);
    af_release(host, haze->points.quads);
    af_release(host, haze->maps.quads);
    af_release(host, haze->detailed_maps.quads);
    af_release(host, haze->by_seat);
    af_release(host, haze->bids);
}

/* The quad lies where the lamp's light begins, so that the depth test spares rays that
 * end sooner. */
static Quad lamp_quad(const Screen *screen, TileRect tiles, uint32_t seat, uint32_t detail,
                      float depth) {
    return (Quad){af_screen_clip_of(screen, tiles),
                  {{seat, detail, 0, af_float_bits(glm_clamp_zo(depth / AIR_DEPTH))}}};
}

static void plan_beam(Quads *quads, const Coverage *coverage, const Beam *beam) {
    const Camera *camera = coverage->screen.camera;
    vec3s hull[CONE_HULL_POINTS];
    af_cone_hull(&beam->cone, camera->anchor, hull);
    float depth = AIR_DEPTH;
    for (size_t i = 0; i < CONE_HULL_POINTS; i++) {
        depth = glm_min(depth, af_plane_height(camera->planes[CAMERA_NEAR_PLANE], hull[i]));
    }
    TileMask left = coverage->beams[beam->light.seat];
    for (TileRect tiles; af_tile_mask_take(&left, &tiles);) {
        for (uint32_t lamp = 0; lamp < beam->given->lamp_count; lamp++) {
            af_quads_add(quads, coverage->host,
                         lamp_quad(&coverage->screen, tiles, beam->light.seat, lamp, depth));
        }
    }
}

static Quad map_quad(const Haze *haze, uint32_t seat) {
    const uint32_t row = seat / AIR_MAPS_ACROSS;
    const vec2s size = {{2.0f / AIR_MAPS_ACROSS, 2.0f / (float)haze->map_rows}};
    const vec2s first = {
        {(float)(seat % AIR_MAPS_ACROSS) * size.x - 1.0f, (float)row * size.y - 1.0f}};
    return (Quad){{{first.x, first.y, first.x + size.x, first.y + size.y}}, {{seat, 0, 0, 0}}};
}

static void plan_map(Haze *haze, const Sighting *sighting, const Point *point,
                     const PointNote *note) {
    const uint32_t seat = point->light.seat;
    af_quads_add(note->features & FEATURE_POINT_DETAIL ? &haze->detailed_maps : &haze->maps,
                 sighting->cache->host, map_quad(haze, seat));
    haze->by_seat[seat] = (AirMap){point->light.serial, note->stamp, point->given->position,
                                   sighting->cache->clock->frame};
}

/* Those that fill most of the view, and have waited longest, go first. */
static void plan_maps(Haze *haze, const Sighting *sighting, const Coverage *coverage,
                      const PointRecords *points) {
    const Lights *lights = sighting->lights;
    const Clock *clock = lights->clock;
    uint32_t count = 0;
    for (uint32_t i = 0; i < lights->seen_point_count; i++) {
        const Point *point = lights->seen_points[i];
        const PointNote *note = &points->notes[point->light.seat];
        const AirMap *map = &haze->by_seat[point->light.seat];
        const TileRect tiles = coverage->points[i];
        if (af_tiles_empty(tiles) ||
            (map->serial == point->light.serial && map->stamp == note->stamp)) {
            continue;
        }
        if (map->serial != point->light.serial || clock->settling ||
            glms_vec3_norm(af_between(map->center, point->given->position)) > FARTHEST_DRIFT) {
            plan_map(haze, sighting, point, note);
        } else {
            const float area = (float)((tiles.right - tiles.left) * (tiles.top - tiles.bottom));
            haze->bids[count++] =
                (Bid){point->light.seat, area * (float)(clock->frame - map->frame), i, NO_INDEX};
        }
    }
    af_bids_select(haze->bids, count, MAPS_PER_FRAME);
    for (uint32_t i = 0; i < count && i < MAPS_PER_FRAME; i++) {
        const Point *point = lights->seen_points[haze->bids[i].offer];
        plan_map(haze, sighting, point, &points->notes[point->light.seat]);
    }
}

static void plan_point(Haze *haze, const Coverage *coverage, const Point *point, TileRect tiles) {
    const Camera *camera = coverage->screen.camera;
    const uint32_t seat = point->light.seat;
    const vec3s place = af_relative(point->given->position, camera->anchor);
    const float depth = af_plane_height(camera->planes[CAMERA_NEAR_PLANE], place) -
                        point->given->range - point->extent;
    const vec3s drift = af_between(haze->by_seat[seat].center, point->given->position);
    af_quads_add(&haze->points, coverage->host,
                 lamp_quad(&coverage->screen, tiles, seat, af_pack_short_vector(drift), depth));
}

/* Only lamps have edges and cores that are sharp enough to need the air's full size. In a small
 * view, shafts need it too. */
static void plan_sun(Haze *haze, const Sighting *sighting, const Screen *screen, const Sun *sun) {
    const AfLightPassSettings *settings = &sighting->settings->light_pass;
    const bool is_in_the_open = af_sun_indoors(sun) == 0.0f;
    const bool is_soft = !af_lights_any_seen(sighting->lights) && settings->haze <= 1.0f &&
                         (is_in_the_open || screen->view.height >= SOFT_SHAFT_VIEW_HEIGHT);
    const float share =
        glm_lerp(OPEN_SAMPLE_SHARE, is_soft ? SOFT_SHAFT_SAMPLE_SHARE : SHAFT_SAMPLE_SHARE,
                 af_sun_indoors(sun));
    haze->shrink = is_soft ? SOFT_AIR_SHRINK : AIR_SHRINK;
    haze->is_faint = is_soft && is_in_the_open;
    haze->sun = sun->lights_air && settings->haze > 0.0f ? sun->features : 0;
    haze->sun_samples = (int32_t)ceilf((float)settings->air_samples * share);
}

static bool make_room_for_maps(Haze *haze, Host *host, uint32_t seat_count) {
    int32_t rows = af_max(haze->map_rows, 1);
    while (rows * AIR_MAPS_ACROSS < (int32_t)seat_count) {
        rows += af_min(rows, 8);
    }
    const size_t count = (size_t)rows * AIR_MAPS_ACROSS;
    if (!AF_RESERVE(host, haze->by_seat, count) || !AF_RESERVE(host, haze->bids, count)) {
        return false;
    }
    if (rows != haze->map_rows) {
        haze->map_rows = rows;
        af_haze_forget_maps(haze);
    }
    return true;
}

bool af_haze_plan(Haze *haze, const Sighting *sighting, const Coverage *coverage,
                  const BeamRecords *beams, const PointRecords *points, const Sun *sun) {
    const Lights *lights = sighting->lights;
    plan_sun(haze, sighting, &coverage->screen, sun);
    haze->beams.count = 0;
    haze->detailed_beams.count = 0;
    haze->points.count = 0;
    haze->maps.count = 0;
    haze->detailed_maps.count = 0;
    if (sighting->settings->light_pass.haze == 0.0f) {
        return true;
    }
    for (uint32_t i = 0; i < lights->seen_beam_count; i++) {
        const Beam *beam = lights->seen_beams[i];
        const bool is_detailed = (beams->features[beam->light.seat] & FEATURE_BEAM_DETAIL) != 0;
        plan_beam(is_detailed ? &haze->detailed_beams : &haze->beams, coverage, beam);
    }
    if (lights->seen_point_count > 0 &&
        !make_room_for_maps(haze, coverage->host, lights->point_roster.end)) {
        return false;
    }
    plan_maps(haze, sighting, coverage, points);
    for (uint32_t i = 0; i < lights->seen_point_count; i++) {
        if (!af_tiles_empty(coverage->points[i])) {
            plan_point(haze, coverage, lights->seen_points[i], coverage->points[i]);
        }
    }
    return true;
}

void af_haze_forget_maps(Haze *haze) {
    for (int32_t seat = 0; seat < haze->map_rows * AIR_MAPS_ACROSS; seat++) {
        haze->by_seat[seat].serial = 0;
    }
}
