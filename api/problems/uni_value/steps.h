/* The textbook solution of uni-value, told step by step. */
#pragma once

#include "api/base/call.h"
#include "solvers/uni_value/uni_value.h"

/* Writes two cells that can never meet, or none if all can. */
void put_uni_value_witness(Buffer *out, const char *key, const UniValueInstance *instance,
                           const UniValueSolution *solution);

/* For a grid of at most MAX_CELLS_FOR_STEPS whose answer is in range. */
bool put_uni_value_steps(Call *call, const UniValueInstance *instance,
                         const UniValueSolution *solution);

Phrase uni_value_why_impossible(const UniValueInstance *instance, const UniValueSolution *solution);
