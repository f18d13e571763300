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
} OddField;

/* All 0. */
OddField *odd_field_new(int width, int height);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddField, g_free)

static inline int odd_field_size(const OddField *field)
{
    return field->width * field->height;
}

/* Past the border it goes on as it ends. */
static inline guint8 odd_field_get(const OddField *field, int x, int y)
{
    int row = MIN(y, field->height - 1), column = MIN(x, field->width - 1);
    return field->values[MAX(row, 0) * field->width + MAX(column, 0)];
}

typedef struct {
    guint8 least, most;
} OddFieldRange;

/* Among the four corners of a tile. */
static inline OddFieldRange odd_field_around_tile(const OddField *field, int x, int y)
{
    const guint8 *top = &field->values[y * field->width + x];
    const guint8 *bottom = top + field->width;
    return (OddFieldRange){MIN(MIN(top[0], top[1]), MIN(bottom[0], bottom[1])),
                           MAX(MAX(top[0], top[1]), MAX(bottom[0], bottom[1]))};
}

/* How far each corner is from the nearest one whose value is from `low` to `high`. */
OddField *odd_field_distance(const OddField *field, guint8 low, guint8 high);

/* Smooth noise over all values, with hills about `wavelength` tiles apart. Its halves are mirror
 * images. */
OddField *odd_field_noise(int width, int height, guint64 seed, int wavelength);

/* Sets to 1 about that share of the corners that are not 0, those with the highest values, and the
 * rest to 0. */
void odd_field_keep_highest(OddField *field, double share);

/* For a field of 0 and 1: removes all that is not part of a whole tile, and then the patches of
 * fewer than `least` corners. */
void odd_field_tidy(OddField *field, guint least);
