/* What the library has told its logger. */
#ifndef SUPPORT_LOG_H
#define SUPPORT_LOG_H

#include <altflux/base.h>

typedef struct Log {
    int count;
    AfResult last_result;
    char text[8192]; /* a line for each message, as far as they fit */
} Log;

AfLogger Log_logger(Log *log);

/* Fails the test unless exactly one message has come, with this result and with `words` in it.
 * Then forgets it. */
void Log_expectOne(Log *log, AfResult result, const char *words);
void Log_clear(Log *log);

#endif
