/* Covers every row that has a hole, or every such column, whichever are fewer. Wrong: mixing the
 * two can take fewer boards. */
#include "smaller_side.h"
