#include "server/http/memory.h"

#include "api/base/system.h"
#include "server/http/uploads.h"
#include "solvers/base/common.h"

static const Timer IN_TRANSIT[] = {TIMER_RECEIVE, TIMER_SEND};

/* The bytes of uploads and replies that are on their way. */
typedef struct {
    size_t clients[CLIENT_COUNT];
    size_t replies;
    size_t slow; /* Of those that began a second ago or more. */
} Transit;

static bool is_old(const Connection *connection, uint64_t now) {
    return now - connection->since_ns >= STALLED_MS * NS_PER_MS;
}

static size_t held_by(const Service *service, const Connection *connection) {
    const Account *account = &connection->request.account;
    return account->budget == &service->budget ? account->used_bytes : 0;
}

static void count_transit(const Service *service, Transit *transit, uint64_t now) {
    *transit = (Transit){0};
    for (size_t i = 0; i < COUNT_OF(IN_TRANSIT); i++) {
        const Connection *at = NULL;
        TAILQ_FOREACH (at, &service->connections.timers[IN_TRANSIT[i]], link) {
            const size_t bytes = held_by(service, at);
            transit->clients[at->request.client] += bytes;
            transit->replies += IN_TRANSIT[i] == TIMER_SEND ? bytes : 0;
            transit->slow += is_old(at, now) ? bytes : 0;
        }
    }
}

static void evict_for(Service *service, const Transit *transit, uint32_t client, uint64_t now) {
    Connection *victim = NULL;
    for (size_t i = 0; i < COUNT_OF(IN_TRANSIT); i++) {
        for (Connection *at = TAILQ_FIRST(&service->connections.timers[IN_TRANSIT[i]]);
             at && is_old(at, now); at = TAILQ_NEXT(at, link)) {
            const uint32_t owner = at->request.client;
            const bool is_hog =
                owner != client && transit->clients[owner] > service->budget.limit_bytes / 2;
            if (held_by(service, at) > (victim ? held_by(service, victim) : 0) &&
                (is_hog || connection_is_stalled(at, now))) {
                victim = at;
            }
        }
    }
    if (victim) {
        connections_evict(&service->connections, victim);
    }
}

/* Uploads are not made to suffer for a job that slow transfers keep waiting anyway, or else one
 * client could hold up all others with a job and a drip. Nor are they refused while replies are
 * about to free some memory. */
static MemoryNeed need_to_meet(MemoryWant want, const Transit *transit, size_t limit_bytes) {
    if (want.bytes + transit->slow > limit_bytes) {
        return MEMORY_ENOUGH;
    }
    return want.need == MEMORY_STUCK && transit->replies > limit_bytes / 16 ? MEMORY_WANTED
                                                                            : want.need;
}

void memory_sweep(Service *service) {
    uint32_t uploader = 0;
    const bool upload_lacks_memory = uploads_sweep(service, &uploader);
    const MemoryWant want = pool_tick(service->pool, uploads_held_bytes(service));
    service->memory_need = MEMORY_ENOUGH;
    if (want.need == MEMORY_ENOUGH && !upload_lacks_memory) {
        return;
    }
    const uint64_t now = now_ns();
    Transit transit;
    count_transit(service, &transit, now);
    evict_for(service, &transit, want.need == MEMORY_ENOUGH ? uploader : want.client, now);
    service->memory_need = need_to_meet(want, &transit, service->budget.limit_bytes);
    if (service->memory_need == MEMORY_STUCK) {
        uploads_shed(service);
    }
}
