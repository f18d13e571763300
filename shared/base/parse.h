/* Values typed on a command line or into a dialog. They read alike in every locale, and their
 * errors are ODD_ERROR_USAGE. `option` is the name to blame, such as "--size". */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Both ends are included. */
typedef struct {
    guint64 first, last;
} OddSeedRange;

/* Digits below 2^64 are that number; other text stands for the start of its SHA-256. */
guint64 odd_parse_seed(const char *text);

/* "A..B", or a single number. */
bool odd_parse_seed_range(const char *option, const char *text, OddSeedRange *range,
                          GError **error);

bool odd_parse_int(const char *option, const char *text, int min, int max, int *value,
                   GError **error);
bool odd_parse_number(const char *option, const char *text, double min, double max, double *value,
                      GError **error);

/* "WxH", in whole numbers. */
bool odd_parse_size(const char *option, const char *text, int min, int max, int size[2],
                    GError **error);

/* One of the NULL-terminated `choices`. */
bool odd_parse_choice(const char *option, const char *text, const char *const *choices, int *index,
                      GError **error);

/* The index of `text` among the NULL-terminated `choices`, or -1. */
int odd_choice_index(const char *const *choices, const char *text);

/* Gives the index in `names` of the format that --format names, or else that the output ends in. A
 * dash with no --format is the first. */
bool odd_parse_format(const char *text, const char *output, const char *const *names, int *format,
                      GError **error);
