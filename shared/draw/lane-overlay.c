#include "shared/draw/lane-overlay.h"

#include "shared/base/i18n.h"
#include "shared/draw/lane-art.h"
#include "shared/draw/shapes.h"
#include "shared/draw/symbols.h"
#include "shared/draw/text.h"

/* In pixels of the screen. */
static const double line_width = 3.5, casing = 1.5, arrow_size = 7.5, arrow_gap = 110;
static const double smallest_sprite = 16, widest_name = 220;
static const OddVec label_padding = {9, 4};

enum {
    LABEL_TRIES = 9
};

OddColour odd_lane_colour(guint lane)
{
    static const guint32 colours[] = {0xd1402c, 0x8e3bb8, 0x0b7a75, 0xc2307f,
                                      0x7a4a21, 0x3d4658, 0xc96a00, 0x56701a};
    return odd_rgb(colours[lane % G_N_ELEMENTS(colours)]);
}

static void path_arrow(cairo_t *cr, OddVec at, OddVec way, double size)
{
    OddVec back = odd_vec_step(at, way, -0.8 * size), across = odd_vec_right(way);
    OddVec corners[] = {odd_vec_step(at, way, size), odd_vec_step(back, across, 0.85 * size),
                        odd_vec_step(at, way, -0.35 * size),
                        odd_vec_step(back, across, -0.85 * size)};
    odd_path_polygon(cr, corners, G_N_ELEMENTS(corners));
}

/* Adds the pieces of the line that can show, or else their arrows. Cairo cannot hold far points. */
static void path_lane(cairo_t *cr, OddPolyline line, bool arrows)
{
    double pixel = odd_pixel_size(cr), length = odd_polyline_length(line), along = 0;
    double gap = length / MAX(round(length / (arrow_gap * pixel)), 1);
    OddBounds clip = odd_clip_bounds(cr);
    OddBox view = odd_box(odd_bounds_centre(clip), odd_bounds_size(clip), 0);
    view = odd_box_grow(&view, 5 * arrow_size * pixel);
    for (guint i = 0; i + 1 < line.count; i++) {
        OddVec from = line.points[i], way = odd_vec_unit(odd_vec_sub(line.points[i + 1], from));
        double start = along, enter = 0, leave = odd_vec_distance(from, line.points[i + 1]);
        along += leave;
        if (leave == 0 || !odd_box_clip(&view, from, way, &enter, &leave))
            continue;
        if (!arrows) {
            odd_path_segment(cr, odd_vec_step(from, way, enter), odd_vec_step(from, way, leave));
            continue;
        }
        double first = (ceil((start + enter) / gap - 0.5) + 0.5) * gap - start;
        double off_corner = MIN(2.5 * arrow_size * pixel, (along - start) / 2);
        for (int n = 0; n <= (leave - enter) / gap && first + n * gap < leave; n++) {
            double place = CLAMP(first + n * gap, off_corner, along - start - off_corner);
            path_arrow(cr, odd_vec_step(from, way, place), way, arrow_size * pixel);
        }
    }
}

void odd_paint_lane_line(cairo_t *cr, OddPolyline line, OddColour colour)
{
    double pixel = odd_pixel_size(cr);
    odd_save_plain(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (int cased = 1; cased >= 0; cased--) {
        path_lane(cr, line, false);
        odd_stroke(cr, cased ? ODD_WHITE : colour, (line_width + 2 * casing * cased) * pixel);
        path_lane(cr, line, true);
        if (cased)
            odd_stroke(cr, ODD_WHITE, 2 * casing * pixel);
        else
            odd_fill(cr, colour);
    }
    cairo_restore(cr);
}

static bool shows(cairo_t *cr, OddVec at, double reach)
{
    return odd_bounds_meet(odd_clip_bounds(cr), odd_bounds_around(at, at, reach));
}

void odd_paint_building(cairo_t *cr, const OddBuilding *building, OddVec facing)
{
    static const double symbol_radii[] = {[ODD_BASE] = 9, [ODD_FACTORY] = 6, [ODD_TOWER] = 4};
    double pixel = odd_pixel_size(cr), size = odd_building_sizes[building->kind];
    if (!shows(cr, building->at, MAX(size, smallest_sprite * pixel)))
        return;
    if (size >= smallest_sprite * pixel) {
        OddSprite sprite = odd_building_sprite(building->kind, building->side, 1);
        odd_paint_sprite(cr, NULL, &sprite, building->at, facing);
    } else {
        odd_paint_side_symbol(cr, building->side, building->at,
                              symbol_radii[building->kind] * pixel);
    }
}

/* Towards the enemy's base. */
static OddVec facing_of(const OddLayout *layout, const OddBuilding *building)
{
    const OddBuilding *enemy = odd_layout_find_base(layout, odd_side_other(building->side));
    OddVec way = enemy ? odd_vec_unit(odd_vec_sub(enemy->at, building->at)) : odd_vec(0, 0);
    return odd_vec_length(way) > 0.5 ? way : odd_vec(building->side == ODD_YELLOW ? -1 : 1, 0);
}

static void paint_waypoints(cairo_t *cr, const OddLane *lane, OddColour colour)
{
    double pixel = odd_pixel_size(cr), radius = ODD_WAYPOINT_PIXELS * pixel;
    ODD_EACH (const OddVec, point, lane->points)
        if (shows(cr, *point, 2 * radius))
            odd_path_circle(cr, *point, radius);
    odd_fill_outlined(cr, ODD_WHITE, colour, 2 * pixel);
}

/* The place nearest the lane's middle at which a label covers least. It does not depend on the
 * clip, so the pieces of a picture agree. */
static OddBounds place_label(OddPolyline line, OddVec size, const GArray *taken)
{
    OddBounds best = {0};
    guint fewest = G_MAXUINT;
    double length = odd_polyline_length(line);
    for (int i = 0; i < LABEL_TRIES && fewest > 0; i++) {
        int step = i % 2 ? -(i + 1) / 2 : i / 2;
        OddVec at = odd_polyline_at(line, length * (0.5 + 0.08 * step));
        OddBounds box = odd_bounds_centred(at, size);
        guint covered = 0;
        ODD_EACH (const OddBounds, other, taken)
            covered += odd_bounds_meet(box, *other);
        if (covered < fewest) {
            best = box;
            fewest = covered;
        }
    }
    return best;
}

static void paint_label(cairo_t *cr, const OddLane *lane, OddColour colour, bool lifted,
                        GArray *taken)
{
    OddTextStyle strong = {15, true, ODD_WHITE, .anchor = {0, 0.5}, .width = widest_name};
    OddTextStyle plain = {13, false, ODD_WHITE, .anchor = {1, 0.5}};
    OddPolyline line = odd_lane_line(lane);
    const char *name = *lane->name ? lane->name : _("No name");
    g_autofree char *length = g_strdup_printf(_("%.0f px"), odd_polyline_length(line));
    OddVec size = odd_vec_step(odd_text_measure(name, &strong), label_padding, 2);
    size.x += label_padding.x + odd_text_measure(length, &plain).x;

    OddBounds box = place_label(line, odd_vec_scale(size, odd_pixel_size(cr)), taken);
    double lift = lifted ? (size.y / 2 + 2 * ODD_WAYPOINT_PIXELS) * odd_pixel_size(cr) : 0;
    box.min.y -= lift;
    box.max.y -= lift;
    g_array_append_val(taken, box);
    if (!shows(cr, odd_bounds_centre(box), odd_bounds_size(box).x))
        return;
    odd_save_upright(cr, odd_bounds_centre(box));
    odd_path_rounded(cr, odd_bounds_centred(odd_vec(0, 0), size), size.y / 2);
    odd_fill_outlined(cr, colour, ODD_WHITE, casing);
    odd_text_draw(cr, name, odd_vec(label_padding.x - size.x / 2, 0), &strong);
    odd_text_draw(cr, length, odd_vec(size.x / 2 - label_padding.x, 0.5), &plain);
    cairo_restore(cr);
}

/* `lifted` ones stand above their lanes, clear of the waypoints. */
static void paint_labels(cairo_t *cr, const OddLayout *layout, bool lifted)
{
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(OddBounds));
    ODD_EACH (const OddBuilding, building, layout->buildings) {
        OddBounds box =
            odd_bounds_around(building->at, building->at, odd_building_sizes[building->kind] / 2);
        g_array_append_val(taken, box);
    }
    for (guint i = 0; i < layout->lanes->len; i++)
        paint_label(cr, odd_layout_lane(layout, i), odd_lane_colour(i), lifted, taken);
}

void odd_paint_lane_overlay(cairo_t *cr, const OddLayout *layout, OddOverlay parts)
{
    odd_save_plain(cr);
    for (guint i = 0; parts & ODD_OVERLAY_LANES && i < layout->lanes->len; i++)
        odd_paint_lane_line(cr, odd_lane_line(odd_layout_lane(layout, i)), odd_lane_colour(i));
    if (parts & ODD_OVERLAY_BUILDINGS)
        ODD_EACH (const OddBuilding, building, layout->buildings)
            odd_paint_building(cr, building, facing_of(layout, building));
    if (parts & ODD_OVERLAY_LABELS)
        paint_labels(cr, layout, parts & ODD_OVERLAY_WAYPOINTS);
    for (guint i = 0; parts & ODD_OVERLAY_WAYPOINTS && i < layout->lanes->len; i++)
        paint_waypoints(cr, odd_layout_lane(layout, i), odd_lane_colour(i));
    cairo_restore(cr);
}
