/* Runs Oddtown's other programs on a snapshot. A stage is a temporary pack that holds the snapshot
 * with its rules, and is removed with the last reference. Threads may share one. */
#pragma once

#include "editor/document/snapshot.h"

#include <gio/gio.h>

typedef enum {
    ODD_PROGRAM_PLAY,
    ODD_PROGRAM_SIM,
} OddProgram;

typedef struct OddStage OddStage;

OddStage *odd_stage_new(GError **error);
OddStage *odd_stage_ref(OddStage *stage);
void odd_stage_unref(OddStage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddStage, odd_stage_unref)

/* Atomic, and slow. An unsound map is refused with its problems, and the last one stays. */
bool odd_stage_set(OddStage *stage, const OddSnapshot *snapshot, GError **error);

/* The path for another file, which goes with the stage. To g_free(). */
char *odd_stage_path(const OddStage *stage, const char *name);

/* Starts the program that was built or installed with this one, on the stage's pack. `options` is
 * NULL-terminated. Keep the stage until the process has ended. It ends with the calling thread. */
GSubprocess *odd_stage_run(const OddStage *stage, OddProgram program, const char *const *options,
                           GSubprocessFlags flags, GError **error);

/* Likewise on any file. */
GSubprocess *odd_program_run(OddProgram program, const char *file, const char *const *options,
                             GSubprocessFlags flags, GError **error);
