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

/* What is on show, a preview included. It holds until the next signal. */
const OddTown *odd_town_document_town(OddDocument *self);

/* The selection's quarter, or NULL for the town as a whole. */
const OddQuarter *odd_town_document_quarter(OddDocument *self);

/* A new selection of what the problem names, as far as that is still in the town. */
OddSelection *odd_problem_select(const OddProblem *problem, const OddTown *town);
