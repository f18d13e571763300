#include "generator/cli/look-options.h"

#include "shared/base/file.h"
#include "shared/base/parse.h"
#include "shared/town/fields.h"

static bool names_file(const char *style)
{
    return !odd_style_builtin(style) && (strpbrk(style, "./") || odd_path_is_dash(style) ||
                                         g_file_test(style, G_FILE_TEST_IS_REGULAR));
}

bool odd_read_style_option(const char *text, OddStyle **style, GError **error)
{
    if (!text)
        return true;
    int index;
    g_autoptr(GPtrArray) warnings = odd_warnings_new();
    if (names_file(text))
        *style = odd_style_load(text, warnings, error);
    else if (odd_parse_choice("--style", text, odd_style_names, &index, error))
        *style = odd_style_ref(odd_style_builtin(text));
    return *style;
}

bool odd_read_pattern_option(const char *text, OddPattern *pattern, GError **error)
{
    if (!text)
        return true;
    int index;
    if (!odd_parse_choice("--pattern", text, odd_pattern_choices, &index, error))
        return false;
    *pattern = odd_pattern_chosen(index);
    return true;
}
