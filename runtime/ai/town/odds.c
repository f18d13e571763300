#include "runtime/ai/town/odds.h"

#include "runtime/town/guns.h"

#define DEGREES_PER_RADIAN (180 / G_PI)

OddFightKit odd_fight_kit_of(const OddTownRules *rules, const OddPerson *person)
{
    OddFightKit kit = {.health = person->health};
    for (guint gun = 0; gun < rules->n_guns; gun++) {
        int bullets = person->bullets[gun];
        kit.bullets[gun] = bullets == ODD_UNLIMITED ? INFINITY : (float)MAX(bullets, 0);
    }
    return kit;
}

OddFightKit odd_fight_kit_new(const OddTownRules *rules)
{
    OddPerson leader = {.role = ODD_LEADER, .health = rules->health};
    odd_guns_issue(rules, &leader);
    return odd_fight_kit_of(rules, &leader);
}

/* A gun's pellets fan out evenly, and small errors of aim are likelier than large ones. */
static double shot_damage(const OddTownRules *rules, const OddGunType *gun, const OddSkill *skill)
{
    double distance = fmin(rules->planner.fight_distance, gun->range);
    double half_width = ODD_WALKER_RADIUS / distance * DEGREES_PER_RADIAN;
    double pellets = fmax(gun->pellets * half_width / fmax(gun->spread, half_width), 1);
    double reach = half_width + gun->spread;
    double wide = 1 - reach / fmax(skill->aim, reach);
    return gun->damage * pellets * (1 - wide * wide);
}

/* What is left of a shot's damage when the target has less health than it would take. */
static double useful_damage(const OddProwess *prowess, guint gun, double health)
{
    int damage = prowess->rules->guns[gun].damage;
    return prowess->damage[gun] * health / (ceil(health / damage) * damage);
}

static double shots_to_kill(const OddProwess *prowess, guint gun, double health)
{
    double shots = health / useful_damage(prowess, gun, health);
    return shots > 1 ? shots : 1;
}

OddProwess odd_prowess(const OddTownRules *rules, const OddSkill *skill)
{
    OddProwess prowess = {.rules = rules, .reaction = skill->reaction};
    for (guint i = 0; i < rules->n_guns; i++) {
        const OddGunType *gun = &rules->guns[i];
        prowess.damage[i] = shot_damage(rules, gun, skill);
        prowess.approach[i] =
            fmax(rules->planner.fight_distance - gun->range, 0) / rules->run_speed;
        prowess.guard_shots[i] = shots_to_kill(&prowess, i, rules->guard_health);
        prowess.leader_shots[i] = shots_to_kill(&prowess, i, rules->health);
        prowess.guard_share[i] =
            fmin(useful_damage(&prowess, i, rules->guard_health) / rules->guard_health, 1);
        if (gun->availability <= ODD_FOR_GUARDS)
            prowess.guard_harm =
                fmax(prowess.guard_harm, shot_damage(rules, gun, &rules->guard_skill) /
                                             (gun->interval + prowess.approach[i]));
    }
    return prowess;
}

/* Spends the bullets of the quickest gun that has enough, and returns the seconds from first sight
 * to the kill. The rules give everybody one gun that never runs out. */
static double shoot_down(const OddProwess *prowess, OddFightKit *kit, double health)
{
    const double *known = health == prowess->rules->guard_health ? prowess->guard_shots
                          : health == prowess->rules->health     ? prowess->leader_shots
                                                                 : NULL;
    double quickest = INFINITY;
    double spent = 0;
    guint chosen = 0;
    for (guint gun = 0; gun < prowess->rules->n_guns; gun++) {
        if (kit->bullets[gun] < 1)
            continue;
        double shots = known ? known[gun] : shots_to_kill(prowess, gun, health);
        double seconds = prowess->approach[gun] + (shots - 1) * prowess->rules->guns[gun].interval;
        if (shots <= kit->bullets[gun] && seconds < quickest) {
            quickest = seconds;
            spent = shots;
            chosen = gun;
        }
    }
    kit->bullets[chosen] -= (float)spent;
    return prowess->reaction + quickest;
}

/* The chance that a race expected to take `own` is lost to one expected to take `other`: even when
 * they are equal, and one in five at half. */
static double chance_of_losing(double own, double other)
{
    return own > 0 ? own * own / (own * own + other * other) : 0;
}

/* Those who survive a fight that should have killed them were lucky, and keep some health. */
static double health_left(double health, double harm)
{
    double left = health * health / (health + harm);
    return left > 1 ? left : 1;
}

OddOdds odd_odds_against_guards(const OddProwess *prowess, OddFightKit *kit, int guards)
{
    const OddTownRules *rules = prowess->rules;
    double firepower = odd_firepower(prowess, kit);
    double exposed = 0;
    for (int i = 0; i < guards; i++)
        exposed += shoot_down(prowess, kit, rules->guard_health);
    double harm = exposed * rules->planner.exposure * prowess->guard_harm;

    double runs_dry = chance_of_losing(guards, firepower);
    double safe = (1 - chance_of_losing(harm, kit->health)) * (1 - runs_dry * runs_dry);
    OddOdds odds = {exposed + guards * rules->planner.hunt_time, 1 - safe};
    kit->health = health_left(kit->health, harm);
    return odds;
}

OddOdds odd_odds_against_leader(const OddProwess *prowess, OddFightKit *kit,
                                const OddProwess *rival, const OddFightKit *rival_kit)
{
    OddFightKit spare = *rival_kit;
    double to_kill = shoot_down(prowess, kit, rival_kit->health) + prowess->rules->planner.luck;
    double to_die = shoot_down(rival, &spare, kit->health) + prowess->rules->planner.luck;
    kit->health = health_left(kit->health, kit->health * to_kill / to_die);
    return (OddOdds){to_kill, chance_of_losing(to_kill, to_die)};
}

double odd_firepower(const OddProwess *prowess, const OddFightKit *kit)
{
    double guards = 0;
    for (guint gun = 0; gun < prowess->rules->n_guns; gun++)
        if (isfinite(kit->bullets[gun]))
            guards += kit->bullets[gun] * prowess->guard_share[gun];
    return guards;
}
