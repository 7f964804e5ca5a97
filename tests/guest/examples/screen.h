/* Runs a program on an X screen that it fills, watches the pixels and presses keys. */
#ifndef GUEST_SCREEN_H
#define GUEST_SCREEN_H

#include "support/picture.h"

/* Returns what is wrong with the picture, or NULL. */
typedef const char *(*Judge)(const Picture *picture);

void Screen_start(const char *program);
void Screen_press(const char *key);

/* The first picture that the judge passes, valid until Screen_clear. The test fails, and saves the
 * screen, if none comes in good time. */
const Picture *Screen_await(Judge judge);

/* Presses Escape, and expects the program to end with success. */
void Screen_quit(void);

/* A cmocka teardown. It ends the program if that still runs. */
int Screen_clear(void **state);

#endif
