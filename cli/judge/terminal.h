/* The user's side of a long command: a line of progress, and the ways of asking it to stop. */
#pragma once

#include "cli/run/run.h"

/* From here on, Ctrl-C, SIGTERM, SIGHUP and a broken pipe only ask for a stop, so that there is
 * time to clean up. */
void terminal_open(void);

/* If a stop was asked for, this ends the process by that signal. */
void terminal_close(void);

bool terminal_wants_stop(void);

/* Keeps the line of progress fresh, and cancels a run when a stop is asked for. */
Watcher *terminal_watcher(void);

/* Says what is being done, if stderr is a terminal. The line must go before anything is printed. */
void terminal_show(Phrase activity);
void terminal_hide(void);

/* Whether stdout may have colours. */
bool terminal_has_colour(void);
