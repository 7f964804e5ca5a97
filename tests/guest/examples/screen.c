#include "screen.h"

#include "support/album.h"
#include "support/expect.h"

#include <X11/Xutil.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>

enum { MOST_LOOKS = 400, NANOSECONDS_BETWEEN_LOOKS = 100000000 };

extern char **environ;

static pid_t running;
static Album album;

static pid_t spawn(const char *const *arguments) {
    pid_t process = 0;
    assert_int_equal(
        posix_spawnp(&process, arguments[0], NULL, NULL, (char *const *)arguments, environ), 0);
    return process;
}

static void expect_success(pid_t process) {
    int status = 0;
    assert_int_equal(waitpid(process, &status, 0), process);
    assert_int_equal(status, 0);
}

void Screen_start(const char *program) {
    running = spawn((const char *[]){program, NULL});
}

/* With no window manager, keys go to the window under the pointer. */
void Screen_press(const char *key) {
    expect_success(spawn((const char *[]){"xdotool", "mousemove", "9", "9", "key", key, NULL}));
}

static Picture *grab(void) {
    Display *display = XOpenDisplay(NULL);
    assert_non_null(display);
    Picture *picture = Picture_create(DisplayWidth(display, 0), DisplayHeight(display, 0));
    XImage *image = XGetImage(display, DefaultRootWindow(display), 0, 0, (unsigned)picture->width,
                              (unsigned)picture->height, AllPlanes, ZPixmap);
    for (int i = 0; i < Picture_size(picture); i++) {
        const Pixel pixel = {i % picture->width, i / picture->width};
        const uint32_t rgb = (uint32_t)XGetPixel(image, pixel.x, picture->height - 1 - pixel.y);
        const Vector bytes = xyz(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF);
        Picture_setColor(picture, pixel, scaled(bytes, BYTE_STEP));
    }
    XDestroyImage(image);
    XCloseDisplay(display);
    return picture;
}

const Picture *Screen_await(Judge judge) {
    for (int look = 0;; look++) {
        Picture *picture = grab();
        const char *fault = judge(picture);
        if (!fault) {
            return Album_keep(&album, picture, "passed");
        }
        if (look == MOST_LOOKS || waitpid(running, NULL, WNOHANG) != 0) {
            Album_keep(&album, picture, "failed");
            Album_save(&album, "screen");
            fail_msg("%s", fault);
            return NULL;
        }
        free(picture);
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_BETWEEN_LOOKS}, NULL);
    }
}

void Screen_quit(void) {
    Screen_press("Escape");
    expect_success(running);
}

int Screen_clear(void **state) {
    (void)state;
    if (running > 0 && waitpid(running, NULL, WNOHANG) == 0) {
        kill(running, SIGKILL);
        waitpid(running, NULL, 0);
    }
    running = 0;
    Album_clear(&album);
    return 0;
}
