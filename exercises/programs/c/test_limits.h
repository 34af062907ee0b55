/* An example, for the linters. A package gets its own, with the limits that were asked for. */
#define MAX_ROWS 300LL
#define MAX_COLS 300LL
#define MAX_CELLS 90000LL
#define MIN_VALUE (0LL)
#define MAX_VALUE (1LL)
