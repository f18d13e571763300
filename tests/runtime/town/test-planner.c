/* The planner, on rings of corridors 100 m long. A flag stands 4 m from the middle node, so one is
 * 108 m from the next. Leaders run at 10 m/s here, and never miss. */
#include "runtime/ai/town/search.h"
#include "runtime/ai/town/strategist.h"
#include "tests/support/matches.h"
#include "tests/support/towns.h"

#define CAPTURE(quarter) ((OddOperation){ODD_ORDER_CAPTURE, quarter})
#define TAKE(box) ((OddOperation){ODD_ORDER_TAKE, box})
#define KILL ((OddOperation){ODD_ORDER_KILL, 0})
#define assert_near(a, b) g_assert_cmpfloat_with_epsilon(a, b, 1e-3)

/* The first quarter's boxes, each 4 m from a node and so 53 m from the flag. */
enum {
    HEAL_BOX,
    GUN_BOX,
};

typedef struct {
    OddTownRules rules;
    int pistol, shotgun, ak47;
    OddWorld *world;
    OddSetup setup;
    OddController *ais[ODD_MAX_SEATS];
    OddTownMatch *match;
    OddPerson *blue, *yellow;
    GString *trace;
    OddLeaderOutlook outlook;
    OddPlannerForecast *forecast;
    OddPlanState state;
    OddDecision decision;
} Fixture;

/* `data` is the number of quarters. Blue plans, from the first flag; yellow idles at the last. */
static void set_up(Fixture *f, const void *data)
{
    f->rules = odd_town_rules_default();
    f->rules.run_speed = 10;
    f->rules.walkers = 0;
    f->rules.max_guards = 6;
    f->rules.guard_interval = 20;
    f->rules.levels[ODD_LEVEL_NORMAL].skill = (OddSkill){.reaction = 0.5, .turn_rate = 360};
    f->rules.planner.hunt_time = 4;
    f->pistol = odd_town_rules_find_gun(&f->rules, "pistol");
    f->shotgun = odd_town_rules_find_gun(&f->rules, "shotgun");
    f->ak47 = odd_town_rules_find_gun(&f->rules, "ak47");

    g_autoptr(OddTown) town = test_ring(GPOINTER_TO_UINT(data), 100);
    test_add_item(odd_town_edit_quarter(town, 0), ODD_ITEM_HEAL_BOX, (OddVec){5, 6});
    test_add_item(odd_town_edit_quarter(town, 0), ODD_ITEM_GUN_BOX, (OddVec){95, 6});
    f->world = odd_world_new(town, odd_town_rules_default().cover_height, "ring", NULL);
    f->trace = g_string_new(NULL);
    f->setup = test_setup(0, ODD_MAP_TOWN, "planner", "idle");
    f->setup.trace = f->trace;
    f->match = test_town_match_new(f->world, &f->rules, &f->setup, f->ais);
    f->match->boxes[GUN_BOX].gun = f->ak47;
    f->blue = &f->match->people[ODD_BLUE];
    f->yellow = &f->match->people[ODD_YELLOW];
    f->blue->bullets[f->shotgun] = f->yellow->bullets[f->shotgun] = 0;
    f->forecast = odd_planner_forecast_new(f->world);
}

static void tear_down(Fixture *f, const void *data)
{
    odd_planner_forecast_free(f->forecast);
    odd_controller_free(f->ais[ODD_BLUE]);
    odd_town_match_free(f->match);
    odd_world_free(f->world);
    g_string_free(f->trace, true);
}

/* No guard is added while a plan runs, so that the numbers stay as they are given. */
static void give(Fixture *f, guint quarter, OddSide side, int guards)
{
    OddHolding *holding = &f->match->holdings[quarter];
    if (holding->owner != ODD_NO_SIDE)
        f->match->scores[holding->owner].quarters--;
    f->match->scores[side].quarters++;
    holding->owner = side;
    holding->since = (OddTick)quarter;
    holding->next_guard = odd_ticks(1000);
    holding->guards[side] = guards;
}

static void look(Fixture *f)
{
    odd_leader_outlook_take(&f->outlook, f->match, ODD_BLUE, &f->rules.weights);
    odd_planner_forecast_make(f->forecast, &f->outlook);
    f->state = odd_plan_state_first(f->forecast);
}

static void look_without_rival(Fixture *f)
{
    f->yellow->alive = false;
    f->rules.return_time = 3600;
    look(f);
}

static const OddTenure *tenure(const Fixture *f, guint quarter)
{
    return &f->state.tenures[odd_leader_outlook_district(&f->outlook, quarter)];
}

/* Moves the state on, if the precondition holds. The boxes are listed as the match has them. */
static bool apply(Fixture *f, OddOperation operation)
{
    OddPlannerChoice choice = {operation.kind, operation.index};
    if (operation.kind == ODD_ORDER_CAPTURE)
        choice.index = odd_leader_outlook_district(&f->outlook, operation.index);
    OddPlanState next;
    if (!odd_plan_state_apply(&f->state, f->forecast, choice, &next))
        return false;
    f->state = next;
    return true;
}

static const OddPlan *search(Fixture *f, int depth, int budget)
{
    odd_plan_search(f->forecast, &(OddPlannerLimits){depth, budget}, &f->decision);
    return &f->decision.chosen;
}

static void assert_step(const OddPlan *plan, guint step, OddOperation expected)
{
    g_assert_cmpuint(plan->n_operations, >, step);
    g_assert_cmpint(plan->operations[step].kind, ==, expected.kind);
    g_assert_cmpuint(plan->operations[step].index, ==, expected.index);
}

/* ---- Operations ---- */

static void test_capture(Fixture *f, const void *data)
{
    look_without_rival(f);
    g_assert_true(apply(f, CAPTURE(1)));
    assert_near(f->state.seconds, 10.8 + 5);
    g_assert_cmpint(tenure(f, 1)->owner, ==, ODD_BLUE);
    assert_near(tenure(f, 1)->since, 15.8);
    assert_near(tenure(f, 1)->next_guard, 15.8 + 20);
    g_assert_cmpint(f->state.owned[ODD_OURS], ==, 2);
    assert_near(f->state.survival, 1);
}

static void test_capture_precondition(Fixture *f, const void *data)
{
    look_without_rival(f);
    g_assert_false(apply(f, CAPTURE(0)));
    g_assert_false(apply(f, CAPTURE(2)));
    g_assert_true(apply(f, CAPTURE(1)));
    g_assert_true(apply(f, CAPTURE(2)));
}

static void test_capture_resumes(Fixture *f, const void *data)
{
    f->blue->body.place.quarter = 1;
    f->blue->capture_ticks = odd_ticks(3);
    look_without_rival(f);
    g_assert_true(apply(f, CAPTURE(1)));
    assert_near(f->state.seconds, 2);
}

static void test_capture_fights(Fixture *f, const void *data)
{
    give(f, 1, ODD_YELLOW, 3);
    look_without_rival(f);
    g_assert_true(apply(f, CAPTURE(1)));
    assert_near(f->state.seconds, 15.8 + 3 * (4 + 0.5));
    assert_near(f->state.kit.bullets[f->pistol], 21 - 3);
    g_assert_cmpfloat(f->state.kit.health, <, 100);
    g_assert_cmpfloat(f->state.survival, <, 1);
    g_assert_cmpint(tenure(f, 1)->guards[ODD_YELLOW], ==, 0);
    g_assert_cmpint(f->state.owned[ODD_THEIRS], ==, 1);
}

static void test_guards_grow(Fixture *f, const void *data)
{
    OddTenure held = {.owner = ODD_BLUE, .guards = {0, 2}, .next_guard = 5};
    odd_tenure_advance(&held, &f->rules, 4);
    g_assert_cmpint(held.guards[ODD_BLUE], ==, 0);
    odd_tenure_advance(&held, &f->rules, 46);
    g_assert_cmpint(held.guards[ODD_BLUE], ==, 3);
    odd_tenure_advance(&held, &f->rules, 500);
    g_assert_cmpint(held.guards[ODD_BLUE], ==, 6 - 2);
}

static void test_heal(Fixture *f, const void *data)
{
    look_without_rival(f);
    g_assert_false(apply(f, TAKE(HEAL_BOX)));
    f->blue->health = 10;
    look_without_rival(f);
    g_assert_true(apply(f, TAKE(HEAL_BOX)));
    assert_near(f->state.seconds, 5.3);
    assert_near(f->state.kit.health, 10 + (50 + 99) / 2.0);
    g_assert_false(apply(f, TAKE(HEAL_BOX)));
}

static void test_arm(Fixture *f, const void *data)
{
    f->match->boxes[GUN_BOX].present = false;
    f->match->boxes[GUN_BOX].any_gun = false;
    f->match->boxes[GUN_BOX].returns = odd_ticks(10);
    look_without_rival(f);
    g_assert_false(apply(f, TAKE(GUN_BOX)));
    g_assert_true(apply(f, CAPTURE(1)));
    g_assert_true(apply(f, TAKE(GUN_BOX)));
    assert_near(f->state.seconds, 15.8 + (4 + 50 + 5 + 4) / 10.0);
    assert_near(f->state.kit.bullets[f->ak47], 70);
}

/* Yellow stands at the unowned flag next door, and has 20 s of capturing ahead of it. */
static void place_rival_next_door(Fixture *f)
{
    f->rules.capture_time = 20;
    f->yellow->body.place.quarter = 1;
    give(f, 3, ODD_YELLOW, 0);
    give(f, 4, ODD_YELLOW, 0);
    give(f, 5, ODD_YELLOW, 0);
}

static void test_kill(Fixture *f, const void *data)
{
    place_rival_next_door(f);
    look(f);
    g_assert_true(apply(f, KILL));
    /* 100 health is 3 shots of a pistol, the last 1.2 s after the first. */
    assert_near(f->state.seconds, 10.8 + 0.5 + 1.2 + f->rules.planner.luck);
    assert_near(f->state.kit.bullets[f->pistol], 21 - 3);
    assert_near(f->state.survival, 0.5);
    g_assert_cmpint(f->state.owned[ODD_THEIRS], ==, 1);
    g_assert_cmpint(tenure(f, 3)->owner, ==, ODD_YELLOW);
    g_assert_cmpint(tenure(f, 4)->owner, ==, ODD_NO_SIDE);
    g_assert_cmpint(tenure(f, 5)->owner, ==, ODD_NO_SIDE);
    g_assert_false(apply(f, KILL));
}

static void test_kill_precondition(Fixture *f, const void *data)
{
    look_without_rival(f);
    g_assert_false(apply(f, KILL));
}

/* ---- The search ---- */

static void test_prefers_unguarded(Fixture *f, const void *data)
{
    give(f, 1, ODD_YELLOW, 6);
    give(f, 5, ODD_YELLOW, 0);
    f->match->boxes[GUN_BOX].present = false;
    f->match->boxes[GUN_BOX].returns = odd_ticks(1000);
    look_without_rival(f);
    const OddPlan *plan = search(f, 3, 1000);
    assert_step(plan, 0, CAPTURE(5));
    assert_step(plan, 1, CAPTURE(4));
    assert_step(plan, 2, CAPTURE(3));
}

static void test_prepares(Fixture *f, const void *data)
{
    give(f, 1, ODD_YELLOW, 6);
    f->blue->health = 10;
    f->blue->bullets[f->pistol] = 0;
    look_without_rival(f);
    const OddPlan *plan = search(f, 3, 1000);
    g_assert_cmpint(plan->operations[0].kind, ==, ODD_ORDER_TAKE);
    g_assert_cmpint(plan->operations[1].kind, ==, ODD_ORDER_TAKE);
    assert_step(plan, 2, CAPTURE(1));
}

static void test_hoard(Fixture *f, const void *data)
{
    f->blue->bullets[f->ak47] = 100;
    look_without_rival(f);
    g_assert_cmpint(search(f, 1, 100)->operations[0].kind, ==, ODD_ORDER_CAPTURE);
}

static void test_hunts_the_weak(Fixture *f, const void *data)
{
    place_rival_next_door(f);
    f->yellow->health = 10;
    f->yellow->bullets[f->pistol] = 0;
    look(f);
    /* Going for the flag beside the rival is as good a way to meet it as the kill. */
    g_assert_true(apply(f, search(f, 1, 100)->operations[0]));
    g_assert_true(f->state.met);
    g_assert_cmpint(f->state.owned[ODD_THEIRS], ==, 1);
}

static void test_avoids_the_strong(Fixture *f, const void *data)
{
    place_rival_next_door(f);
    give(f, 2, ODD_BLUE, 0);
    f->yellow->bullets[f->ak47] = 70;
    f->blue->health = 10;
    f->match->boxes[GUN_BOX].present = f->match->boxes[HEAL_BOX].present = false;
    look(f);
    assert_step(search(f, 1, 100), 0, CAPTURE(5));
}

static void test_limits(Fixture *f, const void *data)
{
    look(f);
    g_assert_cmpuint(search(f, 2, 1000)->n_operations, ==, 2);
    g_assert_cmpuint(search(f, 8, 30)->states, <=, 30);
    g_assert_cmpuint(search(f, 8, 1)->n_operations, ==, 1);
}

static void test_far_flag(Fixture *f, const void *data)
{
    for (guint quarter = 1; quarter < f->world->n_quarters; quarter++)
        give(f, quarter, quarter == 40 ? ODD_YELLOW : ODD_BLUE, 0);
    f->match->boxes[GUN_BOX].present = false;
    look_without_rival(f);
    const OddPlan *plan = search(f, 1, 100);
    assert_step(plan, 0, CAPTURE(40));
    assert_near(plan->operations[0].seconds, (4 + 40 * 100 + 4) / 10.0 + 5);
}

/* ---- In a match ---- */

static void step(Fixture *f)
{
    test_town_step(f->match, f->ais, NULL);
}

static void test_latency(Fixture *f, const void *data)
{
    for (OddTick tick = 0; tick < odd_ticks(f->rules.planner.latency); tick++) {
        step(f);
        g_assert_false(odd_person_has_plan(f->blue));
    }
    step(f);
    g_assert_true(odd_person_has_plan(f->blue));
}

static void test_plans_again(Fixture *f, const void *data)
{
    f->rules.levels[ODD_LEVEL_NORMAL].interval = 1;
    while (f->match->tick < odd_ticks(2))
        step(f);
    g_assert_nonnull(strstr(f->trace->str, "\"idle\""));
    g_assert_nonnull(strstr(f->trace->str, "\"timer\""));
    g_assert_null(strstr(f->trace->str, "\"overtaken\""));
    f->blue->health = 10;
    while (f->match->tick < odd_ticks(3))
        step(f);
    g_assert_nonnull(strstr(f->trace->str, "\"overtaken\""));
}

static void test_wins(Fixture *f, const void *data)
{
    while (f->match->outcome.end == ODD_END_NOT_YET)
        step(f);
    g_assert_cmpint(f->match->outcome.end, ==, ODD_END_VICTORY);
    g_assert_cmpint(f->match->outcome.winner, ==, ODD_BLUE);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        void (*run)(Fixture *f, const void *data);
        guint quarters;
    } tests[] = {
        {"/planner/capture/takes-the-run-and-the-hold", test_capture, 6},
        {"/planner/capture/needs-anothers-flag-and-an-open-way", test_capture_precondition, 6},
        {"/planner/capture/counts-the-time-already-held", test_capture_resumes, 6},
        {"/planner/capture/pays-for-the-guards", test_capture_fights, 6},
        {"/planner/state/guards-grow-to-the-shared-limit", test_guards_grow, 2},
        {"/planner/take/heals-the-hurt-once", test_heal, 6},
        {"/planner/take/arms-once-the-box-is-back", test_arm, 6},
        {"/planner/kill/leaves-the-oldest-quarter", test_kill, 6},
        {"/planner/kill/needs-a-living-rival", test_kill_precondition, 6},
        {"/planner/search/prefers-unguarded-quarters", test_prefers_unguarded, 6},
        {"/planner/search/heals-and-arms-before-a-fight", test_prepares, 2},
        {"/planner/search/puts-a-quarter-above-more-bullets", test_hoard, 6},
        {"/planner/search/hunts-a-weak-rival", test_hunts_the_weak, 6},
        {"/planner/search/avoids-a-strong-rival", test_avoids_the_strong, 6},
        {"/planner/search/keeps-to-depth-and-budget", test_limits, 12},
        {"/planner/search/finds-the-last-flag-of-a-large-town", test_far_flag, 4096},
        {"/planner/match/adopts-a-plan-after-the-latency", test_latency, 6},
        {"/planner/match/plans-when-idle-on-a-timer-and-overtaken", test_plans_again, 6},
        {"/planner/match/beats-an-idle-leader", test_wins, 2},
    };
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Fixture, GUINT_TO_POINTER(tests[i].quarters), set_up,
                   tests[i].run, tear_down);
    return g_test_run();
}
