/* Checking the settings, and what follows from them. */
#ifndef AF_SETTINGS_H
#define AF_SETTINGS_H

#include "cpu/features.h"
#include "cpu/host.h"

#include <altflux/settings.h>

AfResult af_settings_check(Host *host, const AfSettings *settings);

/* What every variant of the scene pass needs. */
Features af_settings_features(const AfSettings *settings);

#endif
