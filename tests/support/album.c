#include "support/album.h"

#include "support/expect.h"

#include <stdio.h>
#include <stdlib.h>

#define PAGES_SAVED 8

typedef struct AlbumPage {
    struct AlbumPage *older;
    Picture *picture;
    const char *label;
    bool linear;
} AlbumPage;

Picture *Album_keep(Album *album, Picture *picture, const char *label) {
    AlbumPage *page = must_allocate(1, sizeof *page);
    *page = (AlbumPage){.older = album->newest, .picture = picture, .label = label};
    album->newest = page;
    album->count++;
    return picture;
}

Picture *Album_keepLinear(Album *album, Picture *picture, const char *label) {
    Album_keep(album, picture, label);
    album->newest->linear = true;
    return picture;
}

void Album_save(const Album *album, const char *name) {
    const AlbumPage *page = album->newest;
    for (int age = 0; page != NULL && age < PAGES_SAVED; age++) {
        char path[FILENAME_MAX];
        snprintf(path, sizeof path, "%s-%03d-%s.png", name, album->count - age, page->label);
        const bool saved = Picture_save(page->picture, page->linear, path);
        print_message("%s %s\n", saved ? "saved" : "could not save", path);
        page = page->older;
    }
}

void Album_clear(Album *album) {
    while (album->newest != NULL) {
        AlbumPage *page = album->newest;
        album->newest = page->older;
        free(page->picture);
        free(page);
    }
    album->count = 0;
}
