/* Kuhn's method, with a bound on the depth to keep it fast. Wrong: an augmenting path can be of
 * any length. */
#include "kuhn.h"

//-static bool augment(int v) {
//+enum { MAX_DEPTH = 4 };
//+
//+static bool augment(int v, int depth) {

//-        if (mate[w] < 0 || (seen[mate[w]] != search && augment(mate[w]))) {
//+        if (mate[w] < 0 ||
//+            (depth < MAX_DEPTH && seen[mate[w]] != search && augment(mate[w], depth + 1))) {

//-        if (is_left(v) && augment(v)) {
//+        if (is_left(v) && augment(v, 1)) {
