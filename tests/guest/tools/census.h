/* What lives in the GL context, as the driver tells it. */
#ifndef GUEST_CENSUS_H
#define GUEST_CENSUS_H

typedef struct Census {
    long objects;
    long bytes; /* of buffers, renderbuffers and the textures' first levels */
} Census;

Census Census_take(void);
void Census_expect(Census expected);

#endif
