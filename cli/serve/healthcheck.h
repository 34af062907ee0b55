/* `gridsolve healthcheck`, for images that have no curl. */
#pragma once

#include "server/config/settings.h"

/* Whether the server that these settings would start answers /healthz. */
bool healthcheck(const Settings *settings, Phrase *error);
