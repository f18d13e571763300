#include "runtime/play/presentation.h"

#include "runtime/play/town-backdrop.h"
#include "runtime/play/town/town-screen.h"
#include "runtime/town/game.h"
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

const OddPresentation *odd_presentation_of(const OddArena *arena)
{
    static const OddPresentation presentations[] = {
        [ODD_MAP_TOWN] = {"planner", N_("Quarters owned"), odd_town_screen_new,
                          odd_town_backdrop_new, paint_town, describe_town, town_title},
    };
    g_assert(arena->game->kind < G_N_ELEMENTS(presentations));
    return &presentations[arena->game->kind];
}
