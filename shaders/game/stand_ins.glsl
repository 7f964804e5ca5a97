// Each function here takes the place of the light pass's function of the same name, which it can
// still call with `pass_` before that name. embed_include.cmake puts it right after that one.

// There is no pixel.

vec4 color_at(ivec2 pixel, int sample_index) {
    return vec4(given.color, 1.0);
}

vec3 given_albedo() {
    return given.albedo;
}

uvec4 instance_record(int index) {
    return uvec4(0u);
}

DepthSample air_sample(ivec2 texel) {
    return DepthSample(texel, 0.0);
}

vec4 ray_end_of(DepthSample picked) {
    return given.ray_end;
}

float jitter_at(ivec2 texel) {
    return given.jitter;
}

float own_fraction_at(ivec2 pixel) {
    return 1.0;
}

// What the game asks about is never its sky, however high it is.

bool is_sky(Surface surface, int above_sky) {
    return false;
}

bool is_drawn_sky(Surface surface) {
    return false;
}

// The light pass picks a variant for each view. The game's shaders serve for all views, so also for
// those with no fluid to step through, and with no lightmap for the game's light levels.

FluidPath fluid_path(vec3 from, vec3 along) {
    if (u_fluid_pages_address == 0) {
        return FluidPath(vec3(0.0), 1.0, 0.0, 0);
    }
    return pass_fluid_path(from, along);
}

Ambient ambient_on(Surface surface, vec3 color, Look look, Light light, Flood flood,
                   Estimate estimate) {
#ifdef BAKED_LEVELS
    if (u_has_baked_light == 0) {
        return guess_ambient(surface.normal, light, flood, estimate);
    }
#endif
    return pass_ambient_on(surface, color, look, light, flood, estimate);
}

// A speck faces every light, and is no part of the block that it is in.

float irradiance(vec3 to_lamp, vec3 normal, float inv_range2) {
    return pass_irradiance(to_lamp, normal_for(normal, to_lamp), inv_range2);
}

uint may_shine(uint slot, Surface surface) {
    surface.normal = normal_for(surface.normal, point_sphere(int(slot)).xyz - surface.position);
    return pass_may_shine(slot, surface);
}

vec4 flood_from(int slot, Surface surface) {
    vec3 lamp = vec3_field(u_points_address + slot * POINT_RECORDS, POINT_FLOOD_CENTER);
    surface.normal = normal_for(surface.normal, lamp - surface.position);
    return pass_flood_from(slot, surface);
}

float sun_cosine(vec3 normal, bool is_foliage) {
    return pass_sun_cosine(normal_for(normal, u_sun_direction), is_foliage);
}

Look look_of(ivec3 block) {
    Look look = pass_look_of(block);
    return Look(look.color, look.has_color && !given.is_speck, look.glows && !given.is_speck,
                look.is_foliage && !given.is_speck);
}
