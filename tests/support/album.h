/* Owns the pictures that a test has made, and saves the last of them when it fails. */
#ifndef SUPPORT_ALBUM_H
#define SUPPORT_ALBUM_H

#include "support/picture.h"

typedef struct Album {
    struct AlbumPage *newest;
    int count;
} Album;

/* Takes the picture over, and returns it. `label` must outlive the album. */
Picture *Album_keep(Album *album, Picture *picture, const char *label);
/* The same, for linear light. */
Picture *Album_keepLinear(Album *album, Picture *picture, const char *label);

/* Writes <name>-<number>-<label>.png files in the working directory. */
void Album_save(const Album *album, const char *name);
void Album_clear(Album *album);

#endif
