/* Checking what a game hands over. The first fault is reported, by the name of its field. */
#ifndef AF_BASE_CHECK_H
#define AF_BASE_CHECK_H

#include "base/host.h"

/* Of an intensity, a colour or any other field with no limit of its own. */
#define LARGEST_FACTOR 1.0e6

#define DEFAULTS_MARK 0xA17F10C5U /* a value that stray memory is unlikely to hold */

typedef struct Check {
    Host *host;
    const char *subject; /* the struct, such as "AfBeam" */
    AfResult result;
} Check;

void af_check_fail(Check *check, const char *field, const char *requirement);
void af_check_fail_range(Check *check, const char *field, double low, double high);

static inline void af_check(Check *check, bool holds, const char *field, const char *requirement) {
    if (!holds) {
        af_check_fail(check, field, requirement);
    }
}

/* NaN is in no range. */
static inline void af_check_range(Check *check, const char *field, double value, double low,
                                  double high) {
    if (!(value >= low && value <= high)) {
        af_check_fail_range(check, field, low, high);
    }
}

static inline void af_check_amount(Check *check, const char *field, double value) {
    af_check_range(check, field, value, 0.0, LARGEST_FACTOR);
}

static inline void af_check_vec3(Check *check, const char *field, AfVec3 v, double low,
                                 double high) {
    af_check_range(check, field, v.x, low, high);
    af_check_range(check, field, v.y, low, high);
    af_check_range(check, field, v.z, low, high);
}

static inline void af_check_channels(Check *check, const char *field, AfColor color, double low,
                                     double high) {
    af_check_vec3(check, field, (AfVec3){color.r, color.g, color.b}, low, high);
}

static inline void af_check_color(Check *check, const char *field, AfColor color, double high) {
    af_check_channels(check, field, color, 0.0, high);
}

static inline void af_check_position(Check *check, const char *field, AfPosition position) {
    af_check_range(check, field, position.x, -AF_MAX_COORDINATE, AF_MAX_COORDINATE);
    af_check_range(check, field, position.y, -AF_MAX_COORDINATE, AF_MAX_COORDINATE);
    af_check_range(check, field, position.z, -AF_MAX_COORDINATE, AF_MAX_COORDINATE);
}

/* `defaults` names the function that the struct should have come from. Check this first, since it
 * is the cause of whatever else is wrong. */
void af_check_mark(Check *check, AfDefaultsMark mark, const char *defaults);

/* Also scales it to length 1. */
void af_check_direction(Check *check, const char *field, AfVec3 *direction);

/* Lowers the value to the limit, and logs that, but does not fail. */
void af_check_clamp(const Check *check, const char *field, float *value, float limit);

#endif
