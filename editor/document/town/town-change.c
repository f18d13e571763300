#include "editor/document/town/town-change.h"

#include "shared/base/random.h"

/* A quarter that both towns have, with different contents. */
typedef struct {
    guint index;                      /* in the later town */
    OddQuarter *head[ODD_N_VERSIONS]; /* with empty lists; NULL if they are equal */
    OddSplice *lists[ODD_N_LISTS];    /* NULL for each that is unchanged */
} QuarterChange;

struct OddTownChange {
    OddTown *head[ODD_N_VERSIONS]; /* with no quarters or links; NULL if they are equal */
    OddSplice *links;
    OddSplice *quarters; /* those that come or go; NULL if none do */
    GArray *contents;    /* QuarterChange */
};

static guint64 object_key(const void *object)
{
    return (guint64)((const OddObject *)object)->id;
}

static guint64 edge_key(const void *object)
{
    const OddEdge *edge = object;
    return odd_hash_mix((guint64)edge->a, (guint64)edge->b);
}

static bool objects_equal(int list, const void *a, const void *b)
{
    return odd_object_equal(list, a, b);
}

bool odd_lists_equal(const OddQuarter *a, const OddQuarter *b, OddList list)
{
    bool equal = a->lists[list]->len == b->lists[list]->len;
    for (guint i = 0; equal && i < a->lists[list]->len; i++)
        equal =
            odd_object_equal(list, odd_quarter_object(a, list, i), odd_quarter_object(b, list, i));
    return equal;
}

static bool links_equal(int kind, const void *first, const void *second)
{
    const OddLink *a = first, *b = second;
    return a->id == b->id && a->pinned == b->pinned && a->mirror == b->mirror &&
           a->a.quarter == b->a.quarter && a->a.gate == b->a.gate && a->b.quarter == b->b.quarter &&
           a->b.gate == b->b.gate && odd_extras_equal(&a->extras, &b->extras);
}

static void retain_object(const void *object)
{
    odd_extras_retain(&((const OddObject *)object)->extras);
}

static void release_object(void *object)
{
    odd_extras_clear(&((OddObject *)object)->extras);
}

static guint64 quarter_key(const void *slot)
{
    return (guint64)(*(OddQuarter *const *)slot)->id;
}

/* Quarters with one id count as the same here. What differs inside them is a QuarterChange. */
static bool quarters_correspond(int kind, const void *a, const void *b)
{
    return quarter_key(a) == quarter_key(b);
}

static void retain_quarter(const void *slot)
{
    odd_quarter_ref(*(OddQuarter *const *)slot);
}

static void release_quarter(void *slot)
{
    odd_quarter_unref(*(OddQuarter **)slot);
}

static const OddElementType link_type = {
    sizeof(OddLink), 0, object_key, links_equal, retain_object, release_object,
};

static const OddElementType quarter_type = {
    sizeof(OddQuarter *), 0, quarter_key, quarters_correspond, retain_quarter, release_quarter,
};

static OddElementType object_type(OddList list)
{
    return (OddElementType){
        .size = odd_object_size(list),
        .kind = list,
        .key = list == ODD_LIST_EDGES ? edge_key : object_key,
        .equal = objects_equal,
        .retain = odd_object_type(list)->retain,
        .release = odd_object_type(list)->clear,
    };
}

static OddElements elements_of(const GArray *array)
{
    return (OddElements){array->data, array->len};
}

static OddElements quarters_of(const OddTown *town)
{
    return (OddElements){town->quarters->pdata, town->quarters->len};
}

static void splice_array(const OddSplice *splice, GArray **array, OddVersion to)
{
    if (!splice)
        return;
    GArray *spliced = odd_splice_apply(splice, elements_of(*array), to);
    g_array_unref(*array);
    *array = spliced;
}

static void assign_text(char **slot, const char *text)
{
    g_free(*slot);
    *slot = g_strdup(text);
}

static void assign_extras(OddExtras *slot, const OddExtras *extras)
{
    odd_extras_retain(extras);
    odd_extras_clear(slot);
    *slot = *extras;
}

static bool points_equal(OddPoint a, OddPoint b)
{
    return a.x == b.x && a.y == b.y;
}

static bool quarter_heads_equal(const OddQuarter *a, const OddQuarter *b)
{
    return g_str_equal(a->name, b->name) && points_equal(a->size, b->size) &&
           a->style == b->style && a->pattern == b->pattern && a->has_origin == b->has_origin &&
           a->origin[0] == b->origin[0] && a->origin[1] == b->origin[1] &&
           a->has_seed == b->has_seed && a->seed == b->seed &&
           a->has_schematic == b->has_schematic && points_equal(a->schematic, b->schematic) &&
           odd_extras_equal(&a->extras, &b->extras);
}

static OddQuarter *assign_quarter_head(OddQuarter *quarter, const OddQuarter *head)
{
    assign_text(&quarter->name, head->name);
    quarter->size = head->size;
    quarter->style = head->style;
    quarter->pattern = head->pattern;
    quarter->has_origin = head->has_origin;
    memcpy(quarter->origin, head->origin, sizeof quarter->origin);
    quarter->has_seed = head->has_seed;
    quarter->seed = head->seed;
    quarter->has_schematic = head->has_schematic;
    quarter->schematic = head->schematic;
    assign_extras(&quarter->extras, &head->extras);
    return quarter;
}

static bool styles_equal(const GPtrArray *a, const GPtrArray *b)
{
    bool equal = a->len == b->len;
    for (guint i = 0; equal && i < a->len; i++)
        equal = a->pdata[i] == b->pdata[i];
    return equal;
}

static bool town_heads_equal(const OddTown *a, const OddTown *b)
{
    return g_str_equal(a->name, b->name) && g_strcmp0(a->credit, b->credit) == 0 &&
           a->starts.quarters[ODD_BLUE] == b->starts.quarters[ODD_BLUE] &&
           a->starts.quarters[ODD_YELLOW] == b->starts.quarters[ODD_YELLOW] &&
           odd_extras_equal(&a->starts.extras, &b->starts.extras) &&
           a->generator.version == b->generator.version && a->generator.seed == b->generator.seed &&
           a->generator.graph.version == b->generator.graph.version &&
           a->generator.graph.seed == b->generator.graph.seed &&
           g_strcmp0(a->generator.options, b->generator.options) == 0 &&
           odd_extras_equal(&a->generator.extras, &b->generator.extras) &&
           styles_equal(a->styles, b->styles) && odd_extras_equal(&a->extras, &b->extras);
}

/* A copy of everything but the quarters and links. */
static OddTown *town_head(const OddTown *town)
{
    g_autoptr(GPtrArray) no_quarters = g_ptr_array_new();
    g_autoptr(GArray) no_links = odd_link_array_new();
    OddTown view = *town;
    view.quarters = no_quarters;
    view.links = no_links;
    return odd_town_copy(&view);
}

static void assign_town_head(OddTown *town, const OddTown *head)
{
    g_autoptr(OddTown) spare = odd_town_copy(head);
    OddTown old = *town, fresh = *spare;
    *town = fresh;
    town->quarters = old.quarters;
    town->links = old.links;
    *spare = old;
    spare->quarters = fresh.quarters;
    spare->links = fresh.links;
}

static void clear_quarter_change(void *data)
{
    QuarterChange *change = data;
    for (OddVersion version = 0; version < ODD_N_VERSIONS; version++)
        g_clear_pointer(&change->head[version], odd_quarter_unref);
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        g_clear_pointer(&change->lists[list], odd_splice_free);
}

static void compare_quarters(GArray *contents, const OddQuarter *before, const OddQuarter *after,
                             guint index)
{
    QuarterChange change = {.index = index};
    bool differ = !quarter_heads_equal(before, after);
    if (differ) {
        change.head[ODD_BEFORE] = assign_quarter_head(odd_quarter_new(0, "", before->size), before);
        change.head[ODD_AFTER] = assign_quarter_head(odd_quarter_new(0, "", after->size), after);
    }
    for (OddList list = 0; list < ODD_N_LISTS; list++) {
        OddElementType type = object_type(list);
        change.lists[list] = odd_splice_new(&type, elements_of(before->lists[list]),
                                            elements_of(after->lists[list]));
        differ |= change.lists[list] != NULL;
    }
    if (differ)
        g_array_append_val(contents, change);
}

static void splice_quarters(const OddSplice *splice, OddTown *town, OddVersion to)
{
    if (!splice)
        return;
    g_autoptr(GArray) spliced = odd_splice_apply(splice, quarters_of(town), to);
    g_ptr_array_set_size(town->quarters, 0);
    for (guint i = 0; i < spliced->len; i++)
        g_ptr_array_add(town->quarters, odd_quarter_ref(g_array_index(spliced, OddQuarter *, i)));
}

OddTownChange *odd_town_change_new(const OddTown *before, const OddTown *after)
{
    g_autoptr(OddTownChange) change = g_new0(OddTownChange, 1);
    if (!town_heads_equal(before, after)) {
        change->head[ODD_BEFORE] = town_head(before);
        change->head[ODD_AFTER] = town_head(after);
    }
    change->links =
        odd_splice_new(&link_type, elements_of(before->links), elements_of(after->links));
    change->quarters = odd_splice_new(&quarter_type, quarters_of(before), quarters_of(after));

    /* Once quarters have come and gone, those that stay lie at the same index in both towns. */
    g_autoptr(OddTown) aligned = odd_town_copy(before);
    splice_quarters(change->quarters, aligned, ODD_AFTER);
    change->contents = g_array_new(FALSE, FALSE, sizeof(QuarterChange));
    g_array_set_clear_func(change->contents, clear_quarter_change);
    for (guint i = 0; i < after->quarters->len; i++)
        if (odd_town_quarter(aligned, i) != odd_town_quarter(after, i))
            compare_quarters(change->contents, odd_town_quarter(aligned, i),
                             odd_town_quarter(after, i), i);

    bool differ = change->head[0] || change->links || change->quarters || change->contents->len;
    return differ ? g_steal_pointer(&change) : NULL;
}

void odd_town_change_free(OddTownChange *change)
{
    for (OddVersion version = 0; version < ODD_N_VERSIONS; version++)
        g_clear_pointer(&change->head[version], odd_town_free);
    g_clear_pointer(&change->links, odd_splice_free);
    g_clear_pointer(&change->quarters, odd_splice_free);
    g_array_unref(change->contents);
    g_free(change);
}

void odd_town_change_apply(const OddTownChange *change, OddTown *town, OddVersion to)
{
    if (change->head[to])
        assign_town_head(town, change->head[to]);
    splice_array(change->links, &town->links, to);

    if (to == ODD_AFTER)
        splice_quarters(change->quarters, town, to);
    ODD_EACH (const QuarterChange, content, change->contents) {
        OddQuarter *quarter = odd_town_edit_quarter(town, content->index);
        if (content->head[to])
            assign_quarter_head(quarter, content->head[to]);
        for (OddList list = 0; list < ODD_N_LISTS; list++)
            splice_array(content->lists[list], &quarter->lists[list], to);
    }
    if (to == ODD_BEFORE)
        splice_quarters(change->quarters, town, to);
}

guint odd_town_change_count(const OddTownChange *change)
{
    guint count = odd_splice_count(change->links) + odd_splice_count(change->quarters);
    ODD_EACH (const QuarterChange, content, change->contents)
        for (OddList list = 0; list < ODD_N_LISTS; list++)
            count += odd_splice_count(content->lists[list]);
    return count;
}
