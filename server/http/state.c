#include "server/http/state.h"

#define TO(state) (1U << STATE_##state)

/* A request or its connection may end in any state in which it is not suspended. */
#define OR_END (TO(IDLE) | TO(ENDED))

static const struct {
    Timer timer;
    unsigned next;
} STATES[STATE_COUNT] = {
    [STATE_IDLE] = {TIMER_IDLE, TO(HEAD) | TO(LINGERING) | TO(ENDED)},
    [STATE_HEAD] = {TIMER_RECEIVE, TO(BODY) | TO(DISCARDING) | TO(SENDING) | OR_END},
    [STATE_BODY] = {TIMER_RECEIVE, TO(RECEIVED) | TO(HELD) | TO(DISCARDING) | TO(SENDING) | OR_END},
    [STATE_HELD] = {TIMER_HOLD, TO(BODY) | TO(SENDING)},
    [STATE_DISCARDING] = {TIMER_RECEIVE, TO(SENDING) | OR_END},
    [STATE_RECEIVED] = {TIMER_RECEIVE, TO(SOLVING) | OR_END},
    [STATE_SOLVING] = {TIMER_SOLVE, TO(SOLVED)},
    [STATE_SOLVED] = {TIMER_SEND, TO(SENDING) | OR_END},
    [STATE_SENDING] = {TIMER_SEND, OR_END},
    [STATE_LINGERING] = {TIMER_LINGER, TO(ENDED)},
    [STATE_ENDED] = {TIMER_NONE, 0},
};

Timer state_timer(State state) {
    return STATES[state].timer;
}

bool state_may_follow(State state, State next) {
    return STATES[state].next >> next & 1;
}
