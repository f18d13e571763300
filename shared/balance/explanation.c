#include "shared/balance/explanation.h"

#include "shared/base/array.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"

#include <math.h>

/* A head start is worth a sentence if it is so long, and chance does not explain it. */
#define LEAST_HEAD_START 1.0

enum {
    DECIMALS = 2, /* in JSON */
};

/* Each sentence is of the side that is ahead, and its figures follow after a colon. */
static const struct {
    const char *label, *sentences[ODD_N_SIDES];
} milestones[ODD_N_MILESTONES] = {
    [ODD_FIRST_GUN] = {N_("First gun"),
                       {N_("Blue finds a gun sooner"), N_("Yellow finds a gun sooner")}},
    [ODD_FIRST_FLAG] = {N_("First flag"),
                        {N_("Blue takes its first flag sooner"),
                         N_("Yellow takes its first flag sooner")}},
    [ODD_SECOND_FLAG] = {N_("Second flag"),
                         {N_("Blue takes its second flag sooner"),
                          N_("Yellow takes its second flag sooner")}},
    [ODD_FIRST_KILL] = {N_("First kill"),
                        {N_("Blue kills the other leader sooner"),
                         N_("Yellow kills the other leader sooner")}},
    [ODD_FIRST_UNIT] = {N_("First unit destroyed"),
                        {N_("Blue destroys a unit sooner"), N_("Yellow destroys a unit sooner")}},
    [ODD_FIRST_BUILDING] = {N_("First building felled"),
                            {N_("Blue fells a building sooner"),
                             N_("Yellow fells a building sooner")}},
    [ODD_FIRST_BASE] = {N_("First hit on the base"),
                        {N_("Blue gets to the other base sooner"),
                         N_("Yellow gets to the other base sooner")}},
};

/* Figures */

static double seconds_of(OddTick tick)
{
    return tick ? tick * ODD_TICK_SECONDS : INFINITY;
}

/* Of the OddTick at `offset` in each story. Of two in the middle it is the earlier. */
static double median_time(const GArray *stories, size_t offset)
{
    g_autofree double *times = g_new(double, stories->len);
    for (guint i = 0; i < stories->len; i++)
        times[i] =
            seconds_of(G_STRUCT_MEMBER(OddTick, &g_array_index(stories, OddStory, i), offset));
    qsort(times, stories->len, sizeof *times, odd_compare_doubles);
    return times[(stories->len - 1) / 2];
}

static OddRace run_race(const GArray *stories, OddMilestone milestone)
{
    OddRace race = {milestone, _(milestones[milestone].label)};
    for (int side = 0; side < ODD_N_SIDES; side++) {
        race.seconds[side] = median_time(stories, offsetof(OddStory, firsts[milestone][side]));
        ODD_EACH (const OddStory, story, stories)
            race.firsts[side] += seconds_of(story->firsts[milestone][side]) <
                                 seconds_of(story->firsts[milestone][odd_side_other(side)]);
    }
    return race;
}

static int worst_first(const void *first, const void *second)
{
    const OddLosses *a = first, *b = second;
    int order =
        ODD_COMPARE(b->of[ODD_BLUE] + b->of[ODD_YELLOW], a->of[ODD_BLUE] + a->of[ODD_YELLOW]);
    return order ? order : strcmp(a->place, b->place);
}

/* Takes the losses of a story that served as a sum. */
static GArray *rank_places(OddStory *sum)
{
    GArray *places = sum->losses ? sum->losses : g_array_new(FALSE, FALSE, sizeof(OddLosses));
    g_array_sort(places, worst_first);
    return places;
}

static GArray *sum_losses(const GArray *stories)
{
    OddStory sum = {0};
    ODD_EACH (const OddStory, story, stories) {
        for (guint i = 0; story->losses && i < story->losses->len; i++) {
            const OddLosses *losses = &g_array_index(story->losses, OddLosses, i);
            for (int side = 0; side < ODD_N_SIDES; side++)
                odd_story_lose(&sum, losses->place, side, losses->of[side]);
        }
    }
    return rank_places(&sum);
}

static const char *commonest_meeting_place(const GArray *stories)
{
    OddStory sum = {0};
    ODD_EACH (const OddStory, story, stories)
        if (story->meeting_place)
            odd_story_lose(&sum, story->meeting_place, ODD_BLUE, 1);
    g_autoptr(GArray) places = rank_places(&sum);
    return places->len ? g_array_index(places, OddLosses, 0).place : NULL;
}

/* Sentences */

static char *format_time(double seconds)
{
    return isfinite(seconds) ? odd_format_duration(seconds) : g_strdup(_("never"));
}

/* Whether chance does not explain that the first count is the greater. */
static bool exceeds(guint64 count, guint64 other)
{
    return count > other && odd_wilson_interval(count, count + other).low > 0.5;
}

#define SAY(explanation, ...)                                                                      \
    g_ptr_array_add((explanation)->sentences, g_strdup_printf(__VA_ARGS__))

static void tell_race(OddExplanation *explanation, const OddRace *race, OddSide side)
{
    OddSide other = odd_side_other(side);
    if (!exceeds(race->firsts[side], race->firsts[other]) || !isfinite(race->seconds[side]) ||
        race->seconds[other] - race->seconds[side] < LEAST_HEAD_START)
        return;
    g_autofree char *own = format_time(race->seconds[side]);
    g_autofree char *others = format_time(race->seconds[other]);
    const char *opening = _(milestones[race->milestone].sentences[side]);
    if (isfinite(race->seconds[other]))
        SAY(explanation, _("%s: %s against %s. It is first in %.0f%% of the matches."), opening,
            own, others, 100.0 * (double)race->firsts[side] / (double)explanation->matches);
    else
        SAY(explanation, _("%s: after %s, while in most matches the other side never does."),
            opening, own);
}

static void tell_meeting(OddExplanation *explanation)
{
    g_autofree char *time = format_time(explanation->meeting);
    if (!isfinite(explanation->meeting) || !explanation->meeting_place)
        SAY(explanation, "%s", _("In most matches the sides never meet."));
    else
        SAY(explanation,
            explanation->is_of_lanes ? _("Units first meet after %s, most often on the lane “%s”.")
                                     : _("The leaders first meet after %s, most often in %s."),
            time, explanation->meeting_place);
}

/* Names the place where the side fares worst against the other, if it does anywhere. */
static void tell_losses(OddExplanation *explanation, OddSide side)
{
    OddSide other = odd_side_other(side);
    const OddLosses *worst = NULL;
    ODD_EACH (const OddLosses, losses, explanation->losses)
        if (exceeds(losses->of[side], losses->of[other]) &&
            (!worst || losses->of[side] - losses->of[other] > worst->of[side] - worst->of[other]))
            worst = losses;
    if (!worst)
        return;
    double own = (double)worst->of[side] / (double)explanation->matches;
    double others = (double)worst->of[other] / (double)explanation->matches;
    if (explanation->is_of_lanes)
        SAY(explanation,
            side == ODD_BLUE ? _("Blue fares worst on the lane “%s”, where it loses %.1f buildings "
                                 "a match and yellow %.1f.")
                             : _("Yellow fares worst on the lane “%s”, where it loses %.1f "
                                 "buildings a match and blue %.1f."),
            worst->place, own, others);
    else
        SAY(explanation,
            side == ODD_BLUE ? _("Blue fares worst in %s, where its leader dies %.1f times a match "
                                 "and yellow’s %.1f.")
                             : _("Yellow fares worst in %s, where its leader dies %.1f times a "
                                 "match and blue’s %.1f."),
            worst->place, own, others);
}

static void tell(OddExplanation *explanation)
{
    for (guint i = 0; i < explanation->n_races; i++)
        for (int side = 0; side < ODD_N_SIDES; side++)
            tell_race(explanation, &explanation->races[i], side);
    if (explanation->sentences->len == 0)
        SAY(explanation, "%s", _("These matches show no head start for either side."));
    tell_meeting(explanation);
    for (int side = 0; side < ODD_N_SIDES; side++)
        tell_losses(explanation, side);
}

OddExplanation *odd_explanation_new(const OddSeries *series)
{
    const GArray *stories = series->stories;
    if (!stories || stories->len == 0)
        return NULL;
    const OddStory *first = &g_array_index(stories, OddStory, 0);
    OddExplanation *explanation = g_new(OddExplanation, 1);
    *explanation = (OddExplanation){
        .matches = stories->len,
        .is_of_lanes = first->is_of_lanes,
        .meeting = median_time(stories, offsetof(OddStory, meeting)),
        .meeting_place = commonest_meeting_place(stories),
        .losses = sum_losses(stories),
        .sentences = g_ptr_array_new_with_free_func(g_free),
    };
    for (int milestone = 0; milestone < ODD_N_MILESTONES; milestone++)
        if (odd_story_tells(first, milestone))
            explanation->races[explanation->n_races++] = run_race(stories, milestone);
    tell(explanation);
    return explanation;
}

void odd_explanation_free(OddExplanation *explanation)
{
    if (!explanation)
        return;
    g_array_unref(explanation->losses);
    g_ptr_array_unref(explanation->sentences);
    g_free(explanation);
}

/* Tables */

/* Takes the two figures. */
static void add_row(GPtrArray *table, const char *label, char *blue, char *yellow)
{
    char *row[] = {g_strdup(label), blue, yellow, NULL};
    g_ptr_array_add(table, g_memdup2((const void *)row, sizeof row));
}

static GPtrArray *new_table(const char *heading)
{
    GPtrArray *table = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    add_row(table, heading, g_strdup(_("Blue")), g_strdup(_("Yellow")));
    return table;
}

GPtrArray *odd_explanation_times(const OddExplanation *explanation)
{
    GPtrArray *table = new_table(_("Median time"));
    for (const OddRace *race = explanation->races; race < explanation->races + explanation->n_races;
         race++)
        add_row(table, race->label, format_time(race->seconds[ODD_BLUE]),
                format_time(race->seconds[ODD_YELLOW]));
    add_row(table, _("First meeting"), format_time(explanation->meeting),
            format_time(explanation->meeting));
    return table;
}

GPtrArray *odd_explanation_losses(const OddExplanation *explanation, guint most)
{
    GPtrArray *table = new_table(explanation->is_of_lanes ? _("Buildings lost a match")
                                                          : _("Leader’s deaths a match"));
    double matches = (double)explanation->matches;
    for (guint i = 0; i < MIN(most, explanation->losses->len); i++) {
        const OddLosses *losses = &g_array_index(explanation->losses, OddLosses, i);
        add_row(table, losses->place,
                g_strdup_printf("%.1f", (double)losses->of[ODD_BLUE] / matches),
                g_strdup_printf("%.1f", (double)losses->of[ODD_YELLOW] / matches));
    }
    return table;
}

static void write_pair(GString *out, const char *key, double blue, double yellow)
{
    odd_json_open_member(out, key, '[');
    odd_json_number(out, blue, DECIMALS);
    odd_json_number(out, yellow, DECIMALS);
    odd_json_close(out, ']');
}

void odd_explanation_write(const OddExplanation *explanation, GString *out)
{
    odd_json_open(out, '{');
    for (const OddRace *race = explanation->races; race < explanation->races + explanation->n_races;
         race++)
        write_pair(out, odd_milestone_names[race->milestone], race->seconds[ODD_BLUE],
                   race->seconds[ODD_YELLOW]);
    odd_json_number_member(out, "meeting", explanation->meeting, DECIMALS);
    odd_json_string_member(out, "meeting_place", explanation->meeting_place);
    odd_json_open_member(out, "losses", '{');
    double matches = (double)explanation->matches;
    ODD_EACH (const OddLosses, losses, explanation->losses)
        write_pair(out, losses->place, (double)losses->of[ODD_BLUE] / matches,
                   (double)losses->of[ODD_YELLOW] / matches);
    odd_json_close(out, '}');
    odd_json_close(out, '}');
}
