#include "editor/lanes/building-marks.h"

#include "editor/frame/marks.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/lanes/check.h"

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
    odd_set_colour(cr, odd_side_colour(building->side), 0.6);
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
    if (odd_vec_length(way) > 0)
        odd_paint_sprite(cr, art, &sprite, odd_polyline_at(line, place), odd_vec_unit(way));
}

void odd_paint_building_facts(cairo_t *cr, const OddLayout *layout, const OddLaneRules *rules,
                              const OddLaneArt *art, const OddBuilding *building)
{
    int unit = unit_of(rules, building), lane = odd_layout_find_lane(layout, building->lane);
    double range = range_of(rules, building);
    OddVec corner =
        odd_vec_step(building->at, odd_vec(1, 1), odd_building_sizes[building->kind] / 4);
    if (!odd_bounds_meet(
            odd_clip_bounds(cr),
            odd_bounds_around(corner, corner, ODD_FAR_FROM_LANE + 400 * odd_pixel_size(cr))))
        return;
    if (unit >= 0 && lane >= 0 && art)
        paint_unit(cr, odd_lane_line(odd_layout_lane(layout, lane)), art, unit, building);
    if (unit >= 0)
        odd_paint_tag(cr, corner, _("%s · range %.0f px"),
                      odd_unit_title(&rules->units.types[unit]), range);
    else if (building->kind != ODD_FACTORY)
        odd_paint_tag(cr, corner, _("Range %.0f px"), range);
}
