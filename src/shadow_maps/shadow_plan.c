#include "shadow_maps/shadow_plan.h"

bool af_shadow_plan_arrange(ShadowPlan *plan, ShadowDrawLists *draw_lists,
                            const ViewContext *context) {
    const VisibleLights *visible = &context->lights->visible;
    const bool has_casters = af_sun_update(&plan->sun, draw_lists, context);
    af_atlas_arrange(&plan->atlas, context->lights, context->settings->shadow_maps.largest_tile,
                     plan->sun.side, plan->sun.tile_count);
    plan->view_count = 0;
    for (uint32_t i = 0; i < visible->beam_count; i++) {
        plan->views[plan->view_count++] = af_atlas_view(&plan->atlas, visible->beams[i]);
    }
    for (int32_t i = 0; plan->sun.side != 0 && i < SUN_CASCADES; i++) {
        plan->sun.view->cascades[i].texels =
            af_atlas_cascade(&plan->atlas, plan->sun.side, plan->sun.view_index * SUN_CASCADES + i);
        plan->views[plan->view_count++] = af_sun_view(&plan->sun, i);
    }
    return has_casters;
}

bool af_shadow_plan_write(ShadowPlan *plan, Pools *pools, const ShadowDrawLists *draw_lists,
                          const Cookies *cookies, const ViewContext *context) {
    return af_beam_records_write(&plan->beams, &pools->records, context, &plan->atlas, draw_lists,
                                 cookies) &&
           af_sun_records_write(&plan->sun_records, pools, &plan->sun, draw_lists, context);
}
