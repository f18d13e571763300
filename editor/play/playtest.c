#include "editor/play/playtest.h"

#include "editor/document/pack/pack-document.h"
#include "editor/document/stage.h"
#include "editor/frame/report-dialog.h"
#include "editor/frame/work.h"
#include "shared/base/i18n.h"

#include <signal.h>

enum {
    REST_MILLISECONDS = 400 /* after an edit, in case another follows */
};

struct _OddPlaytest {
    AdwBin parent_instance;
    OddPage *page;
    GSubprocess *game; /* with its stage, or NULL */
    OddStage *stage;
    char **options; /* of a game that waits for its turn to be staged, or NULL */
    OddRevision revision;
    guint timer;
    bool staging; /* one at a time, so that an older state never lands on a newer one */
    bool stale;
};

G_DEFINE_FINAL_TYPE(OddPlaytest, odd_playtest, ADW_TYPE_BIN)

typedef struct {
    OddPlaytest *playtest;
    OddSnapshot *snapshot;
    OddStage *stage;
    char **options; /* of the game to start; NULL for the one that is running */
} Staging;

static void stage_next(OddPlaytest *self);

static void report(OddPlaytest *self, const char *heading, const char *details)
{
    odd_report_dialog_show(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), heading, details);
}

/* `fault` is why the game lacks the last edit, or NULL. */
static void show_state(OddPlaytest *self, const char *fault)
{
    GtkWidget *label = adw_bin_get_child(ADW_BIN(self));
    gtk_label_set_text(GTK_LABEL(label), fault ? _("The game keeps the last sound map")
                                               : _("The game follows your edits"));
    gtk_widget_set_css_classes(label, (const char *[]){fault ? "error" : NULL, NULL});
    gtk_widget_set_tooltip_text(label, fault);
    gtk_widget_set_visible(GTK_WIDGET(self), self->game != NULL);
    odd_page_update_actions(self->page);
}

static void end_game(OddPlaytest *self)
{
    if (self->game)
        g_subprocess_send_signal(self->game, SIGTERM);
    g_clear_object(&self->game);
    g_clear_pointer(&self->stage, odd_stage_unref);
}

void odd_playtest_stop(OddPlaytest *self)
{
    end_game(self);
    show_state(self, NULL);
}

bool odd_playtest_is_running(OddPlaytest *self)
{
    return self->game != NULL;
}

static void on_game_ended(GObject *source, GAsyncResult *result, void *data)
{
    g_autoptr(OddPlaytest) self = data;
    GSubprocess *game = G_SUBPROCESS(source);
    g_autoptr(GBytes) output = NULL;
    g_autoptr(GError) error = NULL;
    bool well = g_subprocess_communicate_finish(game, result, NULL, &output, &error) &&
                g_spawn_check_wait_status(g_subprocess_get_status(game), &error);
    if (game != self->game)
        return;
    odd_playtest_stop(self);
    gsize size = 0;
    const char *bytes = output ? g_bytes_get_data(output, &size) : NULL;
    g_autofree char *message = size ? g_utf8_make_valid(bytes, (gssize)size) : NULL;
    if (!well)
        report(self, _("The Game Failed"), message ? g_strchomp(message) : error->message);
}

static void launch(OddPlaytest *self, const Staging *staging)
{
    g_autoptr(GError) error = NULL;
    end_game(self);
    self->game =
        odd_stage_run(staging->stage, ODD_PROGRAM_PLAY, (const char *const *)staging->options,
                      G_SUBPROCESS_FLAGS_STDERR_PIPE, &error);
    if (self->game) {
        self->stage = odd_stage_ref(staging->stage);
        g_subprocess_communicate_async(self->game, NULL, NULL, on_game_ended, g_object_ref(self));
    } else {
        report(self, _("Could Not Start the Game"), error->message);
    }
    show_state(self, NULL);
}

static bool stage_in_thread(void *data, OddWork *work, GError **error)
{
    Staging *staging = data;
    if (!staging->stage)
        staging->stage = odd_stage_new(error);
    return staging->stage && odd_stage_set(staging->stage, staging->snapshot, error);
}

static void on_staged(void *owner, void *data, const GError *error)
{
    const Staging *staging = data;
    OddPlaytest *self = staging->playtest;
    if (!staging->options)
        show_state(self, error ? error->message : NULL);
    else if (!error)
        launch(self, staging);
    else if (error->domain == ODD_ERROR)
        report(self, _("Mend This Before Playing"), error->message);
    else
        report(self, _("Could Not Start the Game"), error->message);
}

static void staging_free(void *data)
{
    Staging *staging = data;
    staging->playtest->staging = false;
    stage_next(staging->playtest);
    g_object_unref(staging->playtest);
    odd_snapshot_free(staging->snapshot);
    g_clear_pointer(&staging->stage, odd_stage_unref);
    g_strfreev(staging->options);
    g_free(staging);
}

static void stage_next(OddPlaytest *self)
{
    static const OddWorkType type = {stage_in_thread, on_staged, staging_free};
    if (self->staging || !(self->options || (self->stale && self->game)))
        return;
    Staging *staging = g_new(Staging, 1);
    *staging = (Staging){
        .playtest = g_object_ref(self),
        .snapshot = odd_document_as_it_stands(odd_page_document(self->page)),
        .stage = self->options ? NULL : odd_stage_ref(self->stage),
        .options = self->options,
    };
    self->options = NULL;
    self->staging = true;
    self->stale = false;
    odd_work_start(self->page, _("Sending to the game"), &type, staging);
}

void odd_playtest_start(OddPlaytest *self, char **options)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_strfreev(self->options);
    self->options = options;
    stage_next(self);
}

static gboolean on_rested(void *data)
{
    OddPlaytest *self = data;
    self->timer = 0;
    self->stale = true;
    stage_next(self);
    return G_SOURCE_REMOVE;
}

static void follow(OddPlaytest *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->game || self->staging)
        self->timer = g_timeout_add(REST_MILLISECONDS, on_rested, self);
}

static void on_changed(OddPlaytest *self, OddDocument *document)
{
    if (self->revision != odd_document_revision(document))
        follow(self);
    self->revision = odd_document_revision(document);
}

static void on_page_gone(OddPlaytest *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->options, g_strfreev);
    g_signal_handlers_disconnect_by_data(odd_page_document(self->page), self);
    end_game(self);
}

static void odd_playtest_class_init(OddPlaytestClass *class)
{
}

static void odd_playtest_init(OddPlaytest *self)
{
    adw_bin_set_child(ADW_BIN(self), gtk_label_new(NULL));
    gtk_widget_hide(GTK_WIDGET(self));
}

OddPlaytest *odd_playtest_add_to(OddPage *page)
{
    OddPlaytest *self = g_object_new(ODD_TYPE_PLAYTEST, NULL);
    OddDocument *document = odd_page_document(page);
    self->page = page;
    self->revision = odd_document_revision(document);
    odd_page_add(page, ODD_SLOT_STATUS, GTK_WIDGET(self));
    g_signal_connect_object(page, "unrealize", G_CALLBACK(on_page_gone), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "rules-changed", G_CALLBACK(follow), self, G_CONNECT_SWAPPED);
    if (ODD_IS_PACK_DOCUMENT(document))
        g_signal_connect_object(document, "maps-changed", G_CALLBACK(follow), self,
                                G_CONNECT_SWAPPED);
    return self;
}
