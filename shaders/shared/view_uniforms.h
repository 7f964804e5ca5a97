/* The members of the uniform block that describes one view. C and GLSL each include this list with
 * their own meaning for UNIFORM, and C checks that every member lies where std140 puts it.
 *
 * A position is in camera-block space: in blocks, from the block that holds the camera. A pixel is
 * in the game's target. Reversed depth is 1 at the near plane and 0 at the far plane. */

/* The camera. */
UNIFORM(mat4, u_position_from_pixel); /* takes (x, y, reversed depth, 1) */
UNIFORM(mat4, u_pixel_from_position);
UNIFORM(vec4, u_eye); /* where view rays meet; with w = 0, the way back along parallel ones */
UNIFORM(vec4, u_near_plane);        /* faces away from the eye */
UNIFORM(ivec4, u_viewport);         /* the first pixel, and the last */
UNIFORM(ivec2, u_canvas_size);      /* the pixels that clip space spans */
UNIFORM(float, u_pixels_per_block); /* where the pixel's w is 1 */
UNIFORM(float, u_surface_offset); /* blocks by which the game's matrices may have moved a surface */

/* The game's colour and depth. */
UNIFORM_ARRAY(vec4, u_sample_offsets,
              MAX_TARGET_SAMPLES); /* xy: each sample's place in its pixel */
UNIFORM(float, u_depth_offset);    /* reversed depth = offset + scale * stored depth */
UNIFORM(float, u_depth_scale);
UNIFORM(float, u_depth_error);
UNIFORM(float, u_nearest_lit_depth);  /* reversed; what is nearer is the game's hand */
UNIFORM(float, u_farthest_lit_depth); /* reversed; no light gets to a surface there or beyond */
UNIFORM(int, u_sample_count);
UNIFORM(float, u_color_step); /* between two values that the target can hold; 0 for floats */
UNIFORM(int, u_show);         /* an AfShow */

/* The game's fog covers u_fog_curve of t, where t = clamp(scale * d + offset, 0, limit) ^ exponent.
 */
UNIFORM(float, u_fog_scale);
UNIFORM(float, u_fog_offset);
UNIFORM(float, u_fog_limit);
UNIFORM(float, u_fog_exponent);
UNIFORM(vec3, u_fog_weights); /* d^2 is their dot product with distance^2, height^2 and depth^2 */
UNIFORM(int, u_fog_curve);    /* FOG_POWER, FOG_SMOOTH or FOG_EXPONENTIAL */
UNIFORM(vec3, u_fog_color);
UNIFORM(int, u_zero); /* for base/compiler_hints.glsl */

/* The ambient under the open sky. */
UNIFORM(vec3, u_open_sky);
UNIFORM(float, u_open_sky_peak); /* its largest channel, which is never quite 0 */

/* Full lighting. All of its light is linear, and exposed. */
UNIFORM(vec3, u_sky_light); /* on open, level ground */
UNIFORM(float, u_lamp_gain);
UNIFORM(vec3, u_floor_light);
UNIFORM(float, u_eye_openness);  /* 0 in a room or a cave, and 1 outdoors */
UNIFORM(vec3, u_light_near_eye); /* the mean on the surfaces round an eye indoors; 0 outdoors */
UNIFORM(int, u_full_lighting_padding);

/* The sun. */
UNIFORM(vec4, u_sun_cookie); /* its place at (0, 0, 0), 1 over its size, and its number or 0 */
UNIFORM(vec3, u_sun_direction);
UNIFORM(float, u_sun_direct_fraction); /* of the sky's light, which the shade gives up */
UNIFORM(vec3, u_sun_light);            /* linear */
UNIFORM(float, u_sun_haze);            /* the fraction of it that a block of air scatters */
UNIFORM(float, u_sun_distance);        /* blocks from the eye at which it has faded out */
UNIFORM(float, u_cascade_radius);      /* blocks that the first cascade serves */
UNIFORM(float, u_cascade_texel_width); /* blocks, in the first cascade */
UNIFORM(int, u_cascades_address);
UNIFORM(ivec2, u_sun_floors_origin); /* the lowest x and z that the table of floors covers */
UNIFORM(int, u_sun_floors_address);
UNIFORM(int, u_camera_block_y);  /* in grid space, as the floors are */
UNIFORM(float, u_eye_sky_level); /* 0..1 */
UNIFORM(float, u_eye_ambient_peak);
UNIFORM(int, u_sun_air_samples);       /* along each view ray */
UNIFORM(float, u_inverse_atlas_width); /* of the shadow atlas, which beams share */

/* The land under the sun. The addresses are in the word pool, but for the boxes'. */
UNIFORM(ivec2, u_camera_block_xz); /* in grid space */
UNIFORM(ivec2, u_ceilings_origin); /* the lowest x and z that have a ceiling */
UNIFORM(int, u_heights_address);
UNIFORM(int, u_ceilings_address);
UNIFORM(int, u_high_boxes_address); /* two corners for each entity that may be as high as the sky */
UNIFORM(int, u_high_boxes_end);
UNIFORM(float, u_open_air_density); /* relative to that under a ceiling; 1 if the eye is outdoors */

/* The light that the game drew. */
UNIFORM(float, u_drawn_light_scale); /* taps for each pixel; 0 if there is no estimate */
UNIFORM(int, u_lamps_use_estimate);  /* 0 if all of them were given their ambient */
UNIFORM(int, u_has_sky_channel);     /* 0 or 1, for the block source's colours */

/* World light. */
UNIFORM(ivec3, u_world_origin);      /* the lowest block that its pages cover */
UNIFORM(int, u_world_layers);        /* of sections; 0 if there are no pages */
UNIFORM(int, u_world_pages_address); /* in the word pool */
UNIFORM(int, u_faces_address);
UNIFORM(int, u_world_bottom); /* the y below which the game has no blocks */
UNIFORM(float,
        u_daylight_distance);    /* blocks from the eye at which the sky's share has faded out */
UNIFORM(float, u_lamp_distance); /* and that of lamp blocks */
UNIFORM(float, u_sky_shaping); /* 0..1: how far it stands in for the sky light that the game drew */
UNIFORM(float, u_world_bounce); /* multiplies the bounce of the sun and of lamp blocks */
UNIFORM(float, u_world_haze);

/* Fluids. */
UNIFORM(ivec3, u_fluid_origin);      /* the lowest block that their pages cover */
UNIFORM(int, u_fluid_pages_address); /* in the word pool */
UNIFORM(vec2, u_wave_offset);        /* the camera's block, wrapped to WAVE_PERIOD */
UNIFORM(int, u_fluid_kinds_address);
UNIFORM(float, u_fluid_top);  /* the y that they are all below */
UNIFORM(float, u_fluid_haze); /* multiplies the daylight that they scatter */

/* Shine. */
UNIFORM(float, u_wetness);
UNIFORM(float, u_shine_distance); /* blocks from the eye at which it has faded out */
UNIFORM(int, u_shine_padding);
UNIFORM(vec3, u_sky_color); /* for display; what a mirror shows of the sky out of view */
UNIFORM(int, u_sky_padding);

/* Where things are in the pools. */
UNIFORM(ivec3, u_pages_origin); /* the lowest block that the page table covers */
UNIFORM(int, u_pages_address);
UNIFORM(ivec3, u_pages_size); /* sections */
UNIFORM(int, u_beams_address);
UNIFORM(ivec2, u_alpha_mask_size);  /* pixels of the game's block atlas */
UNIFORM(int, u_alpha_mask_address); /* in the word pool */
UNIFORM(int, u_alpha_mask_row_words);
UNIFORM(int, u_points_address);
UNIFORM(int, u_shapes_address);
UNIFORM(int, u_last_shape);    /* the highest block id that has a record */
UNIFORM(int, u_looks_address); /* in the word pool */

/* The fraction of a depth by which the game's matrices may have changed it, or 0. */
UNIFORM(float, u_depth_wobble);

/* The effects. */
UNIFORM(int, u_air_samples);    /* along a view ray in a beam */
UNIFORM(float, u_air_scale);    /* texels of the air for each pixel */
UNIFORM(float, u_bounce_scale); /* texels of the bounce for each pixel; 0 if there is none */
UNIFORM(int, u_has_crowds);     /* 0 or 1 */
UNIFORM(float, u_dust_time);    /* seconds, wrapped to DUST_PERIOD */
UNIFORM(float, u_dust_distance);
