#include "editor/new-map/sketching.h"

#include "shared/base/i18n.h"

typedef struct {
    char **paths;
    OddGeoBox *view; /* or NULL */
    OddSketched *done;
    OddSketch *sketch;
} Sketching;

static bool run(void *data, OddWork *work, GError **error)
{
    Sketching *sketching = data;
    sketching->sketch = odd_sketch_load((const char *const *)sketching->paths, sketching->view,
                                        odd_work_cancellable(work), error);
    return sketching->sketch;
}

static void hand_over(void *owner, void *data, const GError *error)
{
    Sketching *sketching = data;
    sketching->done(owner, (const char *const *)sketching->paths,
                    g_steal_pointer(&sketching->sketch), error);
}

static void sketching_free(void *data)
{
    Sketching *sketching = data;
    g_strfreev(sketching->paths);
    g_free(sketching->view);
    g_clear_pointer(&sketching->sketch, odd_sketch_free);
    g_free(sketching);
}

void odd_sketching_start(void *owner, const char *const *paths, const OddGeoBox *view,
                         OddSketched *done, GCancellable **running)
{
    static const OddWorkType type = {run, hand_over, sketching_free};
    Sketching *sketching = g_new(Sketching, 1);
    *sketching = (Sketching){g_strdupv((char **)paths), g_memdup2(view, sizeof *view), done};
    g_cancellable_cancel(*running);
    g_set_object(running, odd_work_start(owner, _("Reading the Extract"), &type, sketching));
}
