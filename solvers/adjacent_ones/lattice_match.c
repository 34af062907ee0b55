/* Maximum matching on the board, by push-relabel. */
#include "solvers/adjacent_ones/lattice.h"

#define FAR UINT32_C(0x7fffffff)

bool lattice_match_board(Context *context, Lattice *lattice) {
    uint8_t *board = lattice->board;
    const uint32_t *step = lattice->step;
    uint32_t size = lattice->board_size;
    uint32_t room = lattice->graph.vertex_count / 2 + 2;
    Mark scratch = context_mark(context);
    uint32_t *label = context_alloc(context, size / 2 + 1, sizeof *label);
    uint32_t *queue = context_alloc(context, room, sizeof *queue);
    uint32_t *active = context_alloc(context, room, sizeof *active);
    if (!label || !queue || !active) {
        return false;
    }
    uint32_t pairs = 0;
    uint32_t count = 0;
    for (uint32_t at = 0; at + 1 < size; at++) {
        if (board[at] == UNPAIRED && board[at + 1] == UNPAIRED) {
            board[at] = TO_RIGHT;
            board[at + 1] = TO_LEFT;
            pairs++;
        }
        if (board[at] == UNPAIRED && at % 2 == 0) {
            active[count++] = at;
        }
    }
    while (count > 0) {
        uint32_t tail = 0;
        for (uint32_t at = 1; at < size; at += 2) {
            label[at / 2] = board[at] == UNPAIRED ? 0 : FAR;
            if (board[at] == UNPAIRED) {
                queue[tail++] = at;
            }
        }
        for (uint32_t head = 0; head < tail; head++) {
            for (int d = 0; d < 4; d++) {
                uint32_t near = queue[head] + step[d];
                if (board[near] < UNPAIRED && label[(near + step[board[near]]) / 2] == FAR) {
                    queue[tail] = near + step[board[near]];
                    label[queue[tail++] / 2] = label[queue[head] / 2] + 1;
                }
            }
        }
        for (uint32_t pushes = 0; count > 0 && pushes < room;) {
            uint32_t kept = 0;
            for (uint32_t i = 0; i < count; i++) {
                uint32_t best = FAR, second = FAR, way = 0;
                for (uint32_t d = 0; d < 4; d++) {
                    uint32_t here = label[(active[i] + step[d]) / 2];
                    second = min_u32(second, max_u32(best, here));
                    way = here < best ? d : way;
                    best = min_u32(best, here);
                }
                if (best == FAR) {
                    continue;
                }
                uint32_t taken = active[i] + step[way];
                board[active[i]] = (uint8_t)way;
                if (board[taken] == UNPAIRED) {
                    pairs++;
                } else {
                    active[kept] = taken + step[board[taken]];
                    board[active[kept++]] = UNPAIRED;
                }
                board[taken] = (uint8_t)(way ^ 1);
                label[taken / 2] = min_u32(second + 1, FAR);
            }
            pushes += count;
            if (!context_spend(context, count)) {
                return false;
            }
            count = kept;
        }
    }
    lattice->graph.matching_size = pairs;
    context_rewind(context, scratch);
    return true;
}
