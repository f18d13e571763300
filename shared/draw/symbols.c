#include "shared/draw/symbols.h"

#include "shared/draw/shapes.h"
#include "shared/draw/text.h"

/* Shapes are given in a frame whose unit is the symbol's radius. */
#define ORIGIN ((OddVec){0, 0})
#define POLYGON(cr, corners) odd_path_polygon((cr), (corners), G_N_ELEMENTS(corners))

static const double rim = 0.2;
static const double smallest_id_pixels = 5.5;

static void save_unit_frame(cairo_t *cr, OddVec centre, double radius)
{
    odd_save_plain(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, radius, radius);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
}

static void paint_flag(cairo_t *cr)
{
    static const OddVec flag[] = {{-0.45, -0.68}, {-0.25, -0.68}, {0.78, -0.25},
                                  {-0.25, 0.18},  {-0.25, 0.72},  {-0.45, 0.72}};
    odd_path_circle(cr, ORIGIN, 1.2);
    odd_fill_outlined(cr, odd_rgb(0xd8352a), ODD_WHITE, rim);
    POLYGON(cr, flag);
    odd_fill(cr, ODD_WHITE);
}

static void paint_spawn(cairo_t *cr)
{
    odd_path_circle(cr, ORIGIN, 0.9);
    odd_fill_outlined(cr, odd_rgb(0x5b46c4), ODD_WHITE, rim);
    odd_path_circle(cr, ORIGIN, 0.4);
    odd_stroke(cr, ODD_WHITE, rim);
}

static void paint_heal_box(cairo_t *cr)
{
    odd_path_rounded(cr, odd_bounds_around(ORIGIN, ORIGIN, 0.85), 0.25);
    odd_fill_outlined(cr, odd_rgb(0x1d9a4e), ODD_WHITE, rim);
    odd_path_segment(cr, odd_vec(-0.52, 0), odd_vec(0.52, 0));
    odd_path_segment(cr, odd_vec(0, -0.52), odd_vec(0, 0.52));
    odd_stroke(cr, ODD_WHITE, 0.34);
}

static void paint_gun_box(cairo_t *cr)
{
    static const OddVec hexagon[] = {{-1.05, 0}, {-0.55, -0.9}, {0.55, -0.9},
                                     {1.05, 0},  {0.55, 0.9},   {-0.55, 0.9}};
    static const OddVec pistol[] = {{-0.48, -0.38}, {0.62, -0.38}, {0.62, -0.05}, {0.1, -0.05},
                                    {0.05, 0.14},   {-0.12, 0.14}, {-0.2, 0.52},  {-0.56, 0.52}};
    POLYGON(cr, hexagon);
    odd_fill_outlined(cr, odd_rgb(0xf08a1d), ODD_WHITE, rim);
    POLYGON(cr, pistol);
    odd_fill(cr, ODD_INK);
}

void odd_paint_item_symbol(cairo_t *cr, OddItemKind kind, OddVec centre, double radius)
{
    static void (*const painters[])(cairo_t *) = {
        [ODD_ITEM_FLAG] = paint_flag,
        [ODD_ITEM_SPAWN] = paint_spawn,
        [ODD_ITEM_HEAL_BOX] = paint_heal_box,
        [ODD_ITEM_GUN_BOX] = paint_gun_box,
    };
    save_unit_frame(cr, centre, radius);
    painters[kind](cr);
    cairo_restore(cr);
}

void odd_paint_landmark_symbol(cairo_t *cr, OddVec centre, double radius)
{
    OddVec star[10];
    for (guint i = 0; i < G_N_ELEMENTS(star); i++)
        star[i] = odd_vec_scale(odd_direction(36.0 * i), i % 2 ? 0.5 : 1.1);
    save_unit_frame(cr, centre, radius);
    POLYGON(cr, star);
    odd_fill_outlined(cr, ODD_WHITE, ODD_INK, 0.16);
    cairo_restore(cr);
}

void odd_paint_mirror_symbol(cairo_t *cr, OddVec centre, double radius)
{
    static const OddVec left[] = {{-0.12, -0.52}, {-0.12, 0.52}, {-0.72, 0}};
    static const OddVec right[] = {{0.12, -0.52}, {0.12, 0.52}, {0.72, 0}};
    save_unit_frame(cr, centre, radius);
    odd_path_circle(cr, ORIGIN, 1);
    odd_fill(cr, ODD_MIRROR_COLOUR);
    POLYGON(cr, left);
    POLYGON(cr, right);
    odd_fill(cr, ODD_WHITE);
    cairo_restore(cr);
}

void odd_paint_pin_symbol(cairo_t *cr, OddVec centre, double radius)
{
    static const OddVec head = {0.9, -1.5};
    save_unit_frame(cr, centre, radius);
    odd_path_segment(cr, ORIGIN, head);
    odd_stroke(cr, ODD_INK, 0.35);
    odd_path_circle(cr, head, 0.8);
    odd_fill_outlined(cr, odd_rgb(0xe8467c), ODD_WHITE, 0.28);
    cairo_restore(cr);
}

void odd_paint_side_symbol(cairo_t *cr, OddSide side, OddVec centre, double radius)
{
    static const OddVec square[] = {{-0.8, -0.8}, {0.8, -0.8}, {0.8, 0.8}, {-0.8, 0.8}};
    static const OddVec triangle[] = {{0, -1.1}, {1.1, 0.8}, {-1.1, 0.8}};
    static const OddVec diamond[] = {{0, -1.1}, {1.1, 0}, {0, 1.1}, {-1.1, 0}};
    static const OddVec wedge[] = {{0, 1.1}, {-1.1, -0.8}, {1.1, -0.8}};
    save_unit_frame(cr, centre, radius);
    if (side == ODD_BLUE)
        POLYGON(cr, square);
    else if (side == ODD_RED)
        POLYGON(cr, diamond);
    else if (side == ODD_GREEN)
        POLYGON(cr, wedge);
    else
        POLYGON(cr, triangle);
    OddColour colour = odd_side_colour(side);
    odd_fill_outlined(cr, colour, odd_colour_legible_on(colour), rim);
    cairo_restore(cr);
}

void odd_paint_badge(cairo_t *cr, OddId id, OddColour colour, OddVec centre, double radius)
{
    odd_path_circle(cr, centre, radius);
    odd_fill(cr, colour);

    g_autofree char *text = g_strdup_printf("%d", id);
    OddTextStyle style = {
        .size = radius * MIN(1.15, 2.9 / (double)strlen(text)),
        .bold = true,
        .colour = odd_colour_legible_on(colour),
        .anchor = {0.5, 0.5},
    };
    if (style.size >= smallest_id_pixels * odd_pixel_size(cr))
        odd_text_draw(cr, text, centre, &style);
}

void odd_paint_start_mark(cairo_t *cr, OddSide side, OddVec centre, double radius)
{
    static const double ring = 0.3;
    save_unit_frame(cr, centre, radius);
    odd_path_circle(cr, ORIGIN, ODD_START_REACH - ring / 2);
    odd_stroke(cr, odd_side_colour(side), ring);
    odd_paint_side_symbol(cr, side, odd_vec(-0.98, -0.98), 0.5);
    cairo_restore(cr);
}

void odd_paint_door_symbol(cairo_t *cr, OddVec foot, OddVec outward, double radius,
                           OddColour colour)
{
    static const OddVec arrow[] = {{0, -1.62},    {0.62, -0.85},  {0.22, -0.85}, {0.22, -0.3},
                                   {-0.22, -0.3}, {-0.22, -0.85}, {-0.62, -0.85}};
    save_unit_frame(cr, foot, radius);
    cairo_transform(cr, &(cairo_matrix_t){-outward.y, outward.x, -outward.x, -outward.y, 0, 0});
    cairo_move_to(cr, -1, 0);
    cairo_arc(cr, 0, -1.05, 1, G_PI, 2 * G_PI);
    cairo_line_to(cr, 1, 0);
    cairo_close_path(cr);
    odd_fill_outlined(cr, colour, ODD_WHITE, rim);
    POLYGON(cr, arrow);
    odd_fill(cr, ODD_WHITE);
    cairo_restore(cr);
}

void odd_paint_gate(cairo_t *cr, const OddGateFrame *frame, bool is_bare, OddColour colour)
{
    double pixel = odd_pixel_size(cr), half = CLAMP(frame->half_width, 3 * pixel, 7 * pixel);
    OddVec middle = frame->middle, along = odd_vec_right(frame->outward);
    if (frame->is_door) {
        odd_paint_door_symbol(cr, middle, frame->outward, MIN(4 * half / 3 + 2 * pixel, 8 * pixel),
                              colour);
    } else {
        OddVec arrow[] = {odd_vec_step(middle, along, -half),
                          odd_vec_step(middle, frame->outward, half + 2 * pixel),
                          odd_vec_step(middle, along, half)};
        POLYGON(cr, arrow);
        odd_fill(cr, colour);
    }
    OddVec ends[] = {odd_vec_step(middle, along, -frame->half_width),
                     odd_vec_step(middle, along, frame->half_width)};
    odd_path_line(cr, ends, 2);
    odd_stroke(cr, colour, (frame->is_door ? 2.5 : 4) * pixel);
    /* The piers are left out where they would close the opening. */
    for (int i = 0; i < 2 && !is_bare && frame->half_width > 9 * pixel; i++) {
        odd_path_box(cr, &(OddBox){ends[i], {3.5 * pixel, 3 * pixel}, frame->outward});
        odd_fill_outlined(cr, odd_colour_shade(colour, -0.3), ODD_WHITE, pixel);
    }
}
