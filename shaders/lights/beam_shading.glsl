// Beams on a surface.
#include "lights/beam_data.glsl"
#include "lights/light.glsl"
#include "lights/pcss.glsl"
#include "screen/surface.glsl"

#ifdef BEAMS
vec3 lamp_light(Beam beam, vec3 lamp, Surface surface) {
    vec3 from_lamp = surface.shown - lamp;
    float cosine = dot(from_lamp, beam.forward) * inversesqrt(dot(from_lamp, from_lamp) + TINY);
    return irradiance(-from_lamp, surface.normal, beam.closeness) * cone_at(beam, cosine) *
           cookie_at(beam, in_beam_axes(beam, from_lamp));
}

vec3 unshadowed_light(Beam beam, Surface surface) {
#ifdef BEAM_DETAIL
    vec3 sum = vec3(0.0);
    int i = 0;
    do {
        sum += lamp_light(beam, lamp_of(beam, i), surface);
    } while (++i < beam.lamp_count);
    return sum;
#else
    return lamp_light(beam, beam.viewpoint, surface);
#endif
}

vec3 beam_visibility(Beam beam, Surface surface) {
    vec3 from_viewpoint = in_beam_axes(beam, surface.place - beam.viewpoint);
    vec3 normal = in_beam_axes(beam, surface.normal);
    vec3 lifted = from_viewpoint + normal * (SURFACE_LIFT * beam.texel_width * from_viewpoint.z);
    float lit = shadow_filtered(spot_of(beam, lifted));
#ifdef RARE_DETAIL
    if (beam.radius > 0.0) {
        lit = shadow_soft(beam, lifted, normal, lit);
    }
#endif
    return lit * beam_tint_at(beam, from_viewpoint);
}

int lowest_seat(uvec2 seats) {
    return seats.x != 0u ? findLSB(seats.x) : findLSB(seats.y) + 32;
}

uvec2 without_lowest(uvec2 seats) {
    return seats & (seats - uvec2(seats.x != 0u, seats.x == 0u));
}

// Most beams that cross a pixel's part of the screen pass in front of its surface, or behind it.
uvec2 beams_holding(vec3 place, uvec2 seats) {
    uvec2 holding = uvec2(0u);
    do {
        uvec2 rest = without_lowest(seats);
        holding |= beam_holds(lowest_seat(seats), place) ? seats ^ rest : uvec2(0u);
        seats = rest;
    } while (seats != uvec2(0u));
    return holding;
}

// `seats` has a bit for each beam that may reach the pixel.
void add_beams(inout Light light, Surface surface, uvec2 seats) {
    light.cost += float(bitCount(seats.x) + bitCount(seats.y));
    seats = beams_holding(surface.shown, seats);
    if (seats == uvec2(0u)) {
        return;
    }
    do {
        Beam beam = beam_in(lowest_seat(seats));
        seats = without_lowest(seats);
        vec3 amount = unshadowed_light(beam, surface);
        if (largest(amount) > 0.0) {
            amount *= BEAM_GAIN * beam.color * beam_visibility(beam, surface);
            add_light(light, amount, unpackUnorm4x8(beam.ambient).rgb, false);
        }
    } while (seats != uvec2(0u));
}
#endif
