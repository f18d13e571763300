#include "shared/models/models.h"

#include "shared/base/limits.h"
#include "shared/models/import.h"

/* The room that the built-in figures take, in metres. */
static const struct {
    double height, reach;
} figure_sizes[ODD_N_FIGURE_KINDS] = {
    [ODD_FIGURE_WALKER] = {1.78, 1},    [ODD_FIGURE_GUARD] = {1.78, 1},
    [ODD_FIGURE_LEADER] = {1.78, 1},    [ODD_FIGURE_FLAG] = {6.25, ODD_FIGURE_REACH},
    [ODD_FIGURE_GUN_BOX] = {0.32, 0.5}, [ODD_FIGURE_HEAL_BOX] = {0.5, 0.5},
};

static bool load_look(OddWardrobe *wardrobe, const OddRuleSet *set, const OddLookContent *look,
                      GError **error)
{
    if (!look->file) {
        g_hash_table_insert(wardrobe->aliases, (void *)look->name,
                            (void *)odd_look_names[look->model]);
        return true;
    }
    OddSculpture *sculpture = odd_sculpture_import(set, look->file, ODD_MAX_LOOK_TRIANGLES, error);
    if (!sculpture)
        return false;
    odd_sculpture_fit_box(sculpture);
    g_hash_table_insert(wardrobe->looks, (void *)look->name, sculpture);
    return true;
}

static bool load_gun(OddWardrobe *wardrobe, const OddRuleSet *set, const OddGunContent *gun,
                     GError **error)
{
    OddSculpture *sculpture = odd_sculpture_import(set, gun->file, ODD_MAX_FIGURE_TRIANGLES, error);
    if (!sculpture)
        return false;
    odd_sculpture_fit_gun(sculpture, gun->length);
    g_hash_table_insert(wardrobe->guns, (void *)gun->name, sculpture);
    return true;
}

static bool load_figure(OddWardrobe *wardrobe, const OddRuleSet *set,
                        const OddFigureContent *figure, GError **error)
{
    OddSculpture *sculpture =
        odd_sculpture_import(set, figure->file, ODD_MAX_FIGURE_TRIANGLES, error);
    if (!sculpture)
        return false;
    odd_sculpture_fit_figure(sculpture, figure_sizes[figure->kind].height,
                             figure_sizes[figure->kind].reach);
    wardrobe->figures[figure->kind] = sculpture;
    return true;
}

OddWardrobe *odd_wardrobe_load(const OddRuleSet *set, const OddContent *content, GError **error)
{
    g_autoptr(OddWardrobe) wardrobe = odd_wardrobe_new();
    bool ok = true;
    for (guint i = 0; ok && i < content->n_looks; i++)
        ok = load_look(wardrobe, set, &content->looks[i], error);
    for (guint i = 0; ok && i < content->n_guns; i++)
        ok = !content->guns[i].file || load_gun(wardrobe, set, &content->guns[i], error);
    for (guint i = 0; ok && i < content->n_figures; i++)
        ok = load_figure(wardrobe, set, &content->figures[i], error);
    return ok ? g_steal_pointer(&wardrobe) : NULL;
}
