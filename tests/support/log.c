#include "support/log.h"

#include "support/expect.h"

#include <stdio.h>
#include <string.h>

static void write_line(void *user, AfResult result, const char *message) {
    Log *log = user;
    const size_t used = strlen(log->text);
    snprintf(log->text + used, sizeof log->text - used, "%s\n", message);
    log->last_result = result;
    log->count++;
}

AfLogger Log_logger(Log *log) {
    return (AfLogger){.write = write_line, .user = log};
}

void Log_expectOne(Log *log, AfResult result, const char *words) {
    if (log->count != 1 || log->last_result != result || strstr(log->text, words) == NULL) {
        fail_msg("expected one %s about \"%s\", but the log holds %d, the last %s:\n%s",
                 AfResult_name(result), words, log->count, AfResult_name(log->last_result),
                 log->text);
    }
    Log_clear(log);
}

void Log_clear(Log *log) {
    *log = (Log){0};
}
