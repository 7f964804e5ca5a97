// Initialises a level of the coarse air.
#define COARSE_AIR
#include "air/setup.glsl"
