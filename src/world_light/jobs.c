#include "world_light/jobs.h"

enum {
    GATHER_RAYS = 16,
    ROUGH_RAYS = 4,
    FRESH_RAYS = 64,
    /* Estimates of what the other jobs cost each face. */
    SUN_RAYS = 3,
    LISTED_LAMPS_PER_RAY = 3,
    FACES_PER_RAY = 2 /* in a job that casts none */
};

static FaceJob job_of(FacePass pass, int32_t plane, uint32_t kind) {
    return (FaceJob){pass, plane, {.words = {[FACES_JOB] = kind}}};
}

static FaceJob copy_job(FacePass pass, int32_t from, int32_t to) {
    FaceJob job = job_of(pass, to, JOB_COPY);
    job.fields.words[FACES_FIRST] = (uint32_t)from;
    return job;
}

static FaceJob ray_job(const Jobs *jobs, const LitSection *section, FaceJob job, float weight) {
    const AfCoord corner = af_coord_sub(af_first_block(section->at), jobs->camera_block);
    memcpy(job.fields.words + FACES_CORNER, &corner, sizeof corner);
    af_put_float(job.fields.words, FACES_WEIGHT, weight);
    return job;
}

static uint32_t cost_of_lamps(const LitSection *section, uint32_t count) {
    return section->faces.count * (1 + count) / LISTED_LAMPS_PER_RAY;
}

static uint32_t cost_without_rays(const LitSection *section) {
    return section->faces.count / FACES_PER_RAY;
}

static bool is_rough(const Refresh *refresh) {
    return refresh->gathers_done < refresh->rough_count;
}

static uint32_t rays_of(const Refresh *refresh) {
    return is_rough(refresh) ? ROUGH_RAYS : GATHER_RAYS;
}

uint32_t af_job_direct_cost(const LitSection *section) {
    return 2 * cost_of_lamps(section, section->lamp_count) + section->faces.count * SUN_RAYS +
           cost_without_rays(section);
}

uint32_t af_job_gather_cost(const LitSection *section) {
    return (section->faces.count + section->faces.covered_count) * rays_of(&section->refresh) / 2 +
           cost_without_rays(section);
}

static uint32_t add_for_lamps(Jobs *jobs, const LitSection *section, FaceJob job, LampList list) {
    job = ray_job(jobs, section, job, list.baked_fraction);
    job.fields.words[FACES_FIRST] = list.first;
    job.fields.words[FACES_END] = list.first + list.count * LISTED_RECORDS;
    af_rounds_add_tiles(&jobs->rounds, job, &section->faces.tiles);
    return cost_of_lamps(section, list.count);
}

uint32_t af_job_lamps(Jobs *jobs, const LitSection *section, LampList all) {
    return add_for_lamps(jobs, section, job_of(PASS_DIRECT, GATHERED_PLANE, JOB_LAMPS), all);
}

uint32_t af_job_exact_lamps(Jobs *jobs, const LitSection *section, LampList exact) {
    return add_for_lamps(jobs, section, job_of(PASS_EXACT_LAMPS, SHOWN_PLANE, JOB_EXACT_LAMPS),
                         exact);
}

uint32_t af_job_sun(Jobs *jobs, const LitSection *section, vec3s toward) {
    FaceJob job = ray_job(jobs, section, job_of(PASS_DIRECT, EASED_PLANE, JOB_SUN), 0.0f);
    af_put_vec3(job.fields.words, FACES_SUN, toward);
    af_rounds_add_tiles(&jobs->rounds, job, &section->faces.tiles);
    return section->faces.count * SUN_RAYS;
}

uint32_t af_job_reflect(Jobs *jobs, const LitSection *section) {
    af_rounds_add_tiles(&jobs->rounds, job_of(PASS_RESOLVE, OUTGOING_PLANE, JOB_REFLECT),
                        &section->faces.tiles);
    return cost_without_rays(section);
}

void af_job_forget_bounces(Jobs *jobs, const LitSection *section) {
    af_rounds_add_tiles(&jobs->rounds, job_of(PASS_SHARES, GATHERED_PLANE, JOB_CLEAR),
                        &section->faces.tiles);
}

static FaceJob gather_job(const Jobs *jobs, const LitSection *section, uint32_t rays,
                          float weight) {
    FaceJob job = ray_job(jobs, section, job_of(PASS_GATHER, GATHERED_PLANE, JOB_OF_PASS), weight);
    job.fields.words[FACES_RAYS] = rays;
    return job;
}

uint32_t af_job_gather(Jobs *jobs, const LitSection *section) {
    const Refresh *refresh = &section->refresh;
    const uint32_t number = refresh->gathers_done - (is_rough(refresh) ? 0U : refresh->rough_count);
    const uint32_t rays = rays_of(refresh);
    FaceJob job =
        gather_job(jobs, section, rays, is_rough(refresh) ? 1.0f : 1.0f / (float)(number + 1));
    job.fields.words[FACES_FIRST] = number * rays;
    af_rounds_add_tiles(&jobs->rounds, job, &section->faces.tiles);
    af_rounds_add_tiles(&jobs->rounds, copy_job(PASS_RESOLVE, GATHERED_PLANE, MEAN_PLANE),
                        &section->faces.tiles);
    (void)af_job_reflect(jobs, section);
    return af_job_gather_cost(section);
}

static FaceJob show_job(float weight) {
    FaceJob job = job_of(PASS_SHOW, SHOWN_PLANE, JOB_OF_PASS);
    af_put_float(job.fields.words, FACES_WEIGHT, weight);
    return job;
}

uint32_t af_job_show(Jobs *jobs, const LitSection *section) {
    const IndexList *tiles = &section->faces.tiles;
    af_rounds_add_tiles(&jobs->rounds, copy_job(PASS_SHARES, SHOWN_PLANE, EASED_PLANE), tiles);
    af_rounds_add_tiles(&jobs->rounds, show_job(1.0f / (float)section->refresh.steps_left), tiles);
    return cost_without_rays(section);
}

uint32_t af_job_fresh_faces(Jobs *jobs, const LitSection *section, const IndexList *slots) {
    af_rounds_add_slots(&jobs->rounds, gather_job(jobs, section, FRESH_RAYS, 1.0f), slots);
    af_rounds_add_slots(&jobs->rounds, copy_job(PASS_RESOLVE, GATHERED_PLANE, MEAN_PLANE), slots);
    af_rounds_add_slots(&jobs->rounds, show_job(1.0f), slots);
    return slots->count * FRESH_RAYS;
}

void af_job_clear(Jobs *jobs, const IndexList *tiles) {
    for (int32_t plane = 0; plane < WORKING_PLANES; plane++) {
        af_rounds_add_tiles(&jobs->rounds, job_of(PASS_CLEAR_WORKING, plane, JOB_CLEAR), tiles);
    }
    for (int32_t plane = 0; plane < RESULT_PLANES; plane++) {
        af_rounds_add_tiles(&jobs->rounds, job_of(PASS_CLEAR_RESULTS, plane, JOB_CLEAR), tiles);
    }
}

static void point_at_lists(Quads *quads, uint32_t address) {
    for (uint32_t i = 0; i < quads->count; i++) {
        quads->quads[i].words[FACES_FIRST] += address;
        quads->quads[i].words[FACES_END] += address;
    }
}

bool af_jobs_finish(Jobs *jobs, BufferPool *records) {
    LampLists *lists = &jobs->lists;
    if (lists->record_count == 0) {
        return true;
    }
    if (!af_pool_fit_records(records, &lists->span, lists->record_count)) {
        return false;
    }
    const uint32_t address = af_record_address(lists->span);
    af_pool_write_records(records, address, lists->records, lists->record_count);
    point_at_lists(&jobs->rounds.quads[PASS_DIRECT], address);
    point_at_lists(&jobs->rounds.quads[PASS_EXACT_LAMPS], address);
    return true;
}
