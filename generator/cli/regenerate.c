/* oddtown regenerate */
#include "generator/cli/look-options.h"
#include "generator/cli/map.h"
#include "generator/lanes/generate.h"
#include "generator/quarter/strip.h"
#include "generator/town/generate.h"
#include "generator/town/regenerate-region.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"
#include "shared/town/fields.h"

/* For --pattern: each quarter takes that of its style. */
#define OF_THE_STYLE "style"

/* What quarters are given before they are built. */
typedef struct {
    const OddStyle *style; /* or NULL */
    OddPattern pattern;    /* or unset */
    bool follows_style;    /* in place of that, the pattern is that of the quarter's style */
    bool has_pattern;      /* the user asked for either */
} Look;

/* A town's own style hides any other of its name, so the old one has to go. */
static void carry_style(OddTown *town, const OddStyle *style)
{
    for (guint i = town->styles->len; i-- > 0;)
        if (((const OddStyle *)town->styles->pdata[i])->name == style->name)
            g_ptr_array_remove_index(town->styles, i);
    if (style != odd_style_builtin(style->name))
        g_ptr_array_add(town->styles, odd_style_ref(style));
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
static bool spare_others(const OddOpenMap *map, int only, OddStyle **style, GError **error)
{
    if (only < 0 || !*style || !would_restyle_others(map->town, only, *style))
        return true;
    g_autoptr(OddStyle) given = g_steal_pointer(style);
    if (given != odd_style_builtin(given->name))
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("%s: other quarters have another style called “%s”. Give yours a name of "
                          "its own, or leave out --quarter to change them all"),
                        map->file, given->name);
    *style = odd_style_ref(odd_town_find_style(map->town, given->name));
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

/* Those that will go with none made in their place. */
static guint count_lost_streets(const OddQuarter *quarter)
{
    if (quarter->pattern != ODD_PATTERN_DRAWN)
        return 0;
    g_autoptr(OddQuarter) bare = odd_quarter_strip(quarter, ODD_STAGE_STREETS);
    return quarter->streets->len - bare->streets->len;
}

static bool is_authors(const OddQuarter *quarter)
{
    return quarter->pattern == ODD_PATTERN_NONE || quarter->pattern == ODD_PATTERN_DRAWN;
}

/* To one quarter, or with -1 to all. What the author has drawn or frozen stays so, unless the
 * quarter is named and given a pattern. */
static void give_look(OddOpenMap *map, int only, int stage, const Look *look)
{
    OddTown *town = map->town;
    const OddStyle *patternless = NULL;
    guint lost = 0;
    if (look->style)
        carry_style(town, look->style);
    int end = only < 0 ? (int)town->quarters->len : only + 1;
    for (int i = MAX(only, 0); i < end; i++) {
        OddQuarter *quarter = odd_town_edit_quarter(town, i);
        bool is_forced = i == only && look->has_pattern;
        if (look->style && (is_forced || quarter->pattern != ODD_PATTERN_NONE))
            quarter->style = look->style->name;
        if ((!is_forced && is_authors(quarter)) || (!look->follows_style && !look->pattern))
            continue;
        const OddStyle *style = odd_town_quarter_style(town, quarter);
        quarter->pattern = pattern_for(look, style);
        if (!quarter->pattern && look->has_pattern)
            patternless = style;
    }
    for (int i = MAX(only, 0); i < end && stage == ODD_STAGE_STREETS; i++)
        lost += count_lost_streets(odd_town_quarter(town, i));

    g_autoptr(GPtrArray) warnings = odd_warnings_new();
    if (patternless)
        g_ptr_array_add(
            warnings, g_strdup_printf(_("%s: the style “%s” names no pattern, so its quarters get "
                                        "a ring road. For other streets, name a pattern, as in "
                                        "--pattern organic."),
                                      map->file, patternless->name));
    if (lost > 0)
        g_ptr_array_add(
            warnings, g_strdup_printf(P_("%s: the pattern “drawn” removes %u street that is not "
                                         "pinned. Pin a street to keep it.",
                                         "%s: the pattern “drawn” removes %u streets that are not "
                                         "pinned. Pin a street to keep it.",
                                         lost),
                                      map->file, lost));
}

static void warn_if_frozen(const OddOpenMap *map, const OddQuarter *quarter)
{
    g_autoptr(GPtrArray) warnings = odd_warnings_new();
    if (quarter->pattern == ODD_PATTERN_NONE)
        g_ptr_array_add(warnings,
                        g_strdup_printf(_("%s: quarter %d is left as it is, because its pattern is "
                                          "“none”. --pattern gives it another."),
                                        map->file, quarter->id));
}

static bool read_pattern(const char *text, OddPattern *pattern, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)odd_pattern_choices);
    g_strv_builder_add(builder, OF_THE_STYLE);
    g_auto(GStrv) choices = g_strv_builder_end(builder);
    int index;
    return !text ||
           (odd_parse_choice("--pattern", text, (const char *const *)choices, &index, error) &&
            odd_read_pattern_option(text, pattern, error));
}

static bool change_look(OddOpenMap *map, int only, int stage, const char *style_text,
                        const char *pattern, GError **error)
{
    if (!map->town)
        return (!style_text && !pattern) ||
               odd_fail(error, ODD_ERROR_USAGE,
                        _("%s is a lane map, and only a town has styles and patterns"), map->file);
    g_autoptr(OddStyle) style = NULL;
    Look look = {
        .follows_style =
            pattern ? g_str_equal(pattern, OF_THE_STYLE) : style_text && stage == ODD_STAGE_STREETS,
        .has_pattern = pattern != NULL,
    };
    if (!odd_read_style_option(style_text, &style, error) ||
        !spare_others(map, only, &style, error) ||
        (!look.follows_style && !read_pattern(pattern, &look.pattern, error)))
        return false;
    look.style = style;
    give_look(map, only, stage, &look);
    if (only >= 0 && !pattern)
        warn_if_frozen(map, odd_town_quarter(map->town, only));
    return true;
}

static bool regenerate(OddOpenMap *map, guint64 seed, int quarter, int stage,
                       const OddGenerateControl *control, GError **error)
{
    if (map->town) {
        OddId id = quarter < 0 ? ODD_ALL_QUARTERS : odd_town_quarter(map->town, quarter)->id;
        return odd_town_regenerate(map->town, seed, id, stage, control, error);
    }
    g_autoptr(OddTmx) old = map->tmx;
    map->tmx = odd_lane_map_regenerate(old, seed, stage, error);
    return map->tmx;
}

/* Appends the OddVec of "X,Y,X,Y…". */
static bool read_corners(const char *text, GArray *corners, GError **error)
{
    g_auto(GStrv) numbers = g_strsplit(text, ",", -1);
    guint count = g_strv_length(numbers);
    if (count < 4 || count % 2)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("--region needs two or more corners, as in 20,20,90,70"));
    g_array_set_size(corners, count / 2);
    for (guint i = 0; i < count; i++) {
        OddVec *corner = &g_array_index(corners, OddVec, i / 2);
        if (!odd_parse_number("--region", numbers[i], -ODD_MAX_QUARTER_METRES,
                              ODD_MAX_QUARTER_METRES, i % 2 ? &corner->y : &corner->x, error))
            return false;
    }
    return true;
}

static bool regenerate_region(OddOpenMap *map, int quarter, const char *region, int stage,
                              const char *style_text, guint64 seed, GError **error)
{
    if (quarter < 0 || stage > ODD_STAGE_BUILDINGS)
        return odd_fail(
            error, ODD_ERROR_USAGE,
            _("--region needs a town and --quarter, and begins at streets or buildings"));
    g_autoptr(GArray) corners = g_array_new(false, false, sizeof(OddVec));
    g_autoptr(OddStyle) style = NULL;
    return read_corners(region, corners, error) &&
           odd_read_style_option(style_text, &style, error) &&
           odd_town_regenerate_region(map->town, quarter,
                                      (OddRing){(const void *)corners->data, corners->len}, stage,
                                      style, seed, error);
}

static bool run(const OddSubcommand *command, char ***arguments, GError **error)
{
    g_autofree char *seed = NULL;
    g_autofree char *quarter = NULL;
    g_autofree char *region = NULL;
    g_autofree char *from = NULL;
    g_autofree char *style = NULL;
    g_autofree char *pattern = NULL;
    g_autofree char *jobs = NULL;
    g_autofree char *name = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        ODD_TEXT_OPTION("seed", &seed, "S", N_("A number, or any text")),
        ODD_TEXT_OPTION("quarter", &quarter, N_("ID"), N_("Build only this quarter")),
        ODD_TEXT_OPTION("region", &region, "X,Y,X,Y…",
                        N_("Build only this part of the quarter: two corners of a rectangle, or "
                           "all those of a polygon")),
        ODD_TEXT_OPTION("from", &from, N_("STAGE"),
                        N_("Begin at streets (default), buildings, items or paths; on a lane "
                           "map at lanes (default), buildings or terrain")),
        ODD_TEXT_OPTION("style", &style, N_("NAME|FILE"), N_("First give the quarters this style")),
        ODD_TEXT_OPTION("pattern", &pattern, N_("NAME"),
                        N_("First give the quarters this pattern of streets: organic, radial, "
                           "gridiron, curves, ring-road, drawn or none; or style, for that of each "
                           "one’s style")),
        ODD_TEXT_OPTION("jobs", &jobs, "J", N_("Threads to use (default: one for each core)")),
        ODD_MAP_OPTION(&name),
        ODD_OUTPUT_OPTION(&output, N_("FILE"), N_("Write this file, which may be MAP itself")),
        G_OPTION_ENTRY_NULL,
    };
    OddGenerateControl control = {0};
    if (!odd_subcommand_parse(command, options, arguments, error) ||
        !odd_require_option("--seed", seed, error) || !odd_require_option("-o", output, error) ||
        !odd_read_jobs_option(jobs, &control.jobs, error))
        return false;

    g_autoptr(OddOpenMap) map = odd_map_open((*arguments)[0], name, error);
    int index, stage = 0;
    if (!map || !odd_map_check_rewrite(map, output, error) ||
        !odd_map_find_quarter(map, quarter, &index, error) ||
        (from &&
         !odd_parse_choice("--from", from, map->town ? odd_stage_names : odd_lane_stage_names,
                           &stage, error)))
        return false;
    if (region && pattern)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("--region takes the pattern of its style, and no --pattern"));
    if (region)
        return regenerate_region(map, index, region, stage, style, odd_parse_seed(seed), error) &&
               odd_map_save(map, output, error);
    if (!change_look(map, index, stage, style, pattern, error))
        return false;
    if (!regenerate(map, odd_parse_seed(seed), index, stage, &control, error)) {
        g_prefix_error(error, "%s: ", map->file);
        return false;
    }
    return odd_map_save(map, output, error);
}

const OddSubcommand odd_regenerate_command = {
    "regenerate", N_("MAP"), N_("Build a map anew, around what is pinned"), 1, 1, run,
};
