// What the lists of uniforms in shared/ mean in GLSL.
#include "shared/layouts.h"

#define UNIFORM(type, name) type name
#define UNIFORM_ARRAY(type, name, count) type name[count]
