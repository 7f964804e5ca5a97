#include "reference/lighting.h"

#include "reference/constants.h"
#include "reference/cookie.h"
#include "reference/disc.h"
#include "support/expect.h"

#include <stdlib.h>

#define LINE_STEP 0.08 /* blocks */
#define AIR_STEP 0.04  /* blocks */

typedef struct Constants {
    double gain, sharpness, air_gain, air_sharpness;
} Constants;

typedef struct Lamp {
    Constants constants;
    Vector position;
    Vector power; /* intensity x colour squared */
    double range;
    double radius; /* once it has shrunk to fit */
    Vector axis;
    double cos_inner, cos_outer; /* both below -1 for a point */
    bool shadowed;
    Exemptions exempt;
    const AfBeam *beam; /* NULL for a point */
} Lamp;

struct Lamps {
    const Scene *scene;
    size_t count;
    Lamp all[SCENE_BEAMS * AF_MAX_BEAM_LAMPS + SCENE_POINTS];
};

static Vector power_of(AfColor color, double intensity) {
    const Vector display = xyz(color.r, color.g, color.b);
    return scaled(product(display, display), intensity);
}

static Lamp lamp_of_beam(const AfBeam *beam, uint32_t index) {
    return (Lamp){.constants = {BEAM_GAIN, BEAM_SHARPNESS, BEAM_AIR_GAIN, BEAM_AIR_SHARPNESS},
                  .position = plus(beam->position, widened(beam->lamps[index])),
                  .power = power_of(beam->color, (double)beam->intensity / beam->lamp_count),
                  .range = beam->range,
                  .radius = beam->radius,
                  .axis = normalized(widened(beam->direction)),
                  .cos_inner = cos(beam->inner_angle * RADIANS_PER_DEGREE),
                  .cos_outer = cos(beam->outer_angle * RADIANS_PER_DEGREE),
                  .shadowed = true,
                  .exempt = {.holder = beam->holder},
                  .beam = beam};
}

static Lamp lamp_of_point(const AfPoint *point) {
    return (Lamp){.constants = {POINT_GAIN, POINT_SHARPNESS, POINT_AIR_GAIN, POINT_AIR_SHARPNESS},
                  .position = point->position,
                  .power = power_of(point->color, point->intensity),
                  .range = point->range,
                  .radius = point->radius,
                  .cos_inner = -2,
                  .cos_outer = -3,
                  .shadowed = point->shadowed,
                  .exempt = {.holder = point->holder, .in_own_cube = true}};
}

static void add_line(Lamps *lamps, const AfLine *line) {
    const Vector along = minus(line->to, line->from);
    const size_t steps = 1 + (size_t)(length_of(along) / LINE_STEP);
    assert_true(lamps->count + steps <= COUNT_OF(lamps->all));
    AfPoint point = {
        .range = line->range,
        .color = line->color,
        .intensity =
            (float)(line->intensity * fmax(1, length_of(along) / LINE_UNIT_LENGTH) / (double)steps),
        .holder = line->holder,
        .shadowed = line->shadowed};
    for (size_t step = 0; step < steps; step++) {
        point.position = advanced(line->from, along, ((double)step + 0.5) / (double)steps);
        lamps->all[lamps->count] = lamp_of_point(&point);
        lamps->all[lamps->count++].exempt.in_own_cube = false;
    }
}

Lamps *Lamps_of(const Scene *scene) {
    Lamps *lamps = must_allocate(1, sizeof *lamps);
    lamps->scene = scene;
    for (size_t i = 0; i < scene->beam_count; i++) {
        for (uint32_t index = 0; index < scene->beams[i].lamp_count; index++) {
            lamps->all[lamps->count++] = lamp_of_beam(&scene->beams[i], index);
        }
    }
    for (size_t i = 0; i < scene->point_count; i++) {
        lamps->all[lamps->count++] = lamp_of_point(&scene->points[i]);
    }
    for (size_t i = 0; i < scene->line_count; i++) {
        add_line(lamps, &scene->lines[i]);
    }
    for (Lamp *lamp = lamps->all; lamp < lamps->all + lamps->count; lamp++) {
        lamp->radius = Disc_fit(&scene->world, (Disc){lamp->position, lamp->radius}, lamp->exempt);
    }
    return lamps;
}

/* Falloff x cone. */
static double reach(const Lamp *lamp, Vector place, double sharpness) {
    const Vector path = minus(place, lamp->position);
    const double x = length_of(path) / lamp->range;
    if (x >= 1) {
        return 0;
    }
    const double cosine = dot(normalized(path), lamp->axis);
    const double t =
        fmin(fmax((cosine - lamp->cos_outer) / (lamp->cos_inner - lamp->cos_outer), 0), 1);
    return (1 - x * x) * (1 - x * x) / (1 + sharpness * x * x) * t * t * (3 - 2 * t);
}

static Vector sent(const Scene *scene, const Lamp *lamp, Vector place) {
    if (lamp->beam == NULL) {
        return lamp->power;
    }
    return product(lamp->power, Cookie_share(scene, lamp->beam, minus(place, lamp->position)));
}

static Vector arriving(const Scene *scene, const Lamp *lamp, Vector place) {
    if (!lamp->shadowed) {
        return sent(scene, lamp, place);
    }
    const Disc disc = {lamp->position, lamp->radius};
    return product(sent(scene, lamp, place), Disc_transmit(scene, disc, place, lamp->exempt));
}

Received Lamps_lightAt(const Lamps *lamps, Vector place, const Vector *normal) {
    const Vector lifted = normal ? advanced(place, *normal, SURFACE_LIFT) : place;
    Received sum = {0};
    for (const Lamp *lamp = lamps->all; lamp < lamps->all + lamps->count; lamp++) {
        const double facing = normal ? dot(*normal, normalized(minus(lamp->position, place))) : 1;
        const double weight =
            lamp->constants.gain * reach(lamp, place, lamp->constants.sharpness) * facing;
        if (weight > 0) {
            sum.light = advanced(sum.light, arriving(lamps->scene, lamp, lifted), weight);
            sum.unshadowed = advanced(sum.unshadowed, sent(lamps->scene, lamp, place), weight);
        }
    }
    return sum;
}

static Picture *new_picture(const Game *game) {
    return Picture_create(game->options.format.width, game->options.format.height);
}

static Ray ray_through(const Scene *scene, const Picture *picture, Pixel pixel) {
    const ScreenPoint point = {(pixel.x + 0.5) / picture->width * 2 - 1,
                               (pixel.y + 0.5) / picture->height * 2 - 1};
    return Camera_ray(&scene->camera, (double)picture->width / picture->height, point);
}

static void light_pixel(const Scene *scene, const Lamps *lamps, Pixel pixel, Picture *light,
                        Picture *unshadowed) {
    const Hit hit = Tracer_see(scene, ray_through(scene, light, pixel));
    if (isinf(hit.distance)) {
        return;
    }
    const Received sum = Lamps_lightAt(lamps, hit.place, &hit.normal);
    const bool is_moot = Tracer_isInCutout(scene, advanced(hit.place, hit.normal, SURFACE_LIFT));
    Picture_setColor(light, pixel, is_moot ? xyz(NAN, NAN, NAN) : sum.light);
    Picture_setColor(unshadowed, pixel, sum.unshadowed);
}

Hit Reference_see(const Scene *scene, const Picture *picture, Pixel pixel) {
    return Tracer_see(scene, ray_through(scene, picture, pixel));
}

Traced Reference_light(Game *game) {
    Picture *unshadowed = Album_keepLinear(&game->album, new_picture(game), "unshadowed");
    Picture *light = Album_keepLinear(&game->album, new_picture(game), "reference");
    Lamps *lamps = Lamps_of(&game->scene);
    for (int i = 0; i < Picture_size(light); i++) {
        light_pixel(&game->scene, lamps, Picture_pixel(light, i), light, unshadowed);
    }
    free(lamps);
    return (Traced){light, unshadowed};
}

static double enclosure_of_block(Game *game, Vector place) {
    const Vector center = plus(corner_of(block_of(place)), xyz(0.5, 0.5, 0.5));
    return AfEnclosure_at(game->renderer, World_position(&game->scene.world, center));
}

static double enclosure_of(Game *game, const Lamp *lamp) {
    if (lamp->beam == NULL) {
        return enclosure_of_block(game, lamp->position);
    }
    double sum = 0;
    int count = 0;
    for (; count < BEAM_ENCLOSURE_PLACES; count++) {
        const Vector place =
            advanced(lamp->beam->position, lamp->axis, count * BEAM_ENCLOSURE_STEP);
        const AfBlockType *type = World_type(&game->scene.world, block_of(place));
        if (count > 0 && type->shape == AF_SHAPE_CUBE && type->material == AF_MATERIAL_OPAQUE) {
            break;
        }
        sum += enclosure_of_block(game, place);
    }
    return sum / count;
}

/* By the midpoint rule, over the part of the ray that is within the lamp's range. */
static Vector integrate(const Scene *scene, const Lamp *lamp, Ray ray, double length) {
    const double nearest = dot(minus(lamp->position, ray.from), ray.direction);
    const double start = fmax(nearest - lamp->range, 0);
    const double span = fmin(nearest + lamp->range, length) - start;
    const int steps = (int)ceil(span / AIR_STEP);
    Vector sum = {0, 0, 0};
    for (int step = 0; step < steps; step++) {
        const Vector place = advanced(ray.from, ray.direction, start + span * (step + 0.5) / steps);
        const double weight = reach(lamp, place, lamp->constants.air_sharpness);
        if (weight > 0) {
            sum = advanced(sum, arriving(scene, lamp, place), weight * span / steps);
        }
    }
    const double alongside = lamp->beam ? fmax(dot(ray.direction, lamp->axis), 0) : 0;
    return scaled(sum, 1 + (BACK_SCATTER - 1) * alongside * alongside);
}

const Picture *Reference_air(Game *game, int stride) {
    const Scene *scene = &game->scene;
    Picture *air = Album_keepLinear(&game->album, new_picture(game), "reference");
    Lamps *lamps = Lamps_of(scene);
    for (Lamp *lamp = lamps->all; lamp < lamps->all + lamps->count; lamp++) {
        const double density =
            OPEN_DENSITY + (ENCLOSED_DENSITY - OPEN_DENSITY) * enclosure_of(game, lamp);
        lamp->power = scaled(lamp->power, game->settings.light_pass.haze * density *
                                              lamp->constants.air_gain / lamp->range);
    }
    for (int i = 0; i < Picture_size(air); i++) {
        const Pixel pixel = Picture_pixel(air, i);
        Vector sum = xyz(NAN, NAN, NAN);
        if (pixel.x % stride == 0 && pixel.y % stride == 0) {
            const Ray ray = ray_through(scene, air, pixel);
            const double length = Tracer_see(scene, ray).distance;
            sum = xyz(0, 0, 0);
            for (size_t lamp = 0; lamp < lamps->count; lamp++) {
                sum = plus(sum, integrate(scene, &lamps->all[lamp], ray, length));
            }
        }
        Picture_setColor(air, pixel, sum);
    }
    free(lamps);
    return air;
}

const Picture *Reference_normals(Game *game) {
    Picture *normals = Album_keep(&game->album, new_picture(game), "reference");
    for (int i = 0; i < Picture_size(normals); i++) {
        const Pixel pixel = Picture_pixel(normals, i);
        const Hit hit = Tracer_see(&game->scene, ray_through(&game->scene, normals, pixel));
        if (isfinite(hit.distance)) {
            Picture_setColor(normals, pixel, advanced(xyz(0.5, 0.5, 0.5), hit.normal, 0.5));
        }
    }
    return normals;
}

static double highest(Vector color) {
    return fmax(color.x, fmax(color.y, color.z));
}

Vector Reference_compose(Vector albedo, Vector ambient, Vector light) {
    const double headroom = HEADROOM - highest(ambient) * highest(ambient);
    const double roll_off = headroom / hypot(headroom, highest(light));
    const Vector total = advanced(product(ambient, ambient), light, roll_off);
    return product(albedo, xyz(sqrt(total.x), sqrt(total.y), sqrt(total.z)));
}
