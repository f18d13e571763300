#include "editor/town/quarter/inspector.h"

#include "editor/document/town/commands.h"
#include "editor/document/town/groups.h"
#include "editor/frame/entry.h"
#include "editor/frame/page.h"
#include "editor/frame/property-editor.h"
#include "editor/town/quarter/field-editor.h"
#include "editor/town/wording.h"
#include "shared/base/i18n.h"
#include "shared/town/known-properties.h"
#include "shared/town/look.h"
#include "shared/town/palette.h"
#include "shared/town/problem-words.h"
#include "shared/town/shape.h"

#define NO_FORM ODD_N_LISTS

struct _OddInspector {
    AdwBin parent_instance;
    GtkLabel *title;
    GtkEditable *name;
    GtkGrid *form, *facts;

    OddDocument *document;
    OddList form_list; /* whose fields the form has, or NO_FORM */
    int fact_count;
    bool showing; /* a change in a control is the program's, not the user's */
};

G_DEFINE_FINAL_TYPE(OddInspector, odd_inspector, ADW_TYPE_BIN)

static void show(OddInspector *self);

static bool takes_edits(OddInspector *self)
{
    return !self->showing && !odd_document_is_previewing(self->document) &&
           odd_document_selection(self->document)->quarter &&
           odd_document_selection(self->document)->refs->len;
}

static void conclude(OddInspector *self, OddTownDraft *draft, const GError *error)
{
    if (error) {
        odd_town_draft_free(draft);
        show(self);
        g_signal_emit_by_name(self, "refused", error->message);
    } else {
        odd_document_commit(self->document, draft);
    }
}

static void on_edited(OddInspector *self, OddFieldEditor *editor)
{
    if (!takes_edits(self))
        return;
    g_autoptr(GError) error = NULL;
    OddTownDraft *draft = odd_document_draft(self->document);
    odd_command_set_field(draft, odd_field_editor_field(editor), odd_field_editor_get(editor),
                          &error);
    conclude(self, draft, error);
}

/* That of the selected group, or of the one object that has no such field; "" if it has none yet.
 * NULL for any other selection. */
static const char *name_to_edit(OddInspector *self)
{
    const OddQuarter *quarter = odd_town_document_quarter(self->document);
    const OddSelection *selection = odd_document_selection(self->document);
    if (selection->refs->len != 1)
        return odd_selection_group(selection, quarter);
    OddRef ref = odd_selection_ref(selection, 0);
    const OddObject *object = odd_ref_find(ref, quarter);
    if (!object || ref.list == ODD_LIST_STREETS || ref.list >= ODD_LIST_NODES)
        return NULL;
    const char *name = odd_object_name(ref.list, object);
    return name ? name : "";
}

static void on_named(OddInspector *self)
{
    const char *old = takes_edits(self) ? name_to_edit(self) : NULL;
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    if (!old || g_str_equal(old, name))
        return;
    g_autoptr(GError) error = NULL;
    OddTownDraft *draft = odd_document_draft(self->document);
    odd_command_name(draft, name, &error);
    conclude(self, draft, error);
}

/* So that the next key is the map's again. */
static void on_name_entered(OddInspector *self)
{
    on_named(self);
    gtk_widget_grab_focus(gtk_widget_get_ancestor(GTK_WIDGET(self), ODD_TYPE_PAGE));
}

static void add_row(GtkGrid *grid, int row, const char *title, GtkWidget *value)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "valign",
                                    GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(label, "dim-label");
    gtk_grid_attach(grid, label, 0, row, 1, 1);
    gtk_grid_attach(grid, value, 1, row, 1, 1);
}

static void clear_grid(GtkGrid *grid)
{
    while (gtk_widget_get_first_child(GTK_WIDGET(grid)))
        gtk_grid_remove_row(grid, 0);
}

/* Several objects would all land on one place. */
static bool is_place(const OddField *field)
{
    return field->type == ODD_FIELD_POINT && field->min < 0;
}

static bool is_region(OddList list, const OddObject *object)
{
    return list == ODD_LIST_AREAS && odd_area_fill((const OddArea *)object);
}

static bool is_of_roof(const OddField *field)
{
    return g_str_has_prefix(field->key, "roof");
}

/* Only what is built like a house has storeys or a roof's shape. */
static bool is_house(const OddSolid *solid)
{
    int look = odd_look_find(solid->look);
    if (look < 0)
        return solid->kind == ODD_SOLID_BUILDING;
    return odd_look_group(look) == ODD_LOOKS_OF_BUILDINGS || look == ODD_LOOK_CHURCH ||
           look == ODD_LOOK_WALL_TOWER;
}

/* A region is clear ground in the file, but not to the user. */
static bool is_hidden(const OddField *field, OddList list, const OddObject *object)
{
    if (list == ODD_LIST_SOLIDS && (is_of_roof(field) || g_str_equal(field->key, "storeys")))
        return !is_house((const OddSolid *)object);
    if (list == ODD_LIST_AREAS && g_str_equal(field->key, "surface"))
        return ((const OddArea *)object)->kind != ODD_AREA_PLAZA;
    return is_region(list, object) && (field->choices || field->type == ODD_FIELD_OWN_COLOUR);
}

/* It has every field of the list, so that an edit never destroys the control that made it. */
static void build_form(OddInspector *self, OddList list)
{
    clear_grid(self->form);
    self->form_list = list;
    int row = 0;
    for (const OddField *field = list == NO_FORM ? NULL : odd_object_fields(list);
         field && field->key; field++) {
        if (!odd_field_is_editable(field))
            continue;
        OddFieldEditor *editor = odd_field_editor_new(field, self->document);
        g_signal_connect_swapped(editor, "edited", G_CALLBACK(on_edited), self);
        add_row(self->form, row++, odd_wording_title(field->key), GTK_WIDGET(editor));
    }
}

G_GNUC_PRINTF(3, 4)
static void add_fact(OddInspector *self, const char *title, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "hexpand", TRUE, "wrap", TRUE,
                     "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_RIGHT, NULL);
    add_row(self->facts, self->fact_count++, title, label);
}

static void show_several(OddInspector *self, const GArray *refs)
{
    guint counts[ODD_N_LISTS] = {0};
    ODD_EACH (const OddRef, ref, refs)
        counts[ref->list]++;
    g_autofree char *title = g_strdup_printf(P_("%u Object", "%u Objects", refs->len), refs->len);
    gtk_label_set_text(self->title, title);
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        if (counts[list])
            add_fact(self, odd_wording_list(list), "%u", counts[list]);
}

static void add_length(OddInspector *self, const OddEdge *edge)
{
    const OddQuarter *quarter = odd_town_document_quarter(self->document);
    const OddNode *a = (const OddNode *)odd_ref_find(odd_node_ref(edge->a), quarter);
    const OddNode *b = (const OddNode *)odd_ref_find(odd_node_ref(edge->b), quarter);
    if (a && b)
        add_fact(self, _("Length"), _("%.2f m"),
                 odd_vec_distance(odd_point_metres(a->at), odd_point_metres(b->at)));
}

static void show_one(OddInspector *self, OddList list, const OddObject *object)
{
    bool is_worded = list < ODD_LIST_NODES &&
                     !(list == ODD_LIST_AREAS && odd_area_fill((const OddArea *)object));
    g_autofree char *title = is_worded
                                 ? odd_object_in_words(odd_town_document_town(self->document),
                                                       odd_town_document_quarter(self->document),
                                                       (OddProblemObject){list, object->id})
                                 : odd_wording_object(list, object);
    gtk_label_set_text(self->title, title);
    if (is_worded)
        add_fact(self, _("Id"), "%d", object->id);
    const char *osm = odd_extras_text(&object->extras, ODD_OSM_KEY);
    if (osm)
        add_fact(self, "OpenStreetMap", "%s", osm);
    if (list == ODD_LIST_EDGES)
        add_length(self, (const OddEdge *)object);
    else if (list == ODD_LIST_STREETS)
        add_fact(self, _("Length"), _("%.2f m"), odd_street_length((const OddStreet *)object));
    else if (is_region(list, object))
        add_fact(self, _("Style"), "%s", odd_style_title(odd_area_fill((const OddArea *)object)));
}

static void show_field(OddInspector *self, OddFieldEditor *editor, const OddAnyObject *object)
{
    const OddField *field = odd_field_editor_field(editor);
    odd_field_editor_set(editor, odd_field_get(field, &object->object));
    if (field->type != ODD_FIELD_OWN_COLOUR)
        return;
    const OddQuarter *quarter = odd_town_document_quarter(self->document);
    const OddStyle *style = odd_town_quarter_style(odd_town_document_town(self->document), quarter);
    if (self->form_list == ODD_LIST_AREAS) {
        odd_field_editor_show_colour(editor, odd_area_colour(style, &object->area));
        return;
    }
    OddSolidColours colours = odd_solid_colours(style, quarter, &object->solid);
    odd_field_editor_show_colour(editor, is_of_roof(field) ? colours.roof : colours.wall);
}

static void show_form(OddInspector *self, const OddObject *object, bool several)
{
    bool has_rows = false;
    GtkWidget *child;
    for (int row = 0; (child = gtk_grid_get_child_at(self->form, 1, row)); row++) {
        const OddField *field = odd_field_editor_field(ODD_FIELD_EDITOR(child));
        bool shows = odd_field_applies(field, object) && !(several && is_place(field)) &&
                     !is_hidden(field, self->form_list, object);
        gtk_widget_set_visible(gtk_grid_get_child_at(self->form, 0, row), shows);
        gtk_widget_set_visible(child, shows);
        if (shows)
            show_field(self, ODD_FIELD_EDITOR(child), (const OddAnyObject *)object);
        has_rows |= shows;
    }
    gtk_widget_set_visible(GTK_WIDGET(self->form), has_rows);
}

/* Several objects of one list share a form, which shows the first one's values. */
static void show(OddInspector *self)
{
    const OddQuarter *quarter = odd_town_document_quarter(self->document);
    const GArray *refs = odd_document_selection(self->document)->refs;
    const OddRef *first = refs->len ? &g_array_index(refs, OddRef, 0) : NULL;
    const OddObject *object = quarter && first ? odd_ref_find(*first, quarter) : NULL;
    if (!object)
        return;

    self->showing = true;
    const char *name = name_to_edit(self);
    odd_entry_show(self->name, name ? name : "");
    gtk_widget_set_visible(GTK_WIDGET(self->name), name != NULL);
    bool several = refs->len > 1, mixed = first->list != first[refs->len - 1].list;
    OddList form_list = mixed || (several && first->list == ODD_LIST_GATES) ? NO_FORM : first->list;
    if (form_list != self->form_list)
        build_form(self, form_list);
    show_form(self, object, several);

    clear_grid(self->facts);
    self->fact_count = 0;
    if (several)
        show_several(self, refs);
    else
        show_one(self, first->list, object);
    gtk_widget_set_visible(GTK_WIDGET(self->facts), self->fact_count > 0);
    self->showing = false;
}

void odd_inspector_attach(OddInspector *self, OddDocument *document)
{
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(show), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(show), self,
                            G_CONNECT_SWAPPED);
    show(self);
}

static void odd_inspector_finalize(GObject *object)
{
    g_clear_object(&ODD_INSPECTOR(object)->document);
    G_OBJECT_CLASS(odd_inspector_parent_class)->finalize(object);
}

static void odd_inspector_class_init(OddInspectorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_inspector_finalize;
    g_signal_new("refused", ODD_TYPE_INSPECTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);
    g_type_ensure(ODD_TYPE_PROPERTY_EDITOR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/town/quarter/inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, OddInspector, title);
    gtk_widget_class_bind_template_child(widget_class, OddInspector, name);
    gtk_widget_class_bind_template_callback(widget_class, on_name_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_named);
    gtk_widget_class_bind_template_child(widget_class, OddInspector, form);
    gtk_widget_class_bind_template_child(widget_class, OddInspector, facts);
}

static void odd_inspector_init(OddInspector *self)
{
    self->form_list = NO_FORM;
    gtk_widget_init_template(GTK_WIDGET(self));
}
