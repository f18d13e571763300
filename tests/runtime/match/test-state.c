/* The one description of a match's state: that it is whole, and that copies and saves go on alike.
 */
#include "generator/lanes/generate.h"
#include "generator/town/generate.h"
#include "runtime/core/state-member.h"
#include "runtime/games/games.h"
#include "runtime/games/lanes.h"
#include "runtime/games/town.h"
#include "runtime/match/match-file.h"
#include "shared/base/random.h"
#include "tests/support/environment.h"

enum {
    CUTS = 6,
    LONGEST_MATCH = 600 * ODD_TICKS_PER_SECOND,
};

typedef struct {
    const char *name;
    OddMapKind kind;
    OddLineUp line_up;
} Case;

static const Case cases[] = {
    {"planners", ODD_MAP_TOWN, {{"planner:normal", "planner:easy"}}},
    {"baselines", ODD_MAP_TOWN, {{"greedy", "random"}}},
    {"teams",
     ODD_MAP_TOWN,
     {{"planner", "greedy", "random", "planner:very-easy"}, "blue+red,yellow+green"}},
    {"fuzzy-and-random", ODD_MAP_LANES, {{"fuzzy:hard", "random"}}},
    {"minimax-and-fuzzy", ODD_MAP_LANES, {{"minimax:easy", "fuzzy:very-easy:economic"}}},
};

static OddArena *new_arena(OddMapKind kind, guint64 seed)
{
    OddLaneOptions lanes = odd_lane_options_default();
    OddTownOptions options = odd_town_options_default();
    lanes.lanes = 2;
    options.quarters = 4;
    options.mirrors = 0.5;
    options.quarter_size[0] = options.quarter_size[1] = 90;
    if (kind == ODD_MAP_LANES)
        return odd_lane_game_arena(odd_lane_map_generate(seed, &lanes, NULL), "lanes", NULL, NULL,
                                   NULL);
    g_autoptr(OddTown) town = odd_town_generate(seed, &options, NULL, NULL);
    return odd_town_game_arena(town, NULL, NULL, NULL);
}

static OddMatch *new_match(const Case *c, OddArena *arena, guint64 seed, bool is_real_time)
{
    OddSetup setup = {seed, .is_real_time = is_real_time};
    g_assert_true(odd_arena_seat(arena, &c->line_up, ODD_ONLY_AIS, &setup, NULL));
    return odd_match_new(arena, &setup, NULL);
}

static void play_to(OddMatch *match, OddTick tick)
{
    while (match->standing.tick < tick && !odd_match_is_over(match))
        odd_match_step(match, NULL);
}

static bool is_thinking(OddMatch *match, OddMatch *before)
{
    const OddController *now = match->controllers[ODD_BLUE], *then = before->controllers[ODD_BLUE];
    odd_controller_settle(match->controllers[ODD_BLUE]);
    return odd_state_hash(now->type->memory, now, 0) != odd_state_hash(then->type->memory, then, 0);
}

/* To the tick after blue's memory changes, which is often in the middle of a thought. */
static void play_to_a_thought(OddMatch *match, OddTick latest)
{
    g_autoptr(OddMatch) before = odd_match_copy(match);
    while (match->standing.tick < latest && !is_thinking(match, before))
        odd_match_step(match, NULL);
}

static OddMatch *reload(OddMatch *match, bool is_real_time)
{
    g_autofree char *path = test_path("cut" ODD_SAVE_ENDING);
    g_autoptr(GError) error = NULL;
    odd_match_save(match, path, &error);
    g_assert_no_error(error);
    OddMatch *loaded =
        odd_match_open_save(path, &(OddOpening){odd_games, .is_real_time = is_real_time}, &error);
    g_assert_no_error(error);
    return loaded;
}

/* One line of descent: at each cut the match is copied, or saved and loaded, and the old one goes.
 */
static void ends_as_the_original(const void *data)
{
    const Case *c = data;
    guint64 seed = 11 + (c - cases);
    g_autoptr(OddArena) arena = new_arena(c->kind, seed);
    g_autoptr(OddMatch) original = new_match(c, arena, seed, false);
    play_to(original, LONGEST_MATCH);
    OddTick stretch = (original->standing.tick - 1) / CUTS;

    OddRandom random = odd_random_stream(seed, "cuts", 0);
    g_autoptr(OddMatch) heir = new_match(c, arena, seed, true);
    odd_match_record(heir);
    for (int cut = 0; cut < CUTS; cut++) {
        play_to(heir, cut * stretch + (OddTick)odd_random_below(&random, stretch));
        if (cut >= CUTS / 2)
            play_to_a_thought(heir, (cut + 1) * stretch);
        g_autoptr(OddMatch) old = heir;
        heir = cut % 2 ? odd_match_copy(old) : reload(old, cut % 4 == 0);
        if (!heir->replay)
            odd_match_follow(heir, odd_replay_copy(old->replay));
        g_assert_cmphex(odd_match_hash(heir), ==, odd_match_hash(old));
    }
    play_to(heir, LONGEST_MATCH);
    g_assert_cmpint(heir->standing.tick, ==, original->standing.tick);
    g_assert_cmphex(odd_match_hash(heir), ==, odd_match_hash(original));

    g_autofree char *path = test_path("whole" ODD_REPLAY_ENDING);
    g_assert_true(odd_match_save_replay(heir, path, NULL));
    g_autoptr(OddMatch) replayed = odd_match_open_replay(path, &(OddOpening){odd_games}, NULL);
    odd_match_silence_ais(replayed);
    play_to(replayed, heir->standing.tick);
    g_assert_cmphex(odd_match_hash(replayed), ==, odd_match_hash(original));
}

/* The hash */

typedef struct {
    const OddMatch *match;
    guint64 hash;
    GHashTable *changed; /* the OddMember that have been */
} Probe;

static void change_value(Probe *probe, const OddMember *member, void *value)
{
    guint64 kept = 0;
    memcpy(&kept, value, member->size);
    if (member->type == ODD_MEMBER_NAME)
        *(const char **)value = g_intern_static_string("another name");
    else
        *(guint8 *)value ^= 1;
    if (odd_match_hash(probe->match) == probe->hash)
        g_test_fail_printf("the hash does not cover %s", member->key);
    memcpy(value, &kept, member->size);
}

/* Each member once, in the first record that has it. */
static void change_each(Probe *probe, const OddStateType *type, void *record)
{
    for (const OddMember *member = type->members; member->key; member++) {
        size_t count = 0;
        char *elements =
            member->type == ODD_MEMBER_OUTSIDE ? NULL : odd_member_elements(member, record, &count);
        bool is_new = count > 0 && g_hash_table_add(probe->changed, (void *)member);
        for (size_t i = 0; i < count; i++) {
            if (member->type == ODD_MEMBER_RECORD)
                change_each(probe, member->record, elements + i * member->size);
            else if (is_new)
                change_value(probe, member, elements + i * member->size);
        }
    }
}

static void assert_all_changed(const Probe *probe, const OddStateType *type)
{
    for (const OddMember *member = type->members; member->key; member++) {
        if (member->type != ODD_MEMBER_OUTSIDE && !g_hash_table_contains(probe->changed, member))
            g_test_fail_printf("the match has no %s to change", member->key);
        if (member->type == ODD_MEMBER_RECORD)
            assert_all_changed(probe, member->record);
    }
}

static void hash_covers_each_field(const void *data)
{
    const Case *c = data;
    g_autoptr(OddArena) arena = new_arena(c->kind, 3);
    g_autoptr(OddMatch) match = new_match(c, arena, 3, false);
    while (!match->story.losses || match->story.losses->len == 0) {
        g_assert_false(odd_match_is_over(match));
        odd_match_step(match, NULL);
    }
    g_autoptr(GHashTable) changed = g_hash_table_new(NULL, NULL);
    Probe probe = {match, odd_match_hash(match), changed};
    change_each(&probe, arena->game->state, match->state);
    change_each(&probe, &odd_story_state, &match->story);
    assert_all_changed(&probe, arena->game->state);
    assert_all_changed(&probe, &odd_story_state);
    g_assert_cmphex(odd_match_hash(match), ==, probe.hash);
}

/* The description */

#if __has_builtin(__builtin_clear_padding)
static const OddStateType *find_record(const OddStateType *type, const char *key)
{
    for (const OddMember *member = type->members; member->key; member++) {
        if (member->type != ODD_MEMBER_RECORD)
            continue;
        const OddStateType *found =
            g_str_equal(member->key, key) ? member->record : find_record(member->record, key);
        if (found)
            return found;
    }
    return NULL;
}

/* `bytes` are those of a struct: 0 where it has padding. */
static void assert_tiled(const char *name, const OddStateType *type, guint8 *bytes, size_t size)
{
    for (const OddMember *member = type->members; member->key; member++) {
        memset(bytes + member->offset, 0,
               odd_member_is_in_place(member) ? member->size * member->capacity : sizeof(void *));
        if (member->shape == ODD_SHAPE_FILLED)
            memset(bytes + member->count_offset, 0, sizeof(guint));
    }
    for (size_t i = 0; i < size; i++)
        if (bytes[i])
            g_test_fail_printf("%s has a member at byte %zu that its description lacks", name, i);
}

#define ASSERT_TILED(Struct, type)                                                                 \
    G_STMT_START                                                                                   \
    {                                                                                              \
        Struct record;                                                                             \
        memset(&record, 1, sizeof record);                                                         \
        __builtin_clear_padding(&record);                                                          \
        assert_tiled(#Struct, type, (guint8 *)&record, sizeof record);                             \
    }                                                                                              \
    G_STMT_END

static void descriptions_are_whole(void)
{
    const OddStateType *town = &odd_town_match_state, *lanes = &odd_lane_match_state;
    ASSERT_TILED(OddTownMatch, town);
    ASSERT_TILED(OddTownScore, find_record(town, "scores"));
    ASSERT_TILED(OddPerson, find_record(town, "people"));
    ASSERT_TILED(OddBody, find_record(town, "body"));
    ASSERT_TILED(OddPlace, find_record(town, "place"));
    ASSERT_TILED(OddMind, find_record(town, "mind"));
    /* OddTask is missing: after its array of padded structs, gcc 12 clears the wrong bytes. */
    ASSERT_TILED(OddWalk, find_record(town, "walk"));
    ASSERT_TILED(OddLeg, find_record(town, "legs"));
    ASSERT_TILED(OddTransform, find_record(town, "view"));
    ASSERT_TILED(OddHolding, find_record(town, "holdings"));
    ASSERT_TILED(OddSupply, find_record(town, "boxes"));
    ASSERT_TILED(OddRandom, &odd_random_state);
    ASSERT_TILED(OddOutcome, &odd_outcome_state);
    ASSERT_TILED(OddStory, &odd_story_state);
    ASSERT_TILED(OddLaneMatch, lanes);
    ASSERT_TILED(OddLaneScore, find_record(lanes, "scores"));
    ASSERT_TILED(OddSpending, find_record(lanes, "spent"));
    ASSERT_TILED(OddCamp, find_record(lanes, "camps"));
    ASSERT_TILED(OddForce, find_record(lanes, "forces"));
    ASSERT_TILED(OddUnit, find_record(lanes, "units"));
    ASSERT_TILED(OddStats, find_record(lanes, "stats"));
    ASSERT_TILED(OddStructure, find_record(lanes, "posts"));
}
#else
static void descriptions_are_whole(void)
{
    g_test_skip("only gcc can tell padding from a member");
}
#endif

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    for (const Case *c = cases; c < cases + G_N_ELEMENTS(cases); c++) {
        g_autofree char *path =
            g_strconcat("/state/copies-and-saves-end-as-the-original/", c->name, NULL);
        g_test_add_data_func(path, c, ends_as_the_original);
    }
    g_test_add_data_func("/state/any-field-changes-the-hash/town", &cases[0],
                         hash_covers_each_field);
    g_test_add_data_func("/state/any-field-changes-the-hash/lanes", &cases[3],
                         hash_covers_each_field);
    g_test_add_func("/state/descriptions-leave-no-member-out", descriptions_are_whole);
    return g_test_run();
}
