/* Where quarters lie in the drawing of the town graph. */
#include "editor/document/town/graph-parts.h"

#include "shared/base/i18n.h"
#include "shared/draw/diagram.h"
#include "shared/town/fields.h"

#define FARTHEST ((OddCm)(ODD_MAX_COORDINATE * 50)) /* half of what a file may hold */

enum {
    DIRECTIONS = 12
};

static bool has_all_places(const OddTown *town)
{
    for (guint i = 0; i < town->quarters->len; i++)
        if (!odd_town_quarter(town, i)->has_schematic)
            return false;
    return true;
}

void odd_graph_fix_places(OddTown *town)
{
    if (has_all_places(town))
        return;
    g_autoptr(OddDiagram) diagram = odd_diagram_new(town);
    for (guint i = 0; i < town->quarters->len; i++) {
        if (odd_town_quarter(town, i)->has_schematic)
            continue;
        OddQuarter *quarter = odd_town_edit_quarter(town, i);
        quarter->has_schematic = true;
        quarter->schematic = odd_point_cm(odd_diagram_place(diagram, i));
    }
}

static OddVec place_of(const OddTown *town, guint index)
{
    return odd_point_metres(odd_town_quarter(town, index)->schematic);
}

/* To the nearest quarter but the one of index `ignored`. */
static double find_room(const OddTown *town, OddVec place, guint ignored)
{
    double room = INFINITY;
    for (guint i = 0; i < town->quarters->len; i++)
        if (i != ignored)
            room = MIN(room, odd_vec_distance(place, place_of(town, i)));
    return room;
}

OddPoint odd_graph_free_place(const OddTown *town, guint index)
{
    OddVec centre = place_of(town, index), best = centre;
    double reach = MAX(1, find_room(town, centre, index)), most = -1;
    for (int i = 0; i < DIRECTIONS; i++) {
        OddVec place = odd_vec_step(centre, odd_direction(90 + 360.0 * i / DIRECTIONS), reach);
        /* More room than a link's length is no better, which keeps the drawing compact. */
        double room = MIN(find_room(town, place, index), 0.95 * reach);
        if (room > most) {
            best = place;
            most = room;
        }
    }
    return odd_point_cm(best);
}

static bool is_taken(const OddTown *town, OddPoint place)
{
    for (guint i = 0; i < town->quarters->len; i++) {
        const OddQuarter *quarter = odd_town_quarter(town, i);
        if (quarter->has_schematic && quarter->schematic.x == place.x &&
            quarter->schematic.y == place.y)
            return true;
    }
    return false;
}

OddPoint odd_graph_claim_place(const OddTown *town, OddPoint wanted)
{
    OddPoint place = {CLAMP(wanted.x, -FARTHEST, FARTHEST), CLAMP(wanted.y, -FARTHEST, FARTHEST)};
    while (is_taken(town, place))
        place.x++;
    return place;
}

void odd_command_move_quarters(OddTownDraft *draft, OddPoint by)
{
    guint count = odd_selection_count(draft->selection, ODD_GRAPH_QUARTERS);
    draft->label = count == 1 ? _("Move Quarter") : _("Move Quarters");
    if (!count || (!by.x && !by.y))
        return;
    odd_graph_fix_places(draft->town);

    /* All are lifted first, so that none is in another's way. */
    g_autoptr(GPtrArray) lifted = g_ptr_array_new();
    for (guint i = 0; i < draft->town->quarters->len; i++) {
        if (!odd_graph_selection_has(draft->selection, ODD_GRAPH_QUARTERS,
                                     odd_town_quarter(draft->town, i)->id))
            continue;
        OddQuarter *quarter = odd_town_edit_quarter(draft->town, i);
        quarter->has_schematic = false;
        g_ptr_array_add(lifted, quarter);
    }
    by = (OddPoint){CLAMP(by.x, -FARTHEST, FARTHEST), CLAMP(by.y, -FARTHEST, FARTHEST)};
    for (guint i = 0; i < lifted->len; i++) {
        OddQuarter *quarter = lifted->pdata[i];
        quarter->schematic = odd_graph_claim_place(
            draft->town, (OddPoint){quarter->schematic.x + by.x, quarter->schematic.y + by.y});
        quarter->has_schematic = true;
    }
}
