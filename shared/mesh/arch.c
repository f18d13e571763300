#include "shared/mesh/arch.h"

#include "shared/base/trig.h"
#include "shared/mesh/model.h"
#include "shared/town/gate.h"

/* Under the metre that a sound town keeps free inside a gate. */
#define THICKNESS 0.8
/* The piers stand a little into the opening, so as not to share a plane with the walls beside. */
#define JAMB 0.07
#define SIGN_MARGIN 0.35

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

OddArch odd_arch(const OddGate *gate)
{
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

void odd_arch_build(OddMesh *const tiers[ODD_N_TIERS], const OddQuarter *quarter,
                    const OddGate *gate, const OddStyle *style)
{
    Shape shape = shape_of(gate);
    OddVec middle = odd_gate_middle(quarter, gate);
    double inward = 90.0 * gate->side + 180;
    OddPen right = odd_pen(tiers[ODD_TIER_BODY], middle, inward, false);
    OddPen left = odd_pen(tiers[ODD_TIER_BODY], middle, inward, true);
    add_pier(&right, &shape, style->colours.accent);
    add_pier(&left, &shape, style->colours.accent);
    add_slab(&right, stone, odd_upright(0, shape.outer, shape.crown, shape.top), THICKNESS);
    add_slab(&right, style->colours.accent,
             odd_upright(0, shape.outer + 0.2, shape.top, shape.top + 0.35), THICKNESS + 0.18);
}
