#include "vox_writer.h"

#include <stdio.h>
#include <string.h>

static void write_chunk(Buffer *chunks, const char *tag, Buffer *content) {
    buffer_append(chunks, tag, 4);
    buffer_little_endian_32(chunks, (uint32_t)content->count);
    buffer_little_endian_32(chunks, 0);
    buffer_append(chunks, content->data, content->count);
    buffer_release(content);
}

static void write_dictionary(Buffer *content, const char *text) {
    text = text != NULL ? text : "";
    uint32_t pairs = 0;
    for (const char *letter = text; *letter != '\0'; letter++) {
        pairs += *letter == '=';
    }
    buffer_little_endian_32(content, pairs);
    while (*text != '\0') {
        const size_t length = strcspn(text, "=,");
        buffer_little_endian_32(content, (uint32_t)length);
        buffer_append(content, text, length);
        text += length + (text[length] != '\0');
    }
}

static Buffer begin_described(uint32_t id, const char *dictionary) {
    Buffer content = {0};
    buffer_little_endian_32(&content, id);
    write_dictionary(&content, dictionary);
    return content;
}

void write_model(Buffer *chunks, AfCoord size, const Voxel *voxels, size_t count) {
    Buffer content = {0};
    buffer_little_endian_32(&content, (uint32_t)size.x);
    buffer_little_endian_32(&content, (uint32_t)size.y);
    buffer_little_endian_32(&content, (uint32_t)size.z);
    write_chunk(chunks, "SIZE", &content);
    buffer_little_endian_32(&content, (uint32_t)count);
    buffer_append(&content, voxels, count * sizeof *voxels);
    write_chunk(chunks, "XYZI", &content);
}

void write_transform(Buffer *chunks, TransformNode node) {
    Buffer content = begin_described(node.id, node.attributes);
    buffer_little_endian_32(&content, node.child);
    buffer_little_endian_32(&content, UINT32_MAX);
    buffer_little_endian_32(&content, node.layer);
    const uint32_t frame_count = node.frames[1] != NULL ? 2 : 1;
    buffer_little_endian_32(&content, frame_count);
    for (uint32_t i = 0; i < frame_count; i++) {
        write_dictionary(&content, node.frames[i]);
    }
    write_chunk(chunks, "nTRN", &content);
}

void write_group(Buffer *chunks, uint32_t id, const uint32_t *children, size_t count) {
    Buffer content = begin_described(id, "");
    buffer_little_endian_32(&content, (uint32_t)count);
    for (size_t i = 0; i < count; i++) {
        buffer_little_endian_32(&content, children[i]);
    }
    write_chunk(chunks, "nGRP", &content);
}

void write_shape(Buffer *chunks, uint32_t id, const uint32_t *models, size_t count) {
    Buffer content = begin_described(id, "");
    buffer_little_endian_32(&content, (uint32_t)count);
    for (size_t i = 0; i < count; i++) {
        char frame[32];
        snprintf(frame, sizeof frame, "_f=%zu", count - 1 - i);
        buffer_little_endian_32(&content, models[i]);
        write_dictionary(&content, count > 1 ? frame : "");
    }
    write_chunk(chunks, "nSHP", &content);
}

void write_colors(Buffer *chunks) {
    Buffer content = {0};
    for (uint32_t index = 1; index <= 256; index++) {
        buffer_big_endian(&content, index << 24U | 0x2030FFU, 4);
    }
    write_chunk(chunks, "RGBA", &content);
}

void write_described(Buffer *chunks, const char *tag, uint32_t id, const char *dictionary) {
    Buffer content = begin_described(id, dictionary);
    if (strcmp(tag, "LAYR") == 0) {
        buffer_little_endian_32(&content, UINT32_MAX);
    }
    write_chunk(chunks, tag, &content);
}

void write_old_material(Buffer *chunks, uint32_t index, uint32_t type, float weight) {
    uint32_t weight_bits = 0;
    memcpy(&weight_bits, &weight, sizeof weight_bits);
    Buffer content = {0};
    buffer_little_endian_32(&content, index);
    buffer_little_endian_32(&content, type);
    buffer_little_endian_32(&content, weight_bits);
    buffer_little_endian_32(&content, 0);
    write_chunk(chunks, "MATT", &content);
}

Buffer finish_vox(Buffer *chunks, uint32_t version) {
    Buffer file = {0};
    buffer_append(&file, "VOX ", 4);
    buffer_little_endian_32(&file, version);
    buffer_append(&file, "MAIN", 4);
    buffer_little_endian_32(&file, 0);
    buffer_little_endian_32(&file, (uint32_t)chunks->count);
    buffer_append(&file, chunks->data, chunks->count);
    buffer_release(chunks);
    return file;
}
