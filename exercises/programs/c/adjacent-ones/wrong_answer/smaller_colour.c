/* Flips every 1 of the rarer chessboard colour, leaving out lone 1s. Wrong: different parts of
 * the grid may call for different colours. */
#include "smaller_side.h"
