#include "bloom/sprite.h"

bool af_sprite_place(const TileGrid *grid, vec3s position, float radius, float sinking,
                     SpritePlace *place) {
    const Camera *camera = grid->camera;
    const float depth = af_plane_height(camera->planes[CAMERA_NEAR_PLANE], position);
    if (depth <= 0.0f) {
        return false;
    }
    const vec4s clip = af_camera_project(camera, position);
    const vec4s sunk = af_camera_project(
        camera, glms_vec3_muladds(camera->forward, -glm_min(sinking, depth), position));
    place->pixel = af_tile_grid_pixel(grid, clip);
    place->reversed_depth = sunk.z / sunk.w;
    place->scale = grid->scale / clip.w;
    place->probe_radius =
        glm_max(glm_min(radius, SPRITE_SINKING) * place->scale, MIN_SPRITE_RADIUS);
    return true;
}

void af_sprite_write(Quad *quad, const SpritePlace *place, vec3s color) {
    af_put_vec3(quad->words, SPRITE_CENTER,
                (vec3s){{place->pixel.x, place->pixel.y, place->reversed_depth}});
    af_put_float(quad->words, SPRITE_PROBE_RADIUS, place->probe_radius);
    af_put_vec3(quad->words, SPRITE_COLOR, color);
}
