/* How a fault is told: as RFC 9457 has it, or as a plain line. Neither needs an allocation, so a
 * fault can be told when memory has run out. */
#pragma once

#include "api/base/buffer.h"
#include "api/base/fault.h"

/* Enough for any fault, even if every byte of its texts must be escaped. */
enum { FAULT_MAX_BYTES = 4096 };

void fault_write_json(const Fault *fault, Buffer *out, const char *key);
void fault_write_line(const Fault *fault, Buffer *out);
