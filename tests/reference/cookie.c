#include "reference/cookie.h"

/* Colour times alpha. The picture's edges go on for ever. */
static Vector pixel_at(Cookie cookie, double x, double y) {
    const size_t column = (size_t)fmin(fmax(x, 0), cookie.width - 1);
    const size_t row = (size_t)fmin(fmax(y, 0), cookie.height - 1);
    const uint8_t *pixel = cookie.pixels + 4 * (row * cookie.width + column);
    return scaled(xyz(pixel[0], pixel[1], pixel[2]), pixel[3] / (255.0 * 255.0));
}

static Vector bilinear(Cookie cookie, Uv uv) {
    const double x = uv.u * cookie.width - 0.5;
    const double y = uv.v * cookie.height - 0.5;
    Vector sum = {0, 0, 0};
    for (int down = 0; down < 2; down++) {
        for (int across = 0; across < 2; across++) {
            const double column = floor(x) + across;
            const double row = floor(y) + down;
            const double weight = (1 - fabs(x - column)) * (1 - fabs(y - row));
            sum = advanced(sum, pixel_at(cookie, column, row), weight);
        }
    }
    return sum;
}

Vector Cookie_share(const Scene *scene, const AfBeam *beam, Vector away) {
    const Cookie cookie = scene->cookies[beam->cookie];
    if (cookie.pixels == NULL) {
        return xyz(1, 1, 1);
    }
    const Vector forward = normalized(widened(beam->direction));
    const Vector right = normalized(cross(forward, widened(beam->up)));
    const Vector down = cross(forward, right);
    const double width = 2 * dot(away, forward) * tan(beam->outer_angle * RADIANS_PER_DEGREE);
    const Vector display =
        bilinear(cookie, (Uv){0.5 + dot(away, right) / width, 0.5 + dot(away, down) / width});
    return product(display, display);
}
