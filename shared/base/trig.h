/* Trigonometry in degrees that, unlike libm's, gives the same bits on every machine. Multiples of
 * 90 degrees are exact. */
#pragma once

double odd_sin(double degrees);
double odd_cos(double degrees);

/* Both at once, which is quicker. */
void odd_sin_cos(double degrees, double *sine, double *cosine);

/* From -180 to 180; 0 for the origin. */
double odd_atan2(double y, double x);

/* The same angle, at least -180 and below 180. */
double odd_wrap_degrees(double degrees);
