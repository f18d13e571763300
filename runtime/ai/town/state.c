#include "runtime/ai/town/state.h"

G_STATIC_ASSERT(ODD_MAX_NEAR_BOXES <= 64);

/* What the forecast gives less of a chance does not change the state. */
#define LIKELY 0.4

/* Sets what follows from the kit. Bullets are worth less the more one has, so that no hoard
 * outweighs a quarter. */
static void appraise_kit(OddPlanState *state, const OddLeaderOutlook *outlook)
{
    const OddTownRules *rules = outlook->rules;
    const OddProwess *prowess = &outlook->prowess[ODD_OURS];
    const OddProwess *rival = &outlook->prowess[ODD_THEIRS];
    double firepower = odd_firepower(prowess, &state->kit);
    OddFightKit spare = state->kit;
    state->frailty = odd_odds_against_leader(prowess, &spare, rival, &outlook->new_kit).risk;
    state->worth = outlook->weights->health * state->kit.health / rules->health +
                   outlook->weights->firepower * firepower / (firepower + rules->max_guards + 1) +
                   outlook->weights->edge * (1 - state->frailty);
}

OddPlanState odd_plan_state_first(const OddPlannerForecast *forecast)
{
    const OddLeaderOutlook *outlook = forecast->outlook;
    OddPlanState state = {
        .site = ODD_SITE_LEADER,
        .kit = outlook->new_kit,
        .owned = {outlook->owned[ODD_OURS], outlook->owned[ODD_THEIRS]},
        .rival_loose = forecast->n_stays ? forecast->stays[forecast->n_stays - 1].until
                                         : outlook->rival_appears,
        .survival = 1,
        .weight = 1,
    };
    appraise_kit(&state, outlook);
    state.new_worth = state.worth;
    state.kit = outlook->kits[ODD_OURS];
    appraise_kit(&state, outlook);
    memcpy(state.tenures, outlook->tenures, sizeof state.tenures);
    return state;
}

guint odd_list_choices(const OddLeaderOutlook *outlook, OddPlannerChoice choices[ODD_MAX_CHOICES])
{
    guint count = 0;
    for (guint district = 0; district < outlook->n_districts; district++)
        choices[count++] = (OddPlannerChoice){ODD_ORDER_CAPTURE, district};
    for (guint box = 0; box < outlook->n_boxes; box++)
        choices[count++] = (OddPlannerChoice){ODD_ORDER_TAKE, box};
    choices[count++] = (OddPlannerChoice){ODD_ORDER_KILL, 0};
    return count;
}

bool odd_plan_state_is_victory(const OddPlanState *state, const OddLeaderOutlook *outlook)
{
    return state->owned[ODD_OURS] == (int)outlook->world->n_quarters;
}

double odd_plan_state_score(const OddPlanState *state, const OddLeaderOutlook *outlook)
{
    return state->gain + state->weight * outlook->weights->prospect;
}

/* ---- What happens on the way ---- */

static void gain(OddPlanState *state, const OddLeaderOutlook *outlook, double worth)
{
    if (state->seconds <= outlook->time_left)
        state->gain += state->weight * worth;
}

static void revalue_kit(OddPlanState *state, const OddLeaderOutlook *outlook)
{
    double before = state->worth;
    appraise_kit(state, outlook);
    gain(state, outlook, state->worth - before);
}

static void hand_over(OddPlanState *state, const OddTownRules *rules, int district, OddParty owner,
                      double seconds)
{
    OddTenure *tenure = &state->tenures[district];
    if (tenure->owner == owner)
        return;
    odd_tenure_advance(tenure, rules, seconds);
    if (tenure->owner != ODD_NOBODYS)
        state->owned[tenure->owner]--;
    if (owner != ODD_NOBODYS)
        state->owned[owner]++;
    tenure->owner = (gint8)owner;
    tenure->since = (float)seconds;
    tenure->next_guard = (float)(seconds + rules->guard_interval);
}

/* The other leader's captures change the state but not the gain: a plan would otherwise look better
 * merely for ending before one. */
static void pass_time(OddPlanState *state, const OddPlannerForecast *forecast, double seconds)
{
    const OddLeaderOutlook *outlook = forecast->outlook;
    double patience = outlook->rules->planner.patience;
    double half = seconds / (2 * patience);
    state->seconds += seconds;
    state->weight /= (1 + half) * (1 + half);
    for (; state->next_stay < forecast->n_stays; state->next_stay++) {
        const OddStay *stay = &forecast->stays[state->next_stay];
        if (stay->until > state->seconds)
            break;
        if (stay->captures && stay->chance >= LIKELY)
            hand_over(state, outlook->rules, stay->district, ODD_THEIRS, stay->until);
    }
}

/* Dying costs every quarter but one, and trades the kit for a new one. */
static void run_risk(OddPlanState *state, const OddLeaderOutlook *outlook, double risk)
{
    const OddPlannerWeights *weights = outlook->weights;
    double loss =
        weights->death + MAX(state->owned[ODD_OURS] - 1, 0) + state->worth - state->new_worth;
    gain(state, outlook, -risk * loss);
    state->gain += state->weight * risk * weights->prospect;
    state->weight *= 1 - risk;
    state->survival *= 1 - risk;
}

/* Two leaders can trade flags for ever: it takes a kill to turn a lead into a victory. */
static double worth_of_kill(const OddPlanState *state, const OddLeaderOutlook *outlook)
{
    const OddPlannerWeights *weights = outlook->weights;
    int theirs = state->owned[ODD_THEIRS];
    int lead = state->owned[ODD_OURS] - theirs;
    return weights->rival_quarter * MAX(theirs - 1, 0) + weights->kill * (1 + MAX(lead, 0));
}

/* The other leader keeps only the quarter that it has owned longest. */
static void dispossess_rival(OddPlanState *state, const OddLeaderOutlook *outlook)
{
    int kept = ODD_FAR;
    double oldest = outlook->rival_far_since;
    for (int district = 0; district < (int)outlook->n_districts; district++) {
        if (state->tenures[district].owner == ODD_THEIRS &&
            state->tenures[district].since < oldest) {
            oldest = state->tenures[district].since;
            kept = district;
        }
    }
    for (int district = 0; district < (int)outlook->n_districts; district++)
        if (state->tenures[district].owner == ODD_THEIRS && district != kept)
            hand_over(state, outlook->rules, district, ODD_NOBODYS, state->seconds);
    state->owned[ODD_THEIRS] = MIN(state->owned[ODD_THEIRS], 1);
}

static OddOdds duel(OddFightKit *kit, const OddLeaderOutlook *outlook, const OddStay *stay)
{
    return odd_odds_against_leader(&outlook->prowess[ODD_OURS], kit, &outlook->prowess[ODD_THEIRS],
                                   &stay->kit);
}

static void kill_at(OddPlanState *state, const OddPlannerForecast *forecast, const OddStay *stay)
{
    const OddLeaderOutlook *outlook = forecast->outlook;
    double wait = fmax(stay->from - state->seconds, 0);
    OddOdds odds = duel(&state->kit, outlook, stay);
    run_risk(state, outlook, odds.risk);
    revalue_kit(state, outlook);
    gain(state, outlook, stay->chance * worth_of_kill(state, outlook));
    dispossess_rival(state, outlook);
    state->met = true;
    state->next_stay = forecast->n_stays;
    state->rival_loose = state->seconds + wait + odds.seconds + outlook->absence[ODD_THEIRS];
    pass_time(state, forecast, wait + odds.seconds);
}

/* Two leaders in one quarter fight, whatever their plans. Returns the stay on which they meet
 * within the next `seconds`, or NULL. */
static const OddStay *find_meeting(const OddPlanState *state, const OddPlannerForecast *forecast,
                                   int district, double seconds)
{
    for (guint i = state->next_stay; i < forecast->n_stays && !state->met; i++)
        if (forecast->stays[i].district == district &&
            forecast->stays[i].from <= state->seconds + seconds)
            return &forecast->stays[i];
    return NULL;
}

/* An unlikely meeting is only priced. Returns the seconds that were spent waiting for it. */
static double meet(OddPlanState *state, const OddPlannerForecast *forecast, const OddStay *stay)
{
    const OddLeaderOutlook *outlook = forecast->outlook;
    if (stay->chance >= LIKELY) {
        double wait = fmax(stay->from - state->seconds, 0);
        kill_at(state, forecast, stay);
        return wait;
    }
    OddFightKit spare = state->kit;
    double risk = duel(&spare, outlook, stay).risk;
    gain(state, outlook, stay->chance * (1 - risk) * worth_of_kill(state, outlook));
    run_risk(state, outlook, stay->chance * risk);
    state->met = true;
    return 0;
}

/* The chance that a leader who is on the loose has done nothing to upset the plan so far. */
static double chance_unopposed(const OddPlanState *state, const OddLeaderOutlook *outlook,
                               double seconds)
{
    double comeback = outlook->rules->planner.comeback;
    return comeback / (comeback + fmax(seconds - state->rival_loose, 0));
}

/* Spends `seconds` in a district, and as long again as its guards take to hunt down. */
static void visit(OddPlanState *state, const OddPlannerForecast *forecast, int district,
                  double seconds, bool meets)
{
    const OddLeaderOutlook *outlook = forecast->outlook;
    if (district == ODD_FAR) {
        pass_time(state, forecast, seconds);
        return;
    }
    OddTenure *tenure = &state->tenures[district];
    odd_tenure_advance(tenure, outlook->rules, state->seconds + seconds);
    int guards = tenure->guards[ODD_THEIRS];
    if (guards > 0) {
        OddOdds odds = odd_odds_against_guards(&outlook->prowess[ODD_OURS], &state->kit, guards);
        run_risk(state, outlook, odds.risk);
        revalue_kit(state, outlook);
        gain(state, outlook, guards * outlook->weights->guard);
        tenure->guards[ODD_THEIRS] = 0;
        seconds += odds.seconds;
    }
    const OddStay *stay = meets ? find_meeting(state, forecast, district, seconds) : NULL;
    if (stay)
        seconds -= meet(state, forecast, stay);
    double upset = chance_unopposed(state, outlook, state->seconds) -
                   chance_unopposed(state, outlook, state->seconds + seconds);
    run_risk(state, outlook, upset * state->frailty);
    pass_time(state, forecast, seconds);
}

static bool is_open(const OddPlanState *state, const OddLeaderOutlook *outlook, const OddTrip *trip)
{
    int goal = trip->parts[trip->n_parts - 1].district;
    for (guint i = 0; i + 1 < trip->n_parts; i++) {
        int district = trip->parts[i].district;
        if (district != goal && district != ODD_FAR && state->tenures[district].owner != ODD_OURS)
            return false;
    }
    return isfinite(trip->seconds);
}

/* Goes to a site and stays there for `wait` seconds, if the way is open. */
static bool travel(const OddPlanState *state, OddPlannerForecast *forecast, guint site, double wait,
                   bool meets, OddPlanState *next)
{
    const OddTrip *trip = odd_planner_forecast_trip(forecast, state->site, site);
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

static bool capture(const OddPlanState *state, OddPlannerForecast *forecast, guint district,
                    OddPlanState *next)
{
    const OddLeaderOutlook *outlook = forecast->outlook;
    const OddTownRules *rules = outlook->rules;
    bool resumes = state->site == ODD_SITE_LEADER && district == 0;
    double wait = rules->capture_time - (resumes ? outlook->captured : 0);
    if (state->tenures[district].owner == ODD_OURS ||
        !travel(state, forecast, ODD_SITE_FLAGS + district, wait, true, next))
        return false;

    /* The other leader's foreseen captures cost nothing, so undoing them must gain nothing. */
    gint8 first_owner = outlook->tenures[district].owner;
    bool from_rival = first_owner == next->tenures[district].owner && first_owner != ODD_NOBODYS;
    if (first_owner != ODD_OURS && !(next->captured & (1U << district)))
        gain(next, outlook, 1 + (from_rival ? outlook->weights->rival_quarter : 0));
    next->captured |= 1U << district;
    hand_over(next, rules, (int)district, ODD_OURS, next->seconds);
    if (odd_plan_state_is_victory(next, outlook))
        gain(next, outlook,
             outlook->weights->victory * chance_unopposed(next, outlook, next->seconds));
    return true;
}

/* Returns false if the kit has no room. */
static bool unpack(OddFightKit *kit, const OddTownRules *rules, const OddNearBox *box)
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

static bool take(const OddPlanState *state, OddPlannerForecast *forecast, guint index,
                 OddPlanState *next)
{
    const OddLeaderOutlook *outlook = forecast->outlook;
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
static const OddStay *intercept(const OddPlanState *state, OddPlannerForecast *forecast)
{
    for (guint i = state->next_stay; i < forecast->n_stays; i++) {
        const OddStay *stay = &forecast->stays[i];
        const OddTrip *trip = odd_planner_forecast_trip(forecast, state->site, stay->site);
        double enters = state->seconds + trip->seconds - trip->parts[trip->n_parts - 1].seconds;
        if (enters < stay->until)
            return stay;
    }
    return NULL;
}

static bool kill_rival(const OddPlanState *state, OddPlannerForecast *forecast,
                       guint index G_GNUC_UNUSED, OddPlanState *next)
{
    const OddLeaderOutlook *outlook = forecast->outlook;
    const OddStay *stay =
        state->met || outlook->rival_appears > state->seconds ? NULL : intercept(state, forecast);
    if (!stay || !travel(state, forecast, stay->site, 0, false, next))
        return false;
    kill_at(next, forecast, stay);
    return true;
}

bool odd_plan_state_apply(const OddPlanState *state, OddPlannerForecast *forecast,
                          OddPlannerChoice choice, OddPlanState *next)
{
    static bool (*const operations[])(const OddPlanState *, OddPlannerForecast *, guint,
                                      OddPlanState *) = {
        [ODD_ORDER_CAPTURE] = capture,
        [ODD_ORDER_TAKE] = take,
        [ODD_ORDER_KILL] = kill_rival,
    };
    return operations[choice.kind](state, forecast, choice.index, next);
}
