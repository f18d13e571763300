#include "runtime/play/lanes/icons.h"

#include "shared/draw/shapes.h"

/* An icon is drawn within 10 of its middle. */
#define REACH 10.0
#define PEN 2.2

typedef enum {
    END,
    AREA, /* through `count` points */
    LINE,
    DISC, /* about the first point, with the radius in the second's x */
    RING,
} Figure;

typedef struct {
    Figure figure;
    guint count;
    OddVec points[12];
} Stroke;

static const Stroke icons[ODD_N_ICONS][5] = {
    [ODD_STAT_HIT_POINTS] =
        {{AREA, 8, {{0, -10}, {8, -7}, {8, 1}, {5, 6.5}, {0, 10}, {-5, 6.5}, {-8, 1}, {-8, -7}}}},
    [ODD_STAT_DAMAGE] = {{AREA,
                          12,
                          {{1, -10},
                           {3, -4},
                           {9.5, -5.5},
                           {5, 0},
                           {9, 6},
                           {2.5, 4.5},
                           {-1, 10},
                           {-3, 4},
                           {-9.5, 5},
                           {-5, -0.5},
                           {-8.5, -6.5},
                           {-2, -4.5}}}},
    [ODD_STAT_ATTACK_TIME] = {{AREA,
                               6,
                               {{4, -10}, {1.5, -2}, {7.5, -2}, {-4, 10}, {-1.5, 2}, {-7.5, 2}}}},
    [ODD_STAT_RANGE] = {{RING, 0, {{0, 0}, {8.8}}},
                        {RING, 0, {{0, 0}, {4.6}}},
                        {DISC, 0, {{0, 0}, {1.6}}}},
    [ODD_STAT_SPEED] = {{AREA, 3, {{-9, -7.5}, {0.5, 0}, {-9, 7.5}}},
                        {AREA, 3, {{0.5, -7.5}, {10, 0}, {0.5, 7.5}}}},
    [ODD_STAT_SPAWN_TIME] = {{RING, 0, {{0, 0}, {8.8}}}, {LINE, 3, {{0, -5}, {0, 0}, {4, 2.5}}}},
    [ODD_ICON_COIN] = {{RING, 0, {{0, 0}, {8.8}}}, {DISC, 0, {{0, 0}, {6}}}},
    [ODD_ICON_SHOP] = {{LINE, 4, {{-10, -8}, {-7, -8}, {-4, 4}, {7, 4}}},
                       {AREA, 4, {{-6, -5.5}, {10, -5.5}, {8, 1.5}, {-4.5, 1.5}}},
                       {DISC, 0, {{-3, 8}, {2}}},
                       {DISC, 0, {{6, 8}, {2}}}},
    [ODD_ICON_LEVELS] = {{AREA, 4, {{-9, 2}, {-4.5, 2}, {-4.5, 9}, {-9, 9}}},
                         {AREA, 4, {{-2.2, -3}, {2.2, -3}, {2.2, 9}, {-2.2, 9}}},
                         {AREA, 4, {{4.5, -9}, {9, -9}, {9, 9}, {4.5, 9}}}},
    [ODD_ICON_THOUGHTS] = {{LINE, 3, {{-6.5, 6}, {0, -6}, {6.5, 6}}},
                           {DISC, 0, {{0, -6}, {3.6}}},
                           {DISC, 0, {{-6.5, 6}, {3.6}}},
                           {DISC, 0, {{6.5, 6}, {3.6}}}},
    [ODD_ICON_PAUSE] = {{AREA, 4, {{-7, -8}, {-2, -8}, {-2, 8}, {-7, 8}}},
                        {AREA, 4, {{2, -8}, {7, -8}, {7, 8}, {2, 8}}}},
    [ODD_ICON_PLAY] = {{AREA, 3, {{-6, -9}, {9, 0}, {-6, 9}}}},
    [ODD_ICON_MENU] = {{LINE, 2, {{-8, -6}, {8, -6}}},
                       {LINE, 2, {{-8, 0}, {8, 0}}},
                       {LINE, 2, {{-8, 6}, {8, 6}}}},
};

void odd_paint_icon(cairo_t *cr, OddIcon icon, OddVec centre, double radius, OddColour colour)
{
    odd_save_plain(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, radius / REACH, radius / REACH);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (const Stroke *stroke = icons[icon]; stroke->figure != END; stroke++) {
        if (stroke->count > 0)
            odd_path_line(cr, stroke->points, stroke->count);
        else
            odd_path_circle(cr, stroke->points[0], stroke->points[1].x);
        if (stroke->figure == AREA || stroke->figure == DISC)
            odd_fill(cr, colour);
        else
            odd_stroke(cr, colour, PEN);
    }
    cairo_restore(cr);
}

void odd_paint_portrait(cairo_t *cr, const OddLaneArt *art, const OddSprite *sprite, OddVec centre,
                        double side)
{
    OddRig rig = odd_sprite_rig(art, sprite);
    OddBounds all = rig.bounds[ODD_PART_HULL];
    for (OddPart part = ODD_PART_TURRET; part < ODD_N_PARTS; part++)
        if (rig.has[part])
            all = odd_bounds_union(
                all, (OddBounds){odd_vec_add(rig.pivots[part], rig.bounds[part].min),
                                 odd_vec_add(rig.pivots[part], rig.bounds[part].max)});
    OddVec size = odd_bounds_size(all);
    double scale = side / fmax(size.x, size.y);
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, scale, scale);
    odd_paint_sprite(cr, art, sprite, odd_vec_scale(odd_bounds_centre(all), -1), odd_vec(1, 0));
    cairo_restore(cr);
}
