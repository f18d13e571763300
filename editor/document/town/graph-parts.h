/* The steps that the graph commands share. */
#pragma once

#include "editor/document/town/graph-commands.h"
#include "generator/quarter/build.h"

/* Takes the selection. */
void odd_graph_conclude(OddTownDraft *draft, const char *label, OddSelection *selection);

/* The quarter's index, or -1 with an error. */
int odd_graph_require_quarter(const OddTown *town, OddId id, GError **error);

/* An id that none of the town's quarters has, or none of its links. */
OddId odd_graph_unused_id(const OddTown *town, OddGraphPart part);

/* What a new gate is to be. */
typedef struct {
    bool is_door;
    OddCm width;
} OddGateForm;

/* The usual form for both ends of a link. It is a door if that is asked for, or if either quarter
 * has the pattern `none`, since that allows no change to its border. */
OddGateForm odd_graph_choose_form(const OddTown *town, OddId a, OddId b, bool is_door);

/* Opens such a gate where `end->quarter` has room, and sets `end->gate`. In a quarter whose pattern
 * is `none` it is always a door. */
bool odd_graph_open_end(OddTown *town, OddLinkEnd *end, OddGateForm form, GError **error);

/* Seals the gate, if the town has it. */
bool odd_graph_seal_end(OddTown *town, OddLinkEnd end, GError **error);

/* Joins two open gates, and returns the new link's id. */
OddId odd_graph_join_ends(OddTown *town, OddLinkEnd a, OddLinkEnd b);

typedef struct {
    bool is_empty;
    const OddPoint *place; /* in the drawing, or NULL for a free one near its neighbour */
    int side;              /* of a square one, in metres; or 0 for the usual size */
} OddNewQuarter;

/* Appends a quarter whose one gate is like the open gate at `near`, and links the two. */
bool odd_graph_add_quarter(OddTown *town, OddLinkEnd near, OddNewQuarter wish, GError **error);

/* Gives each quarter that has no place in the drawing the one at which it is shown. */
void odd_graph_fix_places(OddTown *town);

/* A place near the quarter of that index, as far from all others as can be. All must have one. */
OddPoint odd_graph_free_place(const OddTown *town, guint index);

/* The wanted place or, if it is taken, the next that is not. */
OddPoint odd_graph_claim_place(const OddTown *town, OddPoint wanted);
