#include "blocks/read_scheduler.h"

#include "base/sort.h"
#include "blocks/column_scan.h"

#include <float.h>

/* Distances from a focus, in blocks. */
#define NEAR_DISTANCE 40.0f
#define AGING_PER_FRAME                                                                            \
    0.25f /* one that has waited counts as this much nearer, and so gets its turn */

/* Periods, in frames. */
enum {
    RETRY_FRAMES = 8, /* for what was not loaded; it doubles with each failure */
    MOST_RETRY_DOUBLINGS = 3,
    NEAR_RECHECK_FRAMES = 120, /* for what is near, or what a light needs */
    FAR_RECHECK_FRAMES = 900,
    SKY_RECHECK_FRAMES = 3600, /* for the sky over a column that is not near */
    FORGOTTEN_FRAMES = 2 * REQUEST_PERIOD,
    SPREAD = 64 /* different periods */
};

enum { BUDGET_PARTS = 16 };

/* The parts of the budget that each class is sure of, and that must be left for it to get more. */
static const struct {
    uint32_t share, reserve;
} class_parts[READ_CLASSES] = {
    [CLASS_NEEDED] = {2, 0},   [CLASS_WANTED] = {2, 2}, [CLASS_EDITED] = {4, 0},
    [CLASS_CHANGED] = {1, 4},  [CLASS_AHEAD] = {1, 4},  [CLASS_RETRY] = {1, 12},
    [CLASS_RECHECK] = {1, 12},
};

static float distance_to(const ReadQueue *queue, AfCoord at, bool is_column) {
    float nearest = FLT_MAX;
    for (uint32_t i = 0; i < queue->focus_count; i++) {
        vec3s offset = af_between(queue->focuses[i], af_section_center(at));
        offset.y = is_column ? 0.0f : offset.y;
        nearest = glm_min(nearest, glms_vec3_norm2(offset));
    }
    return sqrtf(nearest);
}

static bool is_near(const BlockCache *cache, AfCoord at, bool is_column) {
    return distance_to(&cache->queue, at, is_column) < NEAR_DISTANCE;
}

static bool has_budget(const ReadQueue *queue, ReadClass class) {
    return queue->spent + FULL_READ_COST <= queue->budget &&
           queue->spent * BUDGET_PARTS <
               queue->budget * (BUDGET_PARTS - class_parts[class].reserve);
}

static bool may_read_now(const BlockCache *cache, ReadClass class, ReadPriority priority) {
    if (priority == READ_AT_ONCE || cache->clock->settling) {
        return true;
    }
    for (ReadClass ahead = CLASS_NEEDED; ahead <= class; ahead++) {
        /* The queue has had its part of this frame, and a player's edit should show at once. */
        const bool yields = class != CLASS_EDITED || ahead != CLASS_WANTED;
        if (yields && cache->queue.waiting[ahead] > 0) {
            return false;
        }
    }
    return has_budget(&cache->queue, class);
}

static void set_class(ReadQueue *queue, ReadTicket *ticket, ReadClass class) {
    queue->waiting[ticket->class] -= ticket->class != CLASS_NONE ? 1 : 0;
    queue->waiting[class] += class != CLASS_NONE ? 1 : 0;
    ticket->class = class;
}

static void enqueue(BlockCache *cache, ReadTicket *ticket, QueuedRead read) {
    ReadQueue *queue = &cache->queue;
    if (!ticket->is_listed) {
        if (!AF_RESERVE(cache->host, queue->reads, queue->count + 1)) {
            return;
        }
        queue->reads[queue->count++] = read;
        ticket->is_listed = true;
    }
    if (ticket->class == CLASS_NONE) {
        ticket->since_frame = cache->clock->frame;
    }
    if (ticket->class == CLASS_NONE || read.class < ticket->class) {
        set_class(queue, ticket, read.class);
    }
}

static ReadClass class_of(ReadPriority priority) {
    if (priority >= READ_NEEDED) {
        return CLASS_NEEDED;
    }
    return priority == READ_WANTED ? CLASS_WANTED : CLASS_AHEAD;
}

static ReadClass class_of_change(const BlockCache *cache, AfCoord at, bool is_column,
                                 ReadPriority priority) {
    return priority >= READ_NEEDED || is_near(cache, at, is_column) ? CLASS_EDITED : CLASS_CHANGED;
}

/* Places differ in their period, or what was read together would always be due together. */
static bool is_overdue(uint32_t age, uint32_t period, AfCoord at) {
    const uint32_t half = period / 2;
    return age >= half && age - half >= af_coord_hash(at) % SPREAD * half / SPREAD;
}

static bool is_out_of_date(const Section *section) {
    return section->status == SECTION_UNREAD || section->stale;
}

/* CLASS_NONE if it need not be read. */
static ReadClass section_class(const BlockCache *cache, const Section *section,
                               ReadPriority priority) {
    const uint32_t age = cache->clock->frame - section->read_frame;
    if (section->status == SECTION_UNREAD ||
        (section->stale && section->status == SECTION_NOT_LOADED)) {
        return class_of(priority);
    }
    if (section->stale) {
        return class_of_change(cache, section->at, false, priority);
    }
    if (cache->clock->settling) {
        return age > 0 ? CLASS_RECHECK : CLASS_NONE;
    }
    if (section->status == SECTION_NOT_LOADED) {
        const bool is_due = priority == READ_AT_ONCE || age >= (uint32_t)RETRY_FRAMES
                                                                   << section->failures;
        return is_due ? CLASS_RETRY : CLASS_NONE;
    }
    const bool is_due = is_overdue(age, NEAR_RECHECK_FRAMES, section->at) &&
                        (priority >= READ_NEEDED || is_near(cache, section->at, false) ||
                         is_overdue(age, FAR_RECHECK_FRAMES, section->at));
    return is_due ? CLASS_RECHECK : CLASS_NONE;
}

static void read_section(BlockCache *cache, Section *section) {
    AfBlockId ids[AF_SECTION_BLOCKS] = {0};
    const bool is_loaded = af_block_cache_fill(cache, section->at, ids);
    const bool fails_again = !is_loaded && section->is_missing;
    section->failures =
        fails_again ? (uint8_t)af_min(section->failures + 1, MOST_RETRY_DOUBLINGS) : 0;
    af_block_cache_store(cache, section, is_loaded ? ids : NULL);
    set_class(&cache->queue, &section->ticket, CLASS_NONE);
}

const Section *af_request_section(BlockCache *cache, AfCoord at, ReadPriority priority) {
    if (priority == READ_NEVER) {
        return af_block_cache_find(cache, at);
    }
    af_block_cache_follow_types(cache);
    Section *section = af_block_cache_use(cache, at);
    if (!section) {
        return NULL;
    }
    const ReadClass class = section_class(cache, section, priority);
    if (class != CLASS_NONE) {
        if (may_read_now(cache, class, priority) || af_block_cache_is_outside(cache, at)) {
            read_section(cache, section);
        } else {
            enqueue(cache, &section->ticket, (QueuedRead){.at = at, .class = class});
        }
    }
    if (section->is_missing) { /* its column tells whether it is sky, and when it has come */
        (void)af_request_column(cache, at, priority == READ_AT_ONCE ? priority : READ_AHEAD);
    }
    return section->status != SECTION_UNREAD ? section : NULL;
}

uint64_t af_request_sections(BlockCache *cache, Bounds sections, ReadPriority priority,
                             bool *all_known) {
    uint64_t content_hash = 0;
    *all_known = true;
    AF_EACH_IN(at, sections) {
        const Section *section = af_request_section(cache, at, priority);
        content_hash = af_hash_mix(content_hash, section ? section->version : 0);
        *all_known = *all_known && section != NULL;
    }
    return content_hash;
}

static ReadClass column_class(const BlockCache *cache, const BlockColumn *column,
                              ReadPriority priority) {
    const AfCoord at = column->key.at;
    const uint32_t age = cache->clock->frame - column->scanned_frame;
    if (af_column_needs_scan(column)) {
        if (column->ticket.class == CLASS_RECHECK && column->stale_from == NO_SECTION) {
            return CLASS_RECHECK;
        }
        return column->highest_loaded != NO_SECTION ? class_of_change(cache, at, true, priority)
                                                    : class_of(priority);
    }
    if (cache->clock->settling) {
        return age > 0 ? CLASS_RECHECK : CLASS_NONE;
    }
    if (is_overdue(age, FAR_RECHECK_FRAMES, at) &&
        (is_near(cache, at, true) || is_overdue(age, SKY_RECHECK_FRAMES, at))) {
        return CLASS_RECHECK;
    }
    const uint32_t retry_frames =
        (uint32_t)RETRY_FRAMES << (column->highest_loaded == NO_SECTION ? 0 : MOST_RETRY_DOUBLINGS);
    const bool is_due =
        priority == READ_AT_ONCE || cache->clock->frame - column->probed_frame >= retry_frames;
    return is_due && column->highest_loaded < af_world_top(cache) ? CLASS_RETRY : CLASS_NONE;
}

/* Reads at most one section, and returns the class of the work that is left. */
static ReadClass advance_column(BlockCache *cache, BlockColumn *column, ReadClass class) {
    if (class == CLASS_RETRY && !af_column_needs_scan(column)) {
        af_column_probe(cache, column);
        class = CLASS_WANTED;
    } else {
        if (class == CLASS_RECHECK && column->next == NO_SECTION) {
            column->stale_from = af_world_top(cache);
        }
        if (af_column_needs_scan(column)) {
            af_column_scan_step(cache, column);
        }
    }
    return af_column_needs_scan(column) ? class : CLASS_NONE;
}

const BlockColumn *af_request_column(BlockCache *cache, AfCoord at, ReadPriority priority) {
    af_block_cache_follow_types(cache);
    BlockColumn *column = af_block_cache_use_column(cache, at);
    if (!column) {
        return NULL;
    }
    ReadClass class = priority != READ_NEVER ? column_class(cache, column, priority) : CLASS_NONE;
    while (class != CLASS_NONE && may_read_now(cache, class, priority)) {
        class = advance_column(cache, column, class);
        class = class == CLASS_NONE && cache->clock->settling
                    ? column_class(cache, column, priority)
                    : class;
        set_class(&cache->queue, &column->ticket, CLASS_NONE);
    }
    if (class != CLASS_NONE) {
        enqueue(cache, &column->ticket, (QueuedRead){column->key.at, true, class, 0.0f});
    }
    return column->is_known ? column : NULL;
}

/* Renews its class and cost. False if it has been served, or nobody asks for it any more. */
static bool renew(BlockCache *cache, QueuedRead *read) {
    BlockColumn *column = read->is_column ? af_section_map_find(&cache->columns, read->at) : NULL;
    Section *section = read->is_column ? NULL : af_block_cache_record(cache, read->at);
    if (!column && !section) {
        return false;
    }
    ReadTicket *ticket = column ? &column->ticket : &section->ticket;
    const uint32_t frame = cache->clock->frame;
    const uint32_t used_frame = column ? column->key.used_frame : section->used_frame;
    if (ticket->class == CLASS_NONE || frame - used_frame > FORGOTTEN_FRAMES) {
        *ticket = (ReadTicket){0};
        return false;
    }
    read->class = ticket->class;
    read->cost = distance_to(&cache->queue, read->at, read->is_column) -
                 AGING_PER_FRAME * (float)(frame - ticket->since_frame);
    return true;
}

static bool comes_before(const void *first, const void *second) {
    const QueuedRead *a = first;
    const QueuedRead *b = second;
    return a->class != b->class ? a->class < b->class : a->cost < b->cost;
}

static void renew_queue(BlockCache *cache) {
    ReadQueue *queue = &cache->queue;
    uint32_t kept = 0;
    for (ReadClass class = CLASS_NONE; class < READ_CLASSES; class ++) {
        queue->waiting[class] = 0;
    }
    for (uint32_t i = 0; i < queue->count; i++) {
        if (renew(cache, &queue->reads[i])) {
            queue->waiting[queue->reads[i].class]++;
            queue->reads[kept++] = queue->reads[i];
        }
    }
    queue->count = kept;
    AF_SORT(QueuedRead, queue->reads, kept, comes_before);
}

/* Reads at most one section. Returns whether the request needs nothing more. */
static bool serve_step(BlockCache *cache, QueuedRead read) {
    if (read.is_column) {
        BlockColumn *column = af_section_map_find(&cache->columns, read.at);
        ReadTicket *ticket = &column->ticket;
        if (ticket->class != CLASS_NONE) {
            set_class(&cache->queue, ticket, advance_column(cache, column, ticket->class));
        }
        return ticket->class != read.class;
    }
    Section *section = af_block_cache_record(cache, read.at);
    if (is_out_of_date(section) ||
        (read.class >= CLASS_RETRY && section->read_frame != cache->clock->frame)) {
        read_section(cache, section);
    }
    set_class(&cache->queue, &section->ticket, CLASS_NONE); /* a column's scan may have read it */
    return true;
}

/* Serves the class from `*next` on, until `spent` has reached `limit`. */
static void serve_class(BlockCache *cache, ReadClass class, uint32_t *next, uint64_t limit) {
    const ReadQueue *queue = &cache->queue;
    while (*next < queue->count && queue->reads[*next].class == class && queue->spent < limit &&
           queue->spent + FULL_READ_COST <= queue->budget) {
        *next += serve_step(cache, queue->reads[*next]) ? 1 : 0;
    }
}

void af_serve_reads(BlockCache *cache, const AfPosition *focuses, uint32_t focus_count) {
    ReadQueue *queue = &cache->queue;
    for (queue->focus_count = 0; queue->focus_count < focus_count; queue->focus_count++) {
        queue->focuses[queue->focus_count] = focuses[queue->focus_count];
    }
    renew_queue(cache);
    uint32_t next[READ_CLASSES] = {0};
    for (ReadClass class = CLASS_NEEDED; class < READ_CLASSES; class ++) {
        next[class] = next[class - 1] + queue->waiting[class - 1];
    }
    /* The classes take turns to go first, in case the budget is too small to share. */
    for (uint32_t i = 0; i < READ_CLASSES; i++) {
        const ReadClass class = (ReadClass)((cache->clock->frame + i) % READ_CLASSES);
        const uint64_t share = queue->budget * class_parts[class].share / BUDGET_PARTS;
        serve_class(cache, class, &next[class], queue->spent + (share > 0 ? share : 1));
    }
    for (ReadClass class = CLASS_NEEDED; class < READ_CLASSES; class ++) {
        serve_class(cache, class, &next[class],
                    queue->budget * (BUDGET_PARTS - class_parts[class].reserve) / BUDGET_PARTS);
    }
}

uint32_t af_reads_pending(const BlockCache *cache) {
    uint32_t count = 0;
    for (ReadClass class = CLASS_NEEDED; class < CLASS_RETRY; class ++) {
        count += cache->queue.waiting[class];
    }
    return count;
}
