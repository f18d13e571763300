/* A front: a line along which things are built, on its right. All in metres. */
#pragma once

#include "shared/base/record.h"
#include "shared/town/shape.h"

/* Things that overlap by less than this only touch: it covers rounding to centimetres. */
#define ODD_TOUCH 0.01

typedef struct {
    OddVec from;
    OddVec along, back; /* unit directions; `back` is to the right of `along` */
    double length;
} OddFront;

OddFront odd_front(OddVec from, OddVec to);

/* A side of a rectangle, clockwise, with its back to the outside. */
OddFront odd_rim_front(OddVec size, OddCompass side);

/* Between the map and the front's frame, where x runs along it and y back from it. */
static inline OddVec odd_front_point(const OddFront *front, double along, double back)
{
    return odd_vec_step(odd_vec_step(front->from, front->along, along), front->back, back);
}

static inline OddVec odd_front_local(const OddFront *front, OddVec point)
{
    OddVec offset = odd_vec_sub(point, front->from);
    return odd_vec(odd_vec_dot(offset, front->along), odd_vec_dot(offset, front->back));
}

/* Of something that faces the line. */
static inline double odd_front_azimuth(const OddFront *front)
{
    return odd_azimuth(odd_vec_scale(front->back, -1));
}

OddBox odd_front_box(const OddFront *front, OddRange along, OddRange back);

/* A solid on that plot, facing the line. It has no id, kind, look or height yet. */
OddSolid odd_front_solid(const OddFront *front, OddRange along, OddRange back);

/* Spans are the stretches of a front that are still free: OddRange, in order. */
GArray *odd_spans_new(double length);
void odd_spans_remove(GArray *spans, OddRange taken);

/* Removes the stretch where a shape enters the strip `back`, and `margin` to either side. */
void odd_spans_remove_piece(GArray *spans, const OddFront *front, OddRange back,
                            const OddConvex *piece, double margin);
void odd_spans_remove_box(GArray *spans, const OddFront *front, OddRange back, const OddBox *box,
                          double margin);

static inline double odd_span_length(OddRange span)
{
    return span.high - span.low;
}

/* To a tenth of a metre, which keeps files short and middles exact. */
static inline double odd_tidy(double metres)
{
    return floor(metres * 10 + 0.5) / 10;
}
