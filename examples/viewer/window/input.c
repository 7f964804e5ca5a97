#include "window/input.h"

#include <math.h>
#include <stdlib.h>

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    Input *input = glfwGetWindowUserPointer(window);
    if (action == GLFW_PRESS) {
        *LIST_APPEND(&input->presses, Press) = (Press){false, key, modifiers};
    }
}

/* The click that captures the mouse does nothing else. */
static void on_button(GLFWwindow *window, int button, int action, int modifiers) {
    Input *input = glfwGetWindowUserPointer(window);
    if (action == GLFW_PRESS && input->is_captured) {
        *LIST_APPEND(&input->presses, Press) = (Press){true, button, modifiers};
    } else if (action == GLFW_PRESS) {
        input_capture_mouse(input, true);
    }
}

static void on_cursor(GLFWwindow *window, double x, double y) {
    Input *input = glfwGetWindowUserPointer(window);
    if (input->is_captured && !isnan(input->cursor_x)) {
        input->turn_x += x - input->cursor_x;
        input->turn_y += y - input->cursor_y;
    }
    input->cursor_x = x;
    input->cursor_y = y;
}

static void on_scroll(GLFWwindow *window, double across, double up) {
    (void)across;
    Input *input = glfwGetWindowUserPointer(window);
    input->wheel += up;
}

static void on_drop(GLFWwindow *window, int count, const char **paths) {
    Input *input = glfwGetWindowUserPointer(window);
    if (count > 0) {
        free(input->dropped_file);
        input->dropped_file = heap_copy_text(paths[0]);
    }
}

static void on_focus(GLFWwindow *window, int has_focus) {
    if (!has_focus) {
        input_capture_mouse(glfwGetWindowUserPointer(window), false);
    }
}

void input_init(Input *input, GLFWwindow *window) {
    *input = (Input){.window = window};
    glfwSetWindowUserPointer(window, input);
    glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE);
    glfwSetKeyCallback(window, on_key);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetCursorPosCallback(window, on_cursor);
    glfwSetScrollCallback(window, on_scroll);
    glfwSetDropCallback(window, on_drop);
    glfwSetWindowFocusCallback(window, on_focus);
}

void input_release(Input *input) {
    list_release(&input->presses);
    free(input->dropped_file);
    input->dropped_file = NULL;
}

void input_clear(Input *input) {
    input->presses.count = 0;
    input->turn_x = 0.0;
    input->turn_y = 0.0;
}

void input_capture_mouse(Input *input, bool is_captured) {
    glfwSetInputMode(input->window, GLFW_CURSOR,
                     is_captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    input->is_captured = is_captured;
    input->cursor_x = NAN;
}

bool input_is_held(const Input *input, int key) {
    return glfwGetKey(input->window, key) == GLFW_PRESS;
}

int input_axis(const Input *input, int positive_key, int negative_key) {
    return (int)input_is_held(input, positive_key) - (int)input_is_held(input, negative_key);
}
