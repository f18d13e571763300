#include "runtime/play/town/effects.h"

#include "shared/base/random.h"
#include "shared/base/trig.h"

/* In seconds. */
#define TRACER_TIME 0.14
#define SPARK_TIME 0.3

/* In metres. */
#define SHOT_HEIGHT 1.45
#define MUZZLE_AHEAD 1.1
#define MUZZLE_ASIDE 0.22
#define SHORTEST_TRACER 2.0
#define BOX_HEIGHT 0.6
#define NEAREST_BURST 1.0

enum {
    SPARKS = 7
};

typedef struct {
    OddTracer tracer;
    OddTick tick;
    OddColour colour;
} Streak;

typedef struct {
    OddPlace place;
    OddTick tick;
    double height, radius;
    OddColour colour;
} Burst;

struct OddEffects {
    GArray *streaks, *bursts; /* the oldest first */
};

OddEffects *odd_effects_new(void)
{
    OddEffects *effects = g_new(OddEffects, 1);
    *effects = (OddEffects){g_array_new(false, false, sizeof(Streak)),
                            g_array_new(false, false, sizeof(Burst))};
    return effects;
}

void odd_effects_free(OddEffects *effects)
{
    g_array_unref(effects->streaks);
    g_array_unref(effects->bursts);
    g_free(effects);
}

static void add_tracer(OddEffects *effects, const OddTownMatch *match, const OddTracer *tracer)
{
    const OddPerson *shooter = &match->people[tracer->shooter];
    Streak streak = {*tracer, match->tick, odd_colour_shade(odd_side_colour(shooter->side), 0.6)};
    if (tracer->first && odd_vec_distance(tracer->from, tracer->to) < SHORTEST_TRACER)
        return;
    if (tracer->first) {
        OddVec ahead = odd_vec_unit(odd_vec_sub(tracer->to, tracer->from));
        streak.tracer.from =
            odd_vec_step(odd_vec_step(tracer->from, ahead, MUZZLE_AHEAD), odd_vec_right(ahead),
                         shooter->body.mirrored ? -MUZZLE_ASIDE : MUZZLE_ASIDE);
    }
    g_array_append_val(effects->streaks, streak);
    Burst burst = {{tracer->quarter, tracer->to}, streak.tick, SHOT_HEIGHT, 0.4, ODD_RGB(0xffe9a8)};
    if (tracer->last)
        g_array_append_val(effects->bursts, burst);
}

void odd_effects_see_tick(OddEffects *effects, const OddTownMatch *match)
{
    OddTick stale = match->tick - odd_ticks(SPARK_TIME) - 1;
    while (effects->streaks->len && g_array_index(effects->streaks, Streak, 0).tick < stale)
        g_array_remove_index(effects->streaks, 0);
    while (effects->bursts->len && g_array_index(effects->bursts, Burst, 0).tick < stale)
        g_array_remove_index(effects->bursts, 0);

    ODD_EACH (const OddTracer, tracer, match->tracers)
        add_tracer(effects, match, tracer);
    ODD_EACH (const OddTownEvent, event, match->events) {
        Burst burst = {event->place, match->tick, BOX_HEIGHT, 1.6, ODD_RGB(0xff9430)};
        if (event->kind == ODD_EVENT_BOX_SHOT)
            g_array_append_val(effects->bursts, burst);
    }
}

/* `age` runs from 0 to 1, and the tail catches up with the head. */
static void draw_streak(const Streak *streak, double age, GArray *lines)
{
    const OddTracer *tracer = &streak->tracer;
    OddSceneLine line = {odd_vec_lerp(tracer->from, tracer->to, age * age * age),
                         tracer->to,
                         SHOT_HEIGHT,
                         SHOT_HEIGHT,
                         .width = 0.008 * (1 - age),
                         .colour = streak->colour};
    g_array_append_val(lines, line);
}

static void draw_burst(const Burst *burst, double age, GArray *lines)
{
    for (guint i = 0; i < SPARKS; i++) {
        guint64 chance = odd_hash_mix((guint64)burst->tick, i);
        double slope = (double)(chance % 110) - 35;
        OddVec out = odd_vec_scale(odd_direction((double)(chance / 110 % 360)), odd_cos(slope));
        double tail = burst->radius * age, head = burst->radius * (0.35 + 0.65 * age);
        OddSceneLine line = {odd_vec_step(burst->place.at, out, tail),
                             odd_vec_step(burst->place.at, out, head),
                             burst->height + odd_sin(slope) * tail,
                             burst->height + odd_sin(slope) * head,
                             .width = 0.05 * burst->radius,
                             .colour = burst->colour};
        g_array_append_val(lines, line);
    }
}

void odd_effects_fill(const OddEffects *effects, const OddMoment *moment, guint quarter,
                      GArray *lines)
{
    ODD_EACH (const Streak, streak, effects->streaks) {
        double age = odd_moment_since(moment, streak->tick) / TRACER_TIME;
        if (streak->tracer.quarter == quarter && age < 1)
            draw_streak(streak, age, lines);
    }
    ODD_EACH (const Burst, burst, effects->bursts) {
        double age = odd_moment_since(moment, burst->tick) / SPARK_TIME;
        bool in_face = moment->camera.quarter == quarter &&
                       odd_vec_distance(moment->camera.at, burst->place.at) < NEAREST_BURST;
        if (burst->place.quarter == quarter && age < 1 && !in_face)
            draw_burst(burst, age, lines);
    }
}
