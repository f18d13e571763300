/* The whole map in small, with its troops and the part that is in view. */
#include "runtime/play/lanes/panels.h"
#include "shared/draw/shapes.h"
#include "shared/draw/symbols.h"

#define BASE_RADIUS 6.0
#define POST_SIDE 5.0
#define UNIT_SIDE 3.0
#define FRAME 1.5
#define ROOMY 200.0 /* on a smaller one the dots shrink */

void odd_paint_lane_sketch(cairo_t *cr, const OddBattlefield *field, double radius)
{
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (guint lane = 0; lane < field->n_lanes; lane++) {
        OddPolyline line = odd_lane_line(odd_layout_lane(field->layout, lane));
        odd_path_line(cr, line.points, line.count);
    }
    odd_set_colour(cr, ODD_WHITE, 0.5);
    cairo_set_line_width(cr, radius / 5);
    cairo_stroke(cr);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        odd_paint_side_symbol(cr, side, field->bases[side], radius);
}

/* The data is the theatre. */
static void paint_map(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const OddTheatre *theatre = panel->data;
    const OddBattlefield *field = theatre->match->battle->field;
    OddBounds map = field->layout->bounds;
    double scale = size.x / odd_bounds_size(map).x;
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -map.min.x, -map.min.y);
    odd_lane_ground_paint_overview(theatre->ground, cr);
    odd_set_colour(cr, ODD_THEME_GROUND, 0.4);
    cairo_paint(cr);
    odd_paint_lane_sketch(cr, field, BASE_RADIUS / scale);
}

static void draw_dot(OddDecals *decals, OddVec at, double side, double unit, OddColour colour)
{
    odd_decals_fill(decals, odd_bounds_around(at, at, (side / 2 + 1) * unit),
                    odd_tint(ODD_THEME_GROUND, 0.8));
    odd_decals_fill(decals, odd_bounds_around(at, at, side / 2 * unit), odd_tint(colour, 1));
}

static void draw_force(OddDecals *decals, const OddBattle *battle, guint lane, OddSide side,
                       double unit)
{
    const OddHalf *half = &battle->field->courses[lane].halves[side];
    const OddForce *force = &battle->fronts[lane].forces[side];
    OddColour colour = odd_colour_shade(odd_side_colour(side), 0.2);
    for (guint i = 0; i < half->n_posts; i++)
        if (force->posts[i].health > 0)
            draw_dot(decals, half->posts[i].at, POST_SIDE, unit, colour);
    for (guint i = 0; i < force->n_units; i++)
        draw_dot(decals, odd_piece_at(battle->field, odd_unit_piece(force, lane, side, i)),
                 UNIT_SIDE, unit, odd_colour_shade(colour, 0.2));
}

static void draw_frame(OddDecals *decals, OddBounds seen, OddBounds map, double pen)
{
    OddVec min = {fmax(seen.min.x, map.min.x), fmax(seen.min.y, map.min.y)};
    OddVec max = {fmin(seen.max.x, map.max.x), fmin(seen.max.y, map.max.y)};
    const OddBounds sides[] = {{min, {max.x, min.y + pen}},
                               {min, {min.x + pen, max.y}},
                               {{min.x, max.y - pen}, max},
                               {{max.x - pen, min.y}, max}};
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++)
        odd_decals_fill(decals, sides[i], odd_tint(ODD_THEME_TEXT, 1));
}

void odd_minimap_show(OddDesk *desk, OddBounds room, OddVec anchor, const int pixels[2])
{
    OddTheatre *theatre = desk->theatre;
    OddPlayCanvas *canvas = desk->context.canvas;
    const OddBattle *battle = theatre->match->battle;
    OddBounds map = battle->field->layout->bounds;
    OddVec extent = odd_bounds_size(map), spare = odd_bounds_size(room);
    double zoom = fmin(spare.x / extent.x, spare.y / extent.y);
    if (spare.y < ODD_FINGER)
        return;
    spare = odd_vec_step(spare, extent, -zoom);
    OddVec corner = {room.min.x + anchor.x * spare.x, room.min.y + anchor.y * spare.y};
    OddLaneCamera whole = {
        map, {corner, odd_vec_step(corner, extent, zoom)}, odd_bounds_centre(map), zoom};
    odd_desk_add(desk, (OddControl){ODD_CONTROL_MINIMAP, .bounds = whole.room});
    odd_play_canvas_fill(canvas, odd_bounds_around(whole.room.min, whole.room.max, 2),
                         ODD_THEME_RAISED, 1);
    bool painted = odd_lane_ground_has_overview(theatre->ground);
    odd_play_canvas_show(canvas, &(OddPanel){whole.room, paint_map, ODD_CONTENT(painted), theatre});

    OddDecalView view = odd_lane_camera_view(&whole, pixels, odd_play_canvas_scale(canvas));
    double unit = fmin(1 / zoom, fmax(extent.x, extent.y) / ROOMY);
    odd_decals_begin(theatre->decals, &view);
    for (guint lane = 0; lane < battle->field->n_lanes; lane++)
        for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
            draw_force(theatre->decals, battle, lane, side, unit);
    draw_frame(theatre->decals, odd_lane_camera_seen(&desk->camera), map,
               fmax(FRAME / zoom, 1 / view.scale));
    theatre->draw_calls += odd_decals_end(theatre->decals);
}
