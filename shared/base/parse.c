#include "shared/base/parse.h"

#include "shared/base/error.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"

static bool read_digits(const char *text, guint64 *value)
{
    return g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, value, NULL);
}

guint64 odd_parse_seed(const char *text)
{
    guint64 seed = 0;
    if (read_digits(text, &seed))
        return seed;

    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, composed, -1);
    digest[2 * sizeof seed] = '\0';
    return g_ascii_strtoull(digest, NULL, 16);
}

bool odd_parse_seed_range(const char *option, const char *text, OddSeedRange *range, GError **error)
{
    g_auto(GStrv) ends = g_strsplit(text, "..", 2);
    if (!ends[0] || !read_digits(ends[0], &range->first) ||
        !read_digits(ends[1] ? ends[1] : ends[0], &range->last))
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("%s: “%s” is not a range of whole numbers, such as 1..100"), option,
                        text);
    if (range->first > range->last)
        return odd_fail(error, ODD_ERROR_USAGE, _("%s: the range “%s” ends before it starts"),
                        option, text);
    if (range->last - range->first == G_MAXUINT64)
        return odd_fail(error, ODD_ERROR_USAGE, _("%s: the range “%s” is too long to count"),
                        option, text);
    return true;
}

bool odd_parse_int(const char *option, const char *text, int min, int max, int *value,
                   GError **error)
{
    gint64 number = 0;
    if (!g_ascii_string_to_signed(text, 10, min, max, &number, NULL))
        return odd_fail(error, ODD_ERROR_USAGE, _("%s: “%s” is not a whole number from %d to %d"),
                        option, text, min, max);
    *value = (int)number;
    return true;
}

bool odd_parse_number(const char *option, const char *text, double min, double max, double *value,
                      GError **error)
{
    char *end = NULL;
    double number = g_ascii_strtod(text, &end);
    if (end == text || *end || !(number >= min && number <= max))
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("%s: “%s” is not a number from %g to %g, with a dot for decimals"),
                        option, text, min, max);
    *value = number;
    return true;
}

bool odd_parse_size(const char *option, const char *text, int min, int max, int size[2],
                    GError **error)
{
    g_auto(GStrv) parts = g_strsplit_set(text, "xX", 2);
    if (g_strv_length(parts) == 2 && odd_parse_int(option, parts[0], min, max, &size[0], NULL) &&
        odd_parse_int(option, parts[1], min, max, &size[1], NULL))
        return true;
    return odd_fail(error, ODD_ERROR_USAGE,
                    _("%s: “%s” is not WIDTHxHEIGHT in whole numbers from %d to %d"), option, text,
                    min, max);
}

int odd_choice_index(const char *const *choices, const char *text)
{
    for (int i = 0; choices[i]; i++)
        if (g_str_equal(choices[i], text))
            return i;
    return -1;
}

bool odd_parse_choice(const char *option, const char *text, const char *const *choices, int *index,
                      GError **error)
{
    int found = odd_choice_index(choices, text);
    if (found >= 0) {
        *index = found;
        return true;
    }
    g_autofree char *list = g_strjoinv(", ", (char **)choices);
    return odd_fail(error, ODD_ERROR_USAGE, _("%s: “%s” is not one of: %s"), option, text, list);
}

bool odd_parse_format(const char *text, const char *output, const char *const *names, int *format,
                      GError **error)
{
    const char *dot = strrchr(output, '.');
    g_autofree char *ending = g_ascii_strdown(dot ? dot + 1 : "", -1);
    int implied = odd_choice_index(names, ending);
    *format = MAX(implied, 0);
    if (text && !odd_parse_choice("--format", text, names, format, error))
        return false;
    if (implied >= 0 && implied != *format)
        return odd_fail(error, ODD_ERROR_USAGE, _("%s: the name does not suit --format %s"), output,
                        text);
    g_autofree char *endings = g_strjoinv(", .", (char **)names);
    return text || implied >= 0 || odd_path_is_dash(output) ||
           odd_fail(error, ODD_ERROR_USAGE, _("%s: the name must end in one of .%s"), output,
                    endings);
}
