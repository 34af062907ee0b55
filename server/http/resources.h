/* What the GET routes serve. None needs a worker, and all work while --max-memory is used up. */
#pragma once

#include "server/http/service.h"

Outcome resource_get(Service *service, Request *request);
