#include "editor/lanes/paint/tileset-actions.h"

#include "editor/document/lanes/layer-commands.h"
#include "editor/frame/chooser.h"
#include "generator/terrain/terrain-layers.h"
#include "shared/base/i18n.h"

/* What a dialog needs for its answer. It keeps the page, which may be closed meanwhile. */
typedef struct {
    OddPage *page;
    OddTilesetPanel *panel;
    char *image;
    GtkBuilder *form; /* these two are of an image that is to be cut */
} Errand;

static Errand *errand_new(const OddActionContext *context)
{
    return g_memdup2(&(Errand){g_object_ref(context->page), context->data}, sizeof(Errand));
}

static void errand_free(Errand *errand)
{
    g_object_unref(errand->page);
    g_free(errand->image);
    g_clear_object(&errand->form);
    g_free(errand);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Errand, errand_free)

/* NULL once the page is closed. */
static GtkWindow *window_of(const Errand *errand)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(errand->page)));
}

static OddLaneDraft *begin(const Errand *errand)
{
    OddLaneDraft *draft = odd_document_draft(odd_page_document(errand->page));
    draft->label = _("Add a Tileset");
    return draft;
}

static void conclude(const Errand *errand, OddLaneDraft *draft, guint32 first_gid, GError *error)
{
    odd_page_conclude(errand->page, draft, error);
    if (!first_gid)
        return;
    odd_tileset_panel_set_tileset(errand->panel, first_gid);
    if (!gtk_widget_get_visible(GTK_WIDGET(errand->panel)))
        gtk_widget_activate_action(GTK_WIDGET(errand->page), "page.brush", NULL);
}

static void add_own(const OddActionContext *context)
{
    g_autoptr(Errand) errand = errand_new(context);
    OddLaneDraft *draft = begin(errand);
    GError *error = NULL;
    guint32 first_gid = odd_terrain_add_tileset(draft->map, &error);
    conclude(errand, draft, first_gid, error);
}

static void on_tileset_file(void *data, const char *const *paths)
{
    g_autoptr(Errand) errand = data;
    if (!paths || !window_of(errand))
        return;
    OddLaneDraft *draft = begin(errand);
    GError *error = NULL;
    guint32 first_gid = 0;
    for (; *paths && !error; paths++)
        first_gid = odd_tmx_add_tileset(draft->map, *paths, &error);
    conclude(errand, draft, first_gid, error);
}

static void *field(const Errand *errand, const char *name)
{
    return gtk_builder_get_object(errand->form, name);
}

static int number(const Errand *errand, const char *name)
{
    gtk_spin_button_update(field(errand, name));
    return gtk_spin_button_get_value_as_int(field(errand, name));
}

static void on_sheet_response(Errand *data, const char *response)
{
    g_autoptr(Errand) errand = data;
    if (!g_str_equal(response, "add") || !window_of(errand))
        return;
    OddTmxSheet sheet = {gtk_editable_get_text(field(errand, "name")),
                         errand->image,
                         number(errand, "width"),
                         number(errand, "height"),
                         number(errand, "margin"),
                         number(errand, "spacing")};
    OddLaneDraft *draft = begin(errand);
    GError *error = NULL;
    guint32 first_gid = odd_tilesets_add_sheet(draft->map, &sheet, &error);
    conclude(errand, draft, first_gid, error);
}

static void on_image_file(void *data, const char *const *paths)
{
    g_autoptr(Errand) errand = data;
    if (!paths || !window_of(errand))
        return;
    errand->image = g_strdup(paths[0]);
    errand->form = gtk_builder_new_from_resource("/org/oddtown/Editor/paint/sheet-dialog.ui");
    g_autofree char *name = g_filename_display_basename(paths[0]);
    adw_message_dialog_set_body(field(errand, "dialog"), name);
    if (strrchr(name, '.'))
        *strrchr(name, '.') = '\0';
    gtk_editable_set_text(field(errand, "name"), name);
    const OddTmx *map = odd_lane_document_map(odd_page_document(errand->page));
    gtk_spin_button_set_value(field(errand, "width"), map->tile_width);
    gtk_spin_button_set_value(field(errand, "height"), map->tile_height);

    GtkWindow *dialog = field(errand, "dialog");
    gtk_window_set_transient_for(dialog, window_of(errand));
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_sheet_response),
                             g_steal_pointer(&errand));
    gtk_window_present(dialog);
}

static void choose_file(const OddActionContext *context)
{
    static const OddFileKind tilesets[] = {{N_("Tilesets"), {".tsx", ".tsj", ".json"}}, {NULL}};
    static const OddFileKind images[] = {{N_("Images"), {".png", ".jpg", ".jpeg", ".bmp"}}, {NULL}};
    bool is_image = context->action->value;
    Errand *errand = errand_new(context);
    OddChoice choice = {is_image ? _("Choose an Image") : _("Add a Tileset"),
                        is_image ? images : tilesets, context->page,
                        is_image ? on_image_file : on_tileset_file, errand};
    odd_choose_inputs(window_of(errand), &choice, !is_image);
}

static void remove_shown(const Errand *errand)
{
    OddLaneDraft *draft = begin(errand);
    draft->label = _("Remove the Tileset");
    odd_tmx_remove_tileset(draft->map, odd_tileset_panel_tileset(errand->panel));
    odd_lane_draft_prune(draft);
    odd_page_conclude(errand->page, draft, NULL);
}

static void on_removal_response(Errand *data, const char *response)
{
    g_autoptr(Errand) errand = data;
    if (g_str_equal(response, "remove") && window_of(errand) &&
        odd_tileset_panel_tileset(errand->panel))
        remove_shown(errand);
}

static void remove_tileset(const OddActionContext *context)
{
    g_autoptr(Errand) errand = errand_new(context);
    const OddTmx *map = odd_lane_document_map(context->document);
    guint32 first_gid = odd_tileset_panel_tileset(errand->panel);
    guint uses = odd_tilesets_count_uses(map, first_gid);
    if (uses == 0) {
        remove_shown(errand);
        return;
    }
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(window_of(errand), _("Remove a Tileset in Use?"), NULL));
    gtk_window_set_title(GTK_WINDOW(dialog), _("Remove the Tileset"));
    adw_message_dialog_format_body(dialog,
                                   P_("“%s” is used by %u tile of the map, which will be erased.",
                                      "“%s” is used by %u tiles of the map, which will be erased.",
                                      uses),
                                   odd_tmx_tile(map, first_gid).tileset->name, uses);
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "remove", _("_Remove"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "remove", ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_removal_response),
                             g_steal_pointer(&errand));
    gtk_window_present(GTK_WINDOW(dialog));
}

static bool has_tileset(const OddActionContext *context)
{
    return gtk_widget_get_visible(context->data) && odd_tileset_panel_tileset(context->data) &&
           odd_action_is_still(context);
}

static const OddAction actions[] = {
    {"add-tileset", N_("Add a Tileset File…"), NULL, choose_file, odd_action_is_still},
    {"add-sheet", N_("Add a Tileset from an Image…"), NULL, choose_file, odd_action_is_still,
     .value = true},
    {"add-own-tileset", N_("Add Oddtown’s Terrain Tileset"), NULL, add_own, odd_action_is_still},
    {"remove-tileset", N_("Remove the Tileset"), NULL, remove_tileset, has_tileset,
     .icon = "user-trash-symbolic"},
};

void odd_tileset_actions_add(OddPage *page, OddTilesetPanel *panel)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Tilesets"), actions);
    odd_page_add_actions(page, &table, panel);
}
