/* Chooses the sections round each camera that the cache follows, and keeps them read.
 *
 * Those are all that are near, and farther off those at the surface and those level with the eye.
 * What is far and deep underground is read only if the eye can see into it, or for an eye that is
 * underground too, as far as one lamp leads to the next. */
#ifndef AF_WORLD_LIGHT_SURVEY_H
#define AF_WORLD_LIGHT_SURVEY_H

#include "camera/camera.h"
#include "world_light/lit_sections.h"

typedef struct Survey {
    LitSections *sections;
    Skyline *skyline;
    SectionMap columns;
    SectionMap seen; /* buried sections that a camera has lately seen into */
    uint32_t last_frame;
} Survey;

typedef struct SurveyDesc {
    const Camera *cameras;
    uint32_t camera_count;
    float distance;          /* blocks */
    float daylight_distance; /* within which any section may be in a ray's way; 0 for none */
} SurveyDesc;

void af_survey_init(Survey *survey, LitSections *sections, Skyline *skyline);
void af_survey_free(Survey *survey, Host *host);

/* It may be called again in the same frame, for a new camera. */
void af_survey(Survey *survey, SurveyDesc desc);

bool af_survey_covers(const Survey *survey, const LitSection *section);
/* Keeps a section that it does not cover read and remembered, while this is called in each frame.
 */
void af_survey_keep(Survey *survey, const LitSection *section);

#endif
