/* The shapes that blocks take. Each adds its parts to a model that already wears the
 * block's skin. */
#ifndef VIEWER_LOOKS_SHAPES_H
#define VIEWER_LOOKS_SHAPES_H

#include "looks/model.h"

typedef void Shape(Model *model);

/* shapes_building.c */
Shape shape_nothing, shape_barrier, shape_cube, shape_fronted, shape_machine, shape_barrel,
    shape_pillar, shape_all_bark, shape_turf, shape_leaves, shape_frame, shape_glass, shape_ice,
    shape_tinted_glass, shape_voxel, shape_water, shape_lava, shape_path, shape_carpet, shape_snow,
    shape_slab, shape_stairs, shape_fence, shape_wall, shape_pane, shape_gate, shape_door,
    shape_trapdoor, shape_ladder, shape_chain;

/* shapes_plants.c */
Shape shape_plant, shape_sea_plant, shape_coral, shape_wall_fan, shape_cluster, shape_dripstone,
    shape_crop, shape_creeper, shape_ground_cover, shape_dripleaf, shape_bush, shape_cactus,
    shape_stalk, shape_branches, shape_cocoa, shape_pot, shape_potted;

/* shapes_lights.c */
Shape shape_torch, shape_wall_torch, shape_lantern, shape_fire, shape_campfire, shape_candles,
    shape_pickles, shape_rod, shape_beacon, shape_conduit, shape_portal, shape_end_portal;

/* shapes_furniture.c */
Shape shape_chest, shape_bed, shape_sign, shape_wall_sign, shape_hanging_sign, shape_shelf,
    shape_banner, shape_wall_banner, shape_head, shape_cauldron, shape_composter, shape_hopper,
    shape_anvil, shape_table, shape_stonecutter, shape_lectern, shape_grindstone, shape_bell,
    shape_brewing_stand, shape_urn, shape_egg, shape_dried_ghast, shape_statue, shape_cake;

/* shapes_redstone.c */
Shape shape_button, shape_plate, shape_lever, shape_wire, shape_diode, shape_sensor, shape_piston,
    shape_piston_head, shape_rail;

/* The floor becomes the floor, wall or ceiling that the state's `face` names. */
void pose_on_mount(Model *model);

/* A block that is two high wears its skin's top above, and its bottom below. */
void wear_own_half(Model *model);

bool is_joined(const Model *model, AfFace side);

/* Bars from the middle to each joined side, in as few boxes as will do. False if none is joined. */
bool add_arms(Model *model, float width, float bottom, float top);

Rgb voxel_color(const BlockState *state);

#endif
