#include "generator/town/restyle.h"

#include "generator/quarter/strip.h"
#include "generator/town/styles.h"
#include "shared/base/i18n.h"
#include "shared/base/parse.h"
#include "shared/town/fields.h"

/* In place of a pattern: each quarter takes that of its style. */
#define OF_THE_STYLE "style"

/* What quarters are given before they are built. */
typedef struct {
    const OddStyle *style; /* or NULL */
    OddPattern pattern;    /* or unset */
    bool follows_style;    /* in place of that, the pattern is that of the quarter's style */
    bool has_pattern;      /* the user asked for either */
} Look;

static bool read_pattern(const char *text, OddPattern *pattern, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)odd_pattern_choices);
    g_strv_builder_add(builder, OF_THE_STYLE);
    g_auto(GStrv) choices = g_strv_builder_end(builder);
    int index = -1;
    if (text && !odd_parse_choice("--pattern", text, (const char *const *)choices, &index, error))
        return false;
    *pattern = odd_pattern_chosen(index);
    return true;
}

/* Whether carrying the style would change a quarter other than the one at that index. */
static bool would_restyle_others(const OddTown *town, guint index, const OddStyle *style)
{
    for (guint i = 0; i < town->quarters->len; i++) {
        const OddStyle *worn = odd_town_quarter_style(town, odd_town_quarter(town, i));
        if (i != index && worn->name == style->name && !g_str_equal(worn->json, style->json))
            return true;
    }
    return false;
}

/* For one quarter, a name means what it means to the others, and a file must not take their name.
 */
static bool spare_others(const OddTown *town, const char *name, int only, const OddStyle **style,
                         GError **error)
{
    if (only < 0 || !*style || !would_restyle_others(town, only, *style))
        return true;
    if (*style != odd_style_builtin((*style)->name))
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("%s: other quarters have another style called “%s”. Give yours a name of "
                          "its own, or leave out --quarter to change them all"),
                        name, (*style)->name);
    *style = odd_town_find_style(town, (*style)->name);
    return true;
}

/* A town of version 1 may carry its own copy of a built-in style, from before styles had patterns.
 * Only a user who asks for a pattern then gets that of the built-in one. */
static OddPattern pattern_for(const Look *look, const OddStyle *style)
{
    if (!look->follows_style)
        return look->pattern;
    const OddStyle *builtin = odd_style_builtin(style->name);
    return !style->pattern && look->has_pattern && builtin ? builtin->pattern : style->pattern;
}

static bool is_authors(const OddQuarter *quarter)
{
    return quarter->pattern == ODD_PATTERN_NONE || quarter->pattern == ODD_PATTERN_DRAWN ||
           quarter->pattern == ODD_PATTERN_IMPORTED;
}

/* Returns false if a pattern was asked for, and the quarter's style has none to give. */
static bool give_look(const OddTown *town, OddQuarter *quarter, bool is_named, const Look *look)
{
    bool is_forced = is_named && look->has_pattern;
    if (look->style && (is_forced || quarter->pattern != ODD_PATTERN_NONE))
        quarter->style = look->style->name;
    if ((!is_forced && is_authors(quarter)) || (!look->follows_style && !look->pattern))
        return true;
    quarter->pattern = pattern_for(look, odd_town_quarter_style(town, quarter));
    return quarter->pattern || !look->has_pattern;
}

/* Those that will go with none made in their place. */
static guint count_lost_streets(const OddQuarter *quarter, OddStage from)
{
    if (quarter->pattern != ODD_PATTERN_DRAWN || from != ODD_STAGE_STREETS)
        return 0;
    g_autoptr(OddQuarter) bare = odd_quarter_strip(quarter, ODD_STAGE_STREETS);
    return quarter->streets->len - bare->streets->len;
}

static void give_looks(OddTown *town, const char *name, const OddRestyling *restyling,
                       const Look *look, GPtrArray *warnings)
{
    int only = restyling->quarter, end = only < 0 ? (int)town->quarters->len : only + 1;
    const OddStyle *patternless = NULL;
    guint lost = 0;
    for (int i = MAX(only, 0); i < end; i++) {
        OddQuarter *quarter = odd_town_edit_quarter(town, i);
        if (!give_look(town, quarter, i == only, look))
            patternless = odd_town_quarter_style(town, quarter);
        lost += count_lost_streets(quarter, restyling->from);
    }
    if (patternless)
        g_ptr_array_add(
            warnings, g_strdup_printf(_("%s: the style “%s” names no pattern, so its quarters get "
                                        "a ring road. For other streets, name a pattern, as in "
                                        "--pattern organic."),
                                      name, patternless->name));
    if (lost > 0)
        g_ptr_array_add(
            warnings, g_strdup_printf(P_("%s: the pattern “drawn” removes %u street that is not "
                                         "pinned. Pin a street to keep it.",
                                         "%s: the pattern “drawn” removes %u streets that are not "
                                         "pinned. Pin a street to keep it.",
                                         lost),
                                      name, lost));
}

bool odd_restyling_check_region(const OddRestyling *restyling, GError **error)
{
    if (restyling->pattern)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("--region takes the pattern of its style, and no --pattern"));
    return (restyling->quarter >= 0 && restyling->from <= ODD_STAGE_BUILDINGS) ||
           odd_fail(error, ODD_ERROR_USAGE,
                    _("--region needs a town and --quarter, and begins at streets or buildings"));
}

bool odd_town_restyle(OddTown *town, const char *name, const OddRestyling *restyling,
                      GPtrArray *warnings, GError **error)
{
    const char *pattern = restyling->pattern;
    Look look = {
        .style = restyling->style,
        .follows_style = pattern ? g_str_equal(pattern, OF_THE_STYLE)
                                 : restyling->style && restyling->from == ODD_STAGE_STREETS,
        .has_pattern = pattern != NULL,
    };
    if (!spare_others(town, name, restyling->quarter, &look.style, error) ||
        (!look.follows_style && !read_pattern(pattern, &look.pattern, error)))
        return false;
    if (look.style)
        odd_town_carry_style(town, look.style);
    give_looks(town, name, restyling, &look, warnings);

    const OddQuarter *named =
        restyling->quarter < 0 ? NULL : odd_town_quarter(town, restyling->quarter);
    if (named && !pattern && named->pattern == ODD_PATTERN_NONE)
        g_ptr_array_add(warnings,
                        g_strdup_printf(_("%s: quarter %d is left as it is, because its pattern is "
                                          "“none”. --pattern gives it another."),
                                        name, named->id));
    return true;
}
