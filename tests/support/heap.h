/* An allocator over malloc that keeps count, and fails on request. */
#pragma once

#include "solvers/base/context.h"

typedef struct {
    Allocator allocator;
    size_t bytes, peak_bytes;
    size_t requests;   /* To allocate or to grow. */
    size_t fail_at;    /* The request that fails, counting from 1; 0 for none. */
    bool keep_failing; /* Whether those after it fail too. */
} Heap;

Heap heap_make(void);
