/* The subroutines that the game has chosen for its program. glUseProgram forgets them. */
#ifndef AF_SUBROUTINES_H
#define AF_SUBROUTINES_H

#include "gl/context.h"

enum { SHADER_STAGES = 6, MOST_SUBROUTINE_LOCATIONS = 1024 /* in all stages together */ };

typedef struct Subroutines {
    GLint counts[SHADER_STAGES];
    GLuint indices[MOST_SUBROUTINE_LOCATIONS]; /* of one stage after another */
} Subroutines;

/* `program` is the current one. With 0, those of the bound pipeline are saved. */
void af_subroutines_save(Subroutines *subroutines, const Context *context, GLuint program);
/* The same program or pipeline is in use again. */
void af_subroutines_restore(const Subroutines *subroutines, const Context *context);

#endif
