#include "editor/document/pack/map-card.h"

#include "editor/document/pack/opponent.h"
#include "shared/base/i18n.h"
#include "shared/draw/diagram-painter.h"
#include "shared/draw/lane-overlay.h"
#include "shared/draw/picture-check.h"
#include "shared/draw/shapes.h"
#include "shared/draw/tile-painter.h"
#include "shared/lanes/lane-map.h"
#include "shared/town/check.h"

#define SHARPNESS 2
#define MARGIN 12.0 /* around a town's graph, in the picture's pixels */

static OddBounds picture_within(double margin)
{
    return (OddBounds){{margin, margin},
                       {SHARPNESS * ODD_CARD_WIDTH - margin, SHARPNESS * ODD_CARD_HEIGHT - margin}};
}

static char *describe_problems(guint count, const char *first)
{
    return g_strdup_printf(P_("%u problem: %s", "%u problems, first: %s", count), count, first);
}

static void fill_for_town(OddMapCard *card, cairo_t *cr, const OddTown *town)
{
    g_autoptr(OddDiagram) diagram = odd_diagram_new(town);
    odd_fit_into(cr, odd_diagram_bounds(diagram), picture_within(MARGIN));
    odd_paint_diagram(cr, diagram, NULL);
    guint count = town->quarters->len;
    card->facts = g_strdup_printf(P_("Town of %u quarter", "Town of %u quarters", count), count);
    g_autoptr(GArray) problems = odd_town_check(town);
    if (problems->len)
        card->fault =
            describe_problems(problems->len, g_array_index(problems, OddProblem, 0).message);
}

static void fill_for_lanes(OddMapCard *card, cairo_t *cr, const OddTmx *map, const OddRules *rules)
{
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    g_autoptr(OddTilePainter) painter = odd_tile_painter_new();
    odd_fit_into(cr, layout->bounds, picture_within(0));
    odd_paint_tiles(cr, painter, map, ODD_TILES_OBJECTS | ODD_TILES_BACKGROUND);
    odd_paint_lane_overlay(cr, layout, ODD_OVERLAY_LANES);
    guint count = layout->lanes->len;
    card->facts = g_strdup_printf(P_("Map with %u lane", "Map with %u lanes", count), count);
    g_autofree const char **units = odd_units_ids(&rules->lanes.units);
    g_autoptr(GArray) problems = odd_lane_map_check(map, units);
    odd_picture_check_run(NULL, map, problems);
    if (problems->len)
        card->fault =
            describe_problems(problems->len, g_array_index(problems, OddLaneProblem, 0).message);
}

OddMapCard *odd_map_card_new(const OddPackMap *map, OddMapSource *source,
                             const OddRulebook *rulebook)
{
    OddMapCard *card = g_new0(OddMapCard, 1);
    g_auto(OddMapContent) content = {0};
    g_autoptr(GError) error = NULL;
    if (odd_map_source_read(source, NULL, &content, &error)) {
        card->picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SHARPNESS * ODD_CARD_WIDTH,
                                                   SHARPNESS * ODD_CARD_HEIGHT);
        cairo_t *cr = cairo_create(card->picture);
        odd_set_colour(cr, ODD_PAPER, 1);
        cairo_paint(cr);
        if (content.town)
            fill_for_town(card, cr, content.town);
        else
            fill_for_lanes(card, cr, content.lanes, &rulebook->rules);
        cairo_destroy(cr);
        odd_opponent_check(map, rulebook, &error);
    }
    if (error && !card->fault)
        card->fault = g_strdup(error->message);
    return card;
}

void odd_map_card_free(OddMapCard *card)
{
    g_clear_pointer(&card->picture, cairo_surface_destroy);
    g_free(card->facts);
    g_free(card->fault);
    g_free(card);
}
