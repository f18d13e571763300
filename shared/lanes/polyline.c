#include "shared/lanes/polyline.h"

double odd_polyline_length(OddPolyline line)
{
    double length = 0;
    for (guint i = 1; i < line.count; i++)
        length += odd_vec_distance(line.points[i - 1], line.points[i]);
    return length;
}

OddVec odd_polyline_at(OddPolyline line, double along)
{
    if (along <= 0)
        return line.points[0];
    for (guint i = 1; i < line.count; i++) {
        double piece = odd_vec_distance(line.points[i - 1], line.points[i]);
        if (along < piece)
            return odd_vec_lerp(line.points[i - 1], line.points[i], along / piece);
        along -= piece;
    }
    return line.points[line.count - 1];
}

OddFoot odd_polyline_foot(OddPolyline line, OddVec point)
{
    OddFoot best = {line.points[0], 0, odd_vec_distance(line.points[0], point)};
    double along = 0;
    for (guint i = 0; i + 1 < line.count; i++) {
        OddVec from = line.points[i];
        OddVec at = odd_segment_nearest(from, line.points[i + 1], point);
        double away = odd_vec_distance(at, point);
        if (away < best.away)
            best = (OddFoot){at, along + odd_vec_distance(from, at), away, i};
        along += odd_vec_distance(from, line.points[i + 1]);
    }
    return best;
}
