#include "editor/town/quarter-list.h"

#include "editor/frame/rows.h"
#include "shared/base/i18n.h"

/* What a row was written from, so that an edit rewrites only those that differ. */
typedef struct {
    OddQuarter *quarter; /* a reference; NULL for the town graph */
    OddSide start;
    guint problems;
} Entry;

struct _OddQuarterList {
    AdwBin parent_instance;
    GtkEditable *search;
    GtkWidget *list, *nothing;
    GtkSingleSelection *choice;
    GListStore *rows;

    OddProblemWatch *watch;
    OddListPurpose purpose;
    GArray *entries; /* Entry, one for each row */
    bool showing;    /* a change of row is the program's, not the user's */
};

G_DEFINE_FINAL_TYPE(OddQuarterList, odd_quarter_list, ADW_TYPE_BIN)

static void clear_entry(void *data)
{
    g_clear_pointer(&((Entry *)data)->quarter, odd_quarter_unref);
}

static OddDocument *document_of(OddQuarterList *self)
{
    return odd_problem_watch_document(self->watch);
}

static OddId id_at(OddQuarterList *self, guint row)
{
    const OddQuarter *quarter = g_array_index(self->entries, Entry, row).quarter;
    return quarter ? quarter->id : 0;
}

static const char *style_title(const OddTown *town, const OddQuarter *quarter)
{
    return odd_style_title(odd_town_quarter_style(town, quarter)->name);
}

static bool contains(const char *text, const char *folded)
{
    g_autofree char *haystack = g_utf8_casefold(text, -1);
    return strstr(haystack, folded);
}

static bool matches(const OddTown *town, const OddQuarter *quarter, const char *folded)
{
    return !*folded || g_ascii_strtoll(folded, NULL, 10) == quarter->id ||
           contains(quarter->name, folded) || contains(style_title(town, quarter), folded);
}

static GArray *list_entries(OddQuarterList *self, const OddTown *town)
{
    g_autofree guint *problems = g_new0(guint, town->quarters->len + 1);
    ODD_EACH (const OddProblem, problem, odd_problem_watch_problems(self->watch))
        problems[1 + odd_town_find_quarter(town, problem->quarter)]++;

    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, clear_entry);
    g_autofree char *folded = g_strstrip(g_utf8_casefold(gtk_editable_get_text(self->search), -1));
    if (self->purpose == ODD_LIST_TO_NAVIGATE && !*folded)
        g_array_append_val(entries, ((Entry){NULL, ODD_NO_SIDE, problems[0]}));
    for (guint i = 0; i < town->quarters->len; i++) {
        const OddQuarter *quarter = odd_town_quarter(town, i);
        if (!matches(town, quarter, folded))
            continue;
        Entry entry = {odd_quarter_ref(quarter), ODD_NO_SIDE, problems[i + 1]};
        for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
            if (town->starts.quarters[side] == quarter->id)
                entry.start = side;
        g_array_append_val(entries, entry);
    }
    return entries;
}

static char *describe(const OddTown *town, const Entry *entry)
{
    guint count = town->quarters->len;
    if (!entry->quarter)
        return g_strdup_printf(P_("%u quarter", "%u quarters", count), count);
    OddId id = entry->quarter->id;
    const char *style = style_title(town, entry->quarter);
    if (entry->start == ODD_BLUE)
        return g_strdup_printf(_("%d · %s · blue start"), id, style);
    if (entry->start == ODD_YELLOW)
        return g_strdup_printf(_("%d · %s · yellow start"), id, style);
    return g_strdup_printf("%d · %s", id, style);
}

static void choose_row(OddQuarterList *self, guint row)
{
    if (row == gtk_single_selection_get_selected(self->choice))
        return;
    self->showing = true;
    gtk_single_selection_set_selected(self->choice, row);
    if (row != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", row);
    self->showing = false;
}

static void show_choice(OddQuarterList *self)
{
    OddId shown = odd_document_selection(document_of(self))->quarter;
    guint row = 0;
    while (row < self->entries->len && id_at(self, row) != shown)
        row++;
    if (self->purpose == ODD_LIST_TO_NAVIGATE)
        choose_row(self, row < self->entries->len ? row : GTK_INVALID_LIST_POSITION);
}

/* A check follows every change to the town, so its end is the one time to do this. */
static void show_rows(OddQuarterList *self)
{
    const OddTown *town = odd_town_document_town(document_of(self));
    g_autoptr(GArray) old = self->entries;
    self->entries = list_entries(self, town);
    self->showing = true;
    odd_rows_resize(self->rows, self->entries->len);
    self->showing = false;
    for (guint row = 0; row < self->entries->len; row++) {
        const Entry *entry = &g_array_index(self->entries, Entry, row);
        const Entry *was = old && row < old->len ? &g_array_index(old, Entry, row) : NULL;
        if (was && was->quarter && was->quarter == entry->quarter && was->start == entry->start &&
            was->problems == entry->problems)
            continue;
        g_autofree char *subtitle = describe(town, entry);
        odd_rows_set(self->rows, row, entry->quarter ? entry->quarter->name : _("Town Graph"),
                     subtitle, entry->problems);
    }
    gtk_widget_set_visible(self->nothing, !self->entries->len);
    show_choice(self);
}

static void on_search(OddQuarterList *self)
{
    show_rows(self);
    if (self->purpose == ODD_LIST_TO_CHOOSE && self->entries->len)
        choose_row(self, 0);
}

static void on_search_stopped(OddQuarterList *self)
{
    gtk_editable_set_text(self->search, "");
}

static void on_activated(OddQuarterList *self, guint row)
{
    if (row >= self->entries->len)
        return;
    OddId id = id_at(self, row);
    OddDocument *document = document_of(self);
    if (self->purpose == ODD_LIST_TO_CHOOSE)
        g_signal_emit_by_name(self, "chosen", id);
    else if (!id || odd_town_find_quarter(odd_town_document_town(document), id) >= 0)
        odd_document_select(document, odd_selection_new(id));
}

static void on_selected(OddQuarterList *self)
{
    if (!self->showing && self->watch && self->purpose == ODD_LIST_TO_NAVIGATE)
        on_activated(self, gtk_single_selection_get_selected(self->choice));
}

static void on_search_entered(OddQuarterList *self)
{
    guint row = gtk_single_selection_get_selected(self->choice);
    on_activated(self, row == GTK_INVALID_LIST_POSITION ? 0 : row);
}

/* Up and Down go through the rows without leaving the field. */
static gboolean on_search_key(OddQuarterList *self, guint key)
{
    if (key != GDK_KEY_Up && key != GDK_KEY_Down)
        return GDK_EVENT_PROPAGATE;
    guint row = gtk_single_selection_get_selected(self->choice) + (key == GDK_KEY_Up ? -1 : 1);
    if (row < self->entries->len) {
        choose_row(self, row);
        on_selected(self);
    }
    return GDK_EVENT_STOP;
}

void odd_quarter_list_attach(OddQuarterList *self, OddProblemWatch *watch, OddListPurpose purpose)
{
    self->watch = g_object_ref(watch);
    self->purpose = purpose;
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(self->list),
                                            purpose == ODD_LIST_TO_CHOOSE);
    g_signal_connect_object(watch, "changed", G_CALLBACK(show_rows), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document_of(self), "selection-changed", G_CALLBACK(show_choice), self,
                            G_CONNECT_SWAPPED);
    on_search(self);
}

static void odd_quarter_list_dispose(GObject *object)
{
    g_clear_object(&ODD_QUARTER_LIST(object)->watch);
    g_clear_pointer(&ODD_QUARTER_LIST(object)->entries, g_array_unref);
    G_OBJECT_CLASS(odd_quarter_list_parent_class)->dispose(object);
}

static void odd_quarter_list_class_init(OddQuarterListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = odd_quarter_list_dispose;
    g_signal_new("chosen", ODD_TYPE_QUARTER_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT);
    g_type_ensure(ODD_TYPE_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/town/quarter-list.ui");
    gtk_widget_class_bind_template_child(widget_class, OddQuarterList, list);
    gtk_widget_class_bind_template_child(widget_class, OddQuarterList, choice);
    gtk_widget_class_bind_template_child(widget_class, OddQuarterList, rows);
    gtk_widget_class_bind_template_child(widget_class, OddQuarterList, search);
    gtk_widget_class_bind_template_child(widget_class, OddQuarterList, nothing);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_search);
    gtk_widget_class_bind_template_callback(widget_class, on_search_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_search_key);
    gtk_widget_class_bind_template_callback(widget_class, on_search_stopped);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
}

static void odd_quarter_list_init(OddQuarterList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
