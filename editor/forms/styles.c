#include "editor/forms/styles.h"

#include "editor/document/forms/form-document.h"
#include "editor/document/forms/town-style.h"
#include "editor/document/town/town-document.h"
#include "editor/frame/slow-edit.h"
#include "shared/base/i18n.h"

#define TOWN_KEY "odd-last-town"     /* of a window: the page, or NULL */
#define SOURCE_KEY "odd-source-town" /* of a style's document: the town's, only to compare with */
#define BAR_KEY "odd-town-bar"

static void *part_of(GtkBuilder *parts, const char *id)
{
    return gtk_builder_get_object(parts, id);
}

/* Starting one */

static void on_new_style(OddWindow *window, const char *response, AdwMessageDialog *dialog)
{
    GtkDropDown *bases = GTK_DROP_DOWN(adw_message_dialog_get_extra_child(dialog));
    const char *base = odd_style_names[gtk_drop_down_get_selected(bases)];
    g_autofree char *name = g_strconcat("my-", base, NULL);
    g_autoptr(OddDocument) document = odd_form_document_new_style(odd_style_builtin(base), name);
    odd_window_add(window, document);
}

static void new_style(const OddActionContext *context)
{
    g_autoptr(GtkBuilder) parts =
        gtk_builder_new_from_resource("/org/oddtown/Editor/forms/new-style.ui");
    for (const char *const *name = odd_style_names; *name; name++)
        gtk_string_list_append(part_of(parts, "titles"), odd_style_title(*name));
    GtkWindow *dialog = part_of(parts, "dialog");
    g_signal_connect_object(dialog, "response::start", G_CALLBACK(on_new_style), context->window,
                            G_CONNECT_SWAPPED);
    gtk_window_set_transient_for(dialog, GTK_WINDOW(context->window));
    gtk_window_present(dialog);
    gtk_widget_grab_focus(gtk_window_get_default_widget(dialog));
}

static bool shows_town(const OddActionContext *context)
{
    return ODD_IS_TOWN_DOCUMENT(context->document);
}

/* The tab in which that style of the town is being edited, or NULL. */
static OddDocument *find_edit(OddWindow *window, OddDocument *town, const char *name)
{
    g_autoptr(GPtrArray) pages = odd_window_pages(window);
    for (guint i = 0; i < pages->len; i++) {
        OddDocument *style = odd_page_document(pages->pdata[i]);
        if (g_object_get_data(G_OBJECT(style), SOURCE_KEY) == town &&
            odd_document_is_modified(style) && g_str_equal(odd_document_name(style), name))
            return g_object_ref(style);
    }
    return NULL;
}

static void edit_style(const OddActionContext *context)
{
    g_autoptr(OddTownDraft) draft = odd_document_draft(context->document);
    const OddStyle *style = odd_town_draft_style(draft);
    g_autoptr(OddDocument) document = find_edit(context->window, context->document, style->name);
    if (!document)
        document = odd_form_document_new_style(style, style->name);
    g_object_set_data(G_OBJECT(document), SOURCE_KEY, context->document);
    odd_window_add(context->window, document);
}

/* Using one */

static OddPage *last_town(void *window)
{
    return window ? g_object_get_data(window, TOWN_KEY) : NULL;
}

static bool has_town(const OddActionContext *context)
{
    return last_town(context->window);
}

static bool rebuild_quarters(void *draft, const void *style, OddWork *work, GError **error)
{
    return odd_command_use_style(draft, style, odd_work_cancellable(work), error);
}

static void use_style(const OddActionContext *context)
{
    odd_page_settle(context->page);
    OddStyle *style = odd_style_read(odd_form_document_content(context->document)->text,
                                     odd_document_name(context->document), NULL, NULL);
    if (!style) {
        odd_page_notify(context->page, _("Mend the style’s problems first."));
        return;
    }
    OddPage *town = last_town(context->window);
    OddTownDraft *draft = odd_document_draft(odd_page_document(town));
    /* With no file of its own, the town is where it is kept. */
    if (!odd_document_path(context->document))
        odd_document_mark_saved(context->document, odd_document_revision(context->document), NULL);
    odd_command_store_style(draft, style);
    odd_document_commit(odd_page_document(town), draft);
    odd_window_add(context->window, odd_page_document(town));
    if (context->action->value)
        odd_slow_edit_start(town, odd_document_draft(odd_page_document(town)),
                            (OddSlowEdit){_("Rebuilding quarters"), rebuild_quarters,
                                          odd_style_ref(style), (GDestroyNotify)odd_style_unref});
    odd_style_unref(style);
}

static void show_bar(OddPage *page)
{
    GtkBuilder *parts = g_object_get_data(G_OBJECT(page), BAR_KEY);
    OddPage *town = last_town(gtk_widget_get_root(GTK_WIDGET(page)));
    g_autofree char *text =
        town ? g_strdup_printf(_("Use it in “%s”:"), odd_document_name(odd_page_document(town)))
             : g_strdup(_("Open a town to use this style in it."));
    gtk_label_set_text(part_of(parts, "town"), text);
    gtk_widget_set_visible(part_of(parts, "buttons"), town != NULL);
    odd_page_update_actions(page);
}

static void add_bar(OddPage *page)
{
    static const OddAction actions[] = {
        {"store-style", N_("Store the Style in the Town"), NULL, use_style, has_town},
        {"use-style", N_("Store the Style and Rebuild Its Quarters"), "F5", use_style, has_town,
         .value = true},
    };
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Style"), actions);
    GtkBuilder *parts = gtk_builder_new_from_resource("/org/oddtown/Editor/forms/town-bar.ui");
    g_object_set_data_full(G_OBJECT(page), BAR_KEY, parts, g_object_unref);
    odd_page_add_actions(page, &table, NULL);
    odd_page_add(page, ODD_SLOT_TOOLS, part_of(parts, "bar"));
    g_signal_connect(page, "map", G_CALLBACK(show_bar), NULL);
    show_bar(page);
}

static void note_town(OddPage *page)
{
    g_object_set_data(G_OBJECT(gtk_widget_get_root(GTK_WIDGET(page))), TOWN_KEY, page);
}

static void on_page_added(OddWindow *window, OddPage *page)
{
    if (odd_document_is_style(odd_page_document(page)))
        add_bar(page);
    if (!ODD_IS_TOWN_DOCUMENT(odd_page_document(page)))
        return;
    g_signal_connect(page, "map", G_CALLBACK(note_town), NULL);
    note_town(page);
}

static void on_page_removed(OddWindow *window, OddPage *page)
{
    if (page == last_town(window))
        g_object_set_data(G_OBJECT(window), TOWN_KEY, NULL);
}

void odd_styles_add(OddWindow *window)
{
    static const OddAction actions[] = {
        {"new-style", N_("New Style…"), NULL, new_style},
        {"edit-style", N_("Edit the Quarter’s Style"), NULL, edit_style, shows_town},
    };
    static const OddActionTable table = ODD_ACTION_TABLE(N_("File"), actions);
    odd_window_add_actions(window, &table, NULL);
    g_signal_connect(window, "page-added", G_CALLBACK(on_page_added), NULL);
    g_signal_connect(window, "page-removed", G_CALLBACK(on_page_removed), NULL);
}
