#include "editor/document/document.h"

#include "editor/document/town-change.h"
#include "shared/base/file.h"
#include "shared/town/town-file.h"

#include <string.h>

struct _OddDocument {
    GObject parent_instance;
    char *path, *name;
    OddDraft *committed;
    OddDraft *preview; /* or NULL */
    OddHistory *history;
};

G_DEFINE_FINAL_TYPE(OddDocument, odd_document, G_TYPE_OBJECT)

typedef struct {
    OddTownChange *change;
    OddSelection *selection[ODD_N_VERSIONS];
} Step;

static void free_step(void *data)
{
    Step *step = data;
    odd_town_change_free(step->change);
    odd_selection_free(step->selection[ODD_BEFORE]);
    odd_selection_free(step->selection[ODD_AFTER]);
    g_free(step);
}

static void odd_document_finalize(GObject *object)
{
    OddDocument *self = ODD_DOCUMENT(object);
    g_free(self->path);
    g_free(self->name);
    g_clear_pointer(&self->committed, odd_draft_free);
    g_clear_pointer(&self->preview, odd_draft_free);
    odd_history_free(self->history);
    G_OBJECT_CLASS(odd_document_parent_class)->finalize(object);
}

static void odd_document_class_init(OddDocumentClass *class)
{
    static const char *const signals[] = {"changed", "selection-changed", "state-changed"};
    G_OBJECT_CLASS(class)->finalize = odd_document_finalize;
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], ODD_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
}

static void odd_document_init(OddDocument *self)
{
    self->history = odd_history_new(free_step);
}

static void set_path(OddDocument *self, const char *path)
{
    char *absolute = g_canonicalize_filename(path, NULL);
    g_free(self->path);
    g_free(self->name);
    self->path = absolute;
    self->name = g_filename_display_basename(absolute);
    if (odd_path_has_ending(self->name, ODD_TOWN_ENDING) &&
        strlen(self->name) > strlen(ODD_TOWN_ENDING))
        self->name[strlen(self->name) - strlen(ODD_TOWN_ENDING)] = '\0';
}

OddDocument *odd_document_new(OddTown *town, const char *path, const char *name)
{
    OddDocument *self = g_object_new(ODD_TYPE_DOCUMENT, NULL);
    self->committed = g_new(OddDraft, 1);
    *self->committed = (OddDraft){town, odd_selection_new(0)};
    if (path)
        set_path(self, path);
    else
        self->name = g_strdup(name);
    return self;
}

const char *odd_document_name(OddDocument *self)
{
    return self->name;
}

const char *odd_document_path(OddDocument *self)
{
    return self->path;
}

bool odd_document_is_modified(OddDocument *self)
{
    return !odd_history_is_saved(self->history);
}

bool odd_document_save(OddDocument *self, const char *path, GError **error)
{
    if (!odd_town_save(self->committed->town, path, error))
        return false;
    set_path(self, path);
    odd_history_mark_saved(self->history);
    g_signal_emit_by_name(self, "state-changed");
    return true;
}

static const OddDraft *on_show(OddDocument *self)
{
    return self->preview ? self->preview : self->committed;
}

const OddTown *odd_document_town(OddDocument *self)
{
    return on_show(self)->town;
}

const OddSelection *odd_document_selection(OddDocument *self)
{
    return on_show(self)->selection;
}

const OddQuarter *odd_document_quarter(OddDocument *self)
{
    const OddDraft *shown = on_show(self);
    int index = odd_town_find_quarter(shown->town, shown->selection->quarter);
    return index < 0 ? NULL : odd_town_quarter(shown->town, (guint)index);
}

/* Tells listeners of a new town, and takes the selection that was on show with the old one. */
static void announce(OddDocument *self, OddSelection *old_selection)
{
    bool reselected = !odd_selection_equal(old_selection, odd_document_selection(self));
    odd_selection_free(old_selection);
    g_signal_emit_by_name(self, "changed");
    if (reselected)
        g_signal_emit_by_name(self, "selection-changed");
    g_signal_emit_by_name(self, "state-changed");
}

void odd_document_select(OddDocument *self, OddSelection *selection)
{
    odd_document_cancel_preview(self);
    g_autoptr(OddSelection) old = self->committed->selection;
    self->committed->selection = selection;
    if (!odd_selection_equal(old, selection))
        g_signal_emit_by_name(self, "selection-changed");
}

OddDraft *odd_document_draft(OddDocument *self)
{
    return odd_draft_new(self->committed->town, self->committed->selection);
}

void odd_document_commit(OddDocument *self, OddDraft *draft)
{
    OddSelection *shown = odd_selection_copy(odd_document_selection(self));
    g_autoptr(OddDraft) old = self->committed;
    OddTownChange *change = odd_town_change_new(old->town, draft->town);
    if (change) {
        g_assert(draft->label);
        Step *step = g_new(Step, 1);
        *step = (Step){change,
                       {odd_selection_copy(old->selection), odd_selection_copy(draft->selection)}};
        odd_history_push(self->history, draft->label, step);
    }
    if (self->preview && self->preview != draft)
        odd_draft_free(self->preview);
    self->preview = NULL;
    self->committed = draft;
    announce(self, shown);
}

void odd_document_preview(OddDocument *self, OddDraft *draft)
{
    OddSelection *shown = odd_selection_copy(odd_document_selection(self));
    g_clear_pointer(&self->preview, odd_draft_free);
    self->preview = draft;
    announce(self, shown);
}

void odd_document_commit_preview(OddDocument *self)
{
    if (self->preview)
        odd_document_commit(self, self->preview);
}

void odd_document_cancel_preview(OddDocument *self)
{
    if (self->preview)
        odd_document_preview(self, NULL);
}

bool odd_document_is_previewing(OddDocument *self)
{
    return self->preview != NULL;
}

const char *odd_document_step_label(OddDocument *self, OddDirection direction)
{
    return odd_history_label(self->history, direction);
}

bool odd_document_step(OddDocument *self, OddDirection direction)
{
    odd_document_cancel_preview(self);
    const Step *step = odd_history_step(self->history, direction);
    if (!step)
        return false;
    OddVersion to = direction == ODD_UNDO ? ODD_BEFORE : ODD_AFTER;
    odd_town_change_apply(step->change, self->committed->town, to);
    OddSelection *shown = self->committed->selection;
    self->committed->selection = odd_selection_copy(step->selection[to]);
    announce(self, shown);
    return true;
}
