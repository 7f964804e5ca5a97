#include "camera/camera.h"

#include "base/check.h"

#include <cglm/struct.h>
#include <float.h>

#define ROUNDING_PER_BLOCK 3.0e-5f /* of the camera's distance from the matrices' origin */
#define LARGEST_ROUNDING 0.4f      /* blocks; more would push surfaces through a thin gap */
#define LEAST_WOBBLE 0.001f        /* of a depth; less does not show */
#define FARTHEST_EYE 1.0e7         /* blocks; rays that meet further off are parallel */
#define LARGEST_TIME 1.0e15        /* seconds */
#define LARGEST_VIEWPORT 32768     /* pixels */

static const Matrix identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};

AfView AfView_defaults(void) {
    return (AfView){
        .ambient = {0.25f, 0.25f, 0.25f},
        .viewport = {0, 0, -1, -1},
        .fog = {.end = 128.0f, .exponent = 1.0f},
        .mark = DEFAULTS_MARK,
    };
}

AfView AfView_fromCamera(const float *projection, const float *model_view, AfPosition camera,
                         double time) {
    AfView view = AfView_defaults();
    view.projection = projection;
    view.model_view = model_view;
    view.camera = camera;
    view.time = time;
    return view;
}

Matrix af_matrix_product(const Matrix *left, const Matrix *right) {
    Matrix product = {0};
    for (int column = 0; column < 4; column++) {
        for (int row = 0; row < 4; row++) {
            for (int i = 0; i < 4; i++) {
                product.at[column][row] += left->at[i][row] * right->at[column][i];
            }
        }
    }
    return product;
}

mat4s af_matrix_to_floats(const Matrix *matrix) {
    mat4s floats;
    for (int i = 0; i < 16; i++) {
        floats.raw[i / 4][i % 4] = (float)matrix->at[i / 4][i % 4];
    }
    return floats;
}

static double cofactor(const Matrix *m, int column, int row) {
    const double *a = m->at[(column + 1) % 4];
    const double *b = m->at[(column + 2) % 4];
    const double *c = m->at[(column + 3) % 4];
    const int i = (row + 1) % 4;
    const int j = (row + 2) % 4;
    const int k = (row + 3) % 4;
    const double minor = a[i] * (b[j] * c[k] - b[k] * c[j]) - a[j] * (b[i] * c[k] - b[k] * c[i]) +
                         a[k] * (b[i] * c[j] - b[j] * c[i]);
    return (column + row) % 2 == 0 ? minor : -minor;
}

/* False if the matrix is singular, or so nearly that floats cannot hold it or its inverse. */
static bool invert(const Matrix *matrix, Matrix *inverse) {
    double determinant = 0.0;
    double magnitude = 0.0;
    for (int row = 0; row < 4; row++) {
        const double term = matrix->at[0][row] * cofactor(matrix, 0, row);
        determinant += term;
        magnitude += fabs(term);
    }
    bool fits = fabs(determinant) > 1.0e-12 * magnitude;
    for (int i = 0; fits && i < 16; i++) {
        inverse->at[i % 4][i / 4] = cofactor(matrix, i / 4, i % 4) / determinant;
        fits = fabs(inverse->at[i % 4][i / 4]) < 1.0e15 && fabs(matrix->at[i / 4][i % 4]) < 1.0e15;
    }
    return fits;
}

static Matrix read_matrix(Check *check, const char *field, const float *floats) {
    Matrix matrix = identity;
    for (int i = 0; floats && i < 16; i++) {
        af_check(check, isfinite(floats[i]), field, "must be finite");
        matrix.at[i / 4][i % 4] = floats[i];
    }
    return matrix;
}

static void check_fog(Check *check, const AfFog *fog) {
    af_check_range(check, "fog.curve", fog->curve, AF_FOG_NONE, AF_FOG_EXPONENTIAL);
    if (fog->curve == AF_FOG_NONE) {
        return;
    }
    af_check_range(check, "fog.shape", fog->shape, AF_FOG_RADIAL, AF_FOG_PLANAR);
    af_check_color(check, "fog.color", fog->color, LARGEST_FACTOR);
    af_check_range(check, "fog.exponent", fog->exponent, 0.01, 100.0);
    if (fog->curve == AF_FOG_EXPONENTIAL) {
        af_check_amount(check, "fog.density", fog->density);
    } else {
        af_check_range(check, "fog.start", fog->start, -LARGEST_FACTOR, AF_MAX_COORDINATE);
        af_check_range(check, "fog.end", fog->end, -LARGEST_FACTOR, AF_MAX_COORDINATE);
        af_check(check, fog->end >= fog->start, "fog.end", "must not be less than fog.start");
    }
}

static void check_fields(Check *check, const AfView *view) {
    af_check_mark(check, view->mark, "AfView_defaults");
    af_check(check, view->projection != NULL, "projection", "is NULL");
    af_check_position(check, "origin", view->origin);
    af_check_position(check, "camera", view->camera);
    af_check_range(check, "time", view->time, -LARGEST_TIME, LARGEST_TIME);
    af_check_color(check, "ambient", view->ambient, LARGEST_FACTOR);
    af_check_range(check, "encoding", view->encoding, AF_ENCODING_DISPLAY, AF_ENCODING_LINEAR);
    af_check_range(check, "translucents", view->translucents, AF_TRANSLUCENTS_LATER,
                   AF_TRANSLUCENTS_DRAWN_WITH_DEPTH);
    af_check_range(check, "wetness", view->wetness, 0.0, 1.0);
    af_check_color(check, "sky_color", view->sky_color, LARGEST_FACTOR);
    af_check_range(check, "depth.unlit_nearer_than", view->depth.unlit_nearer_than, 0.0, 1.0);
    af_check(check, view->textures.color == 0 || view->textures.depth != 0, "textures.depth",
             "must be given with textures.color");
    if (view->viewport.width >= 0) {
        const AfRect rect = view->viewport;
        af_check_range(check, "viewport.x", rect.x, -LARGEST_VIEWPORT, LARGEST_VIEWPORT);
        af_check_range(check, "viewport.y", rect.y, -LARGEST_VIEWPORT, LARGEST_VIEWPORT);
        af_check_range(check, "viewport.width", rect.width, 0, LARGEST_VIEWPORT);
        af_check_range(check, "viewport.height", rect.height, 0, LARGEST_VIEWPORT);
    }
    check_fog(check, &view->fog);
}

/* Turns the game's clip z into reversed depth. */
static Matrix reversed_depth_from_depth(AfDepthConvention depth) {
    const double scale = depth.zero_to_one ? 1.0 : 0.5;
    Matrix matrix = identity;
    matrix.at[2][2] = depth.reversed ? scale : -scale;
    matrix.at[3][2] = depth.reversed ? 1.0 - scale : scale;
    return matrix;
}

static void find_planes(Camera *camera) {
    const mat4s transposed = glms_mat4_transpose(af_matrix_to_floats(&camera->clip_from_block));
    for (int i = 0; i < 4; i++) {
        camera->rows[i] = transposed.col[i];
    }
    const vec4s *rows = camera->rows;
    const vec4s planes[CAMERA_PLANES] = {glms_vec4_add(rows[3], rows[0]),
                                         glms_vec4_sub(rows[3], rows[0]),
                                         glms_vec4_add(rows[3], rows[1]),
                                         glms_vec4_sub(rows[3], rows[1]),
                                         [CAMERA_NEAR_PLANE] = glms_vec4_sub(rows[3], rows[2]),
                                         rows[2]};
    for (int i = 0; i < CAMERA_PLANES; i++) {
        /* An infinite far plane has no normal, and culls nothing. */
        const float length = glms_vec3_norm(glms_vec3(planes[i]));
        const bool is_finite = length * (float)FARTHEST_EYE > fabsf(planes[i].w);
        camera->planes[i] = is_finite ? glms_vec4_divs(planes[i], length) : glms_vec4_zero();
    }
    camera->forward = glms_vec3(camera->planes[CAMERA_NEAR_PLANE]);
}

static void find_eye(Camera *camera) {
    const double *eye = camera->block_from_clip.at[2];
    const double length = sqrt(eye[0] * eye[0] + eye[1] * eye[1] + eye[2] * eye[2]);
    const bool is_finite = fabs(eye[3]) * FARTHEST_EYE > length;
    for (int i = 0; i < 3; i++) {
        camera->eye.raw[i] = (float)(eye[i] / (is_finite ? eye[3] : length));
    }
    camera->eye.w = is_finite ? 1.0f : 0.0f;
    if (is_finite) {
        camera->forward = glms_vec3_normalize(glms_vec3(camera->rows[3]));
    }
}

/* A perspective depth is the difference of two clip coordinates that are about twice the near
 * distance apart. Each is rounded as coarsely as the world coordinates that it was summed from. */
static float depth_wobble_of(const Camera *camera, float from_origin) {
    const float near =
        fabsf(af_plane_height(camera->planes[CAMERA_NEAR_PLANE], glms_vec3(camera->eye)));
    const float wobble = camera->eye.w * from_origin * FLT_EPSILON / fmaxf(near, FLT_EPSILON);
    return wobble > LEAST_WOBBLE ? wobble : 0.0f;
}

AfResult af_camera_from_view(Camera *camera, Host *host, const AfView *view, AfVec3 grid_offset) {
    if (!view) {
        return af_report(host, AF_INVALID_ARGUMENT, "LightRenderer_afterLevel: view is NULL");
    }
    Check check = {host, "AfView", AF_OK};
    check_fields(&check, view);
    const Matrix projection = read_matrix(&check, "projection", view->projection);
    const Matrix model_view = read_matrix(&check, "model_view", view->model_view);
    if (check.result != AF_OK) {
        return check.result;
    }

    camera->position = af_moved(view->camera, glms_vec3_negate(af_vec3(grid_offset)));
    camera->block = af_block_of(camera->position);
    Matrix origin_from_block = identity;
    origin_from_block.at[3][0] = camera->block.x - view->origin.x + grid_offset.x;
    origin_from_block.at[3][1] = camera->block.y - view->origin.y + grid_offset.y;
    origin_from_block.at[3][2] = camera->block.z - view->origin.z + grid_offset.z;
    const Matrix convention = reversed_depth_from_depth(view->depth);
    const Matrix clip_from_view = af_matrix_product(&convention, &projection);
    const Matrix view_from_block = af_matrix_product(&model_view, &origin_from_block);
    camera->clip_from_block = af_matrix_product(&clip_from_view, &view_from_block);

    Matrix unused;
    af_check(&check, invert(&view_from_block, &unused), "model_view", "is singular");
    af_check(&check, invert(&camera->clip_from_block, &camera->block_from_clip), "projection",
             "is singular");
    if (check.result == AF_OK) {
        find_planes(camera);
        find_eye(camera);
        const float from_origin = glms_vec3_norm(af_between(view->origin, view->camera));
        camera->rounding = fminf(from_origin * ROUNDING_PER_BLOCK, LARGEST_ROUNDING);
        camera->depth_wobble = depth_wobble_of(camera, from_origin);
    }
    return check.result;
}

vec4s af_camera_project(const Camera *camera, vec3s point) {
    const vec4s *rows = camera->rows;
    return (vec4s){{af_plane_height(rows[0], point), af_plane_height(rows[1], point),
                    af_plane_height(rows[2], point), af_plane_height(rows[3], point)}};
}

bool af_camera_sees_sphere(const Camera *camera, vec3s center, float radius) {
    for (int i = 0; i < CAMERA_PLANES; i++) {
        if (af_plane_height(camera->planes[i], center) < -radius) {
            return false;
        }
    }
    return true;
}

bool af_camera_sees_hull(const Camera *camera, const vec3s *points, size_t count) {
    for (int i = 0; i < CAMERA_PLANES; i++) {
        size_t outside = 0;
        while (outside < count && af_plane_height(camera->planes[i], points[outside]) < 0.0f) {
            outside++;
        }
        if (outside == count) {
            return false;
        }
    }
    return true;
}

float af_camera_screen_coverage(const Camera *camera, vec3s center, float radius) {
    const float distance_squared = af_camera_is_orthographic(camera)
                                       ? 1.0f / glms_vec3_norm2(glms_vec3(camera->rows[1]))
                                       : glms_vec3_distance2(center, glms_vec3(camera->eye));
    return radius * radius / (radius * radius + distance_squared + FLT_MIN);
}
