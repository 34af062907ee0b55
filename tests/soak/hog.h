/* A client that takes all it can: long batches, two at a time, whose replies it never reads. The
 * server must trust 127.0.0.1 as a proxy, to take it for another client. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    unsigned port;
    atomic_bool must_stop;
    size_t batches;
    pthread_t thread;
} Hog;

bool hog_start(Hog *hog, unsigned port);

/* Returns how many batches it sent. */
size_t hog_stop(Hog *hog);
