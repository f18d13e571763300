#include "generator/import/import.h"

#include "generator/import/district.h"
#include "generator/import/openings.h"
#include "generator/osm/extract.h"
#include "generator/town/fair-start.h"
#include "generator/town/plots.h"
#include "generator/town/starts.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/town/check.h"

#define CREDIT                                                                                     \
    "Map data © OpenStreetMap contributors, under the Open Database License (ODbL): "             \
    "openstreetmap.org/copyright"

enum {
    SCHEMATIC_GAP = 200 /* between places, in the drawing of the town graph */
};

static void record_options(OddTown *town, const OddImportOptions *options)
{
    OddTownOptions record = odd_town_options_default();
    record.quarters = (int)town->quarters->len;
    record.topology = options->topology;
    record.mirrors = options->mirrors;
    record.style = options->style;
    record.pattern = ODD_PATTERN_IMPORTED;
    memcpy(record.quarter_size, options->quarter_size, sizeof record.quarter_size);
    town->generator = (OddOrigin){ODD_GENERATOR_VERSION, options->seed,
                                  .options = odd_town_options_write(&record)};
}

/* Nothing would warn of a mirror in a bare opening, so each gets an arch. */
static void add_mirrors(OddTown *town, const OddImportOptions *options)
{
    odd_town_toggle_mirrors(town, options->mirrors, options->seed);
    ODD_EACH (const OddLink, link, town->links)
        if (link->mirror)
            odd_gate_at(town, link->a)->is_bare = odd_gate_at(town, link->b)->is_bare = false;
}

static void choose_starts(OddTown *town, guint64 seed, guint jobs)
{
    g_autoptr(OddGraph) graph = odd_graph_new(town->quarters->len);
    ODD_EACH (const OddLink, link, town->links)
        odd_graph_add_link(graph, link->a.quarter - 1, link->b.quarter - 1, link->mirror);
    g_autoptr(OddAdjacency) adjacency = odd_adjacency_new(graph);
    g_autoptr(OddRouter) router = odd_router_new(town, NULL);
    odd_town_choose_starts(town, router, adjacency, seed, jobs);
    odd_town_even_starts(town, router, (bool[]){true, true});
}

static bool check_count(guint count, GError **error)
{
    return count <= ODD_MAX_QUARTERS ||
           odd_fail(error, ODD_ERROR_LIMIT,
                    _("The town would have %u quarters, and the limit is %d. Ask for larger "
                      "quarters or a smaller area."),
                    count, ODD_MAX_QUARTERS);
}

/* Puts the junction's link last. */
static bool find_junction(OddTown *district, const OddLink *junction, GError **error)
{
    ODD_EACH (OddLink, link, district->links) {
        if (link->a.quarter == junction->a.quarter && link->a.gate == junction->a.gate) {
            OddLink last = link_end[-1];
            link_end[-1] = *link;
            *link = last;
            return true;
        }
    }
    return odd_fail(error, ODD_ERROR_INVALID,
                    _("No street leaves %s, so it cannot be joined to the other places"),
                    district->name);
}

/* `taken` borrows the names that are in use. */
static void tell_apart(OddQuarter *quarter, GHashTable *taken)
{
    g_autofree char *name = g_strdup(quarter->name);
    for (guint number = 2; g_hash_table_contains(taken, quarter->name); number++) {
        g_free(quarter->name);
        quarter->name = g_strdup_printf("%s %u", name, number);
    }
    g_hash_table_add(taken, quarter->name);
}

/* The junctions of the two, which are their last links, swap ends, so that places form a ring. */
static void annex(OddTown *town, OddTown *district)
{
    OddId shift = (OddId)town->quarters->len;
    int east = 0;
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < town->quarters->len; i++) {
        east = MAX(east, odd_town_quarter(town, i)->schematic.x);
        g_hash_table_add(taken, odd_town_quarter(town, i)->name);
    }
    for (guint i = 0; i < district->quarters->len; i++) {
        OddQuarter *quarter = odd_town_edit_quarter(district, i);
        quarter->id += shift;
        tell_apart(quarter, taken);
        quarter->schematic.x += east + SCHEMATIC_GAP;
        g_ptr_array_add(town->quarters, odd_quarter_ref(quarter));
    }
    guint own = town->links->len - 1;
    ODD_EACH (const OddLink, link, district->links)
        odd_town_add_link(town, (OddLinkEnd){link->a.quarter + shift, link->a.gate},
                          (OddLinkEnd){link->b.quarter + shift, link->b.gate}, link->mirror);
    OddLink *links = (void *)town->links->data;
    OddLinkEnd home = links[own].b;
    links[own].b = links[town->links->len - 1].b;
    links[town->links->len - 1].b = home;
    g_autofree char *name = town->name;
    town->name = g_strdup_printf("%s, %s", name, district->name);
}

static OddTown *import_districts(const OddRealPlace *first, const OddImportOptions *options,
                                 double shift, const OddGenerateControl *control,
                                 guint changes[ODD_N_CHANGES], GError **error)
{
    if (!first->next)
        return odd_district_import(first, options, shift, control, NULL, changes, error);
    g_autoptr(OddTown) town = NULL;
    for (const OddRealPlace *place = first; place; place = place->next) {
        OddLink junction = {0};
        g_autoptr(OddTown) district =
            odd_district_import(place, options, shift, control, &junction, changes, error);
        if (!district || !find_junction(district, &junction, error))
            return NULL;
        if (town)
            annex(town, district);
        else
            town = g_steal_pointer(&district);
    }
    return g_steal_pointer(&town);
}

static OddTown *import_sound(const OddRealPlace *place, const OddImportOptions *options,
                             double shift, const OddGenerateControl *control,
                             guint changes[ODD_N_CHANGES], GError **error)
{
    memset(changes, 0, ODD_N_CHANGES * sizeof *changes);
    g_autoptr(OddTown) town = import_districts(place, options, shift, control, changes, error);
    if (!town)
        return NULL;
    for (guint i = 0; i < town->links->len; i++)
        g_array_index(town->links, OddLink, i).id = (OddId)i + 1;
    add_mirrors(town, options);
    record_options(town, options);
    town->credit = g_strdup(CREDIT);
    town->starts.quarters[ODD_BLUE] = 1;
    town->starts.quarters[ODD_YELLOW] = 2;
    return odd_town_require_sound(town, town->name, error) ? g_steal_pointer(&town) : NULL;
}

OddTown *odd_town_import(const OddRealPlace *place, const OddImportOptions *options,
                         const OddGenerateControl *control, guint changes[ODD_N_CHANGES],
                         GError **error)
{
    /* A cut may fall so badly that the town is not sound. It is then cut elsewhere. */
    static const double shifts[] = {0, 0.7, -3.1, 7.3};
    if (!odd_import_options_check(options, error))
        return NULL;
    guint count = 0;
    for (const OddRealPlace *each = place; each; each = each->next)
        count += odd_import_count_quarters(each->size, options);
    if (!check_count(count, error))
        return NULL;
    for (size_t i = 0;; i++) {
        g_autoptr(GError) problem = NULL;
        OddTown *town = import_sound(place, options, shifts[i], control, changes, &problem);
        if (town) {
            choose_starts(town, options->seed, control->jobs);
            return town;
        }
        if (i + 1 == G_N_ELEMENTS(shifts) ||
            !g_error_matches(problem, ODD_ERROR, ODD_ERROR_UNSOUND)) {
            g_propagate_error(error, g_steal_pointer(&problem));
            return NULL;
        }
    }
}

OddTown *odd_town_import_files(const char *const *paths, const OddGeoBox *box,
                               const OddImportOptions *options, const OddGenerateControl *control,
                               guint changes[ODD_N_CHANGES], GError **error)
{
    g_autoptr(OddRealPlace) place =
        odd_import_options_check(options, error)
            ? odd_real_place_load(paths, box, control->cancellable, error)
            : NULL;
    return place ? odd_town_import(place, options, control, changes, error) : NULL;
}
