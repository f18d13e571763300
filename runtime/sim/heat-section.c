#include "runtime/sim/heat-section.h"

#include "runtime/games/lanes.h"
#include "runtime/games/town.h"
#include "runtime/sim/charts.h"
#include "runtime/sim/html.h"
#include "shared/base/i18n.h"
#include "shared/draw/heat-painter.h"
#include "shared/draw/lane-overlay.h"
#include "shared/draw/quarter-painter.h"
#include "shared/draw/shapes.h"
#include "shared/draw/tile-painter.h"

enum {
    MOST_SHEETS = 24,     /* quarters that get heat maps */
    QUARTER_PIXELS = 520, /* the longer side of a picture */
    LANE_MAP_PIXELS = 1056,
    RAMP_STOPS = 5,
};

/* A quarter or a lane. */
typedef struct {
    const char *name;
    guint index;
    const OddPlot *plot;
    OddSide starter; /* who starts there */
} Place;

typedef struct {
    GString *out;
    const OddSurvey *survey;
    double matches;
    double peaks[ODD_N_HEATS];
    const OddTown *town; /* NULL on a lane map */
    const OddArena *arena;
} Section;

/* A picture that heat maps lie over: a quarter, or the whole of a lane map. */
typedef struct {
    guint index;
    OddId plot;
    OddBounds bounds;
    int pixels;
    const char *name;
} Sheet;

static const char *const heat_labels[ODD_N_HEATS] = {N_("Traffic"), N_("Deaths")};

/* By OddSide, from ODD_NO_SIDE. */
static const struct {
    const char *class, *label;
} filters[] = {
    {"both", N_("Both sides")}, {"only-blue", N_("Blue")}, {"only-yellow", N_("Yellow")}};

static GArray *list_places(const Section *section)
{
    const OddTown *town = section->town;
    GArray *places = g_array_new(FALSE, FALSE, sizeof(Place));
    for (guint i = 0; i < section->survey->grid.n_plots; i++) {
        OddId id = town ? odd_town_quarter(town, i)->id : (OddId)i;
        const char *name =
            town ? odd_town_quarter(town, i)->name
                 : odd_layout_lane(odd_lane_game_field(section->arena)->layout, i)->name;
        Place place = {name, i, odd_survey_plot(section->survey, id), ODD_NO_SIDE};
        for (int side = 0; town && side < ODD_N_SIDES; side++)
            if (town->starts.quarters[side] == id)
                place.starter = side;
        g_array_append_val(places, place);
    }
    return places;
}

static guint64 traffic_of(const Place *place)
{
    return odd_counts_of(place->plot->heats[ODD_HEAT_TRAFFIC], ODD_NO_SIDE);
}

static int busiest_first(const void *first, const void *second)
{
    const Place *a = first, *b = second;
    return traffic_of(a) != traffic_of(b) ? ODD_COMPARE(traffic_of(b), traffic_of(a))
                                          : ODD_COMPARE(a->index, b->index);
}

static void add_name(GString *out, const Place *place)
{
    odd_html(out, "<bdi>%s</bdi>", place->name);
    if (place->starter != ODD_NO_SIDE)
        odd_html(out, " <span class='tag %s'>%s</span>", odd_side_names[place->starter],
                 place->starter == ODD_BLUE ? _("Blue’s start") : _("Yellow’s start"));
}

/* The table */

static void add_row(const Section *section, const Place *place, double all_traffic)
{
    GString *out = section->out;
    double whole = (double)section->survey->moments * ODD_WHOLE_PLOT;
    double blue = (double)place->plot->held.of[ODD_BLUE] / whole;
    double yellow = (double)place->plot->held.of[ODD_YELLOW] / whole;
    g_string_append(out, "<tr><th scope='row'>");
    add_name(out, place);
    odd_html(out, "</th><td>%.0f%%</td><td class='wide'>", 100 * blue);
    odd_chart_tug(out, blue, yellow);
    odd_html(out, "</td><td>%.0f%%</td><td>%.1f%%</td>", 100 * yellow,
             100 * (double)traffic_of(place) / all_traffic);
    for (int side = 0; side < ODD_N_SIDES; side++)
        odd_html(out, "<td>%.1f</td>",
                 (double)place->plot->heats[ODD_HEAT_DEATHS].of[side] / section->matches);
    g_string_append(out, "</tr>\n");
}

/* Places where nothing happened are left out, and counted. */
static void add_table(const Section *section, const GArray *places)
{
    GString *out = section->out;
    guint64 all_traffic = 0;
    ODD_EACH (const Place, place, places)
        all_traffic += traffic_of(place);
    odd_html(out, "<section><h2>%s</h2>\n", section->town ? _("Quarters") : _("Lanes"));
    odd_html_text(
        out, "p", "note", "%s",
        section->town
            ? _("The share of the time for which each side owned a quarter, its share of the "
                "leaders’ traffic, and the leaders and guards who died there in a mean match.")
            : _("The mean share of a lane that each side held, its share of the units’ traffic, "
                "and the units that fell there in a mean match."));
    odd_html(out,
             "<div class='scroll' "
             "tabindex='0'><table><thead><tr><th>%s</th><th>%s</th><td></td><th>%s</th><th>%s</"
             "th><th>%s</th><th>%s</th></tr></thead><tbody>\n",
             section->town ? _("Quarter") : _("Lane"), _("Blue holds"), _("Yellow holds"),
             _("Traffic"), _("Blue’s deaths"), _("Yellow’s deaths"));
    guint untouched = 0;
    ODD_EACH (const Place, place, places) {
        if (place->plot->cells)
            add_row(section, place, (double)MAX(all_traffic, 1));
        else
            untouched++;
    }
    g_string_append(out, "</tbody></table></div>\n");
    if (untouched)
        odd_html_text(out, "p", "note",
                      P_("No leader ever entered %u other quarter.",
                         "No leader ever entered %u other quarters.", untouched),
                      untouched);
    g_string_append(out, "</section>\n");
}

/* The heat maps */

static void paint_sheet(cairo_t *cr, const Section *section, const Sheet *sheet)
{
    if (section->town) {
        odd_paint_quarter(cr, section->town, NULL, sheet->index,
                          ODD_LAYERS_SCENERY | ODD_LAYER_ITEMS | ODD_LAYER_GATES);
        return;
    }
    g_autoptr(OddTilePainter) painter = odd_tile_painter_new();
    odd_paint_tiles(cr, painter, odd_lane_game_map(section->arena),
                    ODD_TILES_OBJECTS | ODD_TILES_BACKGROUND);
    odd_paint_lane_overlay(cr, odd_lane_game_field(section->arena)->layout, ODD_OVERLAY_BUILDINGS);
}

/* As a CSS class, so that the page holds it once for both heats. */
static void add_backdrop(const Section *section, const Sheet *sheet)
{
    OddVec size = odd_bounds_size(sheet->bounds);
    double scale = sheet->pixels / MAX(size.x, size.y);
    int width = (int)MAX(round(size.x * scale), 1), height = (int)MAX(round(size.y * scale), 1);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(surface);
    odd_set_colour(cr, ODD_PAPER, 1);
    cairo_paint(cr);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -sheet->bounds.min.x, -sheet->bounds.min.y);
    paint_sheet(cr, section, sheet);
    cairo_destroy(cr);

    odd_html(section->out,
             "<style>.sheet-%u{--width:%d;--height:%d}.sheet-%u::before{background-image:url(",
             sheet->index, width, height, sheet->index);
    odd_html_image_url(section->out, surface);
    g_string_append(section->out, ")}</style>\n");
    cairo_surface_destroy(surface);
}

static void add_overlay(const Section *section, const Sheet *sheet, OddHeat heat, OddSide side)
{
    g_auto(OddHeatMap) map = odd_heat_map(
        section->survey, &(OddHeatChoice){sheet->plot, heat, side, section->peaks[heat]});
    if (!map.surface)
        return;
    OddVec whole = odd_bounds_size(sheet->bounds), size = odd_bounds_size(map.bounds);
    OddVec corner = odd_vec_sub(map.bounds.min, sheet->bounds.min);
    odd_html(section->out,
             "<img class='%s' alt='' style='left:%s%%;top:%s%%;width:%s%%;height:%s%%' src='",
             filters[side - ODD_NO_SIDE].class, ODD_PERCENT(corner.x / whole.x),
             ODD_PERCENT(corner.y / whole.y), ODD_PERCENT(size.x / whole.x),
             ODD_PERCENT(size.y / whole.y));
    odd_html_image_url(section->out, map.surface);
    g_string_append(section->out, "'/>\n");
}

static void add_sheet(const Section *section, const Sheet *sheet)
{
    add_backdrop(section, sheet);
    g_string_append(section->out, "<div class='pair'>\n");
    for (int heat = 0; heat < ODD_N_HEATS; heat++) {
        odd_html(section->out,
                 "<figure><figcaption>%s</figcaption><div class='sheet sheet-%u' role='img' "
                 "aria-label='%s'>\n",
                 _(heat_labels[heat]), sheet->index, sheet->name);
        for (int side = ODD_NO_SIDE; side < ODD_N_SIDES; side++)
            add_overlay(section, sheet, heat, side);
        g_string_append(section->out, "</div></figure>\n");
    }
    g_string_append(section->out, "</div>\n");
}

static void add_quarters(const Section *section, const GArray *places)
{
    guint touched = g_tree_nnodes(section->survey->plots), shown = 0;
    if (touched > MOST_SHEETS)
        odd_html_text(
            section->out, "p", "note",
            _("These are the %d busiest of %u quarters. The editor’s Balance panel shows any."),
            MOST_SHEETS, places->len);
    g_string_append(section->out, "<div class='sheets quarters'>\n");
    ODD_EACH (const Place, place, places) {
        if (!place->plot->cells || ++shown > MOST_SHEETS)
            continue;
        const OddQuarter *quarter = odd_town_quarter(section->town, place->index);
        g_string_append(section->out, "<article><h3>");
        add_name(section->out, place);
        g_string_append(section->out, "</h3>\n");
        add_sheet(section, &(Sheet){place->index,
                                    quarter->id,
                                    {.max = odd_point_metres(quarter->size)},
                                    QUARTER_PIXELS,
                                    place->name});
        g_string_append(section->out, "</article>\n");
    }
    g_string_append(section->out, "</div>\n");
}

static void add_lane_map(const Section *section)
{
    OddBounds bounds = odd_lane_game_field(section->arena)->layout->bounds;
    g_string_append(section->out, "<div class='sheets lanes'>\n");
    add_sheet(section, &(Sheet){0, ODD_ALL_PLOTS, bounds, LANE_MAP_PIXELS, section->arena->name});
    g_string_append(section->out, "</div>\n");
}

static void add_controls(GString *out)
{
    for (size_t i = 0; i < G_N_ELEMENTS(filters); i++) {
        odd_html(out, "<input type='radio' name='side' id='%s'", filters[i].class);
        g_string_append(out, i == 0 ? " checked='checked'/>" : "/>");
        odd_html(out, "<label for='%s'>%s</label>\n", filters[i].class, _(filters[i].label));
    }
    odd_html(out, "<span class='ramp'>%s<i style='background:linear-gradient(90deg", _("Little"));
    for (int i = 0; i < RAMP_STOPS; i++) {
        OddColour colour = odd_heat_colour(i / (RAMP_STOPS - 1.0));
        odd_html(out, ",rgb(%.0f %.0f %.0f)", 255 * colour.red, 255 * colour.green,
                 255 * colour.blue);
    }
    odd_html(out, ")'></i>%s</span>\n", _("Most"));
}

void odd_report_add_places(GString *out, const OddArena *arena, const OddSurvey *survey,
                           guint64 matches)
{
    Section section = {out, survey, (double)matches, .arena = arena};
    for (int heat = 0; heat < ODD_N_HEATS; heat++)
        section.peaks[heat] = odd_heat_peak(survey, heat);
    if (arena->game == &odd_town_game)
        section.town = odd_town_game_world(arena)->town;
    g_autoptr(GArray) places = list_places(&section);
    if (section.town)
        g_array_sort(places, busiest_first);
    add_table(&section, places);

    odd_html(out, "<section class='heat'><h2>%s</h2>\n", _("Heat maps"));
    odd_html_text(
        out, "p", "note", "%s",
        section.town
            ? _("Where the leaders spent their time, and where leaders and guards died. The scales "
                "are logarithmic, and the same for all quarters and both sides.")
            : _("Where units spent their time, and where they fell. The scales are logarithmic, "
                "and the same for both sides."));
    add_controls(out);
    if (section.town)
        add_quarters(&section, places);
    else
        add_lane_map(&section);
    g_string_append(out, "</section>\n");
}
