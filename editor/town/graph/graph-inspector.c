#include "editor/town/graph/graph-inspector.h"

#include "editor/frame/property-editor.h"
#include "editor/town/request.h"
#include "editor/town/wording.h"
#include "shared/base/i18n.h"
#include "shared/town/fields.h"
#include "shared/town/info.h"

#define ODD_TYPE_GRAPH_INSPECTOR (odd_graph_inspector_get_type())
G_DECLARE_FINAL_TYPE(OddGraphInspector, odd_graph_inspector, ODD, GRAPH_INSPECTOR, AdwBin)

/* What the panel is about. */
typedef enum {
    TOWN = 1 << 0,
    QUARTER = 1 << 1,
    QUARTERS = 1 << 2, /* several, and perhaps links */
    LINK = 1 << 3,
    LINKS = 1 << 4,
} Subject;

/* The form's rows, from the top, by the id of the control in each. */
static const struct {
    const char *id;
    Subject subjects;
} rows[] = {
    {"name", TOWN | QUARTER},
    {"blue", TOWN},
    {"yellow", TOWN},
    {"counts", TOWN},
    {"orientable", TOWN},
    {"seed", TOWN},
    {"credit", TOWN},
    {"styling", QUARTER | QUARTERS},
    {"patterning", QUARTER | QUARTERS},
    {"start", QUARTER},
    {"size", QUARTER},
    {"reroll", QUARTER | QUARTERS},
    {"from", LINK},
    {"to", LINK},
    {"mirror", LINK | LINKS},
    {"doors", LINK | LINKS},
};

struct _OddGraphInspector {
    AdwBin parent_instance;
    GtkLabel *title, *meaning;
    GtkGrid *form;
    GtkWidget *open, *unlink, *delete;
    GtkDropDown *style, *pattern;
    GtkStringList *styles, *patterns;
    GtkSpinButton *width, *height;
    GtkEditable *name, *credit;
    OddPropertyEditor *properties;

    OddPage *page;
    OddDocument *document;
    OddId quarter;          /* whose name and size show, or 0 */
    char *shown_name;       /* as the town has it, while the field may hold another */
    char *shown_credit;     /* likewise; "" for none */
    GPtrArray *style_names; /* interned; one for each of `styles` */
    bool showing;           /* a change in a control is the program's, not the user's */
};

G_DEFINE_FINAL_TYPE(OddGraphInspector, odd_graph_inspector, ADW_TYPE_BIN)

static void *child(OddGraphInspector *self, const char *id)
{
    return gtk_widget_get_template_child(GTK_WIDGET(self), ODD_TYPE_GRAPH_INSPECTOR, id);
}

/* Of a label, or of a button that holds one. */
static void set_text(OddGraphInspector *self, const char *id, const char *text)
{
    void *widget = child(self, id);
    gtk_label_set_text(GTK_IS_BUTTON(widget) ? (void *)gtk_button_get_child(widget) : widget, text);
}

static const OddQuarter *find_quarter(OddGraphInspector *self, OddId id)
{
    const OddTown *town = odd_town_document_town(self->document);
    int index = odd_town_find_quarter(town, id);
    return index < 0 ? NULL : odd_town_quarter(town, (guint)index);
}

static const OddLink *find_link(OddGraphInspector *self)
{
    return odd_town_find_link(
        odd_town_document_town(self->document),
        odd_graph_selection_only(odd_document_selection(self->document), ODD_GRAPH_LINKS));
}

/* What is being typed stays, unless the name or its owner has changed. */
static void show_name(OddGraphInspector *self, OddId quarter, const char *name)
{
    if (quarter == self->quarter && g_strcmp0(name, self->shown_name) == 0)
        return;
    self->quarter = quarter;
    g_free(self->shown_name);
    self->shown_name = g_strdup(name);
    gtk_editable_set_text(self->name, name);
}

static void show_credit(OddGraphInspector *self, const char *credit)
{
    if (g_strcmp0(credit, self->shown_credit) == 0)
        return;
    g_free(self->shown_credit);
    self->shown_credit = g_strdup(credit);
    gtk_editable_set_text(self->credit, credit);
}

static void show_town(OddGraphInspector *self, const OddTown *town)
{
    gtk_label_set_text(self->title, _("Town"));
    show_name(self, 0, town->name);
    show_credit(self, town->credit ? town->credit : "");
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        const OddQuarter *start = find_quarter(self, town->starts.quarters[side]);
        set_text(self, odd_side_names[side], start ? start->name : _("None"));
    }
    guint quarters = town->quarters->len, links = town->links->len, mirrors = 0;
    ODD_EACH (const OddLink, link, town->links)
        mirrors += link->mirror;
    g_autoptr(GString) counts = g_string_new(NULL);
    g_string_append_printf(counts, P_("%u quarter", "%u quarters", quarters), quarters);
    g_string_append_c(counts, '\n');
    g_string_append_printf(counts, P_("%u link", "%u links", links), links);
    if (mirrors)
        g_string_append_printf(counts, P_(", %u a mirror", ", %u of them mirrors", mirrors),
                               mirrors);
    set_text(self, "counts", counts->str);
    set_text(self, "orientable",
             odd_town_is_orientable(town) ? _("Yes: every round trip ends the right way round")
                                          : _("No: some round trip ends mirrored"));
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, town->generator.seed);
    set_text(self, "seed", town->generator.version ? seed : _("None"));
}

static void offer_style(OddGraphInspector *self, guint *count, const char *name)
{
    name = g_intern_string(name);
    guint at;
    if (g_ptr_array_find(self->style_names, name, &at) && at < *count)
        return;
    guint stale = self->style_names->len - *count;
    if (!stale || self->style_names->pdata[*count] != name) {
        gtk_string_list_splice(self->styles, *count, stale,
                               (const char *[]){*name ? odd_style_title(name) : _("Mixed"), NULL});
        g_ptr_array_set_size(self->style_names, (int)*count);
        g_ptr_array_add(self->style_names, (void *)name);
    }
    ++*count;
}

/* "" stands for several. */
static void show_style(OddGraphInspector *self, const OddTown *town, const char *style)
{
    guint count = 0, chosen = 0;
    for (const char *const *name = odd_style_names; *name; name++)
        offer_style(self, &count, *name);
    for (guint i = 0; i < town->styles->len; i++)
        offer_style(self, &count, ((const OddStyle *)town->styles->pdata[i])->name);
    offer_style(self, &count, style);
    gtk_string_list_splice(self->styles, count, self->style_names->len - count, NULL);
    g_ptr_array_set_size(self->style_names, (int)count);
    g_ptr_array_find(self->style_names, g_intern_string(style), &chosen);
    gtk_drop_down_set_selected(self->style, chosen);
}

/* A quarter that names none builds the ring road. */
static OddPattern pattern_of(const OddQuarter *quarter)
{
    return MAX(quarter->pattern, ODD_PATTERN_RING_ROAD);
}

/* ODD_PATTERN_UNSET stands for several, which is offered last and only then. */
static void show_pattern(OddGraphInspector *self, OddPattern pattern)
{
    static const char *const meanings[] = {
        [ODD_PATTERN_UNSET] = N_("The quarters have different patterns."),
        [ODD_PATTERN_RING_ROAD] = N_("A ring road, with straight cuts inside it."),
        [ODD_PATTERN_ORGANIC] = N_("Crooked streets that have grown."),
        [ODD_PATTERN_RADIAL] = N_("Spokes and rings."),
        [ODD_PATTERN_GRIDIRON] = N_("A grid at an angle."),
        [ODD_PATTERN_CURVES] = N_("Loops and closes."),
        [ODD_PATTERN_DRAWN] = N_("Only your own streets. A reroll builds along them."),
        [ODD_PATTERN_IMPORTED] = N_("A real place. A reroll changes only its items and paths."),
        [ODD_PATTERN_NONE] = N_("Nothing is generated or moved for you."),
    };
    gtk_label_set_text(self->meaning, _(meanings[pattern]));
    guint count = g_list_model_get_n_items(G_LIST_MODEL(self->patterns));
    if (!pattern && count == ODD_PATTERN_NONE)
        gtk_string_list_append(self->patterns, _("Mixed"));
    else if (pattern && count > ODD_PATTERN_NONE)
        gtk_string_list_remove(self->patterns, ODD_PATTERN_NONE);
    gtk_drop_down_set_selected(self->pattern, pattern ? pattern - 1 : ODD_PATTERN_NONE);
}

static void show_quarter(OddGraphInspector *self, const OddTown *town, const OddQuarter *quarter)
{
    g_autofree char *title = g_strdup_printf(_("Quarter %d"), quarter->id);
    gtk_label_set_text(self->title, title);
    show_name(self, quarter->id, quarter->name);
    show_style(self, town, odd_town_quarter_style(town, quarter)->name);
    show_pattern(self, pattern_of(quarter));
    gtk_spin_button_set_value(self->width, odd_metres(quarter->size.x));
    gtk_spin_button_set_value(self->height, odd_metres(quarter->size.y));
}

static void show_quarters(OddGraphInspector *self, const OddTown *town,
                          const OddSelection *selection)
{
    guint count = odd_selection_count(selection, ODD_GRAPH_QUARTERS);
    g_autofree char *title = g_strdup_printf(P_("%u Quarter", "%u Quarters", count), count);
    gtk_label_set_text(self->title, title);
    const char *shared = NULL;
    OddPattern pattern = ODD_PATTERN_UNSET;
    for (guint i = 0; i < town->quarters->len; i++) {
        const OddQuarter *quarter = odd_town_quarter(town, i);
        if (!odd_graph_selection_has(selection, ODD_GRAPH_QUARTERS, quarter->id))
            continue;
        const char *style = odd_town_quarter_style(town, quarter)->name;
        pattern =
            !shared || pattern == pattern_of(quarter) ? pattern_of(quarter) : ODD_PATTERN_UNSET;
        shared = !shared || shared == style ? style : "";
    }
    show_style(self, town, shared ? shared : "");
    show_pattern(self, pattern);
}

static void show_end(OddGraphInspector *self, const char *id, OddLinkEnd end)
{
    const OddQuarter *quarter = find_quarter(self, end.quarter);
    const OddGate *gate = odd_town_find_gate(odd_town_document_town(self->document), end);
    g_autofree char *text =
        gate ? g_strdup_printf("%s · %s", quarter->name, odd_wording_gate_place(gate)) : NULL;
    set_text(self, id, text ? text : _("Missing"));
    gtk_widget_set_sensitive(child(self, id), gate != NULL);
}

static Subject show_subject(OddGraphInspector *self, const OddSelection *selection)
{
    const OddTown *town = odd_town_document_town(self->document);
    const OddQuarter *quarter = find_quarter(self, odd_graph_selection_quarter(selection));
    const OddLink *link = find_link(self);
    guint links = odd_selection_count(selection, ODD_GRAPH_LINKS);
    if (quarter) {
        show_quarter(self, town, quarter);
        return QUARTER;
    }
    if (odd_selection_count(selection, ODD_GRAPH_QUARTERS)) {
        show_quarters(self, town, selection);
        return QUARTERS;
    }
    if (!links) {
        show_town(self, town);
        return TOWN;
    }
    g_autofree char *title = link ? g_strdup_printf(_("Link %d"), link->id)
                                  : g_strdup_printf(P_("%u Link", "%u Links", links), links);
    gtk_label_set_text(self->title, title);
    if (!link)
        return LINKS;
    show_end(self, "from", link->a);
    show_end(self, "to", link->b);
    return LINK;
}

static void show(OddGraphInspector *self)
{
    const OddSelection *selection = odd_document_selection(self->document);
    bool has_objects = selection->quarter && selection->refs->len;
    gtk_widget_set_visible(GTK_WIDGET(self), !has_objects);
    if (has_objects)
        return;
    self->showing = true;
    Subject subject = show_subject(self, selection);
    for (int row = 0; row < (int)G_N_ELEMENTS(rows); row++)
        for (int column = 0; column < 2; column++)
            gtk_widget_set_visible(gtk_grid_get_child_at(self->form, column, row),
                                   rows[row].subjects & subject);
    gtk_widget_set_visible(GTK_WIDGET(self->properties), subject & (TOWN | QUARTER | LINK));
    gtk_widget_set_visible(self->open, subject == QUARTER && !selection->quarter);
    gtk_widget_set_visible(self->delete, subject & (QUARTER | QUARTERS) && !selection->quarter);
    gtk_widget_set_visible(self->unlink, subject & (LINK | LINKS));
    self->showing = false;
}

static bool is_users(OddGraphInspector *self)
{
    return !self->showing && gtk_widget_get_mapped(GTK_WIDGET(self)) &&
           !odd_document_is_previewing(self->document);
}

static void on_name_left(OddGraphInspector *self)
{
    const char *name = gtk_editable_get_text(self->name);
    if (!is_users(self) || g_strcmp0(name, self->shown_name) == 0)
        return;
    GError *error = NULL;
    OddTownDraft *draft = odd_document_draft(self->document);
    if (self->quarter)
        odd_command_rename_quarter(draft, self->quarter, name, &error);
    else
        odd_command_rename_town(draft, name, &error);
    odd_page_conclude(self->page, draft, error);
    gtk_editable_set_text(self->name, self->shown_name);
}

static void on_credit_left(OddGraphInspector *self)
{
    const char *credit = gtk_editable_get_text(self->credit);
    if (!is_users(self) || !self->shown_credit || g_str_equal(credit, self->shown_credit))
        return;
    OddTownDraft *draft = odd_document_draft(self->document);
    odd_command_set_credit(draft, credit);
    odd_page_conclude(self->page, draft, NULL);
    gtk_editable_set_text(self->credit, self->shown_credit);
}

/* Return takes a name or a credit, and Escape drops it. Both go back to the canvas. */
static gboolean on_text_key(OddGraphInspector *self, guint key)
{
    if (key != GDK_KEY_Escape)
        return GDK_EVENT_PROPAGATE;
    gtk_editable_set_text(self->name, self->shown_name);
    gtk_editable_set_text(self->credit, self->shown_credit ? self->shown_credit : "");
    odd_page_settle(self->page);
    return GDK_EVENT_STOP;
}

static void on_text_entered(OddGraphInspector *self)
{
    on_name_left(self);
    on_credit_left(self);
    odd_page_settle(self->page);
}

/* A refusal puts the controls back. */
static void request(OddGraphInspector *self, OddTownRequest request)
{
    if (!is_users(self))
        return;
    odd_town_request(self->page, request);
    show(self);
}

static void on_style_chosen(OddGraphInspector *self)
{
    guint chosen = gtk_drop_down_get_selected(self->style);
    if (chosen < self->style_names->len && *(const char *)self->style_names->pdata[chosen])
        request(self,
                (OddTownRequest){ODD_REQUEST_RESTYLE, .style = self->style_names->pdata[chosen]});
}

static void on_pattern_chosen(OddGraphInspector *self)
{
    guint chosen = gtk_drop_down_get_selected(self->pattern);
    if (chosen < ODD_PATTERN_NONE)
        request(self, (OddTownRequest){ODD_REQUEST_PATTERN, .pattern = chosen + 1});
}

static void on_size_changed(OddGraphInspector *self)
{
    OddVec size = {gtk_spin_button_get_value(self->width), gtk_spin_button_get_value(self->height)};
    request(self, (OddTownRequest){ODD_REQUEST_RESIZE, .size = odd_point_cm(size)});
}

/* A button is named after its stage. */
static void on_reroll(OddGraphInspector *self, GtkWidget *button)
{
    for (OddStage stage = 0; stage < ODD_N_STAGES; stage++)
        if (g_str_equal(gtk_widget_get_name(button), odd_stage_names[stage]))
            request(self, (OddTownRequest){ODD_REQUEST_REROLL, .stage = stage});
}

static void on_end_clicked(OddGraphInspector *self, GtkWidget *button)
{
    const OddLink *link = find_link(self);
    OddLinkEnd end = button == child(self, "from") ? link->a : link->b;
    OddSelection *selection = odd_selection_new(end.quarter);
    odd_selection_set(selection, (OddRef){ODD_LIST_GATES, end.gate}, true);
    odd_page_settle(self->page);
    odd_document_select(self->document, selection);
}

static bool has_quarter(const OddActionContext *context)
{
    return odd_action_is_still(context) &&
           odd_graph_selection_quarter(odd_document_selection(context->document));
}

static void start_renaming(const OddActionContext *context)
{
    OddGraphInspector *self = context->data;
    const OddSelection *selection = odd_document_selection(context->document);
    if (context->action->value == TOWN)
        odd_document_select(context->document, odd_selection_new(0));
    else if (selection->quarter)
        odd_document_select(context->document, odd_selection_new(selection->quarter));
    if (!gtk_widget_is_visible(GTK_WIDGET(self)))
        gtk_widget_activate_action(GTK_WIDGET(context->page), "page.show-inspector", NULL);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

static void odd_graph_inspector_finalize(GObject *object)
{
    OddGraphInspector *self = ODD_GRAPH_INSPECTOR(object);
    g_free(self->shown_name);
    g_free(self->shown_credit);
    g_ptr_array_unref(self->style_names);
    G_OBJECT_CLASS(odd_graph_inspector_parent_class)->finalize(object);
}

static void odd_graph_inspector_class_init(OddGraphInspectorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_graph_inspector_finalize;
    g_type_ensure(ODD_TYPE_PROPERTY_EDITOR);
    gtk_widget_class_set_template_from_resource(
        widget_class, "/org/oddtown/Editor/town/graph/graph-inspector.ui");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        gtk_widget_class_bind_template_child_full(widget_class, rows[i].id, FALSE, 0);
    gtk_widget_class_bind_template_child(widget_class, OddGraphInspector, title);
    gtk_widget_class_bind_template_child(widget_class, OddGraphInspector, style);
    gtk_widget_class_bind_template_child(widget_class, OddGraphInspector, pattern);
    gtk_widget_class_bind_template_child(widget_class, OddGraphInspector, meaning);
    gtk_widget_class_bind_template_child(widget_class, OddGraphInspector, form);
    gtk_widget_class_bind_template_child(widget_class, OddGraphInspector, open);
    gtk_widget_class_bind_template_child(widget_class, OddGraphInspector, unlink);
    gtk_widget_class_bind_template_child(widget_class, OddGraphInspector, delete);
    gtk_widget_class_bind_template_child(widget_class, OddGraphInspector, styles);
    gtk_widget_class_bind_template_child(widget_class, OddGraphInspector, patterns);
    gtk_widget_class_bind_template_child(widget_class, OddGraphInspector, width);
    gtk_widget_class_bind_template_child(widget_class, OddGraphInspector, height);
    gtk_widget_class_bind_template_child(widget_class, OddGraphInspector, properties);
    gtk_widget_class_bind_template_callback(widget_class, on_end_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_text_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_text_key);
    gtk_widget_class_bind_template_callback(widget_class, on_name_left);
    gtk_widget_class_bind_template_callback(widget_class, on_credit_left);
    gtk_widget_class_bind_template_callback(widget_class, on_pattern_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_reroll);
    gtk_widget_class_bind_template_callback(widget_class, on_size_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_style_chosen);
}

static void odd_graph_inspector_init(OddGraphInspector *self)
{
    self->style_names = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    self->name = child(self, "name");
    self->credit = child(self, "credit");
    for (const char *const *name = odd_pattern_names; *name; name++)
        gtk_string_list_append(self->patterns, odd_wording_title(*name));
}

void odd_graph_inspector_add(OddTownPage *page)
{
    static const OddAction actions[] = {
        {"rename-quarter", N_("Rename Quarter"), "F2", start_renaming, has_quarter,
         .value = QUARTER},
        {"rename-town", N_("Rename Town"), "F2", start_renaming, odd_action_is_still,
         .value = TOWN},
    };
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Town Graph"), actions);
    OddGraphInspector *self = g_object_new(ODD_TYPE_GRAPH_INSPECTOR, "vexpand", TRUE, NULL);
    self->page = ODD_PAGE(page);
    self->document = odd_page_document(self->page);
    odd_page_add_actions(self->page, &table, self);
    odd_page_add(self->page, ODD_SLOT_INSPECTOR, GTK_WIDGET(self));
    g_signal_connect_object(self->document, "changed", G_CALLBACK(show), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "selection-changed", G_CALLBACK(show), self,
                            G_CONNECT_SWAPPED);
    show(self);
}
