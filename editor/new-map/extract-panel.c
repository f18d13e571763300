#include "editor/new-map/extract-panel.h"

#include "editor/frame/entry.h"
#include "editor/frame/report-dialog.h"
#include "editor/new-map/extract-map.h"
#include "editor/new-map/sketching.h"
#include "shared/base/error.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"

static const OddFileKind file_kinds[] = {ODD_EXTRACT_FILES, {0}};

struct _OddExtractPanel {
    AdwBin parent_instance;
    GtkStack *stack;
    OddExtractMap *map;
    GtkLabel *names, *verdict;
    GtkEditable *box; /* its text says what is imported, and the map only shows that */
    GtkWidget *whole;
    char **paths;          /* NULL until some have been read */
    GCancellable *reading; /* or NULL */
    bool is_dragged;       /* the text is being set from the map */
};

G_DEFINE_FINAL_TYPE(OddExtractPanel, odd_extract_panel, ADW_TYPE_BIN)

bool odd_path_is_extract(const char *path)
{
    for (const char *const *ending = file_kinds->endings; *ending; ending++)
        if (odd_path_has_ending(path, *ending))
            return true;
    return false;
}

static bool read_box(OddExtractPanel *self, OddPlaceRecipe *recipe, GError **error)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->box)));
    recipe->has_box = *text;
    return !recipe->has_box || odd_geo_box_parse(text, &recipe->box, error);
}

static char *describe_town(OddVec size, guint quarters)
{
    g_autofree char *extent = g_strdup_printf(_("%.0f × %.0f m"), size.x, size.y);
    /* Translators: the size of an area, and what it will be cut into. */
    return g_strdup_printf(P_("%s, in at most %u quarter", "%s, in at most %u quarters", quarters),
                           extent, quarters);
}

/* NULL if there can be no town. */
static char *judge(OddExtractPanel *self, OddPlaceRecipe *recipe, GError **error)
{
    OddGeoBox area;
    odd_extract_map_get_box(self->map, &area);
    if (!read_box(self, recipe, error))
        return NULL;
    area = recipe->has_box ? recipe->box : area;
    if (!recipe->has_box && self->paths[1] && !odd_geo_box_check(area, NULL))
        return g_strdup(_("Places that lie apart are joined by gates"));
    if (!odd_geo_box_check(area, error))
        return NULL;
    if (!odd_extract_map_meets(self->map, area)) {
        (void)odd_fail(
            error, ODD_ERROR_INVALID,
            _("The box lies outside the extract. Its edges are west, south, east and north."));
        return NULL;
    }
    OddVec size = odd_geo_box_size(area);
    return describe_town(size, odd_import_count_quarters(size, &recipe->options));
}

bool odd_extract_panel_complete(OddExtractPanel *self, OddPlaceRecipe *recipe)
{
    if (!self->paths)
        return false;
    recipe->paths = (const char *const *)self->paths;
    g_autoptr(GError) error = NULL;
    g_autofree char *town = judge(self, recipe, &error);
    gtk_label_set_text(self->verdict, town ? town : error->message);
    (town ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(GTK_WIDGET(self->verdict),
                                                                    "error");
    return town;
}

static void on_box_changed(OddExtractPanel *self)
{
    OddPlaceRecipe typed;
    if (read_box(self, &typed, NULL) && !self->is_dragged)
        odd_extract_map_set_box(self->map, typed.has_box ? &typed.box : NULL);
    gtk_widget_set_sensitive(self->whole, typed.has_box);
    g_signal_emit_by_name(self, "changed");
}

static void on_dragged(OddExtractPanel *self)
{
    OddGeoBox box;
    g_autofree char *text =
        odd_extract_map_get_box(self->map, &box) ? odd_geo_box_print(box) : NULL;
    self->is_dragged = true;
    odd_entry_show(self->box, text ? text : "");
    self->is_dragged = false;
}

static void take_whole(OddExtractPanel *self)
{
    gtk_editable_set_text(self->box, "");
}

static void show_names(OddExtractPanel *self)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (char **path = self->paths; *path; path++) {
        g_autofree char *name = g_filename_display_basename(*path);
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", name);
    }
    gtk_label_set_text(self->names, names->str);
}

static void on_sketched(void *data, const char *const *paths, OddSketch *sketch,
                        const GError *error)
{
    OddExtractPanel *self = data;
    if (error) {
        odd_report_dialog_show(GTK_WINDOW(gtk_widget_get_root(data)), _("Could Not Open"),
                               error->message);
        return;
    }
    g_strfreev(self->paths);
    self->paths = g_strdupv((char **)paths);
    odd_extract_map_show(self->map, paths, sketch);
    show_names(self);
    gtk_stack_set_visible_child_name(self->stack, "map");
    gtk_widget_child_focus(GTK_WIDGET(self->map), GTK_DIR_TAB_FORWARD);
    take_whole(self);
    on_box_changed(self);
}

void odd_extract_panel_open(OddExtractPanel *self, const char *const *paths)
{
    odd_sketching_start(self, paths, NULL, on_sketched, &self->reading);
}

static void on_chosen(void *data, const char *const *paths)
{
    g_autoptr(OddExtractPanel) self = data;
    if (paths)
        odd_extract_panel_open(self, paths);
}

static void choose(OddExtractPanel *self)
{
    OddChoice choice = {_("Choose Extracts"), file_kinds, NULL, on_chosen, g_object_ref(self)};
    odd_choose_inputs(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), &choice, true);
}

static void create(OddExtractPanel *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "new.create", NULL);
}

static void odd_extract_panel_finalize(GObject *object)
{
    OddExtractPanel *self = ODD_EXTRACT_PANEL(object);
    g_strfreev(self->paths);
    g_clear_object(&self->reading);
    G_OBJECT_CLASS(odd_extract_panel_parent_class)->finalize(object);
}

static void odd_extract_panel_class_init(OddExtractPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_extract_panel_finalize;
    g_signal_new("changed", ODD_TYPE_EXTRACT_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_type_ensure(ODD_TYPE_EXTRACT_MAP);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/new-map/extract-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, OddExtractPanel, stack);
    gtk_widget_class_bind_template_child(widget_class, OddExtractPanel, map);
    gtk_widget_class_bind_template_child(widget_class, OddExtractPanel, names);
    gtk_widget_class_bind_template_child(widget_class, OddExtractPanel, verdict);
    gtk_widget_class_bind_template_child(widget_class, OddExtractPanel, box);
    gtk_widget_class_bind_template_child(widget_class, OddExtractPanel, whole);
    gtk_widget_class_bind_template_callback(widget_class, choose);
    gtk_widget_class_bind_template_callback(widget_class, create);
    gtk_widget_class_bind_template_callback(widget_class, on_box_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_dragged);
    gtk_widget_class_bind_template_callback(widget_class, take_whole);
}

static void odd_extract_panel_init(OddExtractPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
