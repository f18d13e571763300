#include "editor/new-map/recipe.h"

#include "editor/document/lanes/lane-document.h"
#include "editor/document/town/town-document.h"
#include "generator/import/import.h"
#include "generator/lanes/generate.h"
#include "shared/base/i18n.h"
#include "shared/base/parse.h"

OddRecipe *odd_recipe_copy(const OddRecipe *recipe)
{
    OddRecipe *copy = g_memdup2(recipe, sizeof *recipe);
    if (recipe->town.graph)
        copy->town.graph = odd_graph_copy(recipe->town.graph);
    if (recipe->town.style)
        copy->town.style = odd_style_ref(recipe->town.style);
    if (recipe->place.options.style)
        copy->place.options.style = odd_style_ref(recipe->place.options.style);
    copy->place.paths = (const char *const *)g_strdupv((char **)recipe->place.paths);
    copy->name = g_strdup(recipe->name);
    copy->empty_lanes.tileset = g_strdup(recipe->empty_lanes.tileset);
    return copy;
}

void odd_recipe_free(OddRecipe *recipe)
{
    odd_graph_free((OddGraph *)recipe->town.graph);
    if (recipe->town.style)
        odd_style_unref((OddStyle *)recipe->town.style);
    if (recipe->place.options.style)
        odd_style_unref((OddStyle *)recipe->place.options.style);
    g_strfreev((char **)recipe->place.paths);
    g_free((char *)recipe->name);
    g_free((char *)recipe->empty_lanes.tileset);
    g_free(recipe);
}

bool odd_recipe_check(const OddRecipe *recipe, GError **error)
{
    return recipe->kind == ODD_MAP_TOWN
               ? odd_town_options_check(&recipe->town, error)
               : recipe->empty_lanes.size[0] || odd_lane_options_check(&recipe->lanes, error);
}

static void rename_town(OddTown *town, const char *name)
{
    g_autofree char *tidy = g_strstrip(g_strdup(name));
    if (*tidy) {
        g_free(town->name);
        town->name = g_steal_pointer(&tidy);
    }
}

OddDocument *odd_recipe_make(const OddRecipe *recipe, const char *seed,
                             const OddGenerateControl *control, GError **error)
{
    OddDocument *document = NULL;
    if (recipe->kind == ODD_MAP_TOWN) {
        OddTown *town = odd_town_generate(odd_parse_seed(seed), &recipe->town, control, error);
        if (town && recipe->name)
            rename_town(town, recipe->name);
        document = town ? odd_town_document_new(town, NULL, town->name) : NULL;
    } else if (recipe->empty_lanes.size[0]) {
        OddTmx *map = odd_lane_map_new_empty(&recipe->empty_lanes, error);
        document = map ? odd_lane_document_new(map, NULL, _("New Lane Map")) : NULL;
    } else {
        OddTmx *map = odd_lane_map_generate(odd_parse_seed(seed), &recipe->lanes, error);
        /* Translators: the name of a new lane map, from its seed. */
        g_autofree char *name = g_strdup_printf(_("Lanes %s"), seed);
        document = map ? odd_lane_document_new(map, NULL, name) : NULL;
    }
    if (document)
        odd_document_mark_saved(document, ODD_NO_REVISION, NULL);
    return document;
}

OddDocument *odd_recipe_import(const OddPlaceRecipe *recipe, const OddGenerateControl *control,
                               char **report, GError **error)
{
    guint changes[ODD_N_CHANGES];
    OddTown *town = odd_town_import_files(recipe->paths, recipe->has_box ? &recipe->box : NULL,
                                          &recipe->options, control, changes, error);
    if (!town)
        return NULL;
    *report = odd_import_describe_changes(changes);
    OddDocument *document = odd_town_document_new(town, NULL, town->name);
    odd_document_mark_saved(document, ODD_NO_REVISION, NULL);
    return document;
}

char *odd_seed_after(const char *first, guint places)
{
    guint64 number;
    if (places == 0)
        return g_strdup(first);
    if (g_ascii_string_to_unsigned(first, 10, 0, G_MAXUINT64, &number, NULL))
        return g_strdup_printf("%" G_GUINT64_FORMAT, number + places);
    return g_strdup_printf("%s %u", first, places + 1);
}
