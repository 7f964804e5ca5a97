// Initialises the air.
#include "air/setup.glsl"
