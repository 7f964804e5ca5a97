/* The GL state that a game can see, from a list that owes nothing to the library's own. */
#ifndef GUEST_SNAPSHOT_H
#define GUEST_SNAPSHOT_H

#include "support/gl_context.h"

enum { SNAPSHOT_ITEMS = 768 };

typedef struct SnapshotItem {
    const char *name;
    GLuint index;
    GLdouble values[4];
} SnapshotItem;

typedef struct Snapshot {
    SnapshotItem items[SNAPSHOT_ITEMS];
    size_t count;
} Snapshot;

/* A value of GL's, with its name for messages. */
typedef struct GlName {
    const char *text;
    GLenum value;
} GlName;

/* clang-format off */
#define NAMED(name) {#name, name}
/* clang-format on */

bool context_is_legacy(void);

Snapshot Snapshot_take(void);

/* Fails, and names what differs, unless the state is still the snapshot's. */
void Snapshot_expect(const Snapshot *before, const char *label);

#endif
