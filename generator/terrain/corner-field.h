/* A byte for each corner of a grid of tiles, such as a Wang colour or a distance. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Distances count so many to a tile, up to 255; a diagonal is 7. */
enum {
    ODD_PACE = 5
};

typedef struct {
    int width, height; /* in corners: one more than there are tiles */
    guint8 values[];
} OddCornerField;

/* All 0. */
OddCornerField *odd_corner_field_new(int width, int height);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddCornerField, g_free)

static inline int odd_corner_field_size(const OddCornerField *field)
{
    return field->width * field->height;
}

/* Past the border it goes on as it ends. */
static inline guint8 odd_corner_field_get(const OddCornerField *field, int x, int y)
{
    int row = MIN(y, field->height - 1), column = MIN(x, field->width - 1);
    return field->values[MAX(row, 0) * field->width + MAX(column, 0)];
}

typedef struct {
    guint8 least, most;
} OddCornerRange;

/* Among the four corners of a tile. */
static inline OddCornerRange odd_corner_field_around_tile(const OddCornerField *field, int x, int y)
{
    const guint8 *top = &field->values[y * field->width + x];
    const guint8 *bottom = top + field->width;
    return (OddCornerRange){MIN(MIN(top[0], top[1]), MIN(bottom[0], bottom[1])),
                            MAX(MAX(top[0], top[1]), MAX(bottom[0], bottom[1]))};
}

/* How far each corner is from the nearest one whose value is from `low` to `high`. */
OddCornerField *odd_corner_field_distance(const OddCornerField *field, guint8 low, guint8 high);

/* Smooth noise over all values, with hills about `wavelength` tiles apart. Its halves are mirror
 * images. */
OddCornerField *odd_corner_field_noise(int width, int height, guint64 seed, int wavelength);

/* Sets to 1 about that share of the corners that are not 0, those with the highest values, and the
 * rest to 0. */
void odd_corner_field_keep_highest(OddCornerField *field, double share);

/* For a field of 0 and 1: removes all that is not part of a whole tile, and then the patches of
 * fewer than `least` corners. */
void odd_corner_field_tidy(OddCornerField *field, guint least);
