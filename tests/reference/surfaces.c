#include "reference/surfaces.h"

#include "reference/disc.h"
#include "support/expect.h"

#include <stdlib.h>

#define BOUNCE_RAYS 400
#define SUNLIT_AIR_STEPS 200
#define SUN_DISTANCE 1000.0 /* blocks: outside any world */

typedef Received (*Shade)(const Scene *scene, const Lamps *lamps, Hit surface);

static Traced trace(Game *game, int stride, Shade shade) {
    const TargetFormat format = game->options.format;
    Picture *light = Picture_create(format.width, format.height);
    Picture *unshadowed = Picture_create(format.width, format.height);
    Lamps *lamps = Lamps_of(&game->scene);
    for (int i = 0; i < Picture_size(light); i++) {
        const Pixel pixel = Picture_pixel(light, i);
        Received received = {{NAN, NAN, NAN}, {NAN, NAN, NAN}};
        if (pixel.x % stride == 0 && pixel.y % stride == 0) {
            const Hit hit = Reference_see(&game->scene, light, pixel);
            received = isinf(hit.distance) ? (Received){0} : shade(&game->scene, lamps, hit);
        }
        Picture_setColor(light, pixel, received.light);
        Picture_setColor(unshadowed, pixel, received.unshadowed);
    }
    free(lamps);
    Album_keepLinear(&game->album, unshadowed, "unshadowed");
    return (Traced){Album_keepLinear(&game->album, light, "reference"), unshadowed};
}

static Received shade_directly(const Scene *scene, const Lamps *lamps, Hit surface) {
    (void)scene;
    return Lamps_lightAt(lamps, surface.place, &surface.normal);
}

Traced Surfaces_light(Game *game, int stride) {
    return trace(game, stride, shade_directly);
}

/* Colour squared times irradiance: pi times the radiance. */
static Vector sent_back(const Scene *scene, const Lamps *lamps, Hit hit) {
    const AfCoord block = block_of(advanced(hit.place, hit.normal, -SURFACE_LIFT));
    const AfColor color = World_type(&scene->world, block)->color;
    const Vector display = xyz(color.r, color.g, color.b);
    return product(product(display, display), Lamps_lightAt(lamps, hit.place, &hit.normal).light);
}

/* A disc's points, raised to the hemisphere, are spread by the cosine. That cancels it, and pi. */
static Received shade_by_bounce(const Scene *scene, const Lamps *lamps, Hit surface) {
    const Vector from = advanced(surface.place, surface.normal, SURFACE_LIFT);
    Received sum = {0};
    for (int i = 0; i < BOUNCE_RAYS; i++) {
        const Vector across = Disc_point(surface.normal, i, BOUNCE_RAYS);
        const Vector direction = advanced(across, surface.normal, sqrt(1 - dot(across, across)));
        const Hit hit = Tracer_see(scene, (Ray){from, direction});
        if (isfinite(hit.distance)) {
            sum.light = advanced(sum.light, sent_back(scene, lamps, hit), 1.0 / BOUNCE_RAYS);
        }
    }
    return sum;
}

const Picture *Surfaces_bounce(Game *game, int stride) {
    return trace(game, stride, shade_by_bounce).light;
}

static Vector sunlight_at(const Scene *scene, Vector place) {
    const Vector sun = advanced(place, normalized(widened(scene->sun.direction)), SUN_DISTANCE);
    return Tracer_transmit(scene, sun, place, (Exemptions){0});
}

static Received shade_by_sun(const Scene *scene, const Lamps *lamps, Hit surface) {
    (void)lamps;
    const Vector lifted = advanced(surface.place, surface.normal, SURFACE_LIFT);
    if (dot(surface.normal, widened(scene->sun.direction)) <= 0) {
        return (Received){0};
    }
    const bool is_moot = Tracer_isInCutout(scene, lifted);
    return (Received){is_moot ? xyz(NAN, NAN, NAN) : sunlight_at(scene, lifted), {1, 1, 1}};
}

Traced Surfaces_sun(Game *game, int stride) {
    return trace(game, stride, shade_by_sun);
}

static Received shade_by_sunlit_air(const Scene *scene, const Lamps *lamps, Hit surface) {
    (void)lamps;
    const Vector back = normalized(minus(scene->camera.eye, surface.place));
    const double step = surface.distance / SUNLIT_AIR_STEPS;
    Received sum = {0};
    for (int i = 0; i < SUNLIT_AIR_STEPS; i++) {
        const Vector place = advanced(surface.place, back, (i + 0.5) * step);
        sum.light = advanced(sum.light, sunlight_at(scene, place), step);
    }
    return sum;
}

const Picture *Surfaces_sunlitAir(Game *game, int stride) {
    return trace(game, stride, shade_by_sunlit_air).light;
}

double summed_error(const Picture *reference, const Picture *picture) {
    double errors = 0;
    double sum = 0;
    for (int i = 0; i < Picture_size(picture); i++) {
        for (int channel = 0; channel < 3 && !isnan(reference->pixels[i][0]); channel++) {
            errors += fabsf(picture->pixels[i][channel] - reference->pixels[i][channel]);
            sum += reference->pixels[i][channel];
        }
    }
    assert_true(sum > 0);
    return errors / sum;
}
