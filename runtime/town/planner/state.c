#include "runtime/town/planner/state.h"

G_STATIC_ASSERT(ODD_MAX_NEAR_BOXES <= 64);

/* A capture that the forecast gives less of a chance is left out. */
#define LIKELY 0.25

/* Bullets are worth less the more one has, so that no hoard outweighs a quarter. */
static double kit_worth(const OddOutlook *outlook, const OddKit *kit)
{
    const OddTownRules *rules = outlook->rules;
    const OddProwess *prowess = &outlook->prowess[outlook->side];
    double firepower = odd_firepower(prowess, kit);
    OddKit spare = *kit;
    OddKit fresh = odd_kit_new(rules, ODD_LEADER);
    OddOdds duel = odd_odds_against_leader(
        prowess, &spare, &outlook->prowess[odd_side_other(outlook->side)], &fresh);
    return rules->planner.health * kit->health / rules->health +
           rules->planner.firepower * firepower / (firepower + rules->max_guards + 1) +
           rules->planner.edge * (1 - duel.risk);
}

OddPlanState odd_plan_state_first(const OddOutlook *outlook)
{
    OddPlanState state = {
        .site = ODD_SITE_LEADER,
        .kit = outlook->kits[outlook->side],
        .owned = {outlook->owned[ODD_BLUE], outlook->owned[ODD_YELLOW]},
        .survival = 1,
        .worth = kit_worth(outlook, &outlook->kits[outlook->side]),
        .weight = 1,
    };
    memcpy(state.tenures, outlook->tenures, sizeof state.tenures);
    return state;
}

guint odd_list_choices(const OddOutlook *outlook, OddChoice choices[ODD_MAX_CHOICES])
{
    guint count = 0;
    for (guint district = 0; district < outlook->n_districts; district++)
        choices[count++] = (OddChoice){ODD_OPERATION_CAPTURE, district};
    for (guint box = 0; box < outlook->n_boxes; box++)
        choices[count++] = (OddChoice){ODD_OPERATION_TAKE, box};
    choices[count++] = (OddChoice){ODD_OPERATION_KILL, 0};
    return count;
}

bool odd_plan_state_is_victory(const OddPlanState *state, const OddOutlook *outlook)
{
    return state->owned[outlook->side] == (int)outlook->world->n_quarters;
}

double odd_plan_state_score(const OddPlanState *state, const OddOutlook *outlook)
{
    return state->gain + state->weight * outlook->rules->planner.prospect;
}

/* ---- What happens on the way ---- */

static void gain(OddPlanState *state, const OddOutlook *outlook, double worth)
{
    if (state->seconds <= outlook->time_left)
        state->gain += state->weight * worth;
}

static void revalue_kit(OddPlanState *state, const OddOutlook *outlook)
{
    double worth = kit_worth(outlook, &state->kit);
    gain(state, outlook, worth - state->worth);
    state->worth = worth;
}

static void hand_over(OddPlanState *state, const OddTownRules *rules, int district, OddSide owner,
                      double seconds)
{
    OddTenure *tenure = &state->tenures[district];
    if (tenure->owner == owner)
        return;
    odd_tenure_advance(tenure, rules, seconds);
    if (tenure->owner != ODD_NO_SIDE)
        state->owned[tenure->owner]--;
    if (owner != ODD_NO_SIDE)
        state->owned[owner]++;
    tenure->owner = (gint8)owner;
    tenure->since = (float)seconds;
    tenure->next_guard = (float)(seconds + rules->guard_interval);
}

/* The other leader's captures change the state but not the gain: a plan would otherwise look better
 * merely for ending before one. */
static void pass_time(OddPlanState *state, const OddForecast *forecast, double seconds)
{
    const OddOutlook *outlook = forecast->outlook;
    double patience = outlook->rules->planner.patience;
    double half = seconds / (2 * patience);
    state->seconds += seconds;
    state->weight /= (1 + half) * (1 + half);
    for (; state->next_stay < forecast->n_stays; state->next_stay++) {
        const OddStay *stay = &forecast->stays[state->next_stay];
        if (stay->until > state->seconds)
            break;
        if (stay->captures && stay->chance >= LIKELY)
            hand_over(state, outlook->rules, stay->district, odd_side_other(outlook->side),
                      stay->until);
    }
}

/* Dying costs every quarter but one, and trades the kit for a new one. */
static void run_risk(OddPlanState *state, const OddOutlook *outlook, double risk)
{
    const OddPlannerRules *weights = &outlook->rules->planner;
    OddKit fresh = odd_kit_new(outlook->rules, ODD_LEADER);
    double loss = weights->death + MAX(state->owned[outlook->side] - 1, 0) + state->worth -
                  kit_worth(outlook, &fresh);
    gain(state, outlook, -risk * loss);
    state->gain += state->weight * risk * weights->prospect;
    state->weight *= 1 - risk;
    state->survival *= 1 - risk;
}

static double worth_of_kill(const OddPlanState *state, const OddOutlook *outlook)
{
    const OddPlannerRules *weights = &outlook->rules->planner;
    int lost = MAX(state->owned[odd_side_other(outlook->side)] - 1, 0);
    return weights->kill + weights->rival_quarter * lost;
}

/* The other leader keeps only the quarter that it has owned longest. */
static void dispossess_rival(OddPlanState *state, const OddOutlook *outlook)
{
    OddSide rival = odd_side_other(outlook->side);
    int kept = ODD_FAR;
    double oldest = outlook->rival_far_since;
    for (int district = 0; district < (int)outlook->n_districts; district++) {
        if (state->tenures[district].owner == rival && state->tenures[district].since < oldest) {
            oldest = state->tenures[district].since;
            kept = district;
        }
    }
    for (int district = 0; district < (int)outlook->n_districts; district++)
        if (state->tenures[district].owner == rival && district != kept)
            hand_over(state, outlook->rules, district, ODD_NO_SIDE, state->seconds);
    state->owned[rival] = MIN(state->owned[rival], 1);
}

static OddOdds duel(OddKit *kit, const OddOutlook *outlook, const OddStay *stay)
{
    return odd_odds_against_leader(&outlook->prowess[outlook->side], kit,
                                   &outlook->prowess[odd_side_other(outlook->side)], &stay->kit);
}

/* Two leaders in one quarter fight, whatever their plans. Such a meeting is only a chance, so it is
 * priced and the state goes on without it. */
static void risk_meeting(OddPlanState *state, const OddForecast *forecast, int district,
                         double seconds)
{
    const OddOutlook *outlook = forecast->outlook;
    for (guint i = state->next_stay; i < forecast->n_stays && !state->met; i++) {
        const OddStay *stay = &forecast->stays[i];
        if (stay->district != district || stay->from > state->seconds + seconds)
            continue;
        OddKit spare = state->kit;
        double risk = duel(&spare, outlook, stay).risk;
        gain(state, outlook, stay->chance * (1 - risk) * worth_of_kill(state, outlook));
        run_risk(state, outlook, stay->chance * risk);
        state->met = true;
    }
}

/* Spends `seconds` in a district, and as long again as its guards take to hunt down. */
static void visit(OddPlanState *state, const OddForecast *forecast, int district, double seconds,
                  bool meets)
{
    const OddOutlook *outlook = forecast->outlook;
    if (district == ODD_FAR) {
        pass_time(state, forecast, seconds);
        return;
    }
    OddTenure *tenure = &state->tenures[district];
    odd_tenure_advance(tenure, outlook->rules, state->seconds + seconds);
    int guards = tenure->guards[odd_side_other(outlook->side)];
    if (guards > 0) {
        OddOdds odds =
            odd_odds_against_guards(&outlook->prowess[outlook->side], &state->kit, guards);
        run_risk(state, outlook, odds.risk);
        revalue_kit(state, outlook);
        gain(state, outlook, guards * outlook->rules->planner.guard);
        tenure->guards[odd_side_other(outlook->side)] = 0;
        seconds += odds.seconds;
    }
    if (meets)
        risk_meeting(state, forecast, district, seconds);
    pass_time(state, forecast, seconds);
}

static bool is_open(const OddPlanState *state, const OddOutlook *outlook, const OddTrip *trip)
{
    int goal = trip->parts[trip->n_parts - 1].district;
    for (guint i = 0; i + 1 < trip->n_parts; i++) {
        int district = trip->parts[i].district;
        if (district != goal && district != ODD_FAR &&
            state->tenures[district].owner != outlook->side)
            return false;
    }
    return isfinite(trip->seconds);
}

/* Goes to a site and stays there for `wait` seconds, if the way is open. */
static bool travel(const OddPlanState *state, OddForecast *forecast, guint site, double wait,
                   bool meets, OddPlanState *next)
{
    const OddTrip *trip = odd_forecast_trip(forecast, state->site, site);
    if (!is_open(state, forecast->outlook, trip))
        return false;
    *next = *state;
    next->site = site;
    for (guint i = 0; i < trip->n_parts; i++)
        visit(next, forecast, trip->parts[i].district,
              trip->parts[i].seconds + (i == trip->n_parts - 1 ? wait : 0), meets);
    return true;
}

/* ---- The operations ---- */

static bool capture(const OddPlanState *state, OddForecast *forecast, guint district,
                    OddPlanState *next)
{
    const OddOutlook *outlook = forecast->outlook;
    const OddTownRules *rules = outlook->rules;
    bool resumes = state->site == ODD_SITE_LEADER && district == 0;
    double wait = rules->capture_time - (resumes ? outlook->captured : 0);
    if (state->tenures[district].owner == outlook->side ||
        !travel(state, forecast, ODD_SITE_FLAGS + district, wait, true, next))
        return false;

    bool from_rival = next->tenures[district].owner == odd_side_other(outlook->side);
    hand_over(next, rules, (int)district, outlook->side, next->seconds);
    gain(next, outlook, 1 + (from_rival ? rules->planner.rival_quarter : 0));
    if (odd_plan_state_is_victory(next, outlook))
        gain(next, outlook, rules->planner.victory);
    return true;
}

/* Returns false if the kit has no room. */
static bool unpack(OddKit *kit, const OddTownRules *rules, const OddNearBox *box)
{
    if (box->kind == ODD_ITEM_HEAL_BOX) {
        double before = kit->health;
        kit->health = fmin(before + (rules->least_heal + rules->most_heal) / 2.0, rules->health);
        return kit->health > before;
    }
    float before = kit->bullets[box->gun];
    float bullets = rules->guns[box->gun].bullets ? (float)rules->guns[box->gun].bullets : INFINITY;
    kit->bullets[box->gun] = fminf(before + bullets, bullets * (float)rules->magazines);
    return kit->bullets[box->gun] > before;
}

static bool take(const OddPlanState *state, OddForecast *forecast, guint index, OddPlanState *next)
{
    const OddOutlook *outlook = forecast->outlook;
    const OddNearBox *box = &outlook->boxes[index];
    guint64 bit = G_GUINT64_CONSTANT(1) << index;
    if ((state->taken & bit) || box->appears > state->seconds ||
        !travel(state, forecast, ODD_SITE_BOXES + index, 0, true, next) ||
        !unpack(&next->kit, outlook->rules, box))
        return false;
    next->taken |= bit;
    revalue_kit(next, outlook);
    return true;
}

/* The first of the other leader's stays that is not over by the time that one can be there. */
static const OddStay *intercept(const OddPlanState *state, OddForecast *forecast)
{
    for (guint i = state->next_stay; i < forecast->n_stays; i++) {
        const OddStay *stay = &forecast->stays[i];
        const OddTrip *trip = odd_forecast_trip(forecast, state->site, stay->site);
        double enters = state->seconds + trip->seconds - trip->parts[trip->n_parts - 1].seconds;
        if (enters < stay->until)
            return stay;
    }
    return NULL;
}

static bool kill_rival(const OddPlanState *state, OddForecast *forecast,
                       guint index G_GNUC_UNUSED, OddPlanState *next)
{
    const OddOutlook *outlook = forecast->outlook;
    const OddStay *stay = state->met ? NULL : intercept(state, forecast);
    if (!stay || !travel(state, forecast, stay->site, 0, false, next))
        return false;

    OddOdds odds = duel(&next->kit, outlook, stay);
    pass_time(next, forecast, fmax(stay->from - next->seconds, 0) + odds.seconds);
    run_risk(next, outlook, odds.risk);
    revalue_kit(next, outlook);
    gain(next, outlook, stay->chance * worth_of_kill(next, outlook));
    dispossess_rival(next, outlook);
    next->next_stay = forecast->n_stays;
    return true;
}

bool odd_plan_state_apply(const OddPlanState *state, OddForecast *forecast, OddChoice choice,
                          OddPlanState *next)
{
    static bool (*const operations[])(const OddPlanState *, OddForecast *, guint,
                                      OddPlanState *) = {
        [ODD_OPERATION_CAPTURE] = capture,
        [ODD_OPERATION_TAKE] = take,
        [ODD_OPERATION_KILL] = kill_rival,
    };
    return operations[choice.kind](state, forecast, choice.index, next);
}
