#include "editor/document/document.h"

#include "editor/document/project-rules.h"
#include "shared/base/file.h"
#include "shared/pack/project.h"

#include <string.h>

typedef struct {
    const OddDraftType *type;
    char *path, *name;
    OddFileStamp stamp;
    void *committed;
    void *preview; /* or NULL */
    OddHistory *history;
    OddRulebook *given;       /* or NULL */
    OddProjectRules *project; /* or NULL */
    OddRulebook *built_in;    /* NULL until it is needed */
    bool follows_project;
} OddDocumentPrivate;

typedef struct {
    const OddDraftType *type;
    void *change;                /* the kind's own step */
    OddSelection *selections[2]; /* by the direction that leads to each */
} Step;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(OddDocument, odd_document, G_TYPE_OBJECT)

static OddDocumentPrivate *private_of(OddDocument *self)
{
    return odd_document_get_instance_private(self);
}

static const OddSelection *selection_of(const void *draft)
{
    return ((const OddDraft *)draft)->selection;
}

static void free_step(void *data)
{
    Step *step = data;
    step->type->free_step(step->change);
    odd_selection_free(step->selections[ODD_UNDO]);
    odd_selection_free(step->selections[ODD_REDO]);
    g_free(step);
}

static void odd_document_finalize(GObject *object)
{
    OddDocumentPrivate *own = private_of(ODD_DOCUMENT(object));
    g_free(own->path);
    g_free(own->name);
    own->type->free(own->committed);
    if (own->preview)
        own->type->free(own->preview);
    odd_history_free(own->history);
    g_clear_pointer(&own->given, odd_rulebook_unref);
    g_clear_pointer(&own->project, odd_project_rules_free);
    g_clear_pointer(&own->built_in, odd_rulebook_unref);
    G_OBJECT_CLASS(odd_document_parent_class)->finalize(object);
}

static void odd_document_class_init(OddDocumentClass *class)
{
    static const char *const signals[] = {"changed", "selection-changed", "state-changed",
                                          "rules-changed"};
    G_OBJECT_CLASS(class)->finalize = odd_document_finalize;
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], ODD_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
}

static void odd_document_init(OddDocument *self)
{
}

static void set_path(OddDocumentPrivate *own, const char *path)
{
    const char *ending = own->type->ending;
    char *absolute = g_canonicalize_filename(path, NULL);
    g_free(own->path);
    g_free(own->name);
    own->path = absolute;
    own->stamp = odd_file_stamp(absolute);
    g_autofree char *folder = g_path_get_dirname(absolute);
    own->name = g_filename_display_basename(odd_ending_is_within(ending) ? folder : absolute);
    if (odd_path_has_ending(own->name, ending) && strlen(own->name) > strlen(ending))
        own->name[strlen(own->name) - strlen(ending)] = '\0';
}

static void announce_project_rules(void *self)
{
    if (!private_of(self)->given)
        g_signal_emit_by_name(self, "rules-changed");
}

/* A project's own document has its rules in its draft. */
static void find_project(OddDocument *self)
{
    OddDocumentPrivate *own = private_of(self);
    g_autofree char *folder =
        own->path && !odd_ending_is_within(own->type->ending) ? odd_project_find(own->path) : NULL;
    if (g_strcmp0(folder, own->project ? own->project->folder : NULL) != 0) {
        g_clear_pointer(&own->project, odd_project_rules_free);
        own->project = folder ? odd_project_rules_new(folder) : NULL;
        announce_project_rules(self);
    }
    if (own->project && own->follows_project)
        odd_project_rules_follow(own->project, announce_project_rules, self);
}

void odd_document_follow_project(OddDocument *self)
{
    private_of(self)->follows_project = true;
    find_project(self);
}

OddDocument *odd_document_new(GType type, void *draft, const char *path, const char *name)
{
    OddDocument *self = g_object_new(type, NULL);
    OddDocumentPrivate *own = private_of(self);
    own->type = ODD_DOCUMENT_GET_CLASS(self)->draft_type;
    own->committed = draft;
    own->history = odd_history_new(free_step);
    if (path)
        set_path(own, path);
    else
        own->name = g_strdup(name);
    find_project(self);
    return self;
}

const OddDraftType *odd_document_draft_type(OddDocument *self)
{
    return private_of(self)->type;
}

const char *odd_document_name(OddDocument *self)
{
    return private_of(self)->name;
}

const char *odd_document_path(OddDocument *self)
{
    return private_of(self)->path;
}

bool odd_document_is_modified(OddDocument *self)
{
    return !odd_history_is_saved(private_of(self)->history);
}

OddRulebook *odd_document_rulebook(OddDocument *self)
{
    OddDocumentPrivate *own = private_of(self);
    if (own->given)
        return own->given;
    if (own->project && own->project->rulebook)
        return own->project->rulebook;
    if (!own->built_in)
        own->built_in = odd_rulebook_open(NULL, NULL, NULL, NULL);
    return own->built_in;
}

const char *odd_document_rules_mistake(OddDocument *self)
{
    OddDocumentPrivate *own = private_of(self);
    return own->project && !own->given ? own->project->mistake : NULL;
}

void odd_document_set_rulebook(OddDocument *self, OddRulebook *rulebook)
{
    OddDocumentPrivate *own = private_of(self);
    g_autoptr(OddRulebook) old = own->given;
    own->given = rulebook ? odd_rulebook_ref(rulebook) : NULL;
    if (old != rulebook)
        g_signal_emit_by_name(self, "rules-changed");
}

OddRevision odd_document_revision(OddDocument *self)
{
    return odd_history_revision(private_of(self)->history);
}

static OddSnapshot *snapshot_of(OddDocument *self, const void *draft)
{
    OddDocumentPrivate *own = private_of(self);
    OddSnapshot *snapshot = g_new(OddSnapshot, 1);
    *snapshot = (OddSnapshot){
        .type = own->type,
        .draft = own->type->copy(draft),
        .name = g_strdup(own->name),
        .path = g_strdup(own->path),
        .rulebook = odd_rulebook_ref(odd_document_rulebook(self)),
        .rules_mistake = g_strdup(odd_document_rules_mistake(self)),
        .revision = draft == own->committed ? odd_document_revision(self) : ODD_NO_REVISION,
    };
    return snapshot;
}

OddSnapshot *odd_document_snapshot(OddDocument *self)
{
    return snapshot_of(self, odd_document_committed(self));
}

static bool shows_ghost(OddDocument *self)
{
    const OddDraft *preview = private_of(self)->preview;
    return preview && preview->is_ghost;
}

OddSnapshot *odd_document_snapshot_shown(OddDocument *self)
{
    return snapshot_of(self,
                       shows_ghost(self) ? odd_document_committed(self) : odd_document_shown(self));
}

void odd_document_mark_saved(OddDocument *self, OddRevision revision, const char *path)
{
    OddDocumentPrivate *own = private_of(self);
    if (path)
        set_path(own, path);
    odd_history_mark_saved(own->history, revision);
    if (path)
        find_project(self);
    g_signal_emit_by_name(self, "state-changed");
}

OddFileStamp odd_document_stamp(OddDocument *self)
{
    return private_of(self)->stamp;
}

void odd_document_set_stamp(OddDocument *self, OddFileStamp stamp)
{
    private_of(self)->stamp = stamp;
    g_signal_emit_by_name(self, "state-changed");
}

OddFileState odd_document_file_state(OddDocument *self)
{
    OddDocumentPrivate *own = private_of(self);
    OddFileStamp now = own->path ? odd_file_stamp(own->path) : own->stamp;
    if (odd_file_stamp_equal(now, own->stamp))
        return ODD_FILE_SAME;
    return odd_file_stamp_exists(now) ? ODD_FILE_CHANGED : ODD_FILE_GONE;
}

bool odd_document_save(OddDocument *self, const char *path, GError **error)
{
    g_autoptr(OddSnapshot) snapshot = odd_document_snapshot(self);
    if (!odd_snapshot_save(snapshot, path, error))
        return false;
    odd_document_mark_saved(self, snapshot->revision, path);
    return true;
}

const void *odd_document_shown(OddDocument *self)
{
    OddDocumentPrivate *own = private_of(self);
    return own->preview ? own->preview : own->committed;
}

void *odd_document_committed(OddDocument *self)
{
    return private_of(self)->committed;
}

const OddSelection *odd_document_selection(OddDocument *self)
{
    return selection_of(odd_document_shown(self));
}

OddSelection *odd_document_new_selection(OddDocument *self)
{
    return odd_selection_new(odd_document_selection(self)->scope);
}

void odd_document_select(OddDocument *self, OddSelection *selection)
{
    odd_document_cancel_preview(self);
    bool differs = !odd_selection_equal(odd_document_selection(self), selection);
    odd_draft_select(private_of(self)->committed, selection);
    if (differs)
        g_signal_emit_by_name(self, "selection-changed");
}

char *odd_document_copy_selection(OddDocument *self)
{
    return private_of(self)->type->clip->copy(private_of(self)->committed);
}

void *odd_document_draft(OddDocument *self)
{
    void *draft = private_of(self)->type->copy(private_of(self)->committed);
    if (ODD_DOCUMENT_GET_CLASS(self)->prepare)
        ODD_DOCUMENT_GET_CLASS(self)->prepare(self, draft);
    return draft;
}

/* Until it has a file, renaming the content renames the document. */
static void follow_name(OddDocumentPrivate *own, const void *committed)
{
    const char *name = own->type->name && !own->path ? own->type->name(committed) : NULL;
    if (name && *name && g_strcmp0(name, own->type->name(own->committed)) != 0) {
        g_free(own->name);
        own->name = g_strdup(name);
    }
}

/* Takes both drafts, each of which may be one that it has, and tells the listeners. */
static void show(OddDocument *self, void *committed, void *preview)
{
    OddDocumentPrivate *own = private_of(self);
    const void *before = odd_document_shown(self);
    void *old[] = {own->committed, own->preview};
    follow_name(own, committed);
    own->committed = committed;
    own->preview = preview;
    bool reselected = !odd_selection_equal(selection_of(before), odd_document_selection(self));
    if (ODD_DOCUMENT_GET_CLASS(self)->changing)
        ODD_DOCUMENT_GET_CLASS(self)->changing(self, before, odd_document_shown(self));
    for (size_t i = 0; i < G_N_ELEMENTS(old); i++)
        if (old[i] && old[i] != committed && old[i] != preview)
            own->type->free(old[i]);

    g_signal_emit_by_name(self, "changed");
    if (reselected)
        g_signal_emit_by_name(self, "selection-changed");
    g_signal_emit_by_name(self, "state-changed");
}

static void commit(OddDocument *self, void *draft, const char *label)
{
    OddDocumentPrivate *own = private_of(self);
    void *change = own->type->new_step(own->committed, draft);
    if (change) {
        g_assert(label);
        Step step = {own->type,
                     change,
                     {[ODD_UNDO] = odd_selection_copy(selection_of(own->committed)),
                      [ODD_REDO] = odd_selection_copy(selection_of(draft))}};
        odd_history_push(own->history, label, g_memdup2(&step, sizeof step));
    }
    show(self, draft, NULL);
}

void odd_document_commit(OddDocument *self, void *draft)
{
    commit(self, draft, ((OddDraft *)draft)->label);
}

void odd_document_replace(OddDocument *self, const OddSnapshot *content, const char *label)
{
    OddDocumentPrivate *own = private_of(self);
    g_assert(content->type == own->type);
    void *draft = own->type->copy(content->draft);
    own->type->keep_selection(draft, own->committed);
    commit(self, draft, label);
}

void odd_document_preview(OddDocument *self, void *draft)
{
    show(self, private_of(self)->committed, draft);
}

void odd_document_commit_preview(OddDocument *self)
{
    if (odd_document_is_previewing(self))
        odd_document_commit(self, private_of(self)->preview);
}

void odd_document_cancel_preview(OddDocument *self)
{
    if (odd_document_is_previewing(self))
        odd_document_preview(self, NULL);
}

void odd_document_drop_ghost(OddDocument *self)
{
    if (shows_ghost(self))
        odd_document_cancel_preview(self);
}

bool odd_document_is_previewing(OddDocument *self)
{
    return private_of(self)->preview != NULL;
}

const char *odd_document_step_label(OddDocument *self, OddDirection direction)
{
    return odd_history_label(private_of(self)->history, direction);
}

bool odd_document_step(OddDocument *self, OddDirection direction)
{
    OddDocumentPrivate *own = private_of(self);
    odd_document_cancel_preview(self);
    const Step *step = odd_history_step(own->history, direction);
    if (!step)
        return false;
    void *draft = own->type->copy(own->committed);
    own->type->apply_step(step->change, draft, direction);
    odd_draft_select(draft, odd_selection_copy(step->selections[direction]));
    show(self, draft, NULL);
    return true;
}
