#include "base/stopwatch.h"

#ifdef _WIN32
#include <windows.h>

/* MinGW's C library has no timespec_get. */
double af_stopwatch_ms(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&per_second);
    return 1000.0 * (double)count.QuadPart / (double)per_second.QuadPart;
}
#else
#include <time.h>

double af_stopwatch_ms(void) {
    struct timespec now = {0};
    (void)timespec_get(&now, TIME_UTC);
    return 1000.0 * (double)now.tv_sec + 1.0e-6 * (double)now.tv_nsec;
}
#endif
