#include "editor/document/stage.h"

#include "shared/base/temporary.h"

#ifdef __linux__
#include <signal.h>
#include <sys/prctl.h>
#endif

struct OddStage {
    char *folder, *pack;
};

static const struct {
    const char *name;
    const char *built; /* its folder in a build tree, from the editor's */
} programs[] = {
    [ODD_PROGRAM_PLAY] = {"oddtown-play", "../runtime/play"},
    [ODD_PROGRAM_SIM] = {"oddtown-sim", "../runtime/sim"},
};

OddStage *odd_stage_new(GError **error)
{
    char *folder = odd_temporary_folder_new(error);
    if (!folder)
        return NULL;
    OddStage *stage = g_atomic_rc_box_new(OddStage);
    *stage = (OddStage){folder, g_build_filename(folder, "stage" ODD_PACK_ENDING, NULL)};
    return stage;
}

OddStage *odd_stage_ref(OddStage *stage)
{
    return g_atomic_rc_box_acquire(stage);
}

char *odd_stage_path(const OddStage *stage, const char *name)
{
    return g_build_filename(stage->folder, name, NULL);
}

static void clear(void *data)
{
    OddStage *stage = data;
    odd_temporary_remove(stage->folder);
    g_free(stage->pack);
    g_free(stage->folder);
}

void odd_stage_unref(OddStage *stage)
{
    g_atomic_rc_box_release_full(stage, clear);
}

bool odd_stage_set(OddStage *stage, const OddSnapshot *snapshot, GError **error)
{
    g_autoptr(OddPackBuilder) builder = odd_snapshot_pack(snapshot, error);
    return builder && odd_pack_builder_save(builder, stage->pack, error);
}

static char *find_program(OddProgram program, GError **error)
{
    g_autofree char *own = g_file_read_link("/proc/self/exe", error);
    if (!own)
        return NULL;
    g_autofree char *folder = g_path_get_dirname(own);
    g_autofree char *built =
        g_build_filename(folder, programs[program].built, programs[program].name, NULL);
    return g_file_test(built, G_FILE_TEST_IS_EXECUTABLE)
               ? g_steal_pointer(&built)
               : g_build_filename(folder, programs[program].name, NULL);
}

/* Runs in the child, which then ends with the editor, however that ends. */
static void tie_to_editor(void *unused)
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
}

GSubprocess *odd_program_run(OddProgram program, const char *file, const char *const *options,
                             GSubprocessFlags flags, GError **error)
{
    g_autofree char *path = find_program(program, error);
    if (!path)
        return NULL;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, path, file, NULL);
    g_strv_builder_addv(builder, (const char **)options);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(flags);
    g_subprocess_launcher_set_child_setup(launcher, tie_to_editor, NULL, NULL);
    return g_subprocess_launcher_spawnv(launcher, (const char *const *)arguments, error);
}

GSubprocess *odd_stage_run(const OddStage *stage, OddProgram program, const char *const *options,
                           GSubprocessFlags flags, GError **error)
{
    return odd_program_run(program, stage->pack, options, flags, error);
}
