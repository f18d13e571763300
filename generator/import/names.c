#include "generator/import/names.h"

#include "generator/town/names.h"
#include "shared/town/shape.h"

/* What a name is worth, against a square metre of the street that bears it. */
#define LABEL_MERIT 1e6
#define PROMINENCE_MERIT 400.0
#define SQUARE_MERIT 1.0 /* for each square metre of it in the cell */
#define PARK_MERIT 0.3
#define FARTHEST_LABEL 3000.0 /* from the middle of a town that it names */

enum {
    LONG_NAME = 28 /* in characters; a longer one is a last resort */
};

typedef struct {
    const char *name; /* interned */
    guint cell;
    double merit;
} Candidate;

/* The candidates of one cell are at the end of the list. */
static void offer(GArray *candidates, guint cell, const char *name, double merit)
{
    if (!name)
        return;
    merit *= g_utf8_strlen(name, -1) > LONG_NAME ? 0.05 : 1;
    Candidate *all = (void *)candidates->data;
    for (guint i = candidates->len; i > 0 && all[i - 1].cell == cell; i--) {
        if (all[i - 1].name == name) {
            all[i - 1].merit += merit;
            return;
        }
    }
    g_array_append_vals(candidates, &(Candidate){name, cell, merit}, 1);
}

static OddVec first_point(const OddPolygon *polygon)
{
    return g_array_index(polygon->points, OddVec, 0);
}

static void offer_areas(GArray *candidates, const GArray *cells, guint index,
                        const OddRealPlace *place)
{
    OddBounds cell = odd_cell(cells, index)->bounds;
    ODD_EACH (const OddPlaceArea, area, place->areas) {
        /* A car park is mostly named after a shop. */
        if (!area->source.name || area->surface == ODD_SURFACE_ASPHALT)
            continue;
        OddBounds own = odd_polygon_bounds(area->ground);
        if (!odd_bounds_meet(own, cell))
            continue;
        double share =
            (MIN(own.max.x, cell.max.x) - MAX(own.min.x, cell.min.x)) / (own.max.x - own.min.x) *
            (MIN(own.max.y, cell.max.y) - MAX(own.min.y, cell.min.y)) / (own.max.y - own.min.y);
        offer(candidates, index, area->source.name,
              share * odd_polygon_area(area->ground) *
                  (area->kind == ODD_AREA_PLAZA ? SQUARE_MERIT : PARK_MERIT));
    }
}

static void offer_all(GArray *candidates, const GArray *cells, guint index,
                      const OddRealPlace *place)
{
    const OddCell *cell = odd_cell(cells, index);
    ODD_EACH (const OddPlaceLabel, label, place->labels)
        if (!label->is_settlement && odd_bounds_hold(cell->bounds, label->at))
            offer(candidates, index, label->source.name, LABEL_MERIT);
    ODD_EACH (const OddPlaceBuilding, building, place->buildings)
        if (building->prominence > 0 && odd_bounds_hold(cell->bounds, first_point(building->plan)))
            offer(candidates, index, building->source.name,
                  PROMINENCE_MERIT * sqrt(building->prominence));
    offer_areas(candidates, cells, index, place);
    ODD_EACH (const OddStreet, street, cell->bare->streets)
        offer(candidates, index, street->name,
              odd_street_length(street) * odd_metres(street->width));
}

static int best_first(const void *a, const void *b)
{
    return ODD_COMPARE(((const Candidate *)b)->merit, ((const Candidate *)a)->merit);
}

static OddVec middle_of(const GArray *cells, guint index)
{
    return odd_vec_lerp(odd_cell(cells, index)->bounds.min, odd_cell(cells, index)->bounds.max,
                        0.5);
}

/* Such as "Mill Lane North", after the nearest cell that has a name of its own. */
static char *borrow_name(const GArray *cells, guint index, const char *const *own,
                         GHashTable *taken)
{
    static const char *const directions[] = {"North", "East", "South", "West"};
    const char *lender = NULL;
    OddVec way = {INFINITY, INFINITY};
    for (guint i = 0; i < cells->len; i++) {
        OddVec other = odd_vec_sub(middle_of(cells, index), middle_of(cells, i));
        if (own[i] && odd_vec_dot(other, other) < odd_vec_dot(way, way)) {
            way = other;
            lender = own[i];
        }
    }
    const char *direction = directions[lround(odd_azimuth(way) / 90) % 4];
    char *name = g_strdup_printf("%s %s", lender, direction);
    for (guint number = 2; g_hash_table_contains(taken, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s %s %u", lender, direction, number);
    }
    return name;
}

static const char *find_label(const OddRealPlace *place, bool is_settlement, double range)
{
    const char *name = NULL;
    ODD_EACH (const OddPlaceLabel, label, place->labels) {
        double distance = odd_vec_distance(label->at, odd_vec_scale(place->size, 0.5));
        if (label->is_settlement == is_settlement && distance < range) {
            range = distance;
            name = label->source.name;
        }
    }
    return name;
}

/* "West Village" of west-village.osm.pbf. NULL for a file such as map.osm, whose name tells
 * nothing. */
static char *name_after_file(const char *path)
{
    static const char *const idle_words[] = {"map",    "export", "extract", "data", "interpreter",
                                             "planet", "latest", "area",    "osm",  NULL};
    g_autofree char *base = g_filename_display_basename(path);
    g_auto(GStrv) words = g_regex_split_simple("\\..*|[^\\pL\\pM’']+", base, G_REGEX_DOTALL, 0);
    g_autoptr(GString) name = g_string_new(NULL);
    for (char **word = words; *word; word++) {
        if (!**word || g_strv_contains(idle_words, *word))
            continue;
        g_string_append(name, name->len > 0 ? " " : "");
        g_string_append_unichar(name, g_unichar_totitle(g_utf8_get_char(*word)));
        g_string_append(name, g_utf8_next_char(*word));
    }
    return name->len > 0 ? g_strdup(name->str) : NULL;
}

static char *name_town(const OddRealPlace *place, const OddImportOptions *options,
                       const GArray *candidates)
{
    double within = MAX(place->size.x, place->size.y) / 2;
    g_autofree char *file = place->path ? name_after_file(place->path) : NULL;
    const char *names[] = {
        find_label(place, true, within),
        file,
        find_label(place, false, within),
        find_label(place, true, FARTHEST_LABEL),
        candidates->len > 0 ? g_array_index(candidates, Candidate, 0).name : NULL,
    };
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i])
            return g_strdup(names[i]);
    return odd_name_town(options->seed);
}

void odd_town_name_after_place(OddTown *town, const GArray *cells, const OddRealPlace *place,
                               const OddImportOptions *options)
{
    g_autoptr(GArray) candidates = g_array_new(false, false, sizeof(Candidate));
    for (guint i = 0; i < cells->len; i++)
        offer_all(candidates, cells, i, place);
    g_array_sort(candidates, best_first);
    g_autofree const char **own = g_new0(const char *, cells->len);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    ODD_EACH (const Candidate, candidate, candidates)
        if (!own[candidate->cell] && g_hash_table_add(taken, (char *)candidate->name))
            own[candidate->cell] = candidate->name;

    g_auto(GStrv) invented =
        candidates->len == 0 ? odd_name_quarters(options->seed, cells->len) : NULL;
    for (guint i = 0; i < cells->len; i++) {
        OddQuarter *quarter = odd_town_edit_quarter(town, i);
        g_free(quarter->name);
        quarter->name = invented ? g_strdup(invented[i])
                        : own[i] ? g_strdup(own[i])
                                 : borrow_name(cells, i, own, taken);
        g_hash_table_add(taken, quarter->name);
    }
    g_free(town->name);
    town->name = name_town(place, options, candidates);
}
