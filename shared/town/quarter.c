#include "shared/town/quarter.h"

#include "shared/town/shape.h"
#include "shared/town/town-file.h"

void odd_extras_retain(const OddExtras *extras)
{
    if (extras->properties)
        g_ref_string_acquire(extras->properties);
    if (extras->unknown)
        g_ref_string_acquire(extras->unknown);
}

void odd_extras_clear(OddExtras *extras)
{
    g_clear_pointer(&extras->properties, g_ref_string_release);
    g_clear_pointer(&extras->unknown, g_ref_string_release);
}

bool odd_extras_equal(const OddExtras *a, const OddExtras *b)
{
    return g_strcmp0(a->properties, b->properties) == 0 && g_strcmp0(a->unknown, b->unknown) == 0;
}

void odd_footprint_clear(OddFootprint *footprint)
{
    g_clear_pointer(&footprint->outline, g_array_unref);
    g_clear_pointer(&footprint->holes, g_ptr_array_unref);
    g_clear_pointer(&footprint->whole, g_ptr_array_unref);
}

static void retain_head(const void *object)
{
    odd_extras_retain(&((const OddObject *)object)->extras);
}

static void clear_head(void *object)
{
    odd_extras_clear(&((OddObject *)object)->extras);
}

static void retain_street(const void *object)
{
    retain_head(object);
    if (((const OddStreet *)object)->via)
        g_array_ref(((const OddStreet *)object)->via);
}

static void clear_street(void *object)
{
    clear_head(object);
    g_clear_pointer(&((OddStreet *)object)->via, g_array_unref);
}

/* So the next two serve both. */
G_STATIC_ASSERT(offsetof(OddSolid, footprint) == offsetof(OddArea, footprint));

static void retain_shaped(const void *object)
{
    const OddFootprint *footprint = odd_object_footprint(ODD_LIST_AREAS, object);
    retain_head(object);
    if (footprint->outline)
        g_array_ref(footprint->outline);
    if (footprint->holes)
        g_ptr_array_ref(footprint->holes);
    if (footprint->whole)
        g_ptr_array_ref(footprint->whole);
}

static void clear_shaped(void *object)
{
    clear_head(object);
    odd_footprint_clear((OddFootprint *)odd_object_footprint(ODD_LIST_AREAS, object));
}

const OddObjectType *odd_object_type(OddList list)
{
    static const OddObjectType types[ODD_N_LISTS] = {
        {sizeof(OddGate), retain_head, clear_head},
        {sizeof(OddStreet), retain_street, clear_street},
        {sizeof(OddSolid), retain_shaped, clear_shaped},
        {sizeof(OddArea), retain_shaped, clear_shaped},
        {sizeof(OddItem), retain_head, clear_head},
        {sizeof(OddNode), retain_head, clear_head},
        {sizeof(OddEdge), retain_head, clear_head},
    };
    return &types[list];
}

size_t odd_object_size(OddList list)
{
    return odd_object_type(list)->size;
}

const OddFootprint *odd_object_footprint(OddList list, const OddObject *object)
{
    if (list != ODD_LIST_SOLIDS && list != ODD_LIST_AREAS)
        return NULL;
    return (const void *)((const char *)object + offsetof(OddSolid, footprint));
}

/* Padding may differ between equal objects, so unlike bytes are compared as the file would hold
 * them. */
bool odd_object_equal(OddList list, const OddObject *a, const OddObject *b)
{
    if (memcmp((const char *)a, (const char *)b, odd_object_size(list)) == 0)
        return true;
    if (a->id != b->id)
        return false;
    g_autoptr(GString) a_line = g_string_new(NULL);
    g_autoptr(GString) b_line = g_string_new(NULL);
    odd_object_write(a_line, list, a);
    odd_object_write(b_line, list, b);
    return g_string_equal(a_line, b_line);
}

int odd_object_places(OddList list, OddObject *object, OddPoint *places[2])
{
    static const struct {
        int count;
        size_t offsets[2];
    } layouts[ODD_N_LISTS] = {
        [ODD_LIST_GATES] = {1, {offsetof(OddGate, at)}},
        [ODD_LIST_STREETS] = {2, {offsetof(OddStreet, from), offsetof(OddStreet, to)}},
        [ODD_LIST_SOLIDS] = {1, {offsetof(OddSolid, at)}},
        [ODD_LIST_AREAS] = {1, {offsetof(OddArea, at)}},
        [ODD_LIST_ITEMS] = {1, {offsetof(OddItem, at)}},
        [ODD_LIST_NODES] = {1, {offsetof(OddNode, at)}},
    };
    if (list == ODD_LIST_GATES && !((const OddGate *)object)->is_door)
        return 0;
    for (int i = 0; i < layouts[list].count; i++)
        places[i] = (OddPoint *)((char *)object + layouts[list].offsets[i]);
    return layouts[list].count;
}

void odd_object_map_points(OddList list, OddObject *object,
                           OddPoint (*move)(OddPoint point, const void *data), const void *data)
{
    OddPoint *places[2];
    for (int i = odd_object_places(list, object, places); i-- > 0;)
        *places[i] = move(*places[i], data);
    OddStreet *street = (OddStreet *)object;
    if (list != ODD_LIST_STREETS || !street->via)
        return;
    g_autoptr(GArray) shared = street->via;
    street->via = g_array_copy(shared);
    ODD_EACH (OddPoint, bend, street->via)
        *bend = move(*bend, data);
}

static OddPoint shifted(OddPoint point, const void *data)
{
    const OddPoint *by = data;
    return (OddPoint){point.x + by->x, point.y + by->y};
}

void odd_object_shift(OddList list, OddObject *object, OddPoint by)
{
    odd_object_map_points(list, object, shifted, &by);
}

GArray *odd_object_array_new(OddList list)
{
    GArray *array = g_array_new(FALSE, TRUE, odd_object_size(list));
    g_array_set_clear_func(array, odd_object_type(list)->clear);
    return array;
}

OddBox odd_solid_box(const OddSolid *solid)
{
    return odd_footprint_box(&solid->footprint);
}

OddBox odd_area_box(const OddArea *area)
{
    return odd_footprint_box(&area->footprint);
}

OddQuarter *odd_quarter_new(OddId id, const char *name, OddPoint size)
{
    OddQuarter *quarter = g_new0(OddQuarter, 1);
    g_atomic_ref_count_init(&quarter->references);
    quarter->id = id;
    quarter->name = g_strdup(name);
    quarter->size = size;
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        quarter->lists[list] = odd_object_array_new(list);
    return quarter;
}

OddQuarter *odd_quarter_copy(const OddQuarter *quarter)
{
    OddQuarter *copy = odd_quarter_new(quarter->id, quarter->name, quarter->size);
    copy->style = quarter->style;
    copy->pattern = quarter->pattern;
    copy->has_origin = quarter->has_origin;
    memcpy(copy->origin, quarter->origin, sizeof copy->origin);
    copy->has_seed = quarter->has_seed;
    copy->seed = quarter->seed;
    copy->has_schematic = quarter->has_schematic;
    copy->schematic = quarter->schematic;
    copy->extras = quarter->extras;
    odd_extras_retain(&copy->extras);
    for (OddList list = 0; list < ODD_N_LISTS; list++) {
        const GArray *objects = quarter->lists[list];
        g_array_append_vals(copy->lists[list], objects->data, objects->len);
        for (guint i = 0; i < objects->len; i++)
            odd_object_type(list)->retain(odd_quarter_object(copy, list, i));
    }
    return copy;
}

OddQuarter *odd_quarter_ref(const OddQuarter *quarter)
{
    OddQuarter *shared = (OddQuarter *)quarter;
    g_atomic_ref_count_inc(&shared->references);
    return shared;
}

void odd_quarter_unref(OddQuarter *quarter)
{
    if (!quarter || !g_atomic_ref_count_dec(&quarter->references))
        return;
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        g_array_unref(quarter->lists[list]);
    odd_extras_clear(&quarter->extras);
    g_free(quarter->name);
    g_free(quarter);
}

OddObject *odd_quarter_object(const OddQuarter *quarter, OddList list, guint index)
{
    g_assert(index < quarter->lists[list]->len);
    return (void *)(quarter->lists[list]->data + index * odd_object_size(list));
}

void odd_quarter_append(OddQuarter *quarter, OddList list, const OddObject *object)
{
    odd_object_type(list)->retain(object);
    g_array_append_vals(quarter->lists[list], object, 1);
}

/* Where the id would be, if the list's ids ascend, as they do after most edits. */
static guint bisect(const OddQuarter *quarter, OddList list, OddId id)
{
    guint low = 0;
    for (guint high = quarter->lists[list]->len - 1; low < high;) {
        guint middle = low + (high - low) / 2;
        if (odd_quarter_object(quarter, list, middle)->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int odd_quarter_find(const OddQuarter *quarter, OddList list, OddId id)
{
    guint count = quarter->lists[list]->len;
    if (count == 0)
        return -1;
    guint guess = (guint)id - (guint)odd_quarter_object(quarter, list, 0)->id;
    if (guess < count && odd_quarter_object(quarter, list, guess)->id == id)
        return (int)guess;
    guess = bisect(quarter, list, id);
    if (odd_quarter_object(quarter, list, guess)->id == id)
        return (int)guess;
    for (guint i = 0; i < count; i++)
        if (odd_quarter_object(quarter, list, i)->id == id)
            return (int)i;
    return -1;
}

int odd_quarter_find_edge(const OddQuarter *quarter, OddId a, OddId b)
{
    for (guint i = 0; i < quarter->edges->len; i++) {
        const OddEdge *edge = &g_array_index(quarter->edges, OddEdge, i);
        if ((edge->a == a && edge->b == b) || (edge->a == b && edge->b == a))
            return (int)i;
    }
    return -1;
}

const OddItem *odd_quarter_find_item(const OddQuarter *quarter, OddItemKind kind)
{
    ODD_EACH (const OddItem, item, quarter->items)
        if (item->kind == kind)
            return item;
    return NULL;
}

OddId odd_quarter_unused_id(const OddQuarter *quarter)
{
    /* Above every id, so that a deleted object's is not handed out again while there is room. */
    guint count = odd_quarter_count_objects(quarter);
    g_autofree bool *taken = g_new0(bool, count + 2);
    OddId highest = 0;
    for (OddList list = 0; list < ODD_LIST_EDGES; list++) {
        for (guint i = 0; i < quarter->lists[list]->len; i++) {
            OddId id = odd_quarter_object(quarter, list, i)->id;
            highest = MAX(highest, id);
            taken[(guint)id <= count ? id : 0] = true;
        }
    }
    if (highest < G_MAXINT32)
        return highest + 1;
    OddId id = 1;
    while (taken[id])
        id++;
    return id;
}

guint odd_quarter_count_objects(const OddQuarter *quarter)
{
    guint count = 0;
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        count += quarter->lists[list]->len;
    return count;
}
