/* `gridsolve package`: a suite as a Kattis problem package, in the legacy format. */
#pragma once

/* Returns the exit status. */
int package_main(int argc, char **argv);
