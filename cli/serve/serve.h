/* The server, and the commands that take its settings. */
#pragma once

/* Returns the exit status. */
int serve_main(int argc, char **argv);
