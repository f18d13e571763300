#include "editor/frame/chooser.h"

#include "editor/document/draft-type.h"
#include "editor/frame/report-dialog.h"
#include "shared/base/error.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"

#include <string.h>

typedef struct {
    GtkWindow *parent;
    GtkFileChooserNative *dialog;
    char *ending; /* of an output, else NULL */
    OddChosen *chosen;
    void *data;
} Question;

char *odd_local_path(GFile *file, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    char *path = g_file_get_path(file);
    if (!path)
        g_set_error(error, ODD_ERROR, ODD_ERROR_USAGE, _("%s is not a local file."), name);
    return path;
}

/* A name that is safe for a file, whatever the document is called. To g_free(). */
static char *file_stem_for(OddDocument *document)
{
    return g_strdelimit(g_strdup(odd_document_name(document)), "/\\", '-');
}

/* The chooser has asked about replacing only the file that was typed, so if the path with its
 * ending is another, that must not exist. */
static char *with_ending(const char *typed, const char *ending, GError **error)
{
    if (!ending || odd_path_has_ending(typed, ending))
        return g_strdup(typed);
    /* Typing over the name that is offered, "NAME.town.json", leaves the ".json". */
    const char *last = strrchr(ending, '.');
    size_t length = strlen(typed) - (odd_path_has_ending(typed, last) ? strlen(last) : 0);
    g_autofree char *path = g_strdup_printf("%.*s%s", (int)length, typed, ending);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                _("%s exists already. To replace it, choose it by its whole name."), name);
    return NULL;
}

static char **chosen_paths(const Question *question)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    g_autoptr(GListModel) files = gtk_file_chooser_get_files(GTK_FILE_CHOOSER(question->dialog));
    guint count = g_list_model_get_n_items(files);
    for (guint i = 0; i < count; i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        g_autofree char *typed = odd_local_path(file, &error);
        g_autofree char *path = typed ? with_ending(typed, question->ending, &error) : NULL;
        if (error) {
            odd_report_dialog_show(question->parent, _("Could Not Use That File"), error->message);
            return NULL;
        }
        g_strv_builder_add(paths, path);
    }
    return count ? g_strv_builder_end(paths) : NULL;
}

static void on_response(Question *question, int response)
{
    g_auto(GStrv) paths = response == GTK_RESPONSE_ACCEPT ? chosen_paths(question) : NULL;
    question->chosen(question->data, (const char *const *)paths);
    g_object_unref(question->dialog);
    g_object_unref(question->parent);
    g_free(question->ending);
    g_free(question);
    g_application_release(g_application_get_default());
}

static void add_filter(GtkFileChooser *chooser, const OddFileKind *kind)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _(kind->title));
    for (const char *const *ending = kind->endings; *ending; ending++)
        gtk_file_filter_add_suffix(filter, *ending + 1);
    gtk_file_chooser_add_filter(chooser, filter);
}

static GtkFileChooser *new_chooser(GtkWindow *parent, const OddChoice *choice,
                                   GtkFileChooserAction action, const char *ending)
{
    g_application_hold(g_application_get_default());
    GtkFileChooserNative *dialog =
        gtk_file_chooser_native_new(choice->title, parent, action, NULL, NULL);
    Question *question = g_new(Question, 1);
    *question =
        (Question){g_object_ref(parent), dialog, g_strdup(ending), choice->chosen, choice->data};
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_response), question);

    GtkFileChooser *chooser = GTK_FILE_CHOOSER(dialog);
    for (const OddFileKind *kind = choice->kinds; kind && kind->title; kind++)
        add_filter(chooser, kind);
    const char *path = choice->near ? odd_document_path(odd_page_document(choice->near)) : NULL;
    g_autofree char *near = path ? g_path_get_dirname(path) : g_get_current_dir();
    g_autoptr(GFile) folder = g_file_new_for_path(near);
    /* What is written from a project goes beside its folder. */
    g_autoptr(GFile) above = ending && path && odd_path_has_ending(path, ODD_PROJECT_ENDING)
                                 ? g_file_get_parent(folder)
                                 : NULL;
    if (g_file_test(near, G_FILE_TEST_IS_DIR))
        gtk_file_chooser_set_current_folder(chooser, above ? above : folder, NULL);
    return chooser;
}

void odd_choose_inputs(GtkWindow *parent, const OddChoice *choice, bool several)
{
    GtkFileChooser *chooser = new_chooser(parent, choice, GTK_FILE_CHOOSER_ACTION_OPEN, NULL);
    gtk_file_chooser_set_select_multiple(chooser, several);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void odd_choose_folder(GtkWindow *parent, const OddChoice *choice)
{
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(
        new_chooser(parent, choice, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL)));
}

void odd_choose_output(GtkWindow *parent, const OddChoice *choice)
{
    const char *ending = choice->kinds[0].endings[0];
    GtkFileChooser *chooser = new_chooser(parent, choice, GTK_FILE_CHOOSER_ACTION_SAVE, ending);
    g_autofree char *stem =
        choice->near ? file_stem_for(odd_page_document(choice->near)) : g_strdup(_("Untitled"));
    g_autofree char *name = g_strconcat(stem, odd_ending_is_within(ending) ? "" : ending, NULL);
    gtk_file_chooser_set_current_name(chooser, name);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
