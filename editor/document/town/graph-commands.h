/* The edits that a user makes in the town graph. Each labels the draft and leaves a sound town
 * sound, but for the opening that a sealed gate leaves in a quarter whose pattern is `none`. One
 * that is refused gives its reason, and its draft is then to be thrown away. */
#pragma once

#include "editor/document/town/graph-selection.h"
#include "editor/document/town/town-draft.h"

/* Moves the selected quarters in the drawing, by hundredths of a schematic unit. */
void odd_command_move_quarters(OddTownDraft *draft, OddPoint by);

/* Generates a quarter with the town's options and a new name, links it to `neighbour`, and selects
 * it. With no `place` in the drawing, it takes a free one near that neighbour. */
bool odd_command_add_quarter(OddTownDraft *draft, OddId neighbour, const OddPoint *place,
                             GError **error);

/* Likewise, with a quarter as odd_command_empty_quarter() leaves it, in the neighbour's style. In a
 * town whose options name the pattern `drawn`, every new quarter is such. */
bool odd_command_add_empty_quarter(OddTownDraft *draft, OddId neighbour, const OddPoint *place,
                                   GError **error);

/* Deletes the selected quarters and links, and seals the gates that led there. Neighbours that only
 * a deleted quarter joined are linked to each other, and a start moves to a neighbour. Cutting the
 * last way between two parts of the town is refused, with ODD_GRAPH_ERROR_SPLIT. */
bool odd_command_delete_in_graph(OddTownDraft *draft, GError **error);

/* Opens a gate in each quarter, which may be the same one twice, and selects the new link. They are
 * doors if that is asked for, or if either quarter has the pattern `none`. */
bool odd_command_link(OddTownDraft *draft, OddId a, OddId b, bool by_doors, GError **error);

/* Gives each selected link doors at both ends, or gates in the rim, in place of those it has. */
bool odd_command_set_doors(OddTownDraft *draft, bool by_doors, GError **error);

/* For each selected link. */
void odd_command_set_mirror(OddTownDraft *draft, bool mirror);

/* Names lose the space around them. An empty one is refused, as is another quarter's. */
bool odd_command_rename_town(OddTownDraft *draft, const char *name, GError **error);
bool odd_command_rename_quarter(OddTownDraft *draft, OddId quarter, const char *name,
                                GError **error);

/* An empty one takes the town's credit away. */
void odd_command_set_credit(OddTownDraft *draft, const char *credit);

/* Builds the quarter again in that style, from its own seed and around its pins. It takes the
 * style's pattern, unless its own is `drawn` or `none`. One with no seed or with the pattern `none`
 * is not built, and only takes the style's colours. */
bool odd_command_restyle(OddTownDraft *draft, OddId quarter, const char *style, GError **error);

/* Likewise builds it again in that pattern. `drawn` and `none` leave it as it stands. */
bool odd_command_set_pattern(OddTownDraft *draft, OddId quarter, OddPattern pattern,
                             GError **error);

/* If the other side starts there, the two change places. */
bool odd_command_set_start(OddTownDraft *draft, OddSide side, OddId quarter, GError **error);

/* The link, or NULL. */
const OddLink *odd_town_find_link(const OddTown *town, OddId id);

#define ODD_GRAPH_ERROR (odd_graph_error_quark())

typedef enum {
    ODD_GRAPH_ERROR_SPLIT,
} OddGraphErrorCode;

GQuark odd_graph_error_quark(void);
