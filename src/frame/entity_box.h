/* The geometry of an entity's box. */
#ifndef AF_FRAME_ENTITY_BOX_H
#define AF_FRAME_ENTITY_BOX_H

#include "base/grid.h"

#include <altflux/frame.h>

#include <cglm/struct.h>

static inline bool af_entity_box_shadows(const AfEntityBox *box, uint32_t holder) {
    return holder == 0 || box->entity != holder;
}

static inline float af_entity_box_radius(const AfEntityBox *box) {
    return glms_vec3_norm(af_vec3(box->half_size));
}

static inline versors af_entity_box_rotation(const AfEntityBox *box) {
    return glms_quat_init(box->rotation[0], box->rotation[1], box->rotation[2], box->rotation[3]);
}

/* From its centre to the middle of its +x, +y and +z sides. */
static inline void af_entity_box_axes(const AfEntityBox *box, vec3s axes[3]) {
    const mat3s rotation = glms_quat_mat3(af_entity_box_rotation(box));
    for (int axis = 0; axis < 3; axis++) {
        axes[axis] = glms_vec3_scale(rotation.col[axis], af_vec3(box->half_size).raw[axis]);
    }
}

/* Half the size of the axis-aligned box around it. */
static inline vec3s af_entity_box_extent(const AfEntityBox *box) {
    vec3s axes[3];
    af_entity_box_axes(box, axes);
    return glms_vec3_add(glms_vec3_abs(axes[0]),
                         glms_vec3_add(glms_vec3_abs(axes[1]), glms_vec3_abs(axes[2])));
}

#endif
