#include "editor/frame/rows.h"

enum {
    PROP_TITLE = 1,
    PROP_SUBTITLE,
    PROP_BADGE,
    N_TEXTS,
    PROP_HAS_BADGE = N_TEXTS,
    PROP_INDEX,
};

struct _OddRow {
    GObject parent_instance;
    char *texts[N_TEXTS]; /* by property */
    guint index;
};

G_DEFINE_FINAL_TYPE(OddRow, odd_row, G_TYPE_OBJECT)

static const char *const property_names[N_TEXTS] = {NULL, "title", "subtitle", "badge"};

static void odd_row_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    OddRow *self = ODD_ROW(object);
    if (id == PROP_HAS_BADGE)
        g_value_set_boolean(value, self->texts[PROP_BADGE] != NULL);
    else if (id == PROP_INDEX)
        g_value_set_variant(value, g_variant_new_uint32(self->index));
    else
        g_value_set_string(value, self->texts[id]);
}

static void odd_row_finalize(GObject *object)
{
    for (int id = 0; id < N_TEXTS; id++)
        g_free(ODD_ROW(object)->texts[id]);
    G_OBJECT_CLASS(odd_row_parent_class)->finalize(object);
}

static void odd_row_class_init(OddRowClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = odd_row_get_property;
    object_class->finalize = odd_row_finalize;
    for (guint id = PROP_TITLE; id < N_TEXTS; id++)
        g_object_class_install_property(
            object_class, id,
            g_param_spec_string(property_names[id], NULL, NULL, NULL, G_PARAM_READABLE));
    g_object_class_install_property(
        object_class, PROP_HAS_BADGE,
        g_param_spec_boolean("has-badge", NULL, NULL, FALSE, G_PARAM_READABLE));
    g_object_class_install_property(
        object_class, PROP_INDEX,
        g_param_spec_variant("index", NULL, NULL, G_VARIANT_TYPE_UINT32, NULL, G_PARAM_READABLE));
}

static void odd_row_init(OddRow *self)
{
}

void odd_rows_resize(GListStore *rows, guint count)
{
    guint present = g_list_model_get_n_items(G_LIST_MODEL(rows));
    if (count == present)
        return;
    g_autoptr(GPtrArray) added = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = present; i < count; i++) {
        OddRow *row = g_object_new(ODD_TYPE_ROW, NULL);
        row->index = i;
        g_ptr_array_add(added, row);
    }
    guint kept = MIN(present, count);
    g_list_store_splice(rows, kept, present - kept, added->pdata, added->len);
}

void odd_rows_set(GListStore *rows, guint index, const char *title, const char *subtitle,
                  guint badge)
{
    g_autofree char *count = badge ? g_strdup_printf("%u", badge) : NULL;
    odd_rows_set_texts(rows, index, title, subtitle, count);
}

void odd_rows_set_texts(GListStore *rows, guint index, const char *title, const char *subtitle,
                        const char *badge)
{
    g_autoptr(OddRow) row = g_list_model_get_item(G_LIST_MODEL(rows), index);
    const char *texts[N_TEXTS] = {NULL, title, subtitle, badge};
    for (int id = PROP_TITLE; id < N_TEXTS; id++) {
        if (g_strcmp0(row->texts[id], texts[id]) == 0)
            continue;
        g_free(row->texts[id]);
        row->texts[id] = g_strdup(texts[id]);
        g_object_notify(G_OBJECT(row), property_names[id]);
        if (id == PROP_BADGE)
            g_object_notify(G_OBJECT(row), "has-badge");
    }
}
