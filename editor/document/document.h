/* Whatever a tab edits: its file, its content and selection, its rules and its undo history.
 *
 * To edit it, take a draft, run commands on that, and commit it. A drag previews one draft after
 * another, each made afresh, and commits the last, so that it is a single step. A subclass gives an
 * OddDraftType, and typed functions to reach its drafts.
 *
 * Signals, with no arguments:
 *   "changed"            the content on show differs, by an edit, a preview or an undo
 *   "selection-changed"  so does the selection; it follows "changed" when both do
 *   "state-changed"      so may the name, the path, the modified mark or what can be undone
 *   "rules-changed"      other rules are in force */
#pragma once

#include "editor/document/file-stamp.h"
#include "editor/document/snapshot.h"

#include <glib-object.h>

#define ODD_TYPE_DOCUMENT (odd_document_get_type())
G_DECLARE_DERIVABLE_TYPE(OddDocument, odd_document, ODD, DOCUMENT, GObject)

struct _OddDocumentClass {
    GObjectClass parent_class;
    const OddDraftType *draft_type;
    /* May be NULL. It comes just before "changed", with the drafts that were and are on show. */
    void (*changing)(OddDocument *self, const void *before, const void *after);

    /* May be NULL. It gives a new draft the settings under which commands work. */
    void (*prepare)(OddDocument *self, void *draft);
};

/* Makes one of a subclass, on any thread, and takes the draft. `path` is NULL for one with no file
 * of its own, and `name` is what to call it until it has. */
OddDocument *odd_document_new(GType type, void *draft, const char *path, const char *name);

const OddDraftType *odd_document_draft_type(OddDocument *self);

/* The file's name without its ending, in UTF-8. */
const char *odd_document_name(OddDocument *self);
const char *odd_document_path(OddDocument *self);
bool odd_document_is_modified(OddDocument *self);

/* The rules that were set; else those of the project that its file lies in; else the built-in ones.
 * Both borrow, and setting NULL takes back what was set. */
OddRulebook *odd_document_rulebook(OddDocument *self);
void odd_document_set_rulebook(OddDocument *self, OddRulebook *rulebook);

/* Why the rules of that project cannot be in force as they are on the disk, or NULL. */
const char *odd_document_rules_mistake(OddDocument *self);

/* From now on it takes up each change to those rules. This needs the main loop. */
void odd_document_follow_project(OddDocument *self);

/* A new snapshot of what was last committed, so with no preview. */
OddSnapshot *odd_document_snapshot(OddDocument *self);

/* Likewise of what is on show, but for a ghost. That of a preview has ODD_NO_REVISION. */
OddSnapshot *odd_document_snapshot_shown(OddDocument *self);

/* Records that this revision, such as a snapshot's, is now in the file at `path`. With
 * ODD_NO_REVISION the document counts as modified whatever is undone, and `path` may be NULL. */
void odd_document_mark_saved(OddDocument *self, OddRevision revision, const char *path);
OddRevision odd_document_revision(OddDocument *self);

typedef enum {
    ODD_FILE_SAME, /* also if it has no file */
    ODD_FILE_CHANGED,
    ODD_FILE_GONE,
} OddFileState;

/* The version of its file that it stems from. Making it and marking it as saved at a path both take
 * that from the disk. */
OddFileStamp odd_document_stamp(OddDocument *self);
void odd_document_set_stamp(OddDocument *self, OddFileStamp stamp);

/* Compares that version with the one on the disk now. */
OddFileState odd_document_file_state(OddDocument *self);

/* Saves a snapshot and marks it, on this thread. A failure changes nothing. */
bool odd_document_save(OddDocument *self, const char *path, GError **error);

/* Puts the content of a snapshot of the same kind in place of its own, as one step. */
void odd_document_replace(OddDocument *self, const OddSnapshot *content, const char *label);

/* For subclasses. The first is the preview, if there is one. Both hold until the next signal. */
const void *odd_document_shown(OddDocument *self);
void *odd_document_committed(OddDocument *self);

/* What is selected in what is on show. It holds until the next signal. */
const OddSelection *odd_document_selection(OddDocument *self);

/* Takes the selection, and ends any preview. Selecting is not a step to undo. */
void odd_document_select(OddDocument *self, OddSelection *selection);

/* A new selection of nothing, in the scope that is open. */
OddSelection *odd_document_new_selection(OddDocument *self);

/* A clip of what is selected, which must be something that can be copied. To g_free(). */
char *odd_document_copy_selection(OddDocument *self);

/* A new draft of what was last committed. It must be used before the next commit or undo. */
void *odd_document_draft(OddDocument *self);

/* Both take the draft, and replace any preview. A commit that changes nothing adds no step. */
void odd_document_commit(OddDocument *self, void *draft);
void odd_document_preview(OddDocument *self, void *draft);

/* Commits or drops the preview, if there is one. */
void odd_document_commit_preview(OddDocument *self);
void odd_document_cancel_preview(OddDocument *self);
bool odd_document_is_previewing(OddDocument *self);

/* Drops the preview if it is a ghost. */
void odd_document_drop_ghost(OddDocument *self);

/* The label of the step that would be undone or redone, or NULL if there is none. */
const char *odd_document_step_label(OddDocument *self, OddDirection direction);

/* Drops any preview, then undoes or redoes a step, with its selection. False if there is none. */
bool odd_document_step(OddDocument *self, OddDirection direction);
