/* Says what gave way in an import. */
#include "generator/import/import.h"
#include "shared/base/i18n.h"

static char *phrase_of(OddChange change, guint n)
{
    switch (change) {
    case ODD_CHANGE_TUNNELS:
        return g_strdup_printf(P_("%u way or building underground or indoors",
                                  "%u ways and buildings underground or indoors", n),
                               n);
    case ODD_CHANGE_UPPER_LEVELS:
        return g_strdup_printf(P_("%u thing on an upper level", "%u things on upper levels", n), n);
    case ODD_CHANGE_RAILWAYS:
        return g_strdup_printf(P_("%u railway track", "%u railway tracks", n), n);
    case ODD_CHANGE_BROKEN_SHAPES:
        return g_strdup_printf(P_("%u broken shape", "%u broken shapes", n), n);
    case ODD_CHANGE_HIDDEN_BUILDINGS:
        return g_strdup_printf(P_("%u building within another or on a street",
                                  "%u buildings within others or on streets", n),
                               n);
    case ODD_CHANGE_DROPPED_PROPS:
        return g_strdup_printf(
            P_("%u tree or prop with no room", "%u trees and props with no room", n), n);
    case ODD_CHANGE_MENDED_SHAPES:
        return g_strdup_printf(P_("%u shape mended", "%u shapes mended", n), n);
    case ODD_CHANGE_NARROWED_STREETS:
        return g_strdup_printf(P_("%u street narrowed", "%u streets narrowed", n), n);
    case ODD_CHANGE_TRIMMED_BUILDINGS:
        return g_strdup_printf(P_("%u building trimmed", "%u buildings trimmed", n), n);
    case ODD_CHANGE_PASSAGES:
        return g_strdup_printf(P_("%u passage opened", "%u passages opened", n), n);
    case ODD_CHANGE_FOOTWAYS:
        return g_strdup_printf(P_("%u footway laid to ground that was cut off",
                                  "%u footways laid to ground that was cut off", n),
                               n);
    case ODD_CHANGE_GUESSED_HEIGHTS:
        return g_strdup_printf(P_("the height of %u building", "the heights of %u buildings", n),
                               n);
    case ODD_N_CHANGES:
        break;
    }
    g_assert_not_reached();
}

enum {
    LONGEST_LINE = 7
};

static const struct {
    const char *heading;
    OddChange changes[LONGEST_LINE]; /* up to ODD_N_CHANGES */
} lines[] = {
    {N_("Left out"),
     {ODD_CHANGE_TUNNELS, ODD_CHANGE_UPPER_LEVELS, ODD_CHANGE_RAILWAYS, ODD_CHANGE_BROKEN_SHAPES,
      ODD_CHANGE_HIDDEN_BUILDINGS, ODD_CHANGE_DROPPED_PROPS, ODD_N_CHANGES}},
    {N_("Adjusted"),
     {ODD_CHANGE_MENDED_SHAPES, ODD_CHANGE_NARROWED_STREETS, ODD_CHANGE_TRIMMED_BUILDINGS,
      ODD_CHANGE_PASSAGES, ODD_CHANGE_FOOTWAYS, ODD_N_CHANGES}},
    {N_("Guessed"), {ODD_CHANGE_GUESSED_HEIGHTS, ODD_N_CHANGES}},
};

char *odd_import_describe_changes(const guint changes[ODD_N_CHANGES])
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        guint count = 0;
        for (const OddChange *change = lines[i].changes; *change != ODD_N_CHANGES; change++) {
            if (changes[*change] == 0)
                continue;
            g_autofree char *phrase = phrase_of(*change, changes[*change]);
            if (count++ == 0)
                g_string_append_printf(text, "%s: %s", _(lines[i].heading), phrase);
            else
                g_string_append_printf(text, ", %s", phrase);
        }
        g_string_append(text, count > 0 ? ".\n" : "");
    }
    return g_string_free(text, false);
}
