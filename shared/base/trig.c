#include "shared/base/trig.h"

#include <glib.h>
#include <math.h>

#define RADIANS_PER_DEGREE (G_PI / 180)

double odd_wrap_degrees(double degrees)
{
    return degrees - 360 * floor((degrees + 180) / 360);
}

/* Taylor series, good to the last bit or two within an eighth of a turn. */
static double small_sin(double x)
{
    static const double terms[] = {
        -1.0 / 1307674368000, 1.0 / 6227020800, -1.0 / 39916800, 1.0 / 362880,
        -1.0 / 5040,          1.0 / 120,        -1.0 / 6,        1};
    double sum = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(terms); i++)
        sum = sum * (x * x) + terms[i];
    return sum * x;
}

static double small_cos(double x)
{
    static const double terms[] = {-1.0 / 87178291200, 1.0 / 479001600, -1.0 / 3628800, 1.0 / 40320,
                                   -1.0 / 720,         1.0 / 24,        -1.0 / 2,       1};
    double sum = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(terms); i++)
        sum = sum * (x * x) + terms[i];
    return sum;
}

/* Splits an angle into right angles, from 0 to 3, and a rest in radians, which it returns. */
static double reduce(double degrees, int *quadrant)
{
    double wrapped = odd_wrap_degrees(degrees);
    double nearest = floor(wrapped / 90 + 0.5);
    *quadrant = ((int)nearest + 4) % 4;
    return (wrapped - 90 * nearest) * RADIANS_PER_DEGREE;
}

/* The sine of the angle plus so many right angles. */
static double turned_sin(double degrees, int right_angles)
{
    int quadrant;
    double rest = reduce(degrees, &quadrant);
    quadrant = (quadrant + right_angles) % 4;
    double value = quadrant % 2 ? small_cos(rest) : small_sin(rest);
    return quadrant < 2 ? value : 0 - value;
}

double odd_sin(double degrees)
{
    return turned_sin(degrees, 0);
}

double odd_cos(double degrees)
{
    return turned_sin(degrees, 1);
}

void odd_sin_cos(double degrees, double *sine, double *cosine)
{
    int quadrant;
    double rest = reduce(degrees, &quadrant);
    double values[] = {small_sin(rest), small_cos(rest), 0, 0};
    values[2] = 0 - values[0];
    values[3] = 0 - values[1];
    *sine = values[quadrant];
    *cosine = values[(quadrant + 1) % 4];
}

/* In degrees, for a ratio from 0 to 1. Halving the angle twice makes the series short. */
static double small_atan(double ratio)
{
    if (ratio == 0)
        return 0;
    for (int i = 0; i < 2; i++)
        ratio /= 1 + sqrt(1 + ratio * ratio);
    double sum = 0;
    for (int power = 19; power > 0; power -= 2)
        sum = 1.0 / power - sum * (ratio * ratio);
    return 4 * sum * ratio / RADIANS_PER_DEGREE;
}

double odd_atan2(double y, double x)
{
    double rise = fabs(y);
    double run = fabs(x);
    if (rise == 0 && run == 0)
        return 0;
    double angle = rise <= run ? small_atan(rise / run) : 90 - small_atan(run / rise);
    if (x < 0)
        angle = 180 - angle;
    return y < 0 ? -angle : angle;
}
