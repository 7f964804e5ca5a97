/* How far a long load has come. */
#ifndef VIEWER_PROGRESS_H
#define VIEWER_PROGRESS_H

/* All zeros tells nobody. */
typedef struct Progress {
    void (*report)(void *user, const char *step, double share); /* share of the step, 0..1 */
    void *user;
} Progress;

static inline void progress_report(const Progress *progress, const char *step, double share) {
    if (progress->report) {
        progress->report(progress->user, step, share);
    }
}

#endif
