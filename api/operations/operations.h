/* The table of operations. An operation's route, its name in --public and in a batch, its label in
 * the metrics and the lists in messages all follow from its row. */
#pragma once

#include "api/problems/problems.h"

typedef enum {
    OPERATION_SOLVE,
    OPERATION_CHECK,
    OPERATION_HINT,
    OPERATION_GENERATE,
    OPERATION_TESTS,
    OPERATION_CODE,
    OPERATION_BATCH,
    OPERATION_COUNT
} OperationId;

/* A set of operations has bit 1 << id for each. */
enum { ALL_OPERATIONS = (1 << OPERATION_COUNT) - 1 };

/* `instance` has been read if the operation takes one. */
typedef bool Handler(Call *call, const Instance *instance);

typedef void FieldAdder(Schema *schema, const Problem *problem);

struct Operation {
    const char *name;
    bool takes_problem; /* Then it may be an item of a batch too. */
    bool takes_instance, takes_solution;
    bool may_be_empty;       /* It needs no body. */
    const FieldSpec *fields; /* Beside the problem's. */
    FieldAdder *add_fields;  /* Those that only some problems have. May be NULL. */
    Handler *run;            /* Writes the members of the reply. */
    Handler *run_as_text;    /* Writes the whole reply for a person. NULL if there is only JSON. */
};

extern const Operation OPERATIONS[OPERATION_COUNT];

static inline OperationId operation_id(const Operation *operation) {
    return (OperationId)(operation - OPERATIONS);
}

/* The names of those that take a problem: "solve, check, …". */
Phrase operation_list(void);

/* Carrying a call out, in the order of these three: its schema is made, and once its fields have
 * been decoded its instance is read and its reply is written, as the member `key` if it has one. */
void operation_prepare(Call *call);
bool operation_read_instance(Call *call, Instance *instance);
bool operation_write_reply(Call *call, const Instance *instance, const char *key);
