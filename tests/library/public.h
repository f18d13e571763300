/* What the tests of the public library share. */
#pragma once

#include "tests/support/environment.h"
#include "tests/support/program.h"

#include <oddtown.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddtownTown, oddtown_town_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddtownLaneMap, oddtown_lane_map_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddtownRoute, oddtown_route_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddtownMesh, oddtown_mesh_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddtownProblems, oddtown_problems_free)

#define assert_place(point, east, south)                                                           \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_assert_cmpfloat_with_epsilon((point).x, (east), 1e-9);                                   \
        g_assert_cmpfloat_with_epsilon((point).y, (south), 1e-9);                                  \
    }                                                                                              \
    G_STMT_END

static inline void assert_error(OddtownError **error, OddtownErrorCode code, const char *words)
{
    g_assert_nonnull(*error);
    assert_contains((*error)->message, words);
    g_assert_cmpint((*error)->code, ==, code);
    g_clear_pointer(error, oddtown_error_free);
}

/* That a town, which it takes, has the bytes that the command writes. */
static inline void assert_as_command(OddtownTown *town, const char *command)
{
    g_autofree char *line = g_strconcat(command, " -o a.town.json", NULL);
    g_free(program_output(line, 0, g_str_has_prefix(command, "import") ? "Imported" : NULL));
    g_autofree char *path = test_path("b.town.json");
    g_assert_nonnull(town);
    g_assert_true(oddtown_town_save(town, path, NULL));
    g_assert_true(files_equal("a.town.json", "b.town.json"));
    oddtown_town_free(town);
}
