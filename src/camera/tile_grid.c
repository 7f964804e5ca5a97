#include "camera/tile_grid.h"

#include <float.h>

#define MARGIN 2.0f /* pixels; for rounding, and for the air's blur */
/* Hulls are clipped this close to the eye's own plane, where their projection has no end. */
#define MIN_CLIP_W 1.0e-4f
#define LOOKUP_SLACK 0.05f /* blocks */

enum {
    BOX_CORNERS = 8,
    TILE_GRAIN = 8 /* pixels; the air divides a tile evenly at each of its sizes */
};

TileGrid af_tile_grid_of(const Camera *camera, AfRect view, AfRect visible) {
    const int32_t longest = af_max(visible.width, visible.height);
    const int32_t side = TILE_GRAIN * ((longest - 1) / (TILE_GRAIN * MAX_TILES) + 1);
    const vec3s up = glms_vec3_cross(glms_vec3(camera->rows[1]), camera->forward);
    return (TileGrid){camera,
                      view,
                      visible,
                      side,
                      (visible.width - 1) / side + 1,
                      (visible.height - 1) / side + 1,
                      0.5f * (float)view.height * glms_vec3_norm(up)};
}

static vec2s pixel_of_ndc(const TileGrid *grid, float x, float y) {
    return (vec2s){{(float)grid->view.x + 0.5f * (x + 1.0f) * (float)grid->view.width,
                    (float)grid->view.y + 0.5f * (y + 1.0f) * (float)grid->view.height}};
}

vec2s af_tile_grid_pixel(const TileGrid *grid, vec4s clip) {
    return pixel_of_ndc(grid, clip.x / clip.w, clip.y / clip.w);
}

static vec2s in_tiles(const TileGrid *grid, vec2s pixel) {
    const vec2s first = {{(float)grid->visible.x, (float)grid->visible.y}};
    return glms_vec2_divs(glms_vec2_sub(pixel, first), (float)grid->tile_side);
}

/* NaN counts as before the first. */
static int32_t tile_within(float tile, int32_t count) {
    return tile > 0.0f ? (int32_t)glm_min(tile, (float)count) : 0;
}

static ScreenTileRect tiles_between(const TileGrid *grid, vec2s low, vec2s high) {
    const float margin = MARGIN / (float)grid->tile_side;
    return (ScreenTileRect){tile_within(low.x - margin, grid->columns),
                            tile_within(low.y - margin, grid->rows),
                            tile_within(high.x + margin + 1.0f, grid->columns),
                            tile_within(high.y + margin + 1.0f, grid->rows)};
}

ScreenTileRect af_tile_grid_tiles_of(const TileGrid *grid, vec4s pixels) {
    return tiles_between(grid, in_tiles(grid, (vec2s){{pixels.x, pixels.y}}),
                         in_tiles(grid, (vec2s){{pixels.z, pixels.w}}));
}

static vec4s clip_of(const TileGrid *grid, vec4s tiles) {
    const float columns = (float)grid->columns;
    const float rows = (float)grid->rows;
    const vec4s fractions = glms_vec4_div(tiles, (vec4s){{columns, rows, columns, rows}});
    return glms_vec4_subs(glms_vec4_scale(glms_vec4_clamp(fractions, 0.0f, 1.0f), 2.0f), 1.0f);
}

vec4s af_tile_grid_clip_of_pixels(const TileGrid *grid, vec4s pixels) {
    const vec2s low = in_tiles(grid, (vec2s){{pixels.x, pixels.y}});
    const vec2s high = in_tiles(grid, (vec2s){{pixels.z, pixels.w}});
    return clip_of(grid, (vec4s){{low.x, low.y, high.x, high.y}});
}

vec4s af_tile_grid_clip_of(const TileGrid *grid, ScreenTileRect tiles) {
    return clip_of(grid, (vec4s){{(float)tiles.left, (float)tiles.bottom, (float)tiles.right,
                                  (float)tiles.top}});
}

AfRect af_tile_grid_pixels_of(const TileGrid *grid, ScreenTileRect tiles) {
    const int32_t side = grid->tile_side;
    return (AfRect){tiles.left * side, tiles.bottom * side,
                    af_min(tiles.right * side, grid->visible.width) - tiles.left * side,
                    af_min(tiles.top * side, grid->visible.height) - tiles.bottom * side};
}

/* The two values of one clip coordinate over w whose planes touch the sphere. Both come from the
 * quadratic that says a plane's distance from the centre is the radius. */
static vec2s sphere_extent(vec4s row, vec4s w_row, vec3s center, float radius) {
    const float value = af_plane_height(row, center);
    const float w = af_plane_height(w_row, center);
    const float squared = radius * radius;
    const float a = w * w - squared * glms_vec3_norm2(glms_vec3(w_row));
    const float b = value * w - squared * glms_vec3_dot(glms_vec3(row), glms_vec3(w_row));
    const float c = value * value - squared * glms_vec3_norm2(glms_vec3(row));
    const float root = sqrtf(glm_max(b * b - a * c, 0.0f));
    if (a > 0.0f) {
        return (vec2s){{(b - root) / a, (b + root) / a}};
    }
    /* It crosses the eye's plane, so it has no end on its own side, or on either. */
    const float side = root > 0.0f && a < 0.0f ? value - w * b / a : 0.0f;
    return (vec2s){{side > 0.0f ? (b - root) / a : -2.0f, side < 0.0f ? (b + root) / a : 2.0f}};
}

static ScreenTileRect tiles_of_sphere(const TileGrid *grid, vec3s center, float radius) {
    const vec4s *rows = grid->camera->rows;
    const vec2s x = sphere_extent(rows[0], rows[3], center, radius);
    const vec2s y = sphere_extent(rows[1], rows[3], center, radius);
    return tiles_between(grid, in_tiles(grid, pixel_of_ndc(grid, x.x, y.x)),
                         in_tiles(grid, pixel_of_ndc(grid, x.y, y.y)));
}

/* In tiles: the ends of what is left of each edge in front of the eye. Returns their number. */
static size_t project_edges(const TileGrid *grid, const ConvexHull *hull, vec2s ends[2 * MAX_EDGES],
                            bool are_cut[2 * MAX_EDGES]) {
    size_t count = 0;
    for (size_t i = 0; i < hull->count; i++) {
        const vec4s clips[2] = {af_camera_project(grid->camera, hull->edges[i].ends[0]),
                                af_camera_project(grid->camera, hull->edges[i].ends[1])};
        for (size_t end = 0; end < 2 && glm_max(clips[0].w, clips[1].w) > MIN_CLIP_W; end++) {
            vec4s clip = clips[end];
            are_cut[count] = clip.w < MIN_CLIP_W;
            if (are_cut[count]) {
                clip = glms_vec4_lerp(clip, clips[1 - end],
                                      (MIN_CLIP_W - clip.w) / (clips[1 - end].w - clip.w));
                clip.w = MIN_CLIP_W;
            }
            ends[count++] = in_tiles(grid, af_tile_grid_pixel(grid, clip));
        }
    }
    return count;
}

/* For a box that has a corner behind the eye. */
static ScreenTileRect tiles_of_cut_box(const TileGrid *grid, vec3s low, vec3s high) {
    ConvexHull box;
    af_hull_of_box(&box, low, high);
    vec2s ends[2 * MAX_EDGES];
    bool are_cut[2 * MAX_EDGES];
    const size_t count = project_edges(grid, &box, ends, are_cut);
    vec2s first = {{FLT_MAX, FLT_MAX}};
    vec2s last = {{-FLT_MAX, -FLT_MAX}};
    for (size_t i = 0; i < count; i++) {
        first = glms_vec2_minv(first, ends[i]);
        last = glms_vec2_maxv(last, ends[i]);
    }
    return tiles_between(grid, first, last);
}

/* Projection is linear in clip space, so each axis doubles the corners by one addition. */
static ScreenTileRect tiles_of_box(const TileGrid *grid, vec3s low, vec3s high) {
    const vec4s *rows = grid->camera->rows;
    vec4s corners[BOX_CORNERS] = {af_camera_project(grid->camera, low)};
    for (size_t axis = 0, count = 1; axis < 3; axis++, count *= 2) {
        const vec4s edge = glms_vec4_scale(
            (vec4s){{rows[0].raw[axis], rows[1].raw[axis], 0.0f, rows[3].raw[axis]}},
            high.raw[axis] - low.raw[axis]);
        for (size_t i = 0; i < count; i++) {
            corners[count + i] = glms_vec4_add(corners[i], edge);
        }
    }
    vec4s first = glms_vec4_broadcast(FLT_MAX);
    vec4s last = glms_vec4_broadcast(-FLT_MAX);
    for (size_t i = 0; i < BOX_CORNERS; i++) {
        if (corners[i].w < MIN_CLIP_W) {
            return tiles_of_cut_box(grid, low, high);
        }
        const vec4s ndc = glms_vec4_divs(corners[i], corners[i].w);
        first = glms_vec4_minv(first, ndc);
        last = glms_vec4_maxv(last, ndc);
    }
    return tiles_between(grid, in_tiles(grid, pixel_of_ndc(grid, first.x, first.y)),
                         in_tiles(grid, pixel_of_ndc(grid, last.x, last.y)));
}

static ScreenTileRect tiles_of_bounds(const TileGrid *grid, Bounds blocks) {
    const AfCoord camera_block = grid->camera->block;
    const float slack = grid->camera->rounding + LOOKUP_SLACK;
    const vec3s low =
        glms_vec3_subs(af_coord_to_vec3(af_coord_sub(blocks.min, camera_block)), slack);
    const vec3s high =
        glms_vec3_adds(af_coord_to_vec3(af_coord_sub(blocks.max, camera_block)), 1.0f + slack);
    return tiles_of_box(grid, low, high);
}

ScreenTileRect af_tile_grid_light_rect(const TileGrid *grid, AfPosition center, float radius,
                                       Bounds blocks) {
    return af_tiles_overlap(tiles_of_sphere(grid, af_relative(center, grid->camera->block), radius),
                            tiles_of_bounds(grid, blocks));
}

ScreenTileRect af_tiles_of_blocks(const TileGrid *grid, Bounds blocks) {
    const vec3s half_size = glms_vec3_scale(af_coord_to_vec3(af_bounds_size(blocks)), 0.5f);
    const AfPosition center = af_moved(af_corner_of(blocks.min), half_size);
    const float radius = glms_vec3_norm(half_size) + 1.0f;
    return af_camera_sees_sphere(grid->camera, af_relative(center, grid->camera->block), radius)
               ? tiles_of_bounds(grid, blocks)
               : (ScreenTileRect){0};
}

ScreenTileRect af_tile_grid_grown(const TileGrid *grid, ScreenTileRect tiles, int32_t by) {
    return af_tiles_overlap(
        (ScreenTileRect){tiles.left - by, tiles.bottom - by, tiles.right + by, tiles.top + by},
        af_tile_grid_all(grid));
}

/* Widens each row's span to hold the part of a segment that is in it. */
static void cover_segment(const TileGrid *grid, vec2s from, vec2s to, vec2s spans[MAX_TILES]) {
    const double margin = MARGIN / (float)grid->tile_side;
    const ScreenTileRect tiles =
        tiles_between(grid, glms_vec2_minv(from, to), glms_vec2_maxv(from, to));
    const double rise = (double)to.y - from.y;
    for (int32_t row = tiles.bottom; row < tiles.top; row++) {
        for (int side = 0; side < 2; side++) {
            const double y = side == 0 ? row - margin : row + 1 + margin;
            const double t = rise != 0.0 ? fmin(fmax((y - from.y) / rise, 0.0), 1.0) : side;
            const float x = (float)(from.x + t * ((double)to.x - from.x));
            spans[row] = (vec2s){{glm_min(spans[row].x, x), glm_max(spans[row].y, x)}};
        }
    }
}

void af_tile_grid_hull(const TileGrid *grid, const ConvexHull *hull, TileMask *mask) {
    vec2s ends[2 * MAX_EDGES];
    bool are_cut[2 * MAX_EDGES];
    const size_t count = project_edges(grid, hull, ends, are_cut);
    vec2s spans[MAX_TILES];
    for (int32_t row = 0; row < MAX_TILES; row++) {
        spans[row] = (vec2s){{FLT_MAX, -FLT_MAX}};
    }
    for (size_t i = 0; i < count; i++) {
        if (i % 2 == 0) {
            cover_segment(grid, ends[i], ends[i + 1], spans);
        }
        /* Clipping makes new edges, between some of the clipped ends. */
        for (size_t j = 0; are_cut[i] && j < i; j++) {
            if (are_cut[j]) {
                cover_segment(grid, ends[i], ends[j], spans);
            }
        }
    }
    *mask = (TileMask){0};
    for (int32_t row = 0; row < grid->rows; row++) {
        const ScreenTileRect tiles =
            tiles_between(grid, (vec2s){{spans[row].x, 0.0f}}, (vec2s){{spans[row].y, 0.0f}});
        af_tile_mask_add(mask, (ScreenTileRect){tiles.left, row, tiles.right, row + 1});
    }
}
