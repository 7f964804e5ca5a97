/* Checking the settings, and what follows from them. */
#ifndef AF_RENDERER_SETTINGS_H
#define AF_RENDERER_SETTINGS_H

#include "base/host.h"
#include "gpu_data/features.h"

#include <altflux/settings.h>

AfResult af_settings_check(Host *host, const AfSettings *settings);

/* What every variant of the scene pass needs. */
Features af_settings_features(const AfSettings *settings);

#endif
