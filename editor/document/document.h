/* An open town: its file, its selection and its undo history.
 *
 * To edit it, take a draft, run commands on that, and commit it. A drag previews one draft after
 * another, each made afresh, and commits the last, so that it is a single step.
 *
 * Signals, with no arguments:
 *   "changed"            the town on show differs, by an edit, a preview or an undo
 *   "selection-changed"  so does the selection; it follows "changed" when both do
 *   "state-changed"      so may the name, the path, the modified mark or what can be undone */
#pragma once

#include "editor/document/draft.h"
#include "editor/document/history.h"

#include <glib-object.h>

#define ODD_TYPE_DOCUMENT (odd_document_get_type())
G_DECLARE_FINAL_TYPE(OddDocument, odd_document, ODD, DOCUMENT, GObject)

/* Takes the town. `path` is NULL for one with no file of its own, and `name` is what to call it
 * until it has. */
OddDocument *odd_document_new(OddTown *town, const char *path, const char *name);

/* The file's name without its ending, in UTF-8. */
const char *odd_document_name(OddDocument *self);
const char *odd_document_path(OddDocument *self);
bool odd_document_is_modified(OddDocument *self);

/* Atomic, and leaves a preview out. A failure changes nothing. */
bool odd_document_save(OddDocument *self, const char *path, GError **error);

/* What is on show, a preview included. These hold until the next signal. */
const OddTown *odd_document_town(OddDocument *self);
const OddSelection *odd_document_selection(OddDocument *self);

/* The selection's quarter, or NULL for the town as a whole. */
const OddQuarter *odd_document_quarter(OddDocument *self);

/* Takes the selection, and ends any preview. Selecting is not a step to undo. */
void odd_document_select(OddDocument *self, OddSelection *selection);

/* A new draft of the town as last committed. It must be used before the next commit or undo. */
OddDraft *odd_document_draft(OddDocument *self);

/* Both take the draft, and replace any preview. A commit that changes nothing adds no step. */
void odd_document_commit(OddDocument *self, OddDraft *draft);
void odd_document_preview(OddDocument *self, OddDraft *draft);

/* Commits or drops the preview, if there is one. */
void odd_document_commit_preview(OddDocument *self);
void odd_document_cancel_preview(OddDocument *self);
bool odd_document_is_previewing(OddDocument *self);

/* The label of the step that would be undone or redone, or NULL if there is none. */
const char *odd_document_step_label(OddDocument *self, OddDirection direction);

/* Drops any preview, then undoes or redoes a step, with its selection. False if there is none. */
bool odd_document_step(OddDocument *self, OddDirection direction);
