#include "reference/comparison.h"

#include "support/expect.h"

#define WRONG_PIXELS_ALLOWED 0.2 /* per cent */
#define MEAN_ERROR_ALLOWED 2.0   /* per cent */
#define FEWEST_LIT_PIXELS 100
/* Linear light: any more than this is light gained. */
#define NO_LIGHT 1e-6
/* Less than these is too faint to ask for: in a float target, and on the 8-bit picture. */
#define FAINTEST_LIGHT 1e-3
#define FAINTEST_VISIBLE_LIGHT 0.03
#define FAINTEST_AIR 1e-3

typedef enum Kind { KIND_UNJUDGED, KIND_SHADOWED, KIND_UNREACHED, KIND_LIT } Kind;

/* The edge runs between pixel centres, so one within 2 pixels has a pixel beyond it within 2.5. */
static bool is_near_edge(const Picture *light, int index, int channel) {
    const bool lit = light->pixels[index][channel] > 0;
    for (int dy = -2; dy <= 2; dy++) {
        for (int dx = -2; dx <= 2; dx++) {
            const int x = index % light->width + dx;
            const int y = index / light->width + dy;
            if (dx * dx + dy * dy > 6 || x < 0 || y < 0 || x >= light->width ||
                y >= light->height) {
                continue;
            }
            const float other = light->pixels[y * light->width + x][channel];
            if (isnan(other) || (other > 0) != lit) {
                return true;
            }
        }
    }
    return false;
}

static Kind kind_of(Traced traced, int index, int channel, double faintest) {
    const double light = traced.light->pixels[index][channel];
    if (is_near_edge(traced.light, index, channel)) {
        return KIND_UNJUDGED;
    }
    if (light > 0) {
        return light >= faintest ? KIND_LIT : KIND_UNJUDGED;
    }
    return traced.unshadowed->pixels[index][channel] > 0 ? KIND_SHADOWED : KIND_UNREACHED;
}

/* Returns whether the pixel is wrong. */
static bool count(Tally *tally, Kind kind, bool has_light) {
    tally->shadowed += kind == KIND_SHADOWED;
    tally->shadowed_with_light += kind == KIND_SHADOWED && has_light;
    tally->unreached += kind == KIND_UNREACHED;
    tally->unreached_with_light += kind == KIND_UNREACHED && has_light;
    tally->lit += kind == KIND_LIT;
    tally->lit_without_light += kind == KIND_LIT && !has_light;
    return kind != KIND_UNJUDGED && has_light != (kind == KIND_LIT);
}

const Picture *Tally_addLight(Tally *tally, Game *game, Traced traced, const Picture *light) {
    Picture *faults =
        Album_keep(&game->album, Picture_create(light->width, light->height), "faults");
    assert_true(isfinite(Picture_highest(light)));
    for (int i = 0; i < Picture_size(light); i++) {
        for (int channel = 0; channel < 3; channel++) {
            const Kind kind = kind_of(traced, i, channel, FAINTEST_LIGHT);
            const double measured = light->pixels[i][channel];
            if (kind == KIND_LIT) {
                const double error = fabs(measured / traced.light->pixels[i][channel] - 1);
                faults->pixels[i][channel] = (float)fmin(error, 0.4);
                tally->relative_error += error;
                tally->lit_measured++;
            }
            if (count(tally, kind, measured > NO_LIGHT)) {
                faults->pixels[i][channel] = 1;
            }
        }
    }
    return faults;
}

void Tally_addFinal(Tally *tally, Traced traced, const Picture *unlit, const Picture *final) {
    for (int i = 0; i < Picture_size(final); i++) {
        for (int channel = 0; channel < 3; channel++) {
            const Kind kind = kind_of(traced, i, channel, FAINTEST_VISIBLE_LIGHT);
            const float change = final->pixels[i][channel] - unlit->pixels[i][channel];
            count(tally, kind, kind == KIND_LIT ? change > 0 : change != 0);
        }
    }
}

static double per_cent(double part, long whole) {
    return whole > 0 ? 100 * part / (double)whole : 0;
}

void Tally_check(const Tally *tally, const char *label) {
    const double leaked = per_cent((double)tally->shadowed_with_light, tally->shadowed);
    const double strayed = per_cent((double)tally->unreached_with_light, tally->unreached);
    const double missed = per_cent((double)tally->lit_without_light, tally->lit);
    const double mean_error = per_cent(tally->relative_error, tally->lit_measured);
    print_message("%s: light on %.3f%% of %ld shadowed and %.3f%% of %ld unreached, none on %.3f%% "
                  "of %ld lit",
                  label, leaked, tally->shadowed, strayed, tally->unreached, missed, tally->lit);
    if (tally->lit_measured > 0) {
        print_message(", brightness off by %.2f%%", mean_error);
    }
    print_message("\n");
    assert_at_least(tally->lit, FEWEST_LIT_PIXELS);
    assert_at_most(leaked, WRONG_PIXELS_ALLOWED);
    assert_at_most(strayed, WRONG_PIXELS_ALLOWED);
    assert_at_most(missed, WRONG_PIXELS_ALLOWED);
    assert_at_most(mean_error, MEAN_ERROR_ALLOWED);
}

Tally assert_matches_reference(Game *game, const char *label) {
    Tally tally = {0};
    const Picture *light = Game_show(game, AF_SHOW_LIGHT);
    Tally_addLight(&tally, game, Reference_light(game), light);
    Tally_check(&tally, label);
    return tally;
}

double mean_air_error(const Picture *reference, const Picture *air) {
    double sum = 0;
    int lit = 0;
    for (int i = 0; i < Picture_size(air); i++) {
        const Pixel pixel = Picture_pixel(air, i);
        const Vector expected = Picture_color(reference, pixel);
        if (Picture_brightness(reference, pixel) >= FAINTEST_AIR) {
            sum += length_of(minus(Picture_color(air, pixel), expected)) / length_of(expected);
            lit++;
        }
    }
    assert_at_least(lit, FEWEST_LIT_PIXELS);
    return sum / lit;
}
