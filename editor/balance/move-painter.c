#include "editor/balance/move-painter.h"

#include "shared/draw/shapes.h"
#include "shared/draw/symbols.h"

#define MOVE_COLOUR odd_rgb(0x00873c)
#define HALO_COLOUR odd_rgb(0xffffff)

/* In pixels. */
#define LINE 3.0
#define HALO 3.0
#define HEAD 12.0
#define RING 14.0
#define BADGE 10.0
#define SYMBOL 8.0
#define STUB 70.0 /* the arrow of a move that has only one end in the quarter */

static void stroke_with_halo(cairo_t *cr, double pixel)
{
    odd_set_colour(cr, HALO_COLOUR, 0.9);
    cairo_set_line_width(cr, (LINE + HALO) * pixel);
    cairo_stroke_preserve(cr);
    odd_stroke(cr, MOVE_COLOUR, LINE * pixel);
}

/* It keeps `gap` from either end. */
static void paint_arrow(cairo_t *cr, OddVec from, OddVec to, double gap)
{
    double pixel = odd_pixel_size(cr);
    if (odd_vec_distance(from, to) < 2 * gap + HEAD * pixel)
        return;
    OddVec onward = odd_vec_unit(odd_vec_sub(to, from)), tip = odd_vec_step(to, onward, -gap);
    OddVec neck = odd_vec_step(tip, onward, -HEAD * pixel);
    OddVec barb = odd_vec_scale(odd_vec_right(onward), HEAD * pixel / 2);
    odd_path_segment(cr, odd_vec_step(from, onward, gap), tip);
    odd_path_line(cr, (OddVec[]){odd_vec_add(neck, barb), tip, odd_vec_sub(neck, barb)}, 3);
    stroke_with_halo(cr, pixel);
}

static void paint_number(cairo_t *cr, guint index, OddVec at, OddVec pixels)
{
    odd_save_upright(cr, at);
    odd_paint_badge(cr, (OddId)index + 1, MOVE_COLOUR, pixels, BADGE);
    cairo_restore(cr);
}

static void paint_origin(cairo_t *cr, OddVec at)
{
    odd_save_upright(cr, at);
    odd_path_circle(cr, odd_vec(0, 0), RING);
    stroke_with_halo(cr, 1);
    cairo_restore(cr);
}

static void paint_arrival(cairo_t *cr, const OddMove *move, OddVec at)
{
    OddVec centre = {0, 0};
    odd_save_upright(cr, at);
    odd_path_circle(cr, centre, RING);
    odd_fill_outlined(cr, HALO_COLOUR, MOVE_COLOUR, LINE);
    if (move->kind == ODD_MOVE_GUN_BOX)
        odd_paint_item_symbol(cr, ODD_ITEM_GUN_BOX, centre, SYMBOL);
    else
        odd_paint_side_symbol(cr, move->side, centre, SYMBOL);
    cairo_restore(cr);
}

static void paint_move(cairo_t *cr, const OddMove *move, guint index, OddId quarter)
{
    bool leaves = move->from.quarter == quarter, arrives = move->to.quarter == quarter;
    if (!leaves && !arrives)
        return;
    double pixel = odd_pixel_size(cr);
    OddVec from = odd_point_metres(move->from.at), to = odd_point_metres(move->to.at);
    if (!leaves)
        from = odd_vec(to.x - STUB * pixel, to.y);
    if (!arrives)
        to = odd_vec(from.x - STUB * pixel, from.y);
    paint_arrow(cr, from, to, (RING + LINE) * pixel);
    if (leaves)
        paint_origin(cr, from);
    if (arrives)
        paint_arrival(cr, move, to);
    paint_number(cr, index, arrives ? to : from, odd_vec(RING + LINE, -RING - LINE));
}

static void begin(cairo_t *cr)
{
    odd_save_plain(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
}

void odd_paint_moves(cairo_t *cr, const GArray *moves, OddId quarter)
{
    begin(cr);
    for (guint i = 0; i < moves->len; i++)
        paint_move(cr, &g_array_index(moves, OddMove, i), i, quarter);
    cairo_restore(cr);
}

void odd_paint_moves_on_graph(cairo_t *cr, const GArray *moves, const OddTown *town,
                              const OddDiagram *diagram)
{
    double radius = odd_diagram_vertex_radius(diagram) * ODD_START_REACH;
    begin(cr);
    for (guint i = 0; i < moves->len; i++) {
        const OddMove *move = &g_array_index(moves, OddMove, i);
        OddVec from = odd_diagram_place(diagram, odd_town_find_quarter(town, move->from.quarter));
        OddVec to = odd_diagram_place(diagram, odd_town_find_quarter(town, move->to.quarter));
        /* The numbers of the moves that end in one quarter stand in a row. */
        guint earlier = 0;
        for (const OddMove *other = move - i; other < move; other++)
            earlier += other->to.quarter == move->to.quarter;
        paint_arrow(cr, from, to, radius);
        paint_number(cr, i, odd_vec(to.x + radius, to.y - radius / 2),
                     odd_vec(BADGE * (1 + 2.2 * earlier), 0));
    }
    cairo_restore(cr);
}
