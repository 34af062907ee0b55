/* The API without sockets: bytes in, and a fault or bytes out. Any thread may call it. */
#pragma once

#include "api/base/request.h"

/* Call it once, before threads start. */
void api_init(void);

/* Leaves nothing allocated but the reply's body. A context that halts gives a fault; the caller can
 * tell HALT_WORK_LIMIT from the context, and run the request again later. */
void api_execute(Context *context, const ApiRequest *request, ApiReply *reply);
