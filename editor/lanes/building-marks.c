#include "editor/lanes/building-marks.h"

#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/draw/text.h"

/* The index of a factory's unit, or -1. */
static int unit_of(const OddLaneRules *rules, const OddBuilding *building)
{
    return building->unit ? odd_units_find(&rules->units, building->unit) : -1;
}

static double range_of(const OddLaneRules *rules, const OddBuilding *building)
{
    if (building->kind != ODD_FACTORY)
        return rules->buildings[building->kind].range;
    int unit = unit_of(rules, building);
    return unit < 0 ? 0 : rules->units.types[unit].stats[ODD_STAT_RANGE];
}

/* How far along a lane the game has it stand. */
static double place_on(OddPolyline line, const OddBuilding *building)
{
    if (building->kind != ODD_BASE)
        return odd_polyline_foot(line, building->at).along;
    return building->side == ODD_BLUE ? 0 : odd_polyline_length(line);
}

static void path_stretch(cairo_t *cr, OddPolyline line, double from, double to)
{
    OddVec start = odd_polyline_at(line, from), end = odd_polyline_at(line, to);
    double along = 0;
    cairo_move_to(cr, start.x, start.y);
    for (guint i = 1; i + 1 < line.count; i++) {
        along += odd_vec_distance(line.points[i - 1], line.points[i]);
        if (along > from && along < to)
            cairo_line_to(cr, line.points[i].x, line.points[i].y);
    }
    cairo_line_to(cr, end.x, end.y);
}

void odd_paint_building_range(cairo_t *cr, const OddLayout *layout, const OddLaneRules *rules,
                              const OddBuilding *building)
{
    double range = range_of(rules, building), pixel = odd_pixel_size(cr);
    if (range <= 0 || building->side == ODD_NO_SIDE)
        return;
    int own = odd_layout_find_lane(layout, building->lane);
    odd_save_plain(cr);
    cairo_new_path(cr);
    for (int i = 0; i < (int)layout->lanes->len; i++) {
        if (building->kind != ODD_BASE && i != own)
            continue;
        OddPolyline line = odd_lane_line(odd_layout_lane(layout, i));
        double place = place_on(line, building);
        path_stretch(cr, line, place - range, place + range);
    }
    double width = MAX(rules->lane_width, 12 * pixel);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, width + 4 * pixel);
    odd_set_colour(cr, ODD_WHITE, 0.55);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, width);
    odd_set_colour(cr, odd_side_colour(building->side), 0.35);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void paint_unit(cairo_t *cr, OddPolyline line, const OddLaneArt *art, guint unit,
                       const OddBuilding *factory)
{
    double place = place_on(line, factory), ahead = factory->side == ODD_YELLOW ? -1 : 1;
    OddVec way =
        odd_vec_sub(odd_polyline_at(line, place + ahead), odd_polyline_at(line, place - ahead));
    OddSprite sprite = odd_unit_sprite(unit, factory->side, NULL, NULL);
    if (odd_vec_length(way) == 0)
        return;
    OddVec at = odd_polyline_at(line, place);
    double scale = MAX(1, odd_pixel_size(cr)); /* so that it can be made out from afar */
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, scale, scale);
    odd_paint_sprite(cr, art, &sprite, odd_vec(0, 0), odd_vec_unit(way));
    cairo_restore(cr);
}

/* Under the building, and leaning towards the middle of the map so as to stay on it. */
static void write_under(cairo_t *cr, const OddLayout *layout, const OddBuilding *building,
                        const char *text)
{
    double share = (building->at.x - layout->bounds.min.x) / odd_bounds_size(layout->bounds).x;
    OddTextStyle style = {13, true, ODD_WHITE, 2, ODD_INK, {CLAMP(share, 0.1, 0.9), 0}};
    odd_save_upright(
        cr, odd_vec_step(building->at, odd_vec(0, 0.62), odd_building_sizes[building->kind]));
    odd_text_draw(cr, text, odd_vec(0, 4), &style);
    cairo_restore(cr);
}

void odd_paint_building_facts(cairo_t *cr, const OddLayout *layout, const OddLaneRules *rules,
                              const OddLaneArt *art, const OddBuilding *building)
{
    int unit = unit_of(rules, building), lane = odd_layout_find_lane(layout, building->lane);
    double range = range_of(rules, building);
    if (unit < 0 && building->kind == ODD_FACTORY)
        return;
    if (unit >= 0 && lane >= 0 && art)
        paint_unit(cr, odd_lane_line(odd_layout_lane(layout, lane)), art, unit, building);
    g_autofree char *text = unit < 0
                                ? g_strdup_printf(_("Range %.0f px"), range)
                                : g_strdup_printf(_("%s · range %.0f px"),
                                                  odd_unit_title(&rules->units.types[unit]), range);
    write_under(cr, layout, building, text);
}
