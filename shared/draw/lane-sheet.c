#include "shared/draw/lane-sheet.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/draw/lane-art.h"
#include "shared/draw/lane-overlay.h"
#include "shared/draw/legend.h"
#include "shared/draw/panels.h"
#include "shared/draw/shapes.h"
#include "shared/draw/symbols.h"
#include "shared/draw/tile-painter.h"
#include "shared/lanes/lane-map.h"

static const double scale_bar_room = 330;
static const double margin = 48, gutter = 18, title_height = 112, row_height = 28;
static const double narrowest_sheet = 1000, narrowest_card = 290;
static const double small_map = 1536, large_map = 3072, largest_zoom = 4; /* the longer side */
static const double mark_radius = 11;

enum {
    MOST_PROBLEMS = 12 /* that are listed */
};

/* Lengths are the sheet's pixels, but for `shown`. */
typedef struct {
    const OddTmx *map;
    const OddLayout *layout;
    OddTilePainter *painter;
    GArray *problems;
    OddBounds shown; /* of the map */
    double scale;
    OddBounds map_box, lanes_box, problems_box;
    guint cards, columns; /* of lanes */
    double width;         /* within the margins */
    double legend_top, height;
} Sheet;

static bool is_plain(const OddLayout *layout)
{
    return layout->lanes->len == 0 && layout->buildings->len == 0;
}

/* The legend */

static void lane_swatch(cairo_t *cr, int variant)
{
    odd_paint_lane_line(cr, (OddPolyline){(OddVec[]){{-14, 0}, {14, 0}}, 2}, odd_lane_colour(0));
}

#define VARIANT(KIND, SIDE) (ODD_##KIND * ODD_N_SIDES + ODD_##SIDE)

static void building_swatch(cairo_t *cr, int variant)
{
    OddBuilding building = {.kind = variant / ODD_N_SIDES, .side = variant % ODD_N_SIDES};
    double scale = 29 / odd_building_sizes[building.kind];
    cairo_save(cr);
    cairo_scale(cr, scale, scale);
    odd_paint_building(cr, &building, odd_vec(1, 0));
    cairo_restore(cr);
}

static const OddLegendEntry legend[] = {
    {N_("Lane, from blue to yellow"), lane_swatch},
    {N_("Blue base"), building_swatch, VARIANT(BASE, BLUE)},
    {N_("Blue factory"), building_swatch, VARIANT(FACTORY, BLUE)},
    {N_("Blue tower"), building_swatch, VARIANT(TOWER, BLUE)},
    {N_("Yellow base"), building_swatch, VARIANT(BASE, YELLOW)},
    {N_("Yellow factory"), building_swatch, VARIANT(FACTORY, YELLOW)},
    {N_("Yellow tower"), building_swatch, VARIANT(TOWER, YELLOW)},
};

/* With no `cr` it only measures. */
static double paint_legend(cairo_t *cr, const Sheet *sheet)
{
    if (is_plain(sheet->layout))
        return 0;
    return odd_paint_legend_entries(cr, legend, G_N_ELEMENTS(legend),
                                    odd_vec(margin, sheet->legend_top), sheet->width);
}

/* Laying out */

/* The terrain, and what strays from it by up to its own size. */
static OddBounds choose_shown(const OddTmx *map, const OddLayout *layout)
{
    OddBounds terrain = odd_tiles_bounds(map), all = terrain;
    OddVec size = odd_bounds_size(terrain);
    OddBounds near = odd_bounds_around(terrain.min, terrain.max, MAX(size.x, size.y));
    ODD_EACH (const OddBuilding, building, layout->buildings) {
        OddBounds box =
            odd_bounds_around(building->at, building->at, 0.6 * odd_building_sizes[building->kind]);
        all = odd_bounds_meet(box, near) ? odd_bounds_union(all, box) : all;
    }
    ODD_EACH (const OddLane, lane, layout->lanes)
        ODD_EACH (const OddVec, point, lane->points) {
            OddBounds box = {*point, *point};
            all = odd_bounds_meet(box, near) ? odd_bounds_union(all, box) : all;
        }
    return (OddBounds){{floor(all.min.x), floor(all.min.y)}, {ceil(all.max.x), ceil(all.max.y)}};
}

/* A plain Tiled map is not at fault for having no lanes. */
static GArray *list_problems(const OddTmx *map, const OddLayout *layout)
{
    GArray *problems = odd_lane_map_check(map, NULL);
    for (guint i = problems->len; i-- > 0 && is_plain(layout);)
        if (g_array_index(problems, OddLaneProblem, i).kind != ODD_LANE_PROBLEM_MISSING_FILE)
            g_array_remove_index(problems, i);
    return problems;
}

static double card_height(guint rows)
{
    return ODD_CARD_HEADING + ODD_CARD_PADDING + rows * row_height + 4;
}

/* Takes a box across the sheet, unless it has no height. */
static OddBounds take_box(Sheet *sheet, double height)
{
    OddBounds box = {{margin, sheet->height}, {margin + sheet->width, sheet->height + height}};
    sheet->height += height > 0 ? height + gutter : 0;
    return box;
}

static void lay_out(Sheet *sheet)
{
    OddVec size = odd_bounds_size(sheet->shown);
    double side = MAX(size.x, size.y);
    sheet->scale =
        side > large_map ? large_map / side : CLAMP(floor(small_map / side), 1, largest_zoom);
    sheet->width = MAX(ceil(size.x * sheet->scale) + 2 * ODD_CARD_PADDING, narrowest_sheet);
    sheet->height = margin + title_height;
    sheet->map_box = take_box(sheet, ceil(size.y * sheet->scale) + 2 * ODD_CARD_PADDING);

    sheet->cards = MIN(sheet->layout->lanes->len, ODD_MAX_LANES);
    guint most = (guint)((sheet->width + gutter) / (narrowest_card + gutter));
    guint rows = (sheet->cards + most - 1) / most;
    sheet->columns = rows ? (sheet->cards + rows - 1) / rows : 0;
    sheet->lanes_box = take_box(sheet, rows * (card_height(ODD_N_SIDES) + gutter) - gutter);

    guint listed = MIN(sheet->problems->len, MOST_PROBLEMS);
    sheet->problems_box = take_box(sheet, listed ? card_height(listed) : 0);
    sheet->legend_top = sheet->height;
    sheet->height = ceil(sheet->height + paint_legend(NULL, sheet) + margin - gutter);
}

/* Painting */

static char *describe_map(const OddTmx *map, const OddLayout *layout)
{
    GString *text = g_string_new(NULL);
    guint64 number;
    if (odd_lane_map_seed(map, &number)) {
        g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, number);
        g_string_append_printf(text, _("Seed %s"), seed);
        g_string_append(text, ODD_SEPARATOR);
    }
    OddTmxRect area = odd_tmx_area(map);
    guint lanes = layout->lanes->len;
    g_string_append_printf(text, _("%d × %d tiles of %d × %d px"), area.width, area.height,
                           map->tile_width, map->tile_height);
    g_string_append(text, ODD_SEPARATOR);
    if (lanes > 0)
        g_string_append_printf(text, P_("%u lane", "%u lanes", lanes), lanes);
    else
        g_string_append(text, _("no lanes yet"));
    return g_string_free(text, FALSE);
}

static void paint_title(cairo_t *cr, const Sheet *sheet)
{
    g_autofree char *title = g_path_get_basename(sheet->map->name);
    if (odd_path_has_ending(title, ".tmx"))
        *strrchr(title, '.') = '\0';
    g_autofree char *facts = describe_map(sheet->map, sheet->layout);
    odd_paint_title(cr, odd_vec(margin, margin), sheet->width - scale_bar_room, title, facts);
    odd_paint_scale_bar(cr, odd_vec(margin + sheet->width - 30.5, margin + 66.5), sheet->scale,
                        false);
}

static void paint_mark(cairo_t *cr, guint problem, OddVec at)
{
    odd_path_circle(cr, at, mark_radius + 2);
    odd_fill(cr, ODD_WHITE);
    odd_paint_badge(cr, (OddId)problem + 1, ODD_FAULT_COLOUR, at, mark_radius);
}

/* Marks at one place stand in a row. */
static void paint_marks(cairo_t *cr, const Sheet *sheet)
{
    const OddLaneProblem *problems = (void *)sheet->problems->data;
    for (guint i = 0; i < MIN(sheet->problems->len, MOST_PROBLEMS); i++) {
        OddVec at = problems[i].at;
        if (!problems[i].has_place || !odd_bounds_meet(sheet->shown, (OddBounds){at, at}))
            continue;
        guint before = 0;
        for (guint j = 0; j < i; j++)
            before += problems[j].has_place &&
                      odd_vec_distance(problems[j].at, at) * sheet->scale < mark_radius;
        odd_save_upright(cr, at);
        paint_mark(cr, i, odd_vec(before * (2 * mark_radius + 2), 0));
        cairo_restore(cr);
    }
}

static void paint_map(cairo_t *cr, const Sheet *sheet)
{
    OddVec size = odd_bounds_size(sheet->shown), room = odd_bounds_size(sheet->map_box);
    OddVec corner = odd_vec_step(odd_bounds_centre(sheet->map_box), size, -sheet->scale / 2);
    odd_paint_panel(cr, sheet->map_box, 0, "", "");
    cairo_save(cr);
    cairo_rectangle(cr, sheet->map_box.min.x + 1, sheet->map_box.min.y + 1, room.x - 2, room.y - 2);
    cairo_clip(cr);
    cairo_translate(cr, round(corner.x), round(corner.y));
    cairo_scale(cr, sheet->scale, sheet->scale);
    cairo_translate(cr, -sheet->shown.min.x, -sheet->shown.min.y);

    OddBounds terrain = odd_tiles_bounds(sheet->map);
    size = odd_bounds_size(terrain);
    cairo_save(cr);
    cairo_rectangle(cr, terrain.min.x, terrain.min.y, size.x, size.y);
    cairo_clip_preserve(cr);
    odd_fill(cr, odd_colour_shade(ODD_PAPER, -0.05));
    odd_paint_tiles(cr, sheet->painter, sheet->map,
                    ODD_TILES_OBJECTS | ODD_TILES_PLACEHOLDERS | ODD_TILES_BACKGROUND);
    cairo_restore(cr);
    odd_paint_lane_overlay(cr, sheet->layout, ODD_OVERLAY_MAP);
    paint_marks(cr, sheet);
    cairo_restore(cr);
}

static char *describe_side(const OddLayout *layout, const OddLane *lane, OddSide side)
{
    const OddBuilding *factory = NULL;
    guint towers = 0;
    ODD_EACH (const OddBuilding, building, layout->buildings) {
        if (building->side != side || g_strcmp0(building->lane, lane->name) != 0)
            continue;
        towers += building->kind == ODD_TOWER;
        if (building->kind == ODD_FACTORY && !factory)
            factory = building;
    }
    GString *text = g_string_new(NULL);
    if (factory && factory->unit)
        g_string_append_printf(text, _("Factory: %s"), factory->unit);
    else
        g_string_append(text, factory ? _("Factory") : _("No factory"));
    g_string_append(text, ODD_SEPARATOR);
    g_string_append_printf(text, P_("%u tower", "%u towers", towers), towers);
    return g_string_free(text, FALSE);
}

/* Returns the middle of the row's symbol. */
static OddVec paint_row(cairo_t *cr, OddBounds card, guint row, const char *text)
{
    OddVec at = {card.min.x + ODD_CARD_PADDING + mark_radius,
                 card.min.y + card_height(row) + row_height / 2 - 8};
    OddVec start = {at.x + mark_radius + 12, at.y};
    odd_paint_line(cr, text, start, card.max.x - ODD_CARD_PADDING - start.x, 15, false);
    return at;
}

static void paint_lane_card(cairo_t *cr, const Sheet *sheet, guint index)
{
    OddVec pitch = {(sheet->width + gutter) / sheet->columns, card_height(ODD_N_SIDES) + gutter};
    guint row = index / sheet->columns, column = index % sheet->columns;
    OddVec corner = {margin + round(pitch.x * column), sheet->lanes_box.min.y + pitch.y * row};
    OddBounds card = {corner, {corner.x + round(pitch.x) - gutter, corner.y + pitch.y - gutter}};

    const OddLane *lane = odd_layout_lane(sheet->layout, index);
    double length = odd_polyline_length(odd_lane_line(lane));
    g_autofree char *facts =
        g_strdup_printf(_("%.0f px long, or %.1f tiles"), length, length / sheet->map->tile_width);
    odd_paint_panel(cr, card, 2 * mark_radius + 12, *lane->name ? lane->name : _("No name"), facts);
    OddVec from = odd_vec_add(corner, odd_vec(ODD_CARD_PADDING, 28));
    odd_paint_lane_line(cr, (OddPolyline){(OddVec[]){from, {from.x + 2 * mark_radius, from.y}}, 2},
                        odd_lane_colour(index));
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        g_autofree char *text = describe_side(sheet->layout, lane, side);
        odd_paint_side_symbol(cr, side, paint_row(cr, card, side, text), 8);
    }
}

static void paint_problems(cairo_t *cr, const Sheet *sheet)
{
    guint count = sheet->problems->len;
    g_autofree char *heading = g_strdup_printf(P_("%u problem", "%u problems", count), count);
    odd_paint_panel(cr, sheet->problems_box, 0, heading,
                    count > MOST_PROBLEMS ? _("These are the first. “oddtown validate” lists all.")
                                          : _("The map cannot be played as it is."));
    for (guint i = 0; i < MIN(count, MOST_PROBLEMS); i++) {
        const char *message = g_array_index(sheet->problems, OddLaneProblem, i).message;
        paint_mark(cr, i, paint_row(cr, sheet->problems_box, i, message));
    }
}

static void paint_sheet(cairo_t *cr, const void *data)
{
    const Sheet *sheet = data;
    odd_set_colour(cr, ODD_PAPER, 1);
    cairo_paint(cr);
    paint_title(cr, sheet);
    paint_map(cr, sheet);
    for (guint i = 0; i < sheet->cards; i++)
        paint_lane_card(cr, sheet, i);
    if (sheet->problems->len > 0)
        paint_problems(cr, sheet);
    paint_legend(cr, sheet);
}

bool odd_lane_sheet_save(const OddTmx *map, const OddLayout *layout, OddPictureFormat format,
                         const char *path, GError **error)
{
    g_autoptr(OddTilePainter) painter = odd_tile_painter_new();
    g_autoptr(GArray) problems = list_problems(map, layout);
    Sheet sheet = {map, layout, painter, problems, choose_shown(map, layout)};
    lay_out(&sheet);
    OddPictureFile picture = {(int)(sheet.width + 2 * margin), (int)sheet.height, paint_sheet,
                              &sheet};
    return odd_picture_file_check(&picture, format, path, error) &&
           odd_tile_painter_load(painter, map, error) &&
           odd_picture_file_save(&picture, format, path, error);
}
