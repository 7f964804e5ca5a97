/* A folder of the user's own PNG files. */
#ifndef VIEWER_LOOKS_TEXTURE_FOLDER_H
#define VIEWER_LOOKS_TEXTURE_FOLDER_H

#include "looks/looks.h"

typedef struct TextureFile TextureFile;

/* Zeroed, it is an empty folder. */
typedef struct TextureFolder {
    TextureFile *files; /* sorted by name */
    uint32_t count;
    uint32_t largest_side; /* pixels */
} TextureFolder;

/* Finds the files and checks their sizes, without decoding them. Free it even after a failure. */
bool TextureFolder_list(TextureFolder *folder, const char *directory, char error[LOOK_ERROR_BYTES]);
void TextureFolder_free(TextureFolder *folder);

/* `name` is in lower case, with no extension. */
bool TextureFolder_find(const TextureFolder *folder, const char *name, uint32_t *index);

/* RGBA pixels for stbi_image_free, which start with a square frame, or NULL. */
uint8_t *TextureFolder_read(const TextureFolder *folder, uint32_t index, uint32_t *side,
                            char error[LOOK_ERROR_BYTES]);

#endif
