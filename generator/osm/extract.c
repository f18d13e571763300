#include "generator/osm/extract.h"

#include "generator/osm/mapping.h"
#include "shared/base/error.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"

#define VERGE 15.0       /* round the buildings of a file that has no bounds */
#define NEIGHBOURS 200.0 /* the areas of files that are closer make one */

/* Files that make one place. */
typedef struct {
    OddGeoBox box;
    GPtrArray *paths; /* ends with NULL */
    OddOsmData *data; /* or NULL, until they are read */
} Site;

static OddGeoBox add_way_extent(OddGeoBox box, const OddOsmElement *way)
{
    for (guint i = 0; way && i < way->n_parts; i++)
        if (odd_osm_is_known(way->parts[i].at))
            box = odd_geo_box_unite(box, odd_geo_box_at(way->parts[i].at));
    return box;
}

OddGeoBox odd_features_extent(const GArray *features)
{
    OddGeoBox built = ODD_NO_GEO_BOX;
    OddGeoBox paved = ODD_NO_GEO_BOX;
    ODD_EACH (const OddOsmFeature, feature, features) {
        const OddOsmElement *element = &feature->element;
        if (odd_way_rank(element, &(OddWayRank){0}))
            paved = add_way_extent(paved, element);
        if (!odd_is_building(element))
            continue;
        built = add_way_extent(built, element);
        for (guint i = 0; feature->members && i < element->n_parts; i++)
            built = add_way_extent(built, feature->members[i]);
    }
    OddGeoBox box = odd_geo_box_is_empty(built) ? paved : built;
    return odd_geo_box_is_empty(box) ? box : odd_geo_box_grow(box, VERGE);
}

static char *list_titles(const Site *site)
{
    GString *titles = g_string_new(NULL);
    for (guint i = 0; i < site->paths->len; i++)
        g_string_append_printf(titles, "%s%s", i > 0 ? ", " : "",
                               odd_input_title(site->paths->pdata[i]));
    return g_string_free(titles, false);
}

static bool read_site(Site *site, const OddGeoBox *near, GCancellable *cancellable, GError **error)
{
    GError *problem = NULL;
    site->data = odd_osm_data_read(&(OddOsmRequest){(const char *const *)site->paths->pdata, near,
                                                    ODD_MAX_OSM_NODES, cancellable},
                                   &problem);
    if (problem)
        g_propagate_error(error, problem);
    if (site->data || problem)
        return site->data;
    g_autofree char *titles = list_titles(site);
    return odd_fail(error, ODD_ERROR_LIMIT,
                    _("%s: the area has more than the limit of %d nodes. Choose a smaller one with "
                      "--bbox W,S,E,N."),
                    titles, ODD_MAX_OSM_NODES);
}

/* A box that is too small for a town grows. */
static bool settle_box(Site *site, GError **error)
{
    OddVec size = odd_geo_box_size(site->box);
    if (MIN(size.x, size.y) < ODD_MIN_PLACE_METRES)
        site->box =
            odd_geo_box_grow(site->box, (ODD_MIN_PLACE_METRES + 1 - MIN(size.x, size.y)) / 2);
    g_autoptr(GError) problem = NULL;
    if (odd_geo_box_check(site->box, &problem))
        return true;
    g_autofree char *titles = list_titles(site);
    g_autofree char *edges = odd_geo_box_print(site->box);
    return odd_fail(error, ODD_ERROR_LIMIT, _("%s: %s. Choose a part of %s with --bbox W,S,E,N."),
                    titles, problem->message, edges);
}

/* Leaves the box empty if the file has no bounds, buildings or streets. */
static bool locate(Site *site, GCancellable *cancellable, GError **error)
{
    if (!odd_osm_read_bounds(site->paths->pdata[0], &site->box, error))
        return false;
    if (odd_geo_box_is_empty(site->box)) {
        if (!read_site(site, NULL, cancellable, error))
            return false;
        site->box = odd_features_extent(odd_osm_data_features(site->data));
    }
    return odd_geo_box_is_empty(site->box) || settle_box(site, error);
}

static void site_free(void *data)
{
    Site *site = data;
    g_ptr_array_unref(site->paths);
    g_clear_pointer(&site->data, odd_osm_data_free);
    g_free(site);
}

static Site *add_site(GPtrArray *sites, const char *const *paths, guint count)
{
    Site *site = g_new(Site, 1);
    *site = (Site){ODD_NO_GEO_BOX, g_ptr_array_new_null_terminated(count, NULL, true)};
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(site->paths, (char *)paths[i]);
    g_ptr_array_add(sites, site);
    return site;
}

/* A file with no area of its own may complete any other. */
static bool belong_together(const Site *a, const Site *b)
{
    return odd_geo_box_is_empty(a->box) || odd_geo_box_is_empty(b->box) ||
           odd_geo_boxes_meet(odd_geo_box_grow(a->box, NEIGHBOURS), b->box);
}

static bool merge_once(GPtrArray *sites)
{
    for (guint i = 1; i < sites->len; i++) {
        for (guint k = 0; k < i; k++) {
            Site *heir = sites->pdata[k];
            const Site *other = sites->pdata[i];
            if (!belong_together(heir, other))
                continue;
            heir->box = odd_geo_box_unite(heir->box, other->box);
            g_ptr_array_extend(heir->paths, other->paths, NULL, NULL);
            g_clear_pointer(&heir->data, odd_osm_data_free);
            g_ptr_array_remove_index(sites, i);
            return true;
        }
    }
    return false;
}

static bool find_sites(GPtrArray *sites, const char *const *paths, GCancellable *cancellable,
                       GError **error)
{
    for (; *paths; paths++)
        if (!locate(add_site(sites, paths, 1), cancellable, error))
            return false;
    while (merge_once(sites))
        continue;
    for (guint i = 0; i < sites->len; i++) {
        Site *site = sites->pdata[i];
        if (odd_geo_box_is_empty(site->box)) {
            if (!site->data && !read_site(site, NULL, cancellable, error))
                return false;
            site->box = odd_features_extent(odd_osm_data_features(site->data));
        }
        if (!odd_geo_box_is_empty(site->box) && !settle_box(site, error))
            return false;
    }
    return true;
}

static OddRealPlace *map_site(Site *site, GCancellable *cancellable, GError **error)
{
    if (!site->data && !read_site(site, &site->box, cancellable, error))
        return NULL;
    const GArray *features = odd_osm_data_features(site->data);
    g_autoptr(OddRealPlace) place =
        odd_geo_box_is_empty(site->box) ? NULL : odd_map_place(features, site->box);
    if (place && place->buildings->len + place->ways->len > 0) {
        place->path = g_strdup(site->paths->pdata[0]);
        return g_steal_pointer(&place);
    }

    g_autofree char *titles = list_titles(site);
    OddGeoBox extent = odd_features_extent(features);
    if (odd_geo_box_is_empty(extent) && !odd_osm_read_bounds(site->paths->pdata[0], &extent, error))
        return NULL;
    g_autofree char *edges = odd_geo_box_print(extent);
    if (odd_geo_box_is_empty(extent) || odd_geo_boxes_meet(extent, site->box))
        (void)odd_fail(error, ODD_ERROR_INVALID, _("%s: the area has no buildings and no streets"),
                       titles);
    else
        (void)odd_fail(
            error, ODD_ERROR_INVALID,
            _("%s: the area lies outside the extract, which covers %s (west, south, east, north)"),
            titles, edges);
    return NULL;
}

OddRealPlace *odd_real_place_load(const char *const *paths, const OddGeoBox *box,
                                  GCancellable *cancellable, GError **error)
{
    g_autoptr(GPtrArray) sites = g_ptr_array_new_with_free_func(site_free);
    if (box)
        add_site(sites, paths, g_strv_length((char **)paths))->box = *box;
    if (box ? !odd_geo_box_check(*box, error) : !find_sites(sites, paths, cancellable, error))
        return NULL;
    g_autoptr(OddRealPlace) first = NULL;
    OddRealPlace **last = &first;
    for (guint i = 0; i < sites->len; i++, last = &(*last)->next) {
        *last = map_site(sites->pdata[i], cancellable, error);
        if (!*last)
            return NULL;
    }
    return g_steal_pointer(&first);
}
