#include "base/check.h"

#include <math.h>

void af_check_fail(Check *check, const char *field, const char *requirement) {
    if (check->result == AF_OK) {
        check->result = af_report(check->host, AF_INVALID_ARGUMENT, "%s.%s %s", check->subject,
                                  field, requirement);
    }
}

/* The message leaves out the value, so that a fault whose value changes is still logged only
 * once. */
void af_check_fail_range(Check *check, const char *field, double low, double high) {
    if (check->result == AF_OK) {
        check->result =
            af_report(check->host, AF_INVALID_ARGUMENT, "%s.%s must be finite, from %.10g to %.10g",
                      check->subject, field, low, high);
    }
}

void af_check_mark(Check *check, AfDefaultsMark mark, const char *defaults) {
    if (check->result == AF_OK && mark != DEFAULTS_MARK) {
        check->result =
            af_report(check->host, AF_INVALID_ARGUMENT,
                      "%s must be started from %s, and not zeroed", check->subject, defaults);
    }
}

void af_check_direction(Check *check, const char *field, AfVec3 *direction) {
    const double x = direction->x;
    const double y = direction->y;
    const double z = direction->z;
    const double length = sqrt(x * x + y * y + z * z);
    if (isfinite(length) && length > 0.0) {
        *direction = (AfVec3){(float)(x / length), (float)(y / length), (float)(z / length)};
    } else {
        af_check_fail(check, field, "must be finite and not zero");
    }
}

void af_check_clamp(const Check *check, const char *field, float *value, float limit) {
    if (check->result == AF_OK && *value > limit) {
        af_report(check->host, AF_LIMIT_REACHED, "%s.%s is clamped to %g", check->subject, field,
                  (double)limit);
        *value = limit;
    }
}
