/* An open lane map. Its drafts are OddLaneDraft, and its problems OddLaneProblem: those that break
 * a rule, then the warnings. */
#pragma once

#include "editor/document/document.h"
#include "editor/document/lanes/damage.h"
#include "editor/document/lanes/lane-draft.h"

#define ODD_TYPE_LANE_DOCUMENT (odd_lane_document_get_type())
G_DECLARE_FINAL_TYPE(OddLaneDocument, odd_lane_document, ODD, LANE_DOCUMENT, OddDocument)

/* Takes the map. The rest is as for odd_document_new(). */
OddDocument *odd_lane_document_new(OddTmx *map, const char *path, const char *name);

/* What is on show, a preview included. These hold until the next signal. */
const OddTmx *odd_lane_document_map(OddDocument *self);
const OddLayout *odd_lane_document_layout(OddDocument *self);
OddId odd_lane_document_layer(OddDocument *self);

/* What the last "changed" did to the picture. */
OddLaneDamage odd_lane_document_damage(OddDocument *self);

/* Selects the same things, with another layer as the current one. */
void odd_lane_document_set_layer(OddDocument *self, OddId layer);

/* The symmetry switch, which starts out on for a map whose halves are mirror images. Setting it
 * emits "state-changed". */
bool odd_lane_document_is_symmetric(OddDocument *self);
void odd_lane_document_set_symmetric(OddDocument *self, bool symmetric);

/* Whether selected cells are those of the current layer alone. Setting it emits "state-changed". */
bool odd_lane_document_keeps_to_layer(OddDocument *self);
void odd_lane_document_keep_to_layer(OddDocument *self, bool one_layer);

/* Takes up the tilesets, templates, images and Tiled project as they are on the disk now. If any
 * differs, that is a step of the history, but does not make the document modified. */
bool odd_lane_document_reread(OddDocument *self, GError **error);
