#include "editor/new-map/portrait.h"

#include "editor/document/lanes/lane-document.h"
#include "editor/document/town/town-document.h"
#include "shared/base/i18n.h"
#include "shared/draw/diagram-painter.h"
#include "shared/draw/lane-overlay.h"
#include "shared/draw/quarter-painter.h"
#include "shared/draw/shapes.h"
#include "shared/draw/tile-painter.h"
#include "shared/lanes/info.h"
#include "shared/town/info.h"

/* Where a town's picture is split between its graph and its quarter, in pixels. */
#define SPLIT 118.0
#define GAP 9.0

/* The part of the picture between two places across it. */
static OddBounds between(double left, double right)
{
    return (OddBounds){{left, 0}, {right, ODD_PORTRAIT_HEIGHT}};
}

static char *portray_town(cairo_t *cr, const OddTown *town, bool dark)
{
    g_autoptr(OddTownInfo) info = odd_town_info_new(town);
    g_autoptr(OddDiagram) diagram = odd_diagram_new(town);
    cairo_save(cr);
    odd_fit_into(cr, odd_diagram_bounds(diagram), between(GAP, SPLIT - GAP));
    odd_paint_diagram(cr, diagram, &(OddDiagramLook){.dark = dark});
    cairo_restore(cr);

    guint start = (guint)odd_town_find_quarter(town, info->starts[ODD_BLUE]);
    OddPoint size = odd_town_quarter(town, start)->size;
    odd_fit_into(cr, (OddBounds){.max = {odd_metres(size.x), odd_metres(size.y)}},
                 between(SPLIT, ODD_PORTRAIT_WIDTH));
    odd_paint_quarter(cr, town, NULL, start, ODD_LAYERS_SCENERY);

    GString *figures = g_string_new(NULL);
    g_string_printf(figures, P_("%u link", "%u links", info->links), info->links);
    g_string_append(figures, " · ");
    g_string_append_printf(figures, P_("%u mirror", "%u mirrors", info->mirrors), info->mirrors);
    g_string_append_c(figures, '\n');
    g_string_append_printf(figures,
                           P_("%u building on %.1f ha", "%u buildings on %.1f ha", info->buildings),
                           info->buildings, info->area / 1e4);
    g_string_append_c(figures, '\n');
    g_string_append_printf(
        figures, P_("Starts %d link apart", "Starts %d links apart", info->start_distance),
        info->start_distance);
    return g_string_free(figures, FALSE);
}

static char *portray_lanes(cairo_t *cr, const OddTmx *map)
{
    g_autoptr(OddLaneMapInfo) info = odd_lane_map_info_new(map);
    g_autoptr(OddTilePainter) painter = odd_tile_painter_new();
    odd_fit_into(cr, odd_tiles_bounds(map), between(0, ODD_PORTRAIT_WIDTH));
    odd_paint_tiles(cr, painter, map, ODD_TILES_TERRAIN);
    odd_paint_lane_overlay(cr, info->layout, ODD_OVERLAY_LANES);

    double shortest = INFINITY, longest = 0;
    guint turns = 0, towers = info->buildings[ODD_TOWER];
    ODD_EACH (const OddLaneInfo, lane, info->lanes) {
        shortest = MIN(shortest, lane->length);
        longest = MAX(longest, lane->length);
        turns += lane->turns;
    }
    GString *figures = g_string_new(NULL);
    if (info->lanes->len == 1)
        g_string_printf(figures, _("A lane of %.0f pixels"), longest);
    else
        g_string_printf(figures, _("Lanes of %.0f to %.0f pixels"), shortest, longest);
    g_string_append_c(figures, '\n');
    g_string_append_printf(figures, P_("%u turn", "%u turns", turns), turns);
    g_string_append_c(figures, '\n');
    g_string_append_printf(figures, P_("%u tower", "%u towers", towers), towers);
    return g_string_free(figures, FALSE);
}

OddPortrait *odd_portrait_new(OddDocument *document, int scale, bool dark)
{
    OddPortrait *portrait = g_new(OddPortrait, 1);
    portrait->picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, ODD_PORTRAIT_WIDTH * scale,
                                                   ODD_PORTRAIT_HEIGHT * scale);
    cairo_surface_set_device_scale(portrait->picture, scale, scale);
    cairo_t *cr = cairo_create(portrait->picture);
    portrait->figures = ODD_IS_TOWN_DOCUMENT(document)
                            ? portray_town(cr, odd_town_document_town(document), dark)
                            : portray_lanes(cr, odd_lane_document_map(document));
    cairo_destroy(cr);
    return portrait;
}

void odd_portrait_free(OddPortrait *portrait)
{
    cairo_surface_destroy(portrait->picture);
    g_free(portrait->figures);
    g_free(portrait);
}
