/* `gridsolve judge`: runs the user's own program on a problem's tests. */
#pragma once

/* Returns the exit status. */
int judge_main(int argc, char **argv);
