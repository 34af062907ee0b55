#include "server/http/reclaim.h"

#include "api/base/system.h"

static const Timer IN_TRANSIT[] = {TIMER_RECEIVE, TIMER_SEND};

bool reclaim_memory(Service *service, uint32_t client) {
    Connections *all = &service->connections;
    size_t held[CLIENT_COUNT] = {0};
    Connection *at = NULL;
    for (size_t i = 0; i < COUNT_OF(IN_TRANSIT); i++) {
        TAILQ_FOREACH (at, &all->timers[IN_TRANSIT[i]], link) {
            held[at->request.client] += at->request.account.used_bytes;
        }
    }
    const uint64_t now = now_ns();
    Connection *victim = NULL;
    for (size_t i = 0; i < COUNT_OF(IN_TRANSIT); i++) {
        TAILQ_FOREACH (at, &all->timers[IN_TRANSIT[i]], link) {
            const Request *request = &at->request;
            if (now - at->since_ns < STALLED_MS * NS_PER_MS) {
                break;
            }
            const bool holds_more =
                request->account.budget == &service->budget &&
                request->account.used_bytes > (victim ? victim->request.account.used_bytes : 0);
            const bool is_hog = request->client != client &&
                                held[request->client] > service->budget.limit_bytes / 2;
            victim = holds_more && (is_hog || connection_is_stalled(at, now)) ? at : victim;
        }
    }
    if (victim) {
        connections_evict(all, victim);
    }
    return victim != NULL;
}
