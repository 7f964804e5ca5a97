/* The members of the uniform block that describes one shadow map. It is included as view_uniforms.h
 * is. An offset is in blocks from the map's viewpoint. */
UNIFORM(mat4, u_clip_from_offset);
UNIFORM(ivec3, u_viewpoint_steps); /* its block, in the steps of a vertex */
UNIFORM(float, u_texel_width);     /* blocks; for a beam, at depth 1 */
UNIFORM(vec3, u_viewpoint_within); /* its position in that block */
UNIFORM(float, u_bias_scale); /* clip z for each block; for a beam, for each unit of 1 / depth */
UNIFORM(ivec2, u_alpha_mask_size);  /* pixels of the game's block atlas */
UNIFORM(int, u_alpha_mask_address); /* in the word pool */
UNIFORM(int, u_alpha_mask_row_words);
/* A pane's distance is scale * z + offset, with z the clip z for the sun and the depth for a beam.
 */
UNIFORM(float, u_tint_scale);
UNIFORM(float, u_tint_offset);
UNIFORM(vec2, u_shadow_padding);
