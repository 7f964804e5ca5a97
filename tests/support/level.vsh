layout(location = 0) in vec3 local_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec3 vertex_light;
layout(location = 3) in vec2 vertex_uv;

uniform mat4 projection;
uniform mat4 model_view;
uniform vec3 local_origin;
uniform vec3 local_camera;

flat out vec3 normal;
flat out vec3 light;
centroid out vec2 uv;
out vec3 from_camera;
out float view_depth;

void main() {
    vec4 in_view = model_view * vec4(local_position - local_origin, 1.0);
    gl_Position = projection * in_view;
    normal = vertex_normal;
    light = vertex_light;
    uv = vertex_uv;
    from_camera = local_position - local_camera;
    view_depth = -in_view.z;
}
