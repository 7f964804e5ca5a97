#include "renderer/view_work.h"

#include "base/stopwatch.h"

void af_run_step(ViewWork *work, Step step) {
    LightRenderer *renderer = work->renderer;
    const AfTiming timing = renderer->settings.timing;
    const double start = timing != AF_TIMING_OFF ? af_stopwatch_ms() : 0.0;
    if (!step.run(renderer, work) && work->result == AF_OK) {
        work->result = AF_OUT_OF_MEMORY;
    }
    if (timing == AF_TIMING_FINISHED && work->holds_gl) {
        renderer->device.context.gl.Finish();
    }
    if (timing != AF_TIMING_OFF) {
        renderer->stats.step_ms[step.name] += af_stopwatch_ms() - start;
    }
}

void af_run_steps(ViewWork *work, const Step *steps, size_t count) {
    for (size_t i = 0; i < count && work->result == AF_OK && !work->is_dark; i++) {
        af_run_step(work, steps[i]);
    }
}
