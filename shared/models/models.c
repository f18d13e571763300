#include "shared/models/models.h"

#include "shared/base/file.h"
#include "shared/base/limits.h"
#include "shared/base/memory.h"
#include "shared/models/import.h"

/* The room that the built-in figures take, in metres. */
static const struct {
    double height, reach;
} figure_sizes[ODD_N_FIGURE_KINDS] = {
    [ODD_FIGURE_WALKER] = {1.78, 1},    [ODD_FIGURE_GUARD] = {1.78, 1},
    [ODD_FIGURE_LEADER] = {1.78, 1},    [ODD_FIGURE_FLAG] = {6.25, ODD_FIGURE_REACH},
    [ODD_FIGURE_GUN_BOX] = {0.32, 0.5}, [ODD_FIGURE_HEAL_BOX] = {0.5, 0.5},
};

typedef struct {
    OddWardrobe *wardrobe;
    const OddRuleSet *set;
    OddTextureLoader *textures;
    bool is_strict;
} Loading;

/* Not yet fitted. */
static OddSculpture *import(const Loading *loading, const char *name, OddModelUse use,
                            GError **error)
{
    guint most = use == ODD_MODEL_OF_LOOK ? ODD_MAX_LOOK_TRIANGLES : ODD_MAX_FIGURE_TRIANGLES;
    /* Each triangle may have two sides, and an array doubles as it grows. */
    if (!odd_memory_require((guint64)8 * most * sizeof(OddFacet), name, error))
        return NULL;
    g_autoptr(OddSculpture) sculpture = odd_sculpture_new();
    OddImport job = {sculpture, loading->textures, most, loading->is_strict};
    bool ok = odd_path_has_ending(name, ".obj") ? odd_import_obj(&job, loading->set, name, error)
                                                : odd_import_gltf(&job, loading->set, name, error);
    return ok ? g_steal_pointer(&sculpture) : NULL;
}

static bool load_look(const Loading *loading, const OddLookContent *look, GError **error)
{
    if (!look->file) {
        g_hash_table_insert(loading->wardrobe->aliases, (void *)look->name,
                            (void *)odd_look_names[look->model]);
        return true;
    }
    OddSculpture *sculpture = import(loading, look->file, ODD_MODEL_OF_LOOK, error);
    if (!sculpture)
        return false;
    odd_sculpture_fit_box(sculpture);
    g_hash_table_insert(loading->wardrobe->looks, (void *)look->name, sculpture);
    return true;
}

static bool load_gun(const Loading *loading, const OddGunContent *gun, GError **error)
{
    OddSculpture *sculpture = import(loading, gun->file, ODD_MODEL_OF_FIGURE, error);
    if (!sculpture)
        return false;
    odd_sculpture_fit_gun(sculpture, gun->length);
    g_hash_table_insert(loading->wardrobe->guns, (void *)gun->name, sculpture);
    return true;
}

static bool load_figure(const Loading *loading, const OddFigureContent *figure, GError **error)
{
    OddSculpture *sculpture = import(loading, figure->file, ODD_MODEL_OF_FIGURE, error);
    if (!sculpture)
        return false;
    odd_sculpture_fit_figure(sculpture, figure_sizes[figure->kind].height,
                             figure_sizes[figure->kind].reach);
    loading->wardrobe->figures[figure->kind] = sculpture;
    return true;
}

static OddWardrobe *load(const OddRuleSet *set, const OddContent *content, bool is_strict,
                         GError **error)
{
    g_autoptr(OddWardrobe) wardrobe = odd_wardrobe_new();
    g_autoptr(OddTextureLoader) textures = odd_texture_loader_new(wardrobe);
    Loading loading = {wardrobe, set, textures, is_strict};
    bool ok = true;
    for (guint i = 0; ok && i < content->n_looks; i++)
        ok = load_look(&loading, &content->looks[i], error);
    for (guint i = 0; ok && i < content->n_guns; i++)
        ok = !content->guns[i].file || load_gun(&loading, &content->guns[i], error);
    for (guint i = 0; ok && i < content->n_figures; i++)
        ok = load_figure(&loading, &content->figures[i], error);
    ok = ok && (is_strict ? odd_texture_loader_check(textures, error)
                          : odd_texture_loader_finish(textures, error));
    return ok ? g_steal_pointer(&wardrobe) : NULL;
}

OddWardrobe *odd_wardrobe_load(const OddRuleSet *set, const OddContent *content, GError **error)
{
    return load(set, content, false, error);
}

bool odd_wardrobe_check(const OddRuleSet *set, const OddContent *content, GError **error)
{
    g_autoptr(OddWardrobe) wardrobe = load(set, content, true, error);
    return wardrobe;
}

bool odd_model_loads(const OddRuleSet *set, const char *name, OddModelUse use)
{
    g_autoptr(OddWardrobe) wardrobe = odd_wardrobe_new();
    g_autoptr(OddTextureLoader) textures = odd_texture_loader_new(wardrobe);
    g_autoptr(OddSculpture) sculpture =
        import(&(Loading){wardrobe, set, textures}, name, use, NULL);
    return sculpture && odd_texture_loader_finish(textures, NULL);
}
