/* What the user has done since the last frame. GLFW's callbacks only note it down, so that nothing
 * is loaded or drawn from inside them. */
#ifndef VIEWER_WINDOW_INPUT_H
#define VIEWER_WINDOW_INPUT_H

#include "heap.h"

#include <GLFW/glfw3.h>
#include <stdbool.h>

typedef struct Press {
    bool is_click;
    int code; /* a GLFW key, or for a click a mouse button */
    int modifiers;
} Press;

typedef struct Input {
    GLFWwindow *window;
    List presses;          /* Press, in order */
    double turn_x, turn_y; /* how far the captured mouse has moved */
    double wheel;
    char *dropped_file; /* or NULL */

    bool is_captured;
    double cursor_x, cursor_y; /* NAN until the mouse has moved since it was captured */
} Input;

/* It must not move afterwards. */
void input_init(Input *input, GLFWwindow *window);
void input_release(Input *input);

/* Forgets what has been dealt with, apart from the wheel and the dropped file. */
void input_clear(Input *input);

void input_capture_mouse(Input *input, bool is_captured);

/* 1, -1 or 0, by which of two keys is held. A tap between two frames counts for one. */
int input_axis(const Input *input, int positive_key, int negative_key);
bool input_is_held(const Input *input, int key);

#endif
