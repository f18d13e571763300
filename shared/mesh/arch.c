#include "shared/mesh/arch.h"

#include "shared/base/trig.h"
#include "shared/mesh/pen.h"
#include "shared/town/doorway.h"
#include "shared/town/neighbours.h"

/* Under the metre that a sound town keeps free inside a gate. */
#define THICKNESS 0.8
/* The piers stand a little into the opening, so as not to share a plane with the walls beside. */
#define JAMB 0.07
#define SIGN_MARGIN 0.35
/* The window of a bare gate in the rim is as tall as the skyline beyond. */
#define SKYLINE 120.0

/* A door's frame stands out this far before its opening. Its leaf lies just behind. */
#define DOOR_DEPTH 0.22
#define LEAF_FRONT 0.03
#define LEAF_BACK ODD_DOOR_THICKNESS
#define DOOR_SIGN_HEIGHT 0.44

enum {
    CURVE_STEPS = 5
};

static const OddColour stone = ODD_RGB(0xe6dcc8);

typedef struct {
    double inner, outer; /* from the middle to a pier's two sides */
    double spring, crown, top;
    double sign_height;
} Shape;

static Shape shape_of(const OddGate *gate)
{
    double width = odd_metres(gate->width);
    Shape shape = {.inner = MAX(width / 2 - JAMB, JAMB), .crown = CLAMP(width * 0.7, 3.6, 10)};
    shape.outer = shape.inner + CLAMP(width * 0.12, 0.5, 1.5);
    shape.spring = shape.crown * 0.68;
    shape.sign_height = MIN(1.7, 2 * (shape.outer - SIGN_MARGIN) / ODD_SIGN_ASPECT);
    shape.top = shape.crown + shape.sign_height + 2 * SIGN_MARGIN;
    return shape;
}

static OddArch door_arch(const OddGate *gate)
{
    double half = odd_metres(gate->width) / 2, top = odd_metres(gate->height);
    double sign = gate->is_bare ? 0 : MIN(DOOR_SIGN_HEIGHT, 2 * half / ODD_SIGN_ASPECT);
    return (OddArch){odd_upright(0, half, 2 * ODD_FOOTING, top),
                     odd_upright(0, sign * ODD_SIGN_ASPECT / 2, top + 0.1, top + 0.1 + sign),
                     DOOR_DEPTH + 0.02};
}

OddArch odd_arch(const OddGate *gate)
{
    if (gate->is_door)
        return door_arch(gate);
    if (gate->is_bare)
        return (OddArch){odd_upright(0, odd_metres(gate->width) / 2, 2 * ODD_FOOTING, SKYLINE)};
    Shape shape = shape_of(gate);
    return (OddArch){
        .window = odd_upright(0, shape.inner + JAMB, 2 * ODD_FOOTING, shape.crown + JAMB),
        .sign = odd_upright(0, shape.sign_height * ODD_SIGN_ASPECT / 2, shape.crown + SIGN_MARGIN,
                            shape.top - SIGN_MARGIN),
        .sign_inset = THICKNESS + 0.06,
    };
}

/* A block from the gate's plane to `depth` inside the quarter. */
static void add_slab(const OddPen *pen, OddColour colour, OddBounds span, double depth)
{
    OddVec size = odd_vec_sub(span.max, span.min);
    odd_pen_block(pen, colour,
                  odd_vec3(span.min.x + size.x / 2, span.min.y, (ODD_SEAM_OVERLAP - depth) / 2),
                  odd_vec3(size.x, size.y, depth + ODD_SEAM_OVERLAP));
}

/* The masonry between the curve and the lintel, on the right. */
static void add_spandrel(const OddPen *pen, const Shape *shape)
{
    double rise = shape->crown - shape->spring, run = MIN(shape->inner, 1.8 * rise);
    OddVec last = {shape->inner, shape->spring};
    for (int step = 1; step <= CURVE_STEPS; step++) {
        double angle = 90.0 * step / CURVE_STEPS;
        OddVec next = {shape->inner - run * (1 - odd_cos(angle)),
                       shape->spring + rise * odd_sin(angle)};
        OddVec3 a = odd_vec3(last.x, last.y, -THICKNESS), b = odd_vec3(next.x, next.y, -THICKNESS);
        odd_pen_face(pen, stone, (OddVec3[]){a, b, odd_vec3(shape->inner, shape->crown, a.z)}, 3);
        odd_pen_face(pen, stone,
                     (OddVec3[]){b, a, odd_vec3(a.x, a.y, ODD_SEAM_OVERLAP),
                                 odd_vec3(b.x, b.y, ODD_SEAM_OVERLAP)},
                     4);
        last = next;
    }
}

static void add_pier(const OddPen *pen, const Shape *shape, OddColour accent)
{
    double middle = (shape->inner + shape->outer) / 2, half = (shape->outer - shape->inner) / 2;
    add_slab(pen, stone, odd_upright(middle, half, ODD_FOOTING, shape->crown), THICKNESS);
    add_slab(pen, odd_colour_scale(stone, 0.8F), odd_upright(middle, half + 0.05, ODD_FOOTING, 1),
             THICKNESS + 0.08);
    add_slab(pen, accent, odd_upright(middle, half + 0.1, shape->spring - 0.35, shape->spring),
             THICKNESS + 0.12);
    add_slab(pen, stone,
             odd_upright(middle, half * 0.7, shape->top + 0.35, shape->top + 0.35 + half),
             THICKNESS * 0.7);
    add_spandrel(pen, shape);
}

static void add_arch(const OddPen *right, const OddPen *left, const OddGate *gate, OddColour accent)
{
    Shape shape = shape_of(gate);
    add_pier(right, &shape, accent);
    add_pier(left, &shape, accent);
    add_slab(right, stone, odd_upright(0, shape.outer, shape.crown, shape.top), THICKNESS);
    add_slab(right, accent, odd_upright(0, shape.outer + 0.2, shape.top, shape.top + 0.35),
             THICKNESS + 0.18);
}

/* A pilaster on the right with a lantern, and the half of the pediment above it. */
static void add_doorpost(const OddPen *pen, double half, double top, OddColour accent)
{
    static const double lap = 0.02, width = ODD_DOOR_FRAME_WIDTH - 0.07;
    double middle = half - lap + width / 2, outer = half + ODD_DOOR_FRAME_WIDTH;
    add_slab(pen, stone, odd_upright(middle, width / 2, ODD_FOOTING, top - lap), DOOR_DEPTH);
    add_slab(pen, odd_colour_scale(stone, 0.8F),
             odd_upright(middle, width / 2 + 0.03, ODD_FOOTING, 0.2 * top), DOOR_DEPTH + 0.04);
    add_slab(pen, accent, odd_upright(middle, width / 2 + 0.04, 0.92 * top, 0.97 * top),
             DOOR_DEPTH + 0.05);
    OddPen lantern = odd_pen_moved(pen, middle, 0.68 * top, -DOOR_DEPTH - 0.1);
    odd_pen_taper(&lantern, odd_rgb(0x3b424c), 4, (OddSection){0.13, 0.13, 0.28},
                  (OddSection){0, 0, 0.4});
    lantern.finish = ODD_FINISH_GLOWING;
    odd_pen_taper(&lantern, odd_rgb(0xfff3c4), 4, (OddSection){0.06, 0.06, 0},
                  (OddSection){0.1, 0.1, 0.28});

    double foot = top + DOOR_SIGN_HEIGHT + 0.2, apex = top + ODD_DOOR_FRAME_HEIGHT;
    double front = -DOOR_DEPTH - 0.08, back = LEAF_BACK;
    OddVec3 near[] = {odd_vec3(outer, foot, front), odd_vec3(0, foot, front),
                      odd_vec3(0, apex, front), odd_vec3(outer, foot + 0.08, front)};
    OddVec3 far[G_N_ELEMENTS(near)];
    for (int i = 0; i < 4; i++)
        far[i] = odd_vec3(near[3 - i].x, near[3 - i].y, back);
    odd_pen_face(pen, accent, near, 4);
    odd_pen_face(pen, accent, far, 4);
    for (int i = 0, last = 3; i < 4; last = i++)
        odd_pen_face(pen, accent, (OddVec3[]){near[i], near[last], far[3 - last], far[3 - i]}, 4);
}

/* The leaf shows when the door leads nowhere. From behind, it and the frame are one wall. */
static void add_door(const OddPen *right, const OddPen *left, const OddGate *gate, OddColour accent)
{
    double half = odd_metres(gate->width) / 2, top = odd_metres(gate->height);
    double outer = gate->is_bare ? half : half + ODD_DOOR_FRAME_WIDTH - 0.09;
    double head = gate->is_bare ? top : top + DOOR_SIGN_HEIGHT + 0.2;
    OddPen masonry = odd_pen_finished(right, ODD_FINISH_ASHLAR);
    odd_pen_block(&masonry, stone, odd_vec3(0, ODD_FOOTING, (LEAF_FRONT + LEAF_BACK + 0.01) / 2),
                  odd_vec3(2 * outer, head - ODD_FOOTING, LEAF_BACK - LEAF_FRONT - 0.01));
    const OddPen *halves[] = {right, left};
    for (int i = 0; i < 2; i++) {
        odd_pen_panel(halves[i], odd_rgb(0x4a3022), odd_rgb(0x6a4430),
                      (OddBounds){{0.01, ODD_FOOTING}, {half, top}}, LEAF_FRONT);
        if (!gate->is_bare)
            add_doorpost(halves[i], half, top, accent);
    }
    if (!gate->is_bare)
        add_slab(right, stone, odd_upright(0, outer, top - 0.02, head), DOOR_DEPTH);
}

void odd_arch_build(OddMesh *const tiers[ODD_N_TIERS], const OddQuarter *quarter,
                    const OddGate *gate, const OddStyle *style)
{
    OddVec middle = odd_gate_middle(quarter, gate);
    double inward = odd_gate_azimuth(gate) + 180;
    OddPen right = odd_pen(tiers[ODD_TIER_BODY], middle, inward, false);
    OddPen left = odd_pen(tiers[ODD_TIER_BODY], middle, inward, true);
    if (gate->is_door)
        add_door(&right, &left, gate, style->colours.accent);
    else if (!gate->is_bare)
        add_arch(&right, &left, gate, style->colours.accent);
}
