#include "runtime/play/presentation.h"

#include "runtime/games/lanes.h"
#include "runtime/games/town.h"
#include "runtime/play/lanes/backdrop.h"
#include "runtime/play/lanes/lane-screen.h"
#include "runtime/play/town-backdrop.h"
#include "runtime/play/town/town-screen.h"
#include "shared/base/i18n.h"
#include "shared/draw/diagram-painter.h"
#include "shared/draw/shapes.h"

#define LARGEST_ZOOM 1.3 /* of a diagram's natural scale */

static void paint_town(cairo_t *cr, OddVec size, const OddArena *arena)
{
    const OddWorld *world = odd_town_game_world(arena);
    g_autoptr(OddDiagram) diagram = odd_diagram_new(world->town);
    OddBounds bounds = odd_diagram_bounds(diagram);
    OddVec extent = odd_bounds_size(bounds);
    OddVec centre = odd_bounds_centre(bounds);
    double scale = fmin(fmin(size.x / extent.x, size.y / extent.y),
                        LARGEST_ZOOM * odd_diagram_natural_scale(diagram));

    g_autofree OddSide *owners = g_new(OddSide, world->n_quarters);
    for (guint quarter = 0; quarter < world->n_quarters; quarter++)
        owners[quarter] = ODD_NO_SIDE;
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        owners[world->starts[side]] = side;

    cairo_translate(cr, size.x / 2, size.y / 2);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -centre.x, -centre.y);
    odd_paint_diagram(cr, diagram, &(OddDiagramLook){.dark = true, .owners = owners});
}

static char *describe_town(const OddArena *arena)
{
    guint quarters = odd_town_game_world(arena)->n_quarters;
    return g_strdup_printf(P_("A town of %u quarter", "A town of %u quarters", quarters), quarters);
}

static const char *town_title(const OddArena *arena)
{
    return odd_town_game_world(arena)->town->name;
}

static const char *town_credit(const OddArena *arena)
{
    return odd_town_game_world(arena)->town->credit;
}

static OddStart town_whereabouts(const OddMatch *match)
{
    const OddPerson *blue = &odd_town_game_match(match)->people[ODD_BLUE];
    if (!blue->alive)
        return (OddStart){0};
    const OddTown *town = odd_town_game_world(match->arena)->town;
    return (OddStart){odd_town_quarter(town, blue->body.place.quarter)->id, blue->body.place.at,
                      odd_azimuth(blue->body.facing)};
}

static char *describe_lanes(const OddArena *arena)
{
    const OddLayout *layout = odd_lane_game_field(arena)->layout;
    OddVec size = odd_bounds_size(layout->bounds);
    guint lanes = layout->lanes->len;
    return g_strdup_printf(
        P_("%u lane on %.0f × %.0f tiles", "%u lanes on %.0f × %.0f tiles", lanes), lanes,
        size.x / layout->tile.x, size.y / layout->tile.y);
}

static const char *lanes_title(const OddArena *arena)
{
    return arena->name;
}

const OddPresentation *odd_presentation_of(const OddArena *arena)
{
    static const OddPresentation presentations[] = {
        [ODD_MAP_TOWN] = {N_("A harder opponent plans further, reacts sooner and aims better. "
                             "The rules are the same for both of you."),
                          N_("Quarters owned"), N_("Another town"), odd_town_screen_new,
                          odd_town_backdrop_new, paint_town, describe_town, town_title,
                          .whereabouts = town_whereabouts, .credit = town_credit},
        [ODD_MAP_LANES] = {N_("A harder opponent decides more often and makes fewer mistakes. "
                              "Only Brutal gets extra income."),
                           N_("Health of the bases, in per cent"), N_("Another lane map"),
                           odd_lane_screen_new, odd_lane_backdrop_new, odd_paint_lane_card,
                           describe_lanes, lanes_title},
    };
    g_assert(arena->game->kind < G_N_ELEMENTS(presentations));
    return &presentations[arena->game->kind];
}

const char *odd_arena_title(const OddArena *arena)
{
    return arena->title ? odd_pack_text(arena->title) : odd_presentation_of(arena)->title(arena);
}
