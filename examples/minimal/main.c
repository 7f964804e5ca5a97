/* The shortest complete integration: a torch that throws a pillar's shadow.
 * Space takes the pillar's top away, and puts it back. */
#include "game.h"

#include <altflux/altflux.h>

#include <math.h>
#include <stdio.h>

static bool fill_ids(void *game, AfCoord first, AfBlockId ids[AF_SECTION_BLOCKS]) {
    for (int i = 0; i < AF_SECTION_BLOCKS; i++) { /* 0 is air, and any other id is a cube */
        ids[i] = Game_block(game, first.x + i % 16, first.y + i / 256, first.z + i / 16 % 16);
    }
    return true;
}

static void print_fault(void *stream, AfResult result, const char *message) {
    (void)fprintf(stream, "%s: %s\n", AfResult_name(result), message);
}

int main(void) {
    Game game = Game_open();

    LightRendererDesc desc = LightRenderer_defaults();
    desc.gl_loader = glfwGetProcAddress;
    desc.blocks.fill = fill_ids;
    desc.blocks.user = &game;
    desc.log = (AfLogger){print_fault, stderr};
    LightRenderer *lights = NULL;
    LightRenderer_create(&desc, &lights); /* if it fails, the game runs on unlit */

    while (Game_nextFrame(&game)) {
        if (game.has_edit) {
            LightRenderer_blockChanged(lights, game.edit[0], game.edit[1], game.edit[2]);
        }
        Game_drawLevel(&game);

        AfBeam torch = AfBeam_defaults();
        torch.position = (AfPosition){-7.0, 4.0, 0.5};
        torch.direction = (AfVec3){1.0f, -0.4f, 0.1f * sinf((float)game.seconds)};
        AfFrame_addBeam(LightRenderer_frame(lights), &torch);

        const AfPosition eye = {game.eye[0], game.eye[1], game.eye[2]};
        AfView view = AfView_fromCamera(game.projection[0], game.model_view[0], eye, game.seconds);
        view.ambient = (AfColor){game.daylight, game.daylight, game.daylight};
        LightRenderer_afterLevel(lights, &view);
        LightRenderer_endFrame(lights);
    }
    LightRenderer_destroy(lights);
    glfwTerminate();
    return 0;
}
