#include "runtime/town/boxes.h"

#include "runtime/town/guns.h"

/* Between the centres of a person and a box. */
#define TOUCH 0.8

/* One of the guns that only boxes hold; where the rules have none, any gun. */
static int draw_gun(OddTownMatch *match)
{
    int boxed[ODD_MAX_GUNS];
    guint count = 0;
    for (guint i = 0; i < match->rules->n_guns; i++)
        if (match->rules->guns[i].availability == ODD_FOR_BOXES)
            boxed[count++] = (int)i;
    guint drawn = odd_random_below(&match->random, count ? count : match->rules->n_guns);
    return count ? boxed[drawn] : (int)drawn;
}

static void put_out(OddTownMatch *match, OddSupply *box)
{
    box->present = true;
    if (box->any_gun)
        box->gun = draw_gun(match);
}

void odd_boxes_lay_out(OddTownMatch *match)
{
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(OddSupply));
    for (guint quarter = 0; quarter < match->world->n_quarters; quarter++) {
        OddHolding *holding = &match->holdings[quarter];
        holding->first_box = boxes->len;
        ODD_EACH (const OddItem, item, odd_town_quarter(match->world->town, quarter)->items) {
            if (item->kind != ODD_ITEM_GUN_BOX && item->kind != ODD_ITEM_HEAL_BOX)
                continue;
            OddSupply box = {
                item->id, item->kind, {quarter, odd_point_metres(item->at)}, .gun = -1};
            if (item->gun)
                box.gun = odd_town_rules_find_gun(match->rules, item->gun);
            box.any_gun = item->kind == ODD_ITEM_GUN_BOX && box.gun < 0;
            g_array_append_val(boxes, box);
        }
        holding->n_boxes = boxes->len - holding->first_box;
    }
    match->n_boxes = boxes->len;
    match->boxes = (void *)g_array_free(boxes, FALSE);
}

static void take_away(OddTownMatch *match, OddSupply *box, OddTownEventKind how, OddPersonId who,
                      int amount)
{
    box->present = false;
    box->returns = match->tick + odd_ticks(match->rules->box_return_time);
    odd_events_add(match->events,
                   (OddTownEvent){how, box->place, who, ODD_NOBODY, box->gun, amount});
}

static void take(OddTownMatch *match, OddSupply *box, OddPerson *person, int missing_health)
{
    const OddTownRules *rules = match->rules;
    OddPersonId id = odd_town_match_id(match, person);
    if (box->kind == ODD_ITEM_GUN_BOX) {
        take_away(match, box, ODD_EVENT_GUN, id, odd_guns_load(rules, person, box->gun));
        return;
    }
    int dose = odd_random_int(&match->random, rules->least_heal, rules->most_heal);
    person->health += MIN(dose, missing_health);
    take_away(match, box, ODD_EVENT_HEAL, id, MIN(dose, missing_health));
}

void odd_boxes_pick_up(OddTownMatch *match, OddPerson *person)
{
    bool leads = person->role == ODD_LEADER;
    int full_health = odd_full_health(match->rules, person->role);
    const OddHolding *holding = &match->holdings[person->body.place.quarter];
    for (guint i = holding->first_box; i < holding->first_box + holding->n_boxes; i++) {
        OddSupply *box = &match->boxes[i];
        if (box->present && (leads || box->kind == ODD_ITEM_HEAL_BOX) &&
            odd_vec_distance(box->place.at, person->body.place.at) < TOUCH)
            take(match, box, person, full_health - person->health);
    }
}

void odd_boxes_destroy(OddTownMatch *match, guint box, OddPersonId shooter)
{
    take_away(match, &match->boxes[box], ODD_EVENT_BOX_SHOT, shooter, 0);
}

void odd_boxes_step(OddTownMatch *match)
{
    for (guint i = 0; i < match->n_boxes; i++)
        if (!match->boxes[i].present && match->tick >= match->boxes[i].returns)
            put_out(match, &match->boxes[i]);
}
