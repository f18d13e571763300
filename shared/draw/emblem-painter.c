/* The props and landmarks that a map shows as little pictures, each a short list of parts. */
#include "shared/draw/figure.h"

enum {
    MOST_PARTS = 7
};

typedef enum {
    NO_PART,
    PLAN, /* the solid's own, whose whole extent is in the way */
    BOX,
    DISC,
    HULL,
    SAILS,
    PYRAMID,
} Shape;

/* In place of a colour: one of the style's. */
enum {
    WALL = 0x1000000,
    ACCENT,
    FOLIAGE,
    WATER,
    OWN = 0x2000000, /* with a colour, which the solid's own replaces */
};

#define STONE 0xcfc8ba
#define WOOD 0x96683f
#define IRON 0x3f444c
#define CANVAS 0xf7f1e2

/* Lengths are half sizes of the solid's frame, whose front is at y = -1. */
typedef struct {
    Shape shape;
    guint32 colour;
    OddVec half, centre;
} Part;

static const Part emblems[ODD_N_LOOKS][MOST_PARTS] = {
    [ODD_LOOK_CLOCK_TOWER] = {{PLAN, WALL}, {PYRAMID, ACCENT, {0.88, 0.88}}},
    [ODD_LOOK_SPIRE] = {{PLAN, WALL}, {PYRAMID, ACCENT, {0.8, 0.8}}},
    [ODD_LOOK_OBELISK] = {{PLAN, OWN | STONE}, {PYRAMID, STONE, {0.55, 0.55}}},
    [ODD_LOOK_WATER_TOWER] = {{PLAN, WALL}, {DISC, ACCENT, {0.95}}, {DISC, STONE, {0.2}}},
    [ODD_LOOK_CHIMNEY] = {{PLAN, WALL}, {DISC, ACCENT, {0.85}}, {DISC, IRON, {0.5}}},
    [ODD_LOOK_WINDMILL] = {{PLAN, WALL}, {DISC, ACCENT, {0.85}}, {SAILS, CANVAS, {1.5, 0.17}}},
    [ODD_LOOK_LIGHTHOUSE] = {{PLAN, OWN | STONE},
                             {DISC, CANVAS, {0.95}},
                             {DISC, 0xc8402f, {0.74}},
                             {DISC, CANVAS, {0.52}},
                             {DISC, 0xffd95c, {0.3}}},
    [ODD_LOOK_FOUNTAIN] = {{PLAN, OWN | STONE},
                           {DISC, STONE, {0.98}},
                           {DISC, WATER, {0.8}},
                           {DISC, CANVAS, {0.2}}},
    [ODD_LOOK_STATUE] = {{PLAN, OWN | STONE}, {BOX, STONE, {0.7, 0.7}}, {DISC, ACCENT, {0.45}}},
    [ODD_LOOK_WELL] = {{DISC, OWN | STONE, {1}}, {DISC, WATER, {0.62}}, {BOX, WOOD, {1, 0.11}}},
    [ODD_LOOK_LAMP] = {{DISC, OWN | 0xffe9a3, {1}}},
    [ODD_LOOK_BIN] = {{DISC, OWN | 0x4a5a52, {1}}},
    [ODD_LOOK_HYDRANT] = {{DISC, OWN | 0xc8402f, {1}}},
    [ODD_LOOK_BOLLARD] = {{DISC, OWN | IRON, {1}}},
    [ODD_LOOK_BARREL] = {{DISC, OWN | 0x55708c, {1}}, {DISC, OWN | 0x6b86a1, {0.7}}},
    [ODD_LOOK_BENCH] = {{PLAN, OWN | WOOD}, {BOX, 0x6d4a2c, {1, 0.22}, {0, 0.78}}},
    [ODD_LOOK_CRATE] = {{PLAN, OWN | 0xb98f58}, {BOX, OWN | 0xc9a26c, {0.7, 0.7}}},
    [ODD_LOOK_PLANTER] = {{PLAN, OWN | STONE}, {BOX, FOLIAGE, {0.78, 0.78}}},
    [ODD_LOOK_BOAT] = {{HULL, WALL, {1, 1}},
                       {HULL, 0xc49a62, {0.86, 0.7}, {-0.02, 0}},
                       {BOX, WOOD, {0.05, 0.68}, {0.12, 0}},
                       {BOX, CANVAS, {0.2, 0.5}, {-0.42, 0}}},
    [ODD_LOOK_STALL] = {{BOX, CANVAS, {1, 1}},
                        {BOX, OWN | ACCENT, {0.143, 1}, {-0.857, 0}},
                        {BOX, OWN | ACCENT, {0.143, 1}, {-0.286, 0}},
                        {BOX, OWN | ACCENT, {0.143, 1}, {0.286, 0}},
                        {BOX, OWN | ACCENT, {0.143, 1}, {0.857, 0}}},
    [ODD_LOOK_CRANE] = {{PLAN, IRON},
                        {DISC, STONE, {0.85}},
                        {BOX, OWN | 0xe0a526, {0.17, 1.35}, {0, -1.45}},
                        {BOX, OWN | 0xe0a526, {0.55, 0.7}, {0, 0.3}}},
};

bool odd_look_has_emblem(int look)
{
    return look >= 0 && emblems[look][0].shape != NO_PART;
}

static OddColour part_colour(const OddEasel *easel, const OddFigure *figure, const Part *part)
{
    const OddStyleColours *style = &easel->style->colours;
    const OddColour named[] = {figure->colours.wall, style->accent, style->foliage, style->water};
    guint32 colour = part->colour & ~OWN;
    return odd_own_colour_or(part->colour & OWN ? figure->solid->colour : 0,
                             colour >= WALL ? named[colour - WALL] : odd_rgb(colour));
}

/* Its bow lies along the axis. */
static void path_hull(cairo_t *cr, const OddBox *box)
{
    static const OddVec side[] = {{-1, 0.6},   {-0.7, 0.88}, {-0.3, 1},    {0.1, 0.98},
                                  {0.45, 0.8}, {0.75, 0.46}, {0.92, 0.18}, {1, 0}};
    OddVec hull[2 * G_N_ELEMENTS(side)];
    for (guint i = 0; i < G_N_ELEMENTS(side); i++) {
        OddVec at = {side[i].x * box->half.x, side[i].y * box->half.y};
        hull[i] = odd_box_to_map(box, odd_vec(at.x, -at.y));
        hull[G_N_ELEMENTS(hull) - 1 - i] = odd_box_to_map(box, at);
    }
    odd_path_polygon(cr, hull, G_N_ELEMENTS(hull));
}

static void path_sails(cairo_t *cr, const OddBox *box)
{
    OddVec way = odd_vec_unit(odd_vec_add(box->axis, odd_vec_right(box->axis)));
    for (int i = 0; i < 4; i++, way = odd_vec_right(way)) {
        OddVec middle = odd_vec_step(box->centre, way, 0.55 * box->half.x);
        odd_path_box(cr, &(OddBox){odd_vec_step(middle, odd_vec_right(way), box->half.y),
                                   {0.45 * box->half.x, box->half.y},
                                   way});
    }
}

static void path_part(cairo_t *cr, const OddFigure *figure, Shape shape, const OddBox *box)
{
    if (shape == PLAN)
        odd_path_rings(cr, figure->plan);
    else if (shape == BOX)
        odd_path_box(cr, box);
    else if (shape == DISC)
        odd_path_circle(cr, box->centre, MIN(box->half.x, box->half.y));
    else if (shape == HULL)
        path_hull(cr, box);
    else
        path_sails(cr, box);
}

static OddBox part_box(const OddBox *frame, const Part *part)
{
    OddVec at = {part->centre.x * frame->half.x, part->centre.y * frame->half.y};
    double depth = part->shape == DISC ? part->half.x : part->half.y;
    return (OddBox){odd_box_to_map(frame, at),
                    {part->half.x * frame->half.x, depth * frame->half.y},
                    frame->axis};
}

void odd_paint_emblem(const OddEasel *easel, const OddFigure *figure)
{
    const Part *parts = emblems[figure->look];
    OddBox frame = parts->shape == HULL ? odd_box_lengthwise(&figure->frame) : figure->frame;
    double narrow = MIN(frame.half.x, frame.half.y);
    int count = odd_easel_resolves(easel, narrow, 1.5) ? MOST_PARTS : 1;
    for (int i = 0; i < count && parts[i].shape != NO_PART; i++) {
        OddColour colour = part_colour(easel, figure, &parts[i]);
        OddBox box = part_box(&frame, &parts[i]);
        if (parts[i].shape == PYRAMID) {
            odd_paint_pyramid(easel, &box, colour);
            continue;
        }
        path_part(easel->cr, figure, parts[i].shape, &box);
        if (i == 0 || odd_easel_resolves(easel, narrow, 6))
            odd_fill_outlined(easel->cr, colour, odd_colour_shade(colour, i ? -0.3 : -0.5),
                              odd_easel_line(easel) * (i ? 0.7 : 1));
        else
            odd_fill(easel->cr, colour);
    }
}
