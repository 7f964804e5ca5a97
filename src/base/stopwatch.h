/* Real time, for the statistics alone. No picture depends on it. */
#ifndef AF_BASE_STOPWATCH_H
#define AF_BASE_STOPWATCH_H

/* Since some fixed moment. */
double af_stopwatch_ms(void);

#endif
