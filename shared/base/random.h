/* Seeded random streams that give the same numbers on every machine.
 *
 * C leaves the order of a call's arguments and of most operands open, so draw at most one number
 * in a statement. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    guint64 state;
} OddRandom;

/* Streams that differ in any of the three arguments are independent. */
OddRandom odd_random_stream(guint64 seed, const char *purpose, guint64 index);

guint64 odd_random_next(OddRandom *random);

/* From 0 to count - 1; `count` is at least 1. */
guint odd_random_below(OddRandom *random, guint count);

/* Both ends are included. */
int odd_random_int(OddRandom *random, int low, int high);

/* At least `low`, and below `high` unless they are equal. */
double odd_random_real(OddRandom *random, double low, double high);

bool odd_random_chance(OddRandom *random, double probability);
void odd_random_shuffle(OddRandom *random, void *elements, guint count, size_t element_size);

/* Folds `value` into a running hash. It also suits choosing a look from ids, without a stream. */
static inline guint64 odd_hash_mix(guint64 hash, guint64 value)
{
    guint64 z = (hash ^ value) + 0x9e3779b97f4a7c15U + (hash << 6);
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31);
}

static inline guint64 odd_hash_mix_all(guint64 hash, const gint64 *values, guint count)
{
    for (guint i = 0; i < count; i++)
        hash = odd_hash_mix(hash, (guint64)values[i]);
    return hash;
}

/* Folds in any whole numbers, in order. */
#define ODD_HASH(hash, ...)                                                                        \
    odd_hash_mix_all((hash), (const gint64[]){__VA_ARGS__},                                        \
                     sizeof((const gint64[]){__VA_ARGS__}) / sizeof(gint64))
