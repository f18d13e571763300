#include "editor/lanes/lane-inspector.h"

#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/layout-edit.h"
#include "editor/frame/entry.h"
#include "editor/frame/property-editor.h"
#include "editor/lanes/lane-page.h"
#include "editor/lanes/lane-pick.h"
#include "editor/lanes/lane-wording.h"
#include "shared/base/i18n.h"

G_DECLARE_FINAL_TYPE(OddLaneInspector, odd_lane_inspector, ODD, LANE_INSPECTOR, AdwBin)

/* Each row's label shows and hides with its control. */
struct _OddLaneInspector {
    AdwBin parent_instance;
    GtkLabel *title, *facts;
    GtkBox *buttons, *body;
    GtkWidget *form;
    GtkEditable *name, *type;
    GtkDropDown *side, *lane, *unit;
    GtkSpinButton *x, *y;

    OddPage *page; /* which it is part of */
    bool showing;  /* a change in a control is the program's, not the user's */
};

G_DEFINE_FINAL_TYPE(OddLaneInspector, odd_lane_inspector, ADW_TYPE_BIN)

/* What the selected buildings say for one of their values. */
typedef struct {
    guint count;
    const char *text; /* NULL if they differ, or say nothing */
} Poll;

static void vote(Poll *poll, const char *text)
{
    poll->text = !poll->count++ || g_strcmp0(poll->text, text) == 0 ? text : NULL;
}

static OddDocument *document_of(OddLaneInspector *self)
{
    return odd_page_document(self->page);
}

static const OddUnits *units_of(OddLaneInspector *self)
{
    return &odd_document_rulebook(document_of(self))->rules.lanes.units;
}

static bool has_strings(GtkStringList *list, const GPtrArray *strings)
{
    guint same = 0;
    while (same < strings->len &&
           g_strcmp0(gtk_string_list_get_string(list, same), strings->pdata[same]) == 0)
        same++;
    return same == strings->len && !gtk_string_list_get_string(list, same);
}

/* Takes `choices`. With no index a last one stands for what is none of them. */
static void show_choice(GtkDropDown *control, Poll poll, GPtrArray *choices, int index)
{
    GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(control));
    if (index < 0) {
        index = (int)choices->len;
        g_ptr_array_add(choices, (char *)(poll.text ? poll.text : "—"));
    }
    if (!has_strings(list, choices)) {
        g_ptr_array_add(choices, NULL);
        gtk_string_list_splice(list, 0, g_list_model_get_n_items(G_LIST_MODEL(list)),
                               (const char *const *)choices->pdata);
    }
    gtk_drop_down_set_selected(control, (guint)index);
    gtk_widget_set_visible(GTK_WIDGET(control), poll.count > 0);
    g_ptr_array_unref(choices);
}

static bool show_buildings(OddLaneInspector *self, const OddLayout *layout,
                           const OddSelection *selection)
{
    Poll side = {0}, lane = {0}, unit = {0};
    ODD_EACH (const OddBuilding, building, layout->buildings) {
        if (!odd_selection_has(selection, odd_lane_ref(building->id)))
            continue;
        vote(&side, building->side == ODD_NO_SIDE ? NULL : odd_side_names[building->side]);
        if (building->kind != ODD_BASE)
            vote(&lane, building->lane);
        if (building->kind == ODD_FACTORY)
            vote(&unit, building->unit);
    }
    GPtrArray *sides = g_ptr_array_new(), *lanes = g_ptr_array_new(), *units = g_ptr_array_new();
    g_ptr_array_add(sides, (char *)_("Blue"));
    g_ptr_array_add(sides, (char *)_("Yellow"));
    ODD_EACH (const OddLane, each, layout->lanes)
        g_ptr_array_add(lanes, each->name);
    for (guint i = 0; i < units_of(self)->n_types; i++)
        g_ptr_array_add(units, (char *)odd_unit_title(&units_of(self)->types[i]));
    show_choice(self->side, side, sides, side.text ? side.text == odd_side_names[ODD_YELLOW] : -1);
    show_choice(self->lane, lane, lanes, odd_layout_find_lane(layout, lane.text));
    show_choice(self->unit, unit, units,
                unit.text ? odd_units_find(units_of(self), unit.text) : -1);
    return side.count > 0;
}

/* NULL hides it. */
static void show_text(GtkEditable *control, const char *text)
{
    if (text)
        odd_entry_show(control, text);
    gtk_widget_set_visible(GTK_WIDGET(control), text != NULL);
}

/* The one thing that is selected, unless it is a whole lane. */
static bool selected_place(OddDocument *document, OddVec *at)
{
    const OddSelection *selection = odd_document_selection(document);
    if (selection->refs->len != 1)
        return false;
    OddRef ref = odd_selection_ref(selection, 0);
    *at = odd_lane_ref_place(odd_lane_document_map(document), ref);
    return ref.part != ODD_WHOLE_OBJECT || !odd_lane_selected(document);
}

static void show_place(OddLaneInspector *self)
{
    OddVec at = {0};
    gtk_widget_set_visible(GTK_WIDGET(self->x), selected_place(document_of(self), &at));
    gtk_spin_button_set_value(self->x, at.x);
    gtk_spin_button_set_value(self->y, at.y);
}

static char *describe_map(const OddTmx *map)
{
    OddTmxRect area = odd_tmx_area(map);
    return g_strdup_printf(map->infinite ? _("Infinite, now %d × %d tiles of %d × %d px")
                                         : _("%d × %d tiles of %d × %d px"),
                           area.width, area.height, map->tile_width, map->tile_height);
}

static char *describe_object(const OddTmxObject *object, const OddLane *lane)
{
    if (!lane)
        return g_strdup_printf(_("Object %d, in the layer “%s”"), object->id, object->layer->name);
    guint count = lane->points->len;
    return g_strdup_printf(
        P_("%.0f px long, with %u waypoint\nObject %d, in the layer “%s”",
           "%.0f px long, with %u waypoints\nObject %d, in the layer “%s”", count),
        odd_polyline_length(odd_lane_line(lane)), count, object->id, object->layer->name);
}

static char *title_of(OddDocument *document, const OddTmxObject *object)
{
    const OddSelection *selection = odd_document_selection(document);
    if (!selection->refs->len)
        return g_strdup(_("Map"));
    if (selection->refs->len > 1)
        return g_strdup_printf(P_("%u Selected", "%u Selected", selection->refs->len),
                               selection->refs->len);
    const char *name = odd_lane_wording_title(odd_lane_document_layout(document), object);
    int point = odd_selection_ref(selection, 0).part;
    return point == ODD_WHOLE_OBJECT ? g_strdup(name)
                                     : g_strdup_printf(_("Waypoint %d of %s"), point + 1, name);
}

static void show(OddLaneInspector *self)
{
    OddDocument *document = document_of(self);
    const OddTmx *map = odd_lane_document_map(document);
    const OddSelection *selection = odd_document_selection(document);
    const OddTmxObject *object = odd_tmx_object(map, odd_lane_selection_object(selection));
    g_autofree char *title = title_of(document, object);
    g_autofree char *facts = object ? describe_object(object, odd_lane_selected(document))
                             : selection->refs->len ? NULL
                                                    : describe_map(map);
    self->showing = true;
    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->facts, facts ? facts : "");
    show_text(self->name, object ? object->name : NULL);
    show_text(self->type, object && !odd_object_is_in_layout(object) ? object->type : NULL);
    show_place(self);
    bool has_buildings = show_buildings(self, odd_lane_document_layout(document), selection);
    gtk_widget_set_visible(self->form, object || has_buildings);
    gtk_widget_set_visible(GTK_WIDGET(self->buttons), selection->refs->len > 0);
    self->showing = false;
}

/* A draft for what the user has just changed; NULL if it was not the user. */
static OddLaneDraft *begin(OddLaneInspector *self)
{
    if (self->showing || !self->page || odd_document_is_previewing(document_of(self)))
        return NULL;
    return odd_document_draft(document_of(self));
}

static void on_text_edited(OddLaneInspector *self)
{
    g_autoptr(OddLaneDraft) draft = begin(self);
    const OddTmxObject *object =
        draft ? odd_tmx_object(draft->map, odd_lane_selection_object(draft->selection)) : NULL;
    if (!object)
        return;
    GError *error = NULL;
    const char *name = gtk_editable_get_text(self->name), *type = gtk_editable_get_text(self->type);
    if (!g_str_equal(name, object->name))
        odd_lane_command_rename(draft, name, &error);
    else if (!odd_object_is_in_layout(object) && !g_str_equal(type, object->type))
        odd_lane_command_set_type(draft, type);
    else
        return;
    odd_page_conclude(self->page, g_steal_pointer(&draft), error);
    show(self);
}

static void on_chosen(OddLaneInspector *self, GParamSpec *spec, GtkDropDown *control)
{
    g_autoptr(OddLaneDraft) draft = begin(self);
    if (!draft)
        return;
    const OddLayout *layout = odd_lane_document_layout(document_of(self));
    guint index = gtk_drop_down_get_selected(control);
    if (control == self->side && index < ODD_N_SIDES)
        odd_lane_command_set_side(draft, (OddSide)index);
    else if (control == self->lane && index < layout->lanes->len)
        odd_lane_command_set_lane(draft, odd_layout_lane(layout, index)->name);
    else if (control == self->unit && index < units_of(self)->n_types)
        odd_lane_command_set_unit(draft, units_of(self)->types[index].id);
    odd_document_commit(document_of(self), g_steal_pointer(&draft));
}

static void on_place_edited(OddLaneInspector *self, GtkSpinButton *control)
{
    g_autoptr(OddLaneDraft) draft = begin(self);
    OddVec at;
    if (!draft || !selected_place(document_of(self), &at))
        return;
    double value = gtk_spin_button_get_value(control);
    OddVec by = control == self->x ? odd_vec(value - at.x, 0) : odd_vec(0, value - at.y);
    /* Leaving the control rounds what it shows, which is no edit. */
    if (odd_vec_length(by) < 0.051)
        return;
    OddMirror mirror = odd_mirror_of(odd_lane_document_layout(document_of(self)));
    odd_lane_command_move(draft, by, odd_mirror_side(mirror, at));
    odd_document_commit(document_of(self), g_steal_pointer(&draft));
}

static void odd_lane_inspector_dispose(GObject *object)
{
    ODD_LANE_INSPECTOR(object)->page = NULL;
    G_OBJECT_CLASS(odd_lane_inspector_parent_class)->dispose(object);
}

static void odd_lane_inspector_class_init(OddLaneInspectorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = odd_lane_inspector_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/lanes/lane-inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, OddLaneInspector, title);
    gtk_widget_class_bind_template_child(widget_class, OddLaneInspector, facts);
    gtk_widget_class_bind_template_child(widget_class, OddLaneInspector, buttons);
    gtk_widget_class_bind_template_child(widget_class, OddLaneInspector, body);
    gtk_widget_class_bind_template_child(widget_class, OddLaneInspector, form);
    gtk_widget_class_bind_template_child(widget_class, OddLaneInspector, name);
    gtk_widget_class_bind_template_child(widget_class, OddLaneInspector, type);
    gtk_widget_class_bind_template_child(widget_class, OddLaneInspector, side);
    gtk_widget_class_bind_template_child(widget_class, OddLaneInspector, lane);
    gtk_widget_class_bind_template_child(widget_class, OddLaneInspector, unit);
    gtk_widget_class_bind_template_child(widget_class, OddLaneInspector, x);
    gtk_widget_class_bind_template_child(widget_class, OddLaneInspector, y);
    gtk_widget_class_bind_template_callback(widget_class, on_text_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_place_edited);
}

static void odd_lane_inspector_init(OddLaneInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void edit_name(const OddActionContext *context)
{
    gtk_widget_grab_focus(GTK_WIDGET(((OddLaneInspector *)context->data)->name));
}

static bool shows_name(const OddActionContext *context)
{
    return odd_tool_edits_objects(odd_page_tool(context->page)) &&
           gtk_widget_is_visible(GTK_WIDGET(((OddLaneInspector *)context->data)->name));
}

void odd_lane_inspector_add(OddPage *page)
{
    static const OddAction actions[] = {{"rename", N_("Rename"), "F2", edit_name, shows_name}};
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Selection"), actions);
    static const char *const signals[] = {"changed", "selection-changed", "rules-changed"};
    OddLaneInspector *self = g_object_new(odd_lane_inspector_get_type(), "vexpand", TRUE, NULL);
    self->page = page;
    gtk_box_append(self->buttons, odd_action_set_button(odd_page_actions(page), "pin"));
    gtk_box_append(self->buttons, odd_action_set_button(odd_page_actions(page), "delete"));
    gtk_box_append(self->body, g_object_new(ODD_TYPE_PROPERTY_EDITOR, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_object(document_of(self), signals[i], G_CALLBACK(show), self,
                                G_CONNECT_SWAPPED);
    odd_page_add_actions(page, &table, self);
    odd_lane_page_add_panel(page, GTK_WIDGET(self), 0);
    show(self);
}
