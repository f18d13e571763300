#include "editor/new-map/making.h"

OddMaking odd_making(const OddRecipe *recipe, const char *seed)
{
    return (OddMaking){odd_recipe_copy(recipe), g_strdup(seed)};
}

void odd_making_clear(OddMaking *making)
{
    g_clear_pointer(&making->recipe, odd_recipe_free);
    g_clear_pointer(&making->seed, g_free);
    g_clear_pointer(&making->report, g_free);
    g_clear_object(&making->document);
}

static void report(guint done, guint total, void *work)
{
    odd_work_report(work, done / (double)total);
}

bool odd_making_run(void *data, OddWork *work, GError **error)
{
    OddMaking *making = data;
    OddGenerateControl control = {
        .cancellable = odd_work_cancellable(work), .progress = report, .data = work};
    making->document =
        making->recipe->place.paths
            ? odd_recipe_import(&making->recipe->place, &control, &making->report, error)
            : odd_recipe_make(making->recipe, making->seed, &control, error);
    return making->document && !g_cancellable_set_error_if_cancelled(control.cancellable, error);
}
