#include "generator/terrain/corner-field.h"

#include "shared/base/array.h"
#include "shared/base/random.h"

enum {
    DIAGONAL = 7,
    ONE = 256
};

OddCornerField *odd_corner_field_new(int width, int height)
{
    OddCornerField *field = g_malloc0(sizeof(OddCornerField) + (gsize)width * height);
    field->width = width;
    field->height = height;
    return field;
}

/* Half of a chamfer distance transform: `way` is 1 from the first corner on, or -1 from the last.
 */
static void sweep(OddCornerField *field, int way)
{
    int width = field->width;
    guint8 *at = field->values + (way > 0 ? 0 : odd_corner_field_size(field) - 1);
    for (int y = 0; y < field->height; y++) {
        for (int x = 0; x < width; x++) {
            int i = way * (y * width + x);
            int least = at[i];
            if (x > 0)
                least = MIN(least, at[i - way] + ODD_PACE);
            if (y > 0)
                least = MIN(least, at[i - way * width] + ODD_PACE);
            if (y > 0 && x > 0)
                least = MIN(least, at[i - way * (width + 1)] + DIAGONAL);
            if (y > 0 && x < width - 1)
                least = MIN(least, at[i - way * (width - 1)] + DIAGONAL);
            at[i] = least;
        }
    }
}

OddCornerField *odd_corner_field_distance(const OddCornerField *field, guint8 low, guint8 high)
{
    OddCornerField *distance = odd_corner_field_new(field->width, field->height);
    for (int i = 0; i < odd_corner_field_size(field); i++)
        distance->values[i] = field->values[i] >= low && field->values[i] <= high ? 0 : 255;
    sweep(distance, 1);
    sweep(distance, -1);
    return distance;
}

/* From `a` to `b` as `part` goes from 0 to `whole`, gently at both ends. */
static int ease(int a, int b, int part, int whole)
{
    int t = part * ONE / whole;
    return a + (b - a) * (t * t * (3 * ONE - 2 * t) / (ONE * ONE)) / ONE;
}

/* Adds a row of value noise, from 0 to 255 times `weight`. */
static void add_octave(int *row, int count, int y, guint64 seed, int pitch, int weight)
{
    int shift = (int)(seed % (guint)pitch);
    y += (int)((seed >> 32) % (guint)pitch);
    int left = 0;
    for (int node = 0; (node - 1) * pitch - shift < count; node++) {
        int above = (int)(ODD_HASH(seed, node, y / pitch) % ONE);
        int below = (int)(ODD_HASH(seed, node, y / pitch + 1) % ONE);
        int right = ease(above, below, y % pitch, pitch);
        for (int part = 0; part < pitch; part++) {
            int x = (node - 1) * pitch + part - shift;
            if (x >= 0 && x < count)
                row[x] += weight * ease(left, right, part, pitch);
        }
        left = right;
    }
}

OddCornerField *odd_corner_field_noise(int width, int height, guint64 seed, int wavelength)
{
    OddCornerField *noise = odd_corner_field_new(width, height);
    int half = (width + 1) / 2;
    for (int y = 0; y < height; y++) {
        g_autofree int *row = g_new0(int, half);
        add_octave(row, half, y, odd_hash_mix(seed, 1), wavelength, 5);
        add_octave(row, half, y, odd_hash_mix(seed, 2), MAX(2, wavelength * 3 / 7), 3);
        for (int x = 0; x < width; x++)
            noise->values[y * width + x] = row[MIN(x, width - 1 - x)] / 8;
    }
    return noise;
}

void odd_corner_field_keep_highest(OddCornerField *field, double share)
{
    int counts[256] = {0};
    for (int i = 0; i < odd_corner_field_size(field); i++)
        counts[field->values[i]]++;
    double wanted = (odd_corner_field_size(field) - counts[0]) * share;
    int cut = 255;
    for (int kept = 0; cut > 0 && kept < wanted; cut--)
        kept += counts[cut];
    for (int i = 0; i < odd_corner_field_size(field); i++)
        field->values[i] = field->values[i] > cut;
}

/* While it is tidied, a corner goes from 1 through these and back. */
enum {
    SOLID = 2,
    VISITED = 3
};

static void flood(OddCornerField *field, int start, GArray *patch)
{
    g_array_set_size(patch, 0);
    g_array_append_val(patch, start);
    field->values[start] = VISITED;
    for (guint next = 0; next < patch->len; next++) {
        int at = g_array_index(patch, int, next);
        int x = at % field->width;
        int beside[] = {x > 0 ? at - 1 : at, x < field->width - 1 ? at + 1 : at, at - field->width,
                        at + field->width};
        for (guint k = 0; k < G_N_ELEMENTS(beside); k++) {
            int i = beside[k];
            if (i >= 0 && i < odd_corner_field_size(field) && field->values[i] == SOLID) {
                field->values[i] = VISITED;
                g_array_append_val(patch, i);
            }
        }
    }
}

void odd_corner_field_tidy(OddCornerField *field, guint least)
{
    int width = field->width;
    for (int y = 0; y < field->height - 1; y++) {
        for (int x = 0; x < width - 1; x++) {
            guint8 *at = &field->values[y * width + x];
            if (at[0] && at[1] && at[width] && at[width + 1])
                at[0] = at[1] = at[width] = at[width + 1] = SOLID;
        }
    }
    g_autoptr(GArray) patch = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < odd_corner_field_size(field); i++) {
        if (field->values[i] != SOLID)
            continue;
        flood(field, i, patch);
        if (patch->len < least)
            ODD_EACH (const int, at, patch)
                field->values[*at] = 0;
    }
    for (int i = 0; i < odd_corner_field_size(field); i++)
        field->values[i] = field->values[i] == VISITED;
}
