#include "server/telemetry/log.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { BUFFER_BYTES = 1 << 20, BATCHING_MS = 2 };

typedef struct {
    size_t size;
    char text[BUFFER_BYTES];
} LogBuffer;

/* Lines are added to one buffer while the other is being written. */
struct Log {
    int fd;
    pthread_t writer;
    pthread_mutex_t lock; /* Guards the rest, but for the buffer that is not `open`. */
    pthread_cond_t has_lines;
    bool stopping;
    uint64_t dropped_lines;
    unsigned open;
    LogBuffer buffers[2];
};

/* Empties the buffer, and returns how many of its lines could not be written. */
static uint64_t flush(int fd, LogBuffer *buffer) {
    size_t done = 0;
    while (done < buffer->size) {
        ssize_t written = write(fd, buffer->text + done, buffer->size - done);
        if (written >= 0) {
            done += (size_t)written;
        } else if (errno == EAGAIN || errno == EINTR) {
            poll(&(struct pollfd){.fd = fd, .events = POLLOUT}, 1, -1);
        } else {
            break;
        }
    }
    uint64_t lost = 0;
    for (; done < buffer->size; done++) {
        lost += buffer->text[done] == '\n';
    }
    buffer->size = 0;
    return lost;
}

static void *write_lines(void *argument) {
    Log *log = argument;
    pthread_mutex_lock(&log->lock);
    while (!log->stopping || log->buffers[log->open].size > 0) {
        LogBuffer *buffer = &log->buffers[log->open];
        if (buffer->size == 0) {
            pthread_cond_wait(&log->has_lines, &log->lock);
            continue;
        }
        log->open ^= 1;
        pthread_mutex_unlock(&log->lock);
        const uint64_t lost = flush(log->fd, buffer);
        poll(NULL, 0, BATCHING_MS); /* So that a busy server wakes this thread for many lines. */
        pthread_mutex_lock(&log->lock);
        log->dropped_lines += lost;
    }
    pthread_mutex_unlock(&log->lock);
    return NULL;
}

Log *log_start(int fd) {
    Log *log = calloc(1, sizeof *log);
    if (!log) {
        return NULL;
    }
    log->fd = fd;
    pthread_mutex_init(&log->lock, NULL);
    pthread_cond_init(&log->has_lines, NULL);
    int error = pthread_create(&log->writer, NULL, write_lines, log);
    if (error) {
        free(log);
        errno = error;
        return NULL;
    }
    return log;
}

void log_stop(Log *log) {
    if (!log) {
        return;
    }
    pthread_mutex_lock(&log->lock);
    log->stopping = true;
    pthread_cond_signal(&log->has_lines);
    pthread_mutex_unlock(&log->lock);

    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec++;
    if (pthread_timedjoin_np(log->writer, NULL, &deadline) == 0) {
        free(log);
    } else {
        /* pthread_cancel would load libgcc_s, and abort in an image that has none. */
        pthread_detach(log->writer);
    }
}

void log_append(Log *log, const char *line, size_t size) {
    pthread_mutex_lock(&log->lock);
    LogBuffer *buffer = &log->buffers[log->open];
    if (size > BUFFER_BYTES - buffer->size) {
        log->dropped_lines++;
    } else {
        memcpy(buffer->text + buffer->size, line, size);
        buffer->size += size;
        pthread_cond_signal(&log->has_lines);
    }
    pthread_mutex_unlock(&log->lock);
}

uint64_t log_dropped_lines(Log *log) {
    pthread_mutex_lock(&log->lock);
    uint64_t count = log->dropped_lines;
    pthread_mutex_unlock(&log->lock);
    return count;
}
