#include "generator/osm/data.h"

#include "generator/osm/scan.h"
#include "generator/osm/tags.h"
#include "shared/base/array.h"
#include "shared/base/random.h"

#define NEAR 500.0 /* metres, so that a long straight way is found by a node outside the box */

enum {
    SMALL = 100000,   /* nodes */
    PARTS_A_NODE = 8, /* so many parts or tags count as a node, as does a way itself */
};

typedef struct {
    OddOsmElement element;
    bool is_near; /* rather than wanted to complete another */
} Held;

/* Two files may use an id for different things, so each has its own tables. */
typedef struct {
    GHashTable *held[ODD_N_OSM_TYPES]; /* Held, by id */
} File;

struct OddOsmData {
    GArray *files;
    GStringChunk *texts;
    GArray *features;
};

typedef struct {
    OddOsmData *data;
    File *file;
    OddGeoBox near; /* empty for everything */
    gint64 room;    /* in parts */
    GHashTable *wanted[ODD_N_OSM_TYPES];
    guint begun; /* the types of which this pass will not see every element from here on */
    guint stale; /* those that need another pass */
} Gathering;

/* A file's own comes first. */
static Held *find(const OddOsmData *data, const File *own, OddOsmType type, gint64 id)
{
    Held *held = g_hash_table_lookup(own->held[type], &id);
    for (guint i = 0; !held && id > 0 && i < data->files->len; i++)
        if (&g_array_index(data->files, File, i) != own)
            held = g_hash_table_lookup(g_array_index(data->files, File, i).held[type], &id);
    return held;
}

static bool lies_near(const Gathering *gathering, OddOsmLocation at)
{
    return odd_osm_is_known(at) && odd_geo_boxes_meet(gathering->near, odd_geo_box_at(at));
}

static bool is_near(const Gathering *gathering, const OddOsmElement *element)
{
    OddOsmType type = element->osm.type;
    if (type == ODD_OSM_NODE)
        return lies_near(gathering, element->at);
    for (guint i = 0; i < element->n_parts; i++) {
        const Held *part = find(gathering->data, gathering->file, type - 1, element->parts[i].id);
        if ((part && part->is_near) || lies_near(gathering, element->parts[i].at))
            return true;
    }
    return false;
}

static void look_again(Gathering *gathering, OddOsmType type)
{
    gathering->stale |= gathering->begun & 1U << type;
}

static void want_parts(Gathering *gathering, const OddOsmElement *element)
{
    for (guint i = 0; i < element->n_parts; i++) {
        OddOsmType type = element->osm.type - 1;
        const OddOsmPart *part = &element->parts[i];
        if (!odd_osm_is_known(part->at) &&
            !find(gathering->data, gathering->file, type, part->id) &&
            g_hash_table_add(gathering->wanted[type], g_memdup2(&part->id, sizeof part->id)))
            look_again(gathering, type);
    }
}

/* In one block. */
static Held *copy(const OddOsmElement *element, GStringChunk *texts)
{
    Held *held = g_malloc(sizeof(Held) + element->n_parts * sizeof(OddOsmPart) +
                          2 * sizeof(char *) * element->n_tags);
    OddOsmPart *parts = (OddOsmPart *)(held + 1);
    const char **tags = (const char **)(parts + element->n_parts);
    for (guint i = 0; i < element->n_parts; i++)
        parts[i] = element->parts[i];
    for (guint i = 0; i < 2 * element->n_tags; i++)
        tags[i] = g_string_chunk_insert_const(texts, element->tags[i]);
    *held = (Held){*element};
    held->element.parts = parts;
    held->element.tags = tags;
    return held;
}

static bool supersedes(const OddOsmElement *element, const OddOsmElement *old)
{
    if (element->version != old->version)
        return element->version > old->version;
    return element->is_deleted != old->is_deleted ? element->is_deleted
                                                  : element->n_tags > old->n_tags;
}

static bool gather(const OddOsmElement *element, void *data)
{
    Gathering *gathering = data;
    OddOsmType type = element->osm.type;
    gathering->begun |= 1U << type;
    if (type == ODD_OSM_RELATION && !odd_tag_is(element, "type", "multipolygon") &&
        !element->is_deleted)
        return true;
    bool is_choosy = !odd_geo_box_is_empty(gathering->near);
    bool near = is_choosy && is_near(gathering, element);
    Held *held = g_hash_table_lookup(gathering->file->held[type], &element->osm.id);
    if (is_choosy && !held && !near &&
        !g_hash_table_contains(gathering->wanted[type], &element->osm.id))
        return true;
    if (!held || supersedes(element, &held->element)) {
        held = copy(element, gathering->data->texts);
        g_hash_table_replace(gathering->file->held[type], &held->element.osm.id, held);
        gathering->room -= PARTS_A_NODE + element->n_parts + element->n_tags;
        if (is_choosy)
            want_parts(gathering, element);
    }
    if (near && !held->is_near && type != ODD_OSM_RELATION)
        look_again(gathering, type + 1);
    held->is_near |= near;
    return gathering->room >= 0;
}

static void clear_file(void *file)
{
    for (OddOsmType type = 0; type < ODD_N_OSM_TYPES; type++)
        g_hash_table_unref(((File *)file)->held[type]);
}

static void clear_feature(void *feature)
{
    g_free(((OddOsmFeature *)feature)->members);
}

static OddOsmData *data_new(guint n_files)
{
    OddOsmData *data = g_new(OddOsmData, 1);
    *data = (OddOsmData){g_array_new(false, false, sizeof(File)), g_string_chunk_new(1 << 16),
                         g_array_new(false, false, sizeof(OddOsmFeature))};
    g_array_set_clear_func(data->files, clear_file);
    g_array_set_clear_func(data->features, clear_feature);
    g_array_set_size(data->files, n_files);
    ODD_EACH (File, file, data->files)
        for (OddOsmType type = 0; type < ODD_N_OSM_TYPES; type++)
            file->held[type] = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    return data;
}

void odd_osm_data_free(OddOsmData *data)
{
    g_array_unref(data->files);
    g_array_unref(data->features);
    g_string_chunk_free(data->texts);
    g_free(data);
}

/* A sorted file takes up to three passes: for what is near, for the other ways of multipolygons,
 * and for the nodes that are still missing. */
static OddOsmData *read_passes(const OddOsmRequest *request, OddGeoBox near, guint most_nodes,
                               GError **error)
{
    g_autoptr(OddOsmData) data = data_new(g_strv_length((char **)request->paths));
    Gathering gathering = {data, NULL, near, (gint64)most_nodes * PARTS_A_NODE,
                           .stale = ODD_OSM_ALL_TYPES};
    for (OddOsmType type = 0; type < ODD_N_OSM_TYPES; type++)
        gathering.wanted[type] = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    bool is_read = true;
    while (is_read && gathering.stale) {
        OddOsmScan scan = {gathering.stale, gather, NULL, &gathering, request->cancellable};
        gathering.begun = ~gathering.stale;
        gathering.stale = 0;
        for (guint i = 0; is_read && i < data->files->len; i++) {
            gathering.file = &g_array_index(data->files, File, i);
            is_read = odd_osm_scan(request->paths[i], &scan, error) && gathering.room >= 0;
        }
    }
    for (OddOsmType type = 0; type < ODD_N_OSM_TYPES; type++)
        g_hash_table_unref(gathering.wanted[type]);
    return is_read ? g_steal_pointer(&data) : NULL;
}

static const OddOsmElement *find_alive(const OddOsmData *data, const File *own, OddOsmType type,
                                       gint64 id)
{
    const Held *held = find(data, own, type, id);
    return held && !held->element.is_deleted ? &held->element : NULL;
}

static void add_feature(OddOsmData *data, const File *file, const OddOsmElement *element)
{
    OddOsmType type = element->osm.type;
    OddOsmFeature feature = {
        *element, type == ODD_OSM_RELATION ? g_new(const OddOsmElement *, element->n_parts) : NULL};
    for (guint i = 0; type != ODD_OSM_NODE && i < element->n_parts; i++) {
        const OddOsmElement *part = find_alive(data, file, type - 1, element->parts[i].id);
        if (feature.members)
            feature.members[i] = part;
        else if (part)
            ((OddOsmPart *)element->parts)[i].at = part->at;
    }
    if (element->n_tags > 0 || feature.members)
        g_array_append_val(data->features, feature);
}

static guint64 hash_shape(const OddOsmElement *element)
{
    guint64 hash = element->osm.type == ODD_OSM_NODE
                       ? ODD_HASH(0, element->at.longitude, element->at.latitude)
                       : 0;
    for (guint i = 0; i < element->n_parts; i++)
        hash = ODD_HASH(hash, element->parts[i].id, element->parts[i].at.longitude,
                        element->parts[i].at.latitude);
    return hash;
}

static int compare_features(const void *left, const void *right)
{
    const OddOsmElement *a = left;
    const OddOsmElement *b = right;
    if (a->osm.type != b->osm.type)
        return ODD_COMPARE(a->osm.type, b->osm.type);
    return a->osm.id != b->osm.id ? ODD_COMPARE(a->osm.id, b->osm.id)
                                  : ODD_COMPARE(hash_shape(a), hash_shape(b));
}

static void list_features(OddOsmData *data)
{
    ODD_EACH (const File, file, data->files) {
        for (OddOsmType type = 0; type < ODD_N_OSM_TYPES; type++) {
            GHashTableIter iterator;
            g_hash_table_iter_init(&iterator, file->held[type]);
            for (void *held; g_hash_table_iter_next(&iterator, NULL, &held);)
                if (!((Held *)held)->element.is_deleted)
                    add_feature(data, file, held);
        }
    }
    g_array_sort(data->features, compare_features);
    OddOsmFeature *features = (void *)data->features->data;
    guint count = 0;
    for (guint i = 0; i < data->features->len; i++) {
        OddOsmFeature feature = features[i];
        features[i].members = NULL;
        if (count > 0 && compare_features(&features[count - 1], &feature) == 0)
            clear_feature(&feature);
        else
            features[count++] = feature;
    }
    g_array_set_size(data->features, count);
}

OddOsmData *odd_osm_data_read(const OddOsmRequest *request, GError **error)
{
    GError *problem = NULL;
    OddOsmData *data = read_passes(
        request, ODD_NO_GEO_BOX,
        request->near ? MIN(SMALL, request->most_nodes) : request->most_nodes, &problem);
    if (!data && !problem && request->near)
        data = read_passes(request, odd_geo_box_grow(*request->near, NEAR), request->most_nodes,
                           &problem);
    if (problem)
        g_propagate_error(error, problem);
    if (data)
        list_features(data);
    return data;
}

const GArray *odd_osm_data_features(const OddOsmData *data)
{
    return data->features;
}

static void note_bounds(OddGeoBox found, void *bounds)
{
    found = odd_geo_box_unwrap(found);
    if (found.west < found.east && found.south < found.north)
        *(OddGeoBox *)bounds = odd_geo_box_unite(*(OddGeoBox *)bounds, found);
}

bool odd_osm_read_bounds(const char *path, OddGeoBox *bounds, GError **error)
{
    *bounds = ODD_NO_GEO_BOX;
    return odd_osm_scan(path, &(OddOsmScan){.visit_bounds = note_bounds, .data = bounds}, error);
}
