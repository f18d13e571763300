/* What the tests of a town's commands share. */
#pragma once

#include "editor/document/town/town-draft.h"
#include "shared/town/fields.h"
#include "tests/support/environment.h"

/* A draft of the town, which it takes, in its first quarter. */
OddTownDraft *test_draft(OddTown *town);

/* Of a generated town of two quarters. `side` is in metres, or 0 for random sizes. */
OddTownDraft *test_generated_draft(guint64 seed, int side);

OddAnyObject *test_find(OddTownDraft *draft, OddList list, OddId id);
void test_select(OddTownDraft *draft, OddList list, OddId id);

/* The row of that key in a list's table. */
const OddField *test_field(OddList list, const char *key);

/* Both stop the test with the reason. */
void test_assert_sound(const OddTown *town);
void test_assert_reads_again(const OddTown *town);

/* The command is written with `&error`. */
#define assert_done(command)                                                                       \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autoptr(GError) error = NULL;                                                            \
        bool done = (command);                                                                     \
        g_assert_no_error(error);                                                                  \
        g_assert_true(done);                                                                       \
    }                                                                                              \
    G_STMT_END

#define assert_refused(command, reason)                                                            \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autoptr(GError) error = NULL;                                                            \
        g_assert_false(command);                                                                   \
        assert_contains(error->message, reason);                                                   \
    }                                                                                              \
    G_STMT_END
