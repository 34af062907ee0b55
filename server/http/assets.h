/* The page and the contract, which are compiled into the program. */
#pragma once

#include "exercises/asset.h"

/* Each is named by its path in the source tree. */
extern const Asset ASSETS[];
