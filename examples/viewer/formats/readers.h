/* One reader a format. Each fills the reading's scene, or returns false with its error set. */
#ifndef FORMATS_READERS_H
#define FORMATS_READERS_H

#include "formats/nbt.h"
#include "formats/reading.h"

bool sponge_recognises(NbtTag root);
bool sponge_read(Reading *reading, NbtTag root);

bool litematic_recognises(NbtTag root);
bool litematic_read(Reading *reading, NbtTag root);

bool mcedit_recognises(NbtTag root);
bool mcedit_read(Reading *reading, NbtTag root);

bool structure_recognises(NbtTag root);
bool structure_read(Reading *reading, NbtTag root);

bool vox_recognises(Bytes file);
bool vox_read(Reading *reading, Bytes file);

#endif
