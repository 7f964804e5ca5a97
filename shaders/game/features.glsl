// Turns off the features of the light pass that the game has left out. embed_include.cmake has
// turned on all that a tile may need, and src/game_shaders/source.c those that depend on the driver
// and on the block source.
#if __VERSION__ >= 400 || (defined(GL_ES) && __VERSION__ >= 310)
#define HAS_GPU_SHADER5
#endif

#define ALBEDO
#undef CROWDS

#ifdef WITHOUT_BEAMS
#undef BEAMS
#endif

#ifdef WITHOUT_POINTS
#undef POINTS
#undef BAKED_POINTS
#endif

#ifdef WITHOUT_AREA_LIGHTS
#undef AREA_LIGHTS
#endif

#ifdef WITHOUT_FLUIDS
#undef FLUIDS
#endif

#if defined(WITHOUT_SUN) && !defined(FLUIDS)
#undef SUN
#endif

#ifdef WITHOUT_WORLD_LIGHT
#undef WORLD_LIGHT
#endif
