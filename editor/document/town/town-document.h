/* The document of a town, whose drafts are OddTownDraft and whose problems are OddProblem. Every
 * `self` here must be one. */
#pragma once

#include "editor/document/document.h"
#include "editor/document/town/town-draft.h"
#include "shared/town/problem.h"

#define ODD_TYPE_TOWN_DOCUMENT (odd_town_document_get_type())
G_DECLARE_FINAL_TYPE(OddTownDocument, odd_town_document, ODD, TOWN_DOCUMENT, OddDocument)

/* Takes the town; see odd_document_new(). */
OddDocument *odd_town_document_new(OddTown *town, const char *path, const char *name);

/* What is on show, a preview included. These hold until the next signal. */
const OddTown *odd_town_document_town(OddDocument *self);
const OddSelection *odd_town_document_selection(OddDocument *self);

/* The selection's quarter, or NULL for the town as a whole. */
const OddQuarter *odd_town_document_quarter(OddDocument *self);

/* Takes the selection, and ends any preview. Selecting is not a step to undo. */
void odd_town_document_select(OddDocument *self, OddSelection *selection);

/* A new draft of the town as last committed. It must be used before the next commit or undo. */
OddTownDraft *odd_town_document_draft(OddDocument *self);

/* A new selection of what the problem names, as far as that is still in the town. */
OddSelection *odd_problem_select(const OddProblem *problem, const OddTown *town);
