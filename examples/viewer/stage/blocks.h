/* The blocks that a stage asks for. */
#ifndef VIEWER_STAGE_BLOCKS_H
#define VIEWER_STAGE_BLOCKS_H

#include "formats/scene.h"
#include "progress.h"
#include "stage/stage.h"

/* Its scene file, with its fills over that; or NULL. The problem names the scene file or the fill,
 * but not the stage file. */
Scene *stage_build_blocks(const Stage *stage, const Progress *progress, Problem *problem);

#endif
