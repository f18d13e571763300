#include "generator/quarter/front.h"

OddFront odd_front(OddVec from, OddVec to)
{
    OddVec along = odd_vec_unit(odd_vec_sub(to, from));
    return (OddFront){from, along, odd_vec_right(along), odd_vec_distance(from, to)};
}

OddFront odd_rim_front(OddVec size, OddCompass side)
{
    OddVec corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    return odd_front(corners[side], corners[(side + 1) % 4]);
}

OddBox odd_front_box(const OddFront *front, OddRange along, OddRange back)
{
    return (OddBox){
        .centre = odd_front_point(front, (along.low + along.high) / 2, (back.low + back.high) / 2),
        .half = {odd_span_length(along) / 2, odd_span_length(back) / 2},
        .axis = front->along,
    };
}

OddSolid odd_front_solid(const OddFront *front, OddRange along, OddRange back)
{
    OddBox box = odd_front_box(front, along, back);
    double azimuth = odd_front_azimuth(front);
    return (OddSolid){
        .at = odd_point_cm(box.centre),
        .size = odd_point_cm(odd_vec_scale(box.half, 2)),
        .azimuth = (OddCentidegrees)lround(azimuth * 100) % 36000,
    };
}

GArray *odd_spans_new(double length)
{
    GArray *spans = g_array_sized_new(false, false, sizeof(OddRange), 8);
    OddRange whole = {0, length};
    return g_array_append_val(spans, whole);
}

void odd_spans_remove(GArray *spans, OddRange taken)
{
    for (guint i = spans->len; i-- > 0;) {
        OddRange *span = &g_array_index(spans, OddRange, i);
        if (taken.high <= span->low || taken.low >= span->high)
            continue;
        OddRange before = {span->low, taken.low};
        OddRange after = {taken.high, span->high};
        bool keeps_before = odd_span_length(before) > ODD_TOUCH;
        bool keeps_after = odd_span_length(after) > ODD_TOUCH;
        *span = keeps_before ? before : after;
        if (keeps_before && keeps_after)
            g_array_insert_val(spans, i + 1, after);
        else if (!keeps_before && !keeps_after)
            g_array_remove_index(spans, i);
    }
}

/* Widens `taken` by the part of a segment, in a front's frame, that lies in the strip `back`. */
static void take_segment(OddRange *taken, OddVec a, OddVec b, OddRange back)
{
    if (MAX(a.y, b.y) < back.low || MIN(a.y, b.y) > back.high)
        return;
    OddVec ends[] = {a, b};
    for (int i = 0; i < 2; i++) {
        double y = CLAMP(ends[i].y, back.low, back.high);
        double x = y == ends[i].y ? ends[i].x : a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
        *taken = (OddRange){MIN(taken->low, x), MAX(taken->high, x)};
    }
}

void odd_spans_remove_piece(GArray *spans, const OddFront *front, OddRange back,
                            const OddConvex *piece, double margin)
{
    OddVec corners[ODD_MAX_CORNERS];
    int count = odd_convex_corners(piece, corners);
    for (int i = 0; i < count; i++)
        corners[i] = odd_front_local(front, corners[i]);
    OddRange strip = {back.low + ODD_TOUCH, back.high - ODD_TOUCH};
    OddRange taken = {INFINITY, -INFINITY};
    for (int i = 0, last = count - 1; i < count; last = i++)
        take_segment(&taken, corners[last], corners[i], strip);
    if (taken.low < taken.high)
        odd_spans_remove(spans, (OddRange){taken.low - margin, taken.high + margin});
}

void odd_spans_remove_box(GArray *spans, const OddFront *front, OddRange back, const OddBox *box,
                          double margin)
{
    OddConvex piece = odd_convex_box(*box);
    odd_spans_remove_piece(spans, front, back, &piece, margin);
}
