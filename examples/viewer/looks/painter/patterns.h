/* The patterns that tiles are made of. Each paints one coat of a colour over what is there. */
#ifndef VIEWER_LOOKS_PAINTER_PATTERNS_H
#define VIEWER_LOOKS_PAINTER_PATTERNS_H

#include "looks/painter/canvas.h"

typedef void Pattern(Canvas *canvas, Rgb color);

/* ground.c */
Pattern paint_plain, paint_smooth, paint_grain, paint_stone, paint_turf, paint_strata, paint_soil,
    paint_fringe, paint_moss, paint_nuggets, paint_cobble, paint_gravel, paint_crystal, paint_lumps,
    paint_large_bricks, paint_small_bricks, paint_tiles, paint_cracks, paint_rim, paint_carving,
    paint_flutes, paint_rivets, paint_glaze, paint_weave, paint_water, paint_ice, paint_gel,
    paint_swirl, paint_lava;

/* timber.c */
Pattern paint_planks, paint_bark, paint_stripped, paint_birch_marks, paint_rings, paint_frame,
    paint_bands, paint_panel_door, paint_window_door, paint_door_foot, paint_trapdoor, paint_hatch,
    paint_ladder, paint_grate, paint_bars, paint_chain, paint_glints, paint_stained_glass,
    paint_books, paint_grid, paint_tools, paint_chest_trim, paint_label, paint_hearth,
    paint_lamp_lattice, paint_glow, paint_rail, paint_rail_corner, paint_emblem;

/* sprites.c */
Pattern paint_leaves, paint_blossoms, paint_vine, paint_grass, paint_tall_grass, paint_wheat,
    paint_root_crop, paint_reed, paint_spike, paint_web, paint_pad, paint_fern, paint_twigs,
    paint_coral, paint_flower, paint_shrub, paint_sapling, paint_mushroom, paint_torch,
    paint_spent_torch, paint_lantern, paint_flames, paint_carved_face, paint_face;

#endif
