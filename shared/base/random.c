#include "shared/base/random.h"

OddRandom odd_random_stream(guint64 seed, const char *purpose, guint64 index)
{
    guint64 state = odd_hash_mix(0, seed);
    for (const char *c = purpose; *c; c++)
        state = odd_hash_mix(state, (guchar)*c);
    return (OddRandom){odd_hash_mix(state, index)};
}

/* A counter with an odd step, scrambled: the SplitMix construction. */
guint64 odd_random_next(OddRandom *random)
{
    random->state += 0x9e3779b97f4a7c15U;
    return odd_hash_mix(0, random->state);
}

guint odd_random_below(OddRandom *random, guint count)
{
    g_assert(count > 0);
    return (guint)(((odd_random_next(random) >> 32) * count) >> 32);
}

int odd_random_int(OddRandom *random, int low, int high)
{
    g_assert(low <= high);
    return (int)(low + (gint64)odd_random_below(random, (guint)high - (guint)low + 1));
}

double odd_random_real(OddRandom *random, double low, double high)
{
    double share = (double)(odd_random_next(random) >> 11) * 0x1p-53;
    return low + (high - low) * share;
}

bool odd_random_chance(OddRandom *random, double probability)
{
    return odd_random_real(random, 0, 1) < probability;
}

void odd_random_shuffle(OddRandom *random, void *elements, guint count, size_t element_size)
{
    guchar *bytes = elements;
    for (guint left = count; left > 1; left--) {
        guchar *last = bytes + (left - 1) * element_size;
        guchar *chosen = bytes + odd_random_below(random, left) * element_size;
        for (size_t i = 0; i < element_size; i++) {
            guchar kept = last[i];
            last[i] = chosen[i];
            chosen[i] = kept;
        }
    }
}
