#include "library/town.h"

#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/town/fields.h"
#include "shared/town/town-file.h"

static OddtownQuarter describe_quarter(const OddTown *model, const OddQuarter *quarter)
{
    return (OddtownQuarter){
        .id = quarter->id,
        .name = quarter->name,
        .properties = quarter->extras.properties,
        .style = odd_town_quarter_style(model, quarter)->name,
        .size = odd_public_point(odd_point_metres(quarter->size)),
        .n_gates = quarter->gates->len,
        .n_streets = quarter->streets->len,
        .n_solids = quarter->solids->len,
        .n_areas = quarter->areas->len,
        .n_items = quarter->items->len,
        .n_nodes = quarter->nodes->len,
        .n_edges = quarter->edges->len,
        .pattern = odd_pattern_name(MAX(quarter->pattern, ODD_PATTERN_RING_ROAD)),
        .has_origin = quarter->has_origin,
        .latitude = quarter->origin[0],
        .longitude = quarter->origin[1],
    };
}

static GArray *describe_links(const OddTown *model)
{
    GArray *links = g_array_sized_new(false, false, sizeof(OddtownLink), model->links->len);
    ODD_EACH (const OddLink, link, model->links) {
        OddtownLink described = {
            .id = link->id,
            .properties = link->extras.properties,
            .quarters = {link->a.quarter, link->b.quarter},
            .gates = {link->a.gate, link->b.gate},
            .mirror = link->mirror,
        };
        g_array_append_val(links, described);
    }
    return links;
}

OddtownTown *odd_public_town_new(OddTown *model, char *notes)
{
    g_autofree char *taken = notes;
    if (!model)
        return NULL;
    OddtownTown *town = g_new(OddtownTown, 1);
    *town = (OddtownTown){
        .model = model,
        .atlas = odd_atlas_new(model),
        .info = {.name = model->name,
                 .properties = model->extras.properties,
                 .blue_start = model->starts.quarters[ODD_BLUE],
                 .yellow_start = model->starts.quarters[ODD_YELLOW],
                 .n_quarters = model->quarters->len,
                 .n_links = model->links->len,
                 .credit = model->credit,
                 .notes = g_utf8_make_valid(taken ? taken : "", -1)},
        .quarters = g_new0(OddPublicQuarter, model->quarters->len),
        .links = describe_links(model),
    };
    for (guint i = 0; i < model->quarters->len; i++)
        town->quarters[i].quarter = describe_quarter(model, odd_town_quarter(model, i));
    return town;
}

OddtownTown *oddtown_town_load(const char *path, OddtownError **error)
{
    GError *cause = NULL;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    OddTown *model = odd_town_load(path, warnings, &cause);
    odd_public_error(error, cause);
    return odd_public_town_new(model, odd_public_lines(warnings));
}

bool oddtown_town_save(const OddtownTown *town, const char *path, OddtownError **error)
{
    if (town->info.n_quarters < ODD_MIN_QUARTERS) {
        odd_public_fail(error, ODDTOWN_ERROR_ARGUMENT,
                        _("%s was not written: a town file holds at least %d quarters"), path,
                        ODD_MIN_QUARTERS);
        return false;
    }
    GError *cause = NULL;
    bool saved = odd_town_save(town->model, path, &cause);
    odd_public_error(error, cause);
    return saved;
}

char *oddtown_town_json(const OddtownTown *town)
{
    g_autoptr(GBytes) text = odd_town_write(town->model);
    return g_strndup(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
}

void oddtown_text_free(char *text)
{
    g_free(text);
}

void oddtown_town_free(OddtownTown *town)
{
    if (!town)
        return;
    for (size_t i = 0; i < town->info.n_quarters; i++) {
        for (OddList list = 0; list < ODD_N_LISTS; list++)
            g_clear_pointer(&town->quarters[i].lists[list], g_array_unref);
        g_clear_pointer(&town->quarters[i].obstacles, odd_obstacles_free);
    }
    g_free(town->quarters);
    g_free((char *)town->info.notes);
    g_array_unref(town->links);
    odd_router_free(town->router);
    odd_atlas_free(town->atlas);
    odd_town_free(town->model);
    g_free(town);
}

const OddtownTownInfo *oddtown_town_info(const OddtownTown *town)
{
    return &town->info;
}

const OddtownQuarter *oddtown_town_quarter(const OddtownTown *town, size_t index)
{
    return index < town->info.n_quarters ? &town->quarters[index].quarter : NULL;
}

const OddtownLink *oddtown_town_link(const OddtownTown *town, size_t index)
{
    return odd_public_element(town->links, index);
}

const OddtownQuarter *oddtown_town_find_quarter(const OddtownTown *town, int32_t quarter)
{
    int index = odd_atlas_find_quarter(town->atlas, quarter);
    return index < 0 ? NULL : oddtown_town_quarter(town, index);
}

static bool find_quarter(const OddtownTown *town, OddId id, int *index, GError **error)
{
    *index = odd_atlas_find_quarter(town->atlas, id);
    return *index >= 0 || odd_fail(error, ODD_ERROR_USAGE, _("There is no quarter %d"), id);
}

int odd_public_require_quarter(const OddtownTown *town, OddId id, OddtownError **error)
{
    int index;
    GError *cause = NULL;
    find_quarter(town, id, &index, &cause);
    odd_public_error(error, cause);
    return index;
}

bool odd_public_quarter_option(const OddtownTown *town, OddId id, int *index, GError **error)
{
    *index = -1;
    return id == 0 || find_quarter(town, id, index, error);
}
