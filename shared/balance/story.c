#include "shared/balance/story.h"

#include "shared/base/array.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/base/parse.h"

#include <math.h>

/* Enough to tell every tick. */
#define SECONDS_DECIMALS 2
#define MOST_SECONDS ((double)G_MAXINT32 / ODD_TICKS_PER_SECOND - 1)

const char *const odd_milestone_names[] = {
    [ODD_FIRST_GUN] = "first_gun",       [ODD_FIRST_FLAG] = "first_flag",
    [ODD_SECOND_FLAG] = "second_flag",   [ODD_FIRST_KILL] = "first_kill",
    [ODD_FIRST_UNIT] = "first_unit",     [ODD_FIRST_BUILDING] = "first_building",
    [ODD_FIRST_BASE] = "first_base_hit", NULL,
};

void odd_story_clear(OddStory *story)
{
    g_clear_pointer(&story->losses, g_array_unref);
}

void odd_story_reach(OddStory *story, OddMilestone milestone, OddSide side, OddTick tick)
{
    if (!story->firsts[milestone][side])
        story->firsts[milestone][side] = tick;
}

void odd_story_meet(OddStory *story, const char *place, OddTick tick)
{
    if (story->meeting)
        return;
    story->meeting = tick;
    story->meeting_place = g_intern_string(place);
}

void odd_story_lose(OddStory *story, const char *place, OddSide side, guint64 count)
{
    OddLosses added = {g_intern_string(place)};
    if (!story->losses)
        story->losses = g_array_new(FALSE, FALSE, sizeof(OddLosses));
    ODD_EACH (OddLosses, losses, story->losses) {
        if (losses->place == added.place) {
            losses->of[side] += count;
            return;
        }
    }
    added.of[side] = count;
    g_array_append_val(story->losses, added);
}

/* Writing */

static void write_time(GString *out, OddTick tick)
{
    odd_json_number(out, tick ? tick * ODD_TICK_SECONDS : INFINITY, SECONDS_DECIMALS);
}

void odd_story_write(const OddStory *story, GString *out)
{
    odd_json_open(out, '{');
    for (int milestone = 0; milestone < ODD_N_MILESTONES; milestone++) {
        if (!odd_story_tells(story, milestone))
            continue;
        odd_json_open_member(out, odd_milestone_names[milestone], '[');
        for (int side = 0; side < ODD_N_SIDES; side++)
            write_time(out, story->firsts[milestone][side]);
        odd_json_close(out, ']');
    }
    odd_json_key(out, "meeting");
    write_time(out, story->meeting);
    odd_json_string_member(out, "meeting_place", story->meeting_place);
    odd_json_open_member(out, "losses", '{');
    for (guint i = 0; story->losses && i < story->losses->len; i++) {
        const OddLosses *losses = &g_array_index(story->losses, OddLosses, i);
        odd_json_open_member(out, losses->place, '[');
        for (int side = 0; side < ODD_N_SIDES; side++)
            odd_json_int(out, (gint64)losses->of[side]);
        odd_json_close(out, ']');
    }
    odd_json_close(out, '}');
    odd_json_close(out, '}');
}

/* Reading */

static OddTick read_time(OddJsonReader *reader)
{
    if (odd_json_skip_null(reader))
        return 0;
    return (OddTick)lround(odd_json_read_number(reader, 0, MOST_SECONDS) * ODD_TICKS_PER_SECOND);
}

/* Steps to the `side`th element of a pair, and returns whether there is one. */
static bool next_of_pair(OddJsonReader *reader, int side)
{
    if (side == 0)
        odd_json_enter_array(reader);
    bool has_more = odd_json_next_element(reader);
    if (has_more != (side < ODD_N_SIDES))
        odd_json_fail(reader, ODD_ERROR_INVALID,
                      has_more ? _("this list is too long") : _("this list is too short"));
    return has_more && side < ODD_N_SIDES;
}

static void read_losses(OddJsonReader *reader, OddStory *story)
{
    odd_json_enter_object(reader);
    for (const char *place; (place = odd_json_next_key(reader));)
        for (int side = 0; next_of_pair(reader, side); side++)
            odd_story_lose(story, place, side, odd_json_read_int(reader, 0, G_MAXINT32));
}

void odd_story_read(OddJsonReader *reader, void *slot)
{
    OddStory *story = slot;
    odd_json_enter_object(reader);
    for (const char *key; (key = odd_json_next_key(reader));) {
        int milestone = odd_choice_index(odd_milestone_names, key);
        if (milestone >= 0) {
            story->is_of_lanes = milestone >= ODD_FIRST_UNIT;
            for (int side = 0; next_of_pair(reader, side); side++)
                story->firsts[milestone][side] = read_time(reader);
        } else if (g_str_equal(key, "meeting")) {
            story->meeting = read_time(reader);
        } else if (g_str_equal(key, "meeting_place")) {
            story->meeting_place =
                odd_json_skip_null(reader) ? NULL : g_intern_string(odd_json_read_string(reader));
        } else if (g_str_equal(key, "losses")) {
            read_losses(reader, story);
        } else {
            odd_json_skip(reader);
        }
    }
}
