#include "editor/town/quarter/tool-options.h"

#include "editor/document/town/door-commands.h"
#include "editor/town/quarter/field-editor.h"
#include "editor/town/quarter/quarter-editing.h"
#include "editor/town/tools/draw-jobs.h"
#include "editor/town/wording.h"
#include "shared/base/i18n.h"
#include "shared/town/palette.h"

/* The groups of buttons, each of which shows with some of the tools. */
typedef enum {
    CUTTERS,
    PATH_TOOLS,
    SHAPES,
    EDITS,
    SNAPS,
    N_GROUPS,
} Group;

/* The rows of the destinations that come before the town's other quarters. */
enum {
    NEW_QUARTER_ROW,
    SAME_QUARTER_ROW,
};

struct _OddToolOptions {
    GtkBox parent_instance;
    GtkBox *row, *fields;
    GtkWidget *door, *groups[N_GROUPS];
    GtkDropDown *looks, *destinations;

    OddPage *page;
    OddQuarterView *view;
    const OddTool *tool;   /* whose looks and fields it has, */
    OddRulebook *rulebook; /* by these rules; or NULL */
    OddList list;          /* and of which list those fields are */
    GArray *presets;       /* OddPreset, for each row of `looks` */
    GArray *quarters;      /* OddId, for each row of `destinations` */
    bool showing;          /* a change in a control is the program's, not the user's */
};

G_DEFINE_FINAL_TYPE(OddToolOptions, odd_tool_options, GTK_TYPE_BOX)

static void update(OddToolOptions *self);

static OddPreset *preset_of(OddToolOptions *self)
{
    return odd_tool_preset(self->view->view.tool);
}

static OddAnyObject model_of(OddToolOptions *self)
{
    OddDocument *document = self->view->document;
    return odd_preset_model(preset_of(self), odd_town_document_town(document),
                            odd_town_document_quarter(document));
}

/* Looks and fields */

static void on_field_edited(OddToolOptions *self, OddFieldEditor *editor)
{
    if (self->showing || self->tool != self->view->view.tool)
        return;
    OddAnyObject model = model_of(self);
    odd_field_set(odd_field_editor_field(editor), &model.object, odd_field_editor_get(editor));
    preset_of(self)->object = model;
    update(self);
}

static void add_field(OddToolOptions *self, const OddField *field)
{
    const char *title = odd_wording_title(field->key);
    GtkWidget *editor = GTK_WIDGET(odd_field_editor_new(field, self->view->document));
    GtkWidget *control = gtk_widget_get_first_child(editor);
    g_signal_connect_swapped(editor, "edited", G_CALLBACK(on_field_edited), self);
    gtk_widget_set_tooltip_text(editor, title);
    gtk_widget_set_margin_end(editor, 5);
    if (GTK_IS_SPIN_BUTTON(control)) {
        gtk_editable_set_width_chars(GTK_EDITABLE(control), 4);
        gtk_editable_set_max_width_chars(GTK_EDITABLE(control), 4);
        GtkWidget *label = gtk_label_new(title);
        gtk_widget_add_css_class(label, "dim-label");
        gtk_box_append(self->fields, label);
    }
    gtk_box_append(self->fields, editor);
}

static void list_fields(OddToolOptions *self, const OddPreset *preset)
{
    static const OddField thickness = {"thickness", ODD_FIELD_HUNDREDTHS,
                                       offsetof(OddSolid, size.y), .min = 0.1, .max = 20};
    static const char *const keys[] = {"width", "sidewalk", "surface", "height", "colour", NULL};
    GtkWidget *child;
    while ((child = gtk_widget_get_first_child(GTK_WIDGET(self->fields))))
        gtk_box_remove(self->fields, child);
    if (preset->list == ODD_LIST_SOLIDS && preset->drawing == ODD_DRAWN_AS_LINE)
        add_field(self, &thickness);
    for (const OddField *field = odd_object_fields(preset->list); field->key; field++)
        if (g_strv_contains(keys, field->key) &&
            (preset->list != ODD_LIST_AREAS || field->type == ODD_FIELD_OWN_COLOUR))
            add_field(self, field);
    self->list = preset->list;
}

static void show_fields(OddToolOptions *self)
{
    const OddQuarter *quarter = odd_town_document_quarter(self->view->document);
    const OddStyle *style =
        odd_town_quarter_style(odd_town_document_town(self->view->document), quarter);
    OddAnyObject model = model_of(self);
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->fields)); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (!ODD_IS_FIELD_EDITOR(child))
            continue;
        OddFieldEditor *editor = ODD_FIELD_EDITOR(child);
        const OddField *field = odd_field_editor_field(editor);
        odd_field_editor_set(editor, odd_field_get(field, &model.object));
        if (field->type == ODD_FIELD_OWN_COLOUR)
            odd_field_editor_show_colour(
                editor, self->list == ODD_LIST_AREAS
                            ? odd_area_colour(style, &model.area)
                            : odd_solid_colours(style, quarter, &model.solid).wall);
    }
}

static void list_looks(OddToolOptions *self)
{
    g_autoptr(GArray) all = odd_presets_new(&self->rulebook->rules);
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    g_array_set_size(self->presets, 0);
    ODD_EACH (const OddPreset, preset, all) {
        if (odd_toolbox_tool_for(&self->view->tools, preset) == self->tool) {
            g_array_append_vals(self->presets, preset, 1);
            gtk_string_list_append(titles, _(preset->title));
        }
    }
    gtk_drop_down_set_model(self->looks, G_LIST_MODEL(titles));
}

static void on_look_chosen(OddToolOptions *self)
{
    guint row = gtk_drop_down_get_selected(self->looks);
    if (!self->showing && row < self->presets->len)
        odd_page_set_tool(
            self->page,
            odd_toolbox_load(&self->view->tools, &g_array_index(self->presets, OddPreset, row)));
}

static void show_preset(OddToolOptions *self, const OddPreset *preset)
{
    OddRulebook *rulebook = odd_document_rulebook(self->view->document);
    bool is_new = self->tool != self->view->view.tool || self->rulebook != rulebook;
    if (is_new) {
        g_clear_pointer(&self->rulebook, odd_rulebook_unref);
        self->rulebook = odd_rulebook_ref(rulebook);
        self->tool = self->view->view.tool;
        list_looks(self);
    }
    if (is_new || self->list != preset->list)
        list_fields(self, preset);
    for (guint i = 0; i < self->presets->len; i++)
        if (g_strcmp0(g_array_index(self->presets, OddPreset, i).title, preset->title) == 0)
            gtk_drop_down_set_selected(self->looks, i);
    show_fields(self);
}

/* Where a door leads */

static bool places_doors(OddToolOptions *self)
{
    return self->view->view.tool == &self->view->tools.door.tool;
}

static void on_destination_chosen(OddToolOptions *self)
{
    guint row = gtk_drop_down_get_selected(self->destinations);
    if (self->showing || row >= self->quarters->len)
        return;
    OddId destination = g_array_index(self->quarters, OddId, row);
    if (places_doors(self)) {
        self->view->tools.door.destination = destination;
        return;
    }
    GError *error = NULL;
    OddTownDraft *draft = odd_document_draft(self->view->document);
    odd_command_lead_door(draft, row == SAME_QUARTER_ROW ? draft->selection->quarter : destination,
                          &error);
    odd_page_conclude(self->page, draft, error);
    update(self);
}

/* Only the rows that differ are replaced, since the list may be in the middle of a choice. */
static void set_destination(OddToolOptions *self, guint row, OddId id, const char *name)
{
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(self->destinations));
    const char *old = gtk_string_list_get_string(names, row);
    if (g_strcmp0(old, name) != 0)
        gtk_string_list_splice(names, row, old != NULL, (const char *[]){name, NULL});
    g_array_append_val(self->quarters, id);
}

static void show_destinations(OddToolOptions *self, const OddTownDraft *draft)
{
    OddId here = draft->selection->quarter;
    g_array_set_size(self->quarters, 0);
    set_destination(self, NEW_QUARTER_ROW, ODD_NEW_QUARTER, _("A New Small Quarter"));
    set_destination(self, SAME_QUARTER_ROW, ODD_SAME_QUARTER, _("This Quarter"));
    for (guint i = 0; i < draft->town->quarters->len; i++) {
        const OddQuarter *quarter = odd_town_quarter(draft->town, i);
        if (quarter->id != here)
            set_destination(self, self->quarters->len, quarter->id, quarter->name);
    }
    GListModel *names = gtk_drop_down_get_model(self->destinations);
    gtk_string_list_splice(GTK_STRING_LIST(names), self->quarters->len,
                           g_list_model_get_n_items(names) - self->quarters->len, NULL);

    OddId *chosen = &self->view->tools.door.destination;
    OddId shown = places_doors(self)
                      ? *chosen
                      : odd_town_far_end(draft->town, odd_selected_door(draft)).quarter;
    guint row = shown == here ? SAME_QUARTER_ROW : NEW_QUARTER_ROW;
    for (guint i = 0; i < self->quarters->len; i++)
        if (g_array_index(self->quarters, OddId, i) == shown)
            row = i;
    /* The quarter that was chosen may have been deleted. */
    if (places_doors(self) && row == NEW_QUARTER_ROW)
        *chosen = ODD_NEW_QUARTER;
    gtk_drop_down_set_selected(self->destinations, row);
}

static void update(OddToolOptions *self)
{
    OddDocument *document = self->view->document;
    const OddTownDraft *draft = odd_document_committed(document);
    OddToolbox *tools = &self->view->tools;
    OddTool *tool = self->view->view.tool;
    const OddPreset *preset = preset_of(self);
    bool selects = tool == &tools->select.tool || tool == &tools->point.tool;
    bool has_door = places_doors(self) || (selects && odd_selected_door(draft).gate);
    if (!draft->selection->quarter || self->showing ||
        (selects && odd_document_is_previewing(document)))
        return;

    const bool shows[N_GROUPS] = {
        [CUTTERS] = tool == &tools->cut.tool || tool == &tools->split.tool,
        [PATH_TOOLS] =
            tool == &tools->node.tool || tool == &tools->edge.tool || tool == &tools->route.tool,
        [SHAPES] = odd_as_draw_tool(tool) != NULL,
        [EDITS] = selects && !has_door,
        [SNAPS] = selects,
    };
    self->showing = true;
    gtk_widget_set_visible(gtk_widget_get_first_child(GTK_WIDGET(self)),
                           !tool->type->has_own_options);
    for (Group group = 0; group < N_GROUPS; group++)
        gtk_widget_set_visible(self->groups[group], shows[group]);
    if (shows[SHAPES])
        odd_page_set_hint(self->page, odd_draw_tool_hint(odd_as_draw_tool(tool)));
    if (preset)
        show_preset(self, preset);
    if (has_door)
        show_destinations(self, draft);
    gtk_widget_set_visible(GTK_WIDGET(self->looks), preset && self->presets->len);
    gtk_widget_set_visible(GTK_WIDGET(self->fields), preset != NULL);
    gtk_widget_set_visible(self->door, has_door);
    self->showing = false;
}

static GtkWidget *new_group(OddToolOptions *self, const char *names)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(box, "linked");
    g_auto(GStrv) list = g_strsplit(names, " ", -1);
    for (char **name = list; *name; name++)
        gtk_box_append(GTK_BOX(box), odd_action_set_button(odd_page_actions(self->page), *name));
    return box;
}

GtkWidget *odd_tool_options_new(OddTownPage *page)
{
    static const char *const names[N_GROUPS] = {
        [CUTTERS] = "tool-cut tool-split",
        [PATH_TOOLS] = "tool-node tool-edge tool-route",
        [SHAPES] = "draw-rectangles draw-circles draw-polygons draw-curves",
        [EDITS] = "unite subtract curved",
        [SNAPS] = "snap-to-points snap-to-sides snap-to-angles hold-junctions",
    };
    OddToolOptions *self = g_object_new(ODD_TYPE_TOOL_OPTIONS, NULL);
    self->page = ODD_PAGE(page);
    self->view = odd_quarter_editing_view(page);
    for (Group group = N_GROUPS; group-- > 0;) {
        self->groups[group] = new_group(self, names[group]);
        gtk_box_prepend(self->row, self->groups[group]);
    }
    gtk_box_reorder_child_after(self->row, self->groups[SNAPS], self->door);
    gtk_widget_set_hexpand(self->groups[SNAPS], TRUE);
    gtk_widget_set_halign(self->groups[SNAPS], GTK_ALIGN_END);
    g_signal_connect_object(page, "actions-changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void odd_tool_options_dispose(GObject *object)
{
    ODD_TOOL_OPTIONS(object)->showing = true;
    G_OBJECT_CLASS(odd_tool_options_parent_class)->dispose(object);
}

static void odd_tool_options_finalize(GObject *object)
{
    OddToolOptions *self = ODD_TOOL_OPTIONS(object);
    g_clear_pointer(&self->rulebook, odd_rulebook_unref);
    g_array_unref(self->presets);
    g_array_unref(self->quarters);
    G_OBJECT_CLASS(odd_tool_options_parent_class)->finalize(object);
}

static void odd_tool_options_class_init(OddToolOptionsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = odd_tool_options_dispose;
    G_OBJECT_CLASS(class)->finalize = odd_tool_options_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/town/quarter/tool-options.ui");
    gtk_widget_class_bind_template_child(widget_class, OddToolOptions, row);
    gtk_widget_class_bind_template_child(widget_class, OddToolOptions, fields);
    gtk_widget_class_bind_template_child(widget_class, OddToolOptions, door);
    gtk_widget_class_bind_template_child(widget_class, OddToolOptions, looks);
    gtk_widget_class_bind_template_child(widget_class, OddToolOptions, destinations);
    gtk_widget_class_bind_template_callback(widget_class, on_look_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_destination_chosen);
}

static void odd_tool_options_init(OddToolOptions *self)
{
    self->presets = g_array_new(FALSE, FALSE, sizeof(OddPreset));
    self->quarters = g_array_new(FALSE, FALSE, sizeof(OddId));
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    gtk_drop_down_set_model(self->destinations, G_LIST_MODEL(names));
}
