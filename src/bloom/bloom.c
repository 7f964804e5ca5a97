/* A quad's records: the spark's pixel, its nearness and the radius in pixels over which the scene
 * may hide it; its linear colour; and a shape, as shaders/bloom/glow.fsh or bloom.fsh has it. */
#include "bloom/bloom.h"

#define GLOW_RADIANCE 5.0f
#define LENS_RADIANCE 60.0f   /* seen from within the beam */
#define LENS_SIDE_SHARE 0.04f /* of that, seen from just outside it */
#define DISC_WIDENING 1.5f    /* its profile has fallen to a third at the stated radius */
#define LEAST_RADIUS 1.0f     /* pixels; a smaller spark gets dimmer instead */
#define BRIGHTEST 1000.0f
/* The scene may be this many blocks in front without hiding a spark, so that one can lie on a wall.
 * It is less than a door is thick. */
#define SINKING 0.1f

/* Widths and lengths are shares of the view's height. */
#define TIGHT_WIDTH 0.006f
#define WIDE_WIDTH 0.04f
#define TIGHT_SHARE 0.2f /* of the spark's light */
#define WIDE_SHARE 0.15f
#define BRIGHTEST_TIGHT 1.5f
#define BRIGHTEST_WIDE 0.15f
#define FAINTEST_BLOOM 3.0e-4f /* where it is cut off */
#define WIDEST_BLOOM 6.0f      /* in its own widths */
#define STREAK_LENGTH 0.05f
#define STREAK_RADII 5.0f /* that a streak is longer by */
#define STREAK_WIDTH 0.0013f
#define STREAK_SHARE 0.2f /* of the disc's brightness */

typedef struct Spark {
    vec3s place;
    vec3s radiance; /* linear */
    float radius;   /* blocks */
    float glare;
} Spark;

/* As the view has it. */
typedef struct Projected {
    Record center;
    vec2s pixel;
    float radius; /* pixels */
    vec3s hue;    /* linear, with a peak of 1 */
    float peak;
} Projected;

void af_sparks_free(Sparks *sparks, Host *host) {
    af_release(host, sparks->discs.quads);
    af_release(host, sparks->blooms.quads);
}

static bool project(const Screen *screen, const Spark *spark, Projected *projected) {
    const Camera *camera = screen->camera;
    const float depth = af_plane_height(camera->planes[CAMERA_NEAR_PLANE], spark->place);
    const float peak = glms_vec3_max(spark->radiance);
    if (depth <= 0.0f || peak < FLT_MIN) {
        return false;
    }
    const vec4s clip = af_camera_project(camera, spark->place);
    const vec4s sunk = af_camera_project(
        camera, glms_vec3_muladds(camera->forward, -glm_min(SINKING, depth), spark->place));
    const float scale = af_screen_scale(screen) / clip.w;
    const float radius = glm_min(spark->radius * scale, 0.5f * (float)screen->view.height);
    const float probe = glm_max(glm_min(spark->radius, SINKING) * scale, LEAST_RADIUS);
    const float fill = glm_min(radius / LEAST_RADIUS, 1.0f);
    projected->pixel = af_screen_pixel(screen, clip);
    projected->center =
        af_record_of(projected->pixel.x, projected->pixel.y, sunk.z / sunk.w, probe);
    projected->radius = glm_max(radius, LEAST_RADIUS);
    projected->hue = glms_vec3_divs(spark->radiance, peak);
    projected->peak = glm_min(peak * fill * fill, BRIGHTEST);
    return true;
}

static void add_quad(Quads *quads, Coverage *coverage, const Projected *projected, float peak,
                     float half_side, Record shape, Features needs) {
    const vec2s pixel = projected->pixel;
    const vec4s pixels = {
        {pixel.x - half_side, pixel.y - half_side, pixel.x + half_side, pixel.y + half_side}};
    const TileRect tiles = af_screen_tiles_of(&coverage->screen, pixels);
    if (!af_tiles_empty(tiles)) {
        af_coverage_add(coverage, tiles, needs);
        af_quads_add(quads, coverage->host,
                     (Quad){af_screen_clip_of_pixels(&coverage->screen, pixels),
                            {projected->center, af_record(glms_vec3_scale(projected->hue, peak), 0),
                             shape}});
    }
}

static void add_disc(Sparks *sparks, Coverage *coverage, const Projected *projected, float glare) {
    const float height = (float)coverage->screen.view.height;
    const float radius = DISC_WIDENING * projected->radius;
    const float streak =
        glm_min((STREAK_LENGTH * height + STREAK_RADII * projected->radius) * sqrtf(glare), height);
    const float width =
        glm_max(STREAK_WIDTH * height, 0.7f * LEAST_RADIUS) + 0.1f * projected->radius;
    const Record shape =
        af_record_of(radius, glm_max(streak, radius), width, STREAK_SHARE * glm_min(glare, 1.0f));
    add_quad(&sparks->discs, coverage, projected, projected->peak, glm_max(radius, streak), shape,
             FEATURE_SPECKS);
}

/* The height of a blur of this width, which rolls off toward `brightest`. */
static float blurred_height(const Projected *projected, float share, float width, float brightest) {
    const float height = projected->peak * share * glm_pow2(projected->radius / width);
    return height / (1.0f + height / brightest);
}

static void add_bloom(Sparks *sparks, Coverage *coverage, const Projected *projected,
                      float strength) {
    const float height = (float)coverage->screen.view.height;
    const float tight_width = projected->radius + glm_max(TIGHT_WIDTH * height, AIR_SHRINK);
    const float wide_width = tight_width + WIDE_WIDTH * height;
    const float tight =
        blurred_height(projected, strength * TIGHT_SHARE, tight_width, BRIGHTEST_TIGHT);
    const float wide = blurred_height(projected, strength * WIDE_SHARE, wide_width, BRIGHTEST_WIDE);
    if (tight > FAINTEST_BLOOM) {
        const float end = glm_max(tight_width * powf(tight / FAINTEST_BLOOM, 0.25f),
                                  wide_width * powf(wide / FAINTEST_BLOOM, 0.25f));
        const float half_side = glm_min(1.5f * end, WIDEST_BLOOM * wide_width);
        add_quad(&sparks->blooms, coverage, projected, tight, half_side,
                 af_record_of(tight_width, wide_width, half_side, wide / tight), 0);
    }
}

static void add_spark(Sparks *sparks, Coverage *coverage, Spark spark, float bloom) {
    Projected projected;
    if (project(&coverage->screen, &spark, &projected)) {
        add_disc(sparks, coverage, &projected, spark.glare);
        add_bloom(sparks, coverage, &projected, bloom);
    }
}

static void add_lenses(Sparks *sparks, Coverage *coverage, const Beam *beam, float bloom) {
    const Camera *camera = coverage->screen.camera;
    const AfBeam *given = beam->given;
    for (uint32_t i = 0; given->lens_size > 0.0f && i < given->lamp_count; i++) {
        const vec3s place =
            af_relative(af_moved(given->position, af_vec3(given->lamps[i])), camera->anchor);
        const vec3s to_eye =
            glms_vec3_normalize(glms_vec3_muladds(place, -camera->eye.w, glms_vec3(camera->eye)));
        const float ahead = glm_max(glms_vec3_dot(to_eye, beam->cone.forward), 0.0f);
        const float seen = af_cone_light(given, to_eye) + LENS_SIDE_SHARE * ahead;
        const vec3s radiance =
            glms_vec3_scale(af_linear(af_color(given->color)),
                            LENS_RADIANCE * seen * beam->light.strength / (float)given->lamp_count);
        add_spark(sparks, coverage, (Spark){place, radiance, given->lens_size, 0.0f}, bloom);
    }
}

void af_sparks_place(Sparks *sparks, const Sighting *sighting, Coverage *coverage) {
    const Lights *lights = sighting->lights;
    const float bloom = sighting->settings->bloom.strength;
    sparks->discs.count = 0;
    sparks->blooms.count = 0;
    for (uint32_t i = 0; i < lights->seen_glow_count; i++) {
        const Glow *glow = &lights->seen_glows[i];
        const Spark spark = {af_relative(glow->given->position, sighting->camera->anchor),
                             glms_vec3_scale(af_linear(af_color(glow->given->color)),
                                             GLOW_RADIANCE * glow->strength),
                             glow->given->size, glow->given->glare};
        add_spark(sparks, coverage, spark, bloom);
    }
    for (uint32_t i = 0; bloom > 0.0f && i < lights->seen_beam_count; i++) {
        add_lenses(sparks, coverage, lights->seen_beams[i], bloom);
    }
}
