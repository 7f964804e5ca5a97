#include "base/convex_hull.h"

void af_hull_of_box(ConvexHull *hull, vec3s low, vec3s high) {
    hull->count = 0;
    for (int i = 0; i < 8; i++) {
        const vec3s corner = {
            {i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? high.z : low.z}};
        for (int axis = 0; axis < 3; axis++) {
            if ((i >> axis & 1) == 0) {
                Edge *edge = &hull->edges[hull->count++];
                *edge = (Edge){{corner, corner}};
                edge->ends[1].raw[axis] = high.raw[axis];
            }
        }
    }
}

void af_hull_move(ConvexHull *hull, vec3s by) {
    for (Edge *edge = hull->edges; edge < hull->edges + hull->count; edge++) {
        *edge = (Edge){{glms_vec3_add(edge->ends[0], by), glms_vec3_add(edge->ends[1], by)}};
    }
}

static bool is_above(vec3s position, AxisPlane plane) {
    return position.raw[plane.axis] > plane.value;
}

static bool crosses(const Edge *edge, AxisPlane plane) {
    return is_above(edge->ends[0], plane) != is_above(edge->ends[1], plane);
}

static vec3s crossing(const Edge *edge, AxisPlane plane) {
    const float from = edge->ends[0].raw[plane.axis];
    const float to = edge->ends[1].raw[plane.axis];
    return glms_vec3_lerp(edge->ends[0], edge->ends[1], (plane.value - from) / (to - from));
}

size_t af_hull_section(const ConvexHull *hull, AxisPlane plane, vec3s corners[MAX_EDGES]) {
    size_t count = 0;
    for (const Edge *edge = hull->edges; edge < hull->edges + hull->count; edge++) {
        if (crosses(edge, plane)) {
            corners[count++] = crossing(edge, plane);
        }
    }
    return count;
}

/* Sorts the corners by their angle about their centre. */
static void sort_into_ring(vec3s corners[MAX_EDGES], size_t count, int axis) {
    vec3s middle = glms_vec3_zero();
    for (size_t i = 0; i < count; i++) {
        middle = glms_vec3_muladds(corners[i], 1.0f / (float)count, middle);
    }
    float angles[MAX_EDGES];
    for (size_t i = 0; i < count; i++) {
        const vec3s corner = corners[i];
        const vec3s offset = glms_vec3_sub(corner, middle);
        const float angle = atan2f(offset.raw[(axis + 1) % 3], offset.raw[(axis + 2) % 3]);
        size_t at = i;
        for (; at > 0 && angles[at - 1] > angle; at--) {
            angles[at] = angles[at - 1];
            corners[at] = corners[at - 1];
        }
        angles[at] = angle;
        corners[at] = corner;
    }
}

void af_hull_cut(ConvexHull *hull, AxisPlane plane, float sign) {
    vec3s ring[MAX_EDGES];
    const size_t ring_count = af_hull_section(hull, plane, ring);
    if (hull->count + ring_count > MAX_EDGES) {
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < hull->count; i++) {
        Edge edge = hull->edges[i];
        const bool starts_beyond = is_above(edge.ends[0], plane) == (sign > 0.0f);
        if (crosses(&edge, plane)) {
            edge.ends[starts_beyond ? 0 : 1] = crossing(&edge, plane);
        } else if (starts_beyond) {
            continue;
        }
        hull->edges[kept++] = edge;
    }
    sort_into_ring(ring, ring_count, plane.axis);
    for (size_t i = 0; i < ring_count; i++) {
        hull->edges[kept++] = (Edge){{ring[i], ring[(i + 1) % ring_count]}};
    }
    hull->count = kept;
}
