#include "runtime/ai/town/strategist.h"

#include "shared/base/json-writer.h"

G_STATIC_ASSERT((int)ODD_MAX_PLAN_DEPTH <= (int)ODD_MAX_ORDERS);

static bool operation_is_sound(const void *record, const void *context)
{
    const OddOperation *operation = record;
    const OddTownMatch *match = context;
    const guint counts[] = {match->n_quarters, match->n_boxes, match->n_seats};
    return operation->index < counts[operation->kind];
}

static const OddMember operation_members[] = {
    ODD_ONE(OddOperation, kind, .max = ODD_ORDER_KILL),
    ODD_ONE(OddOperation, index),
    ODD_ONE(OddOperation, seconds, .max = INFINITY),
    {0},
};
const OddStateType odd_operation_state = {operation_members, .is_flat = true,
                                          .is_sound = operation_is_sound};

static const OddMember plan_members[] = {
    ODD_ONE(OddPlan, made),
    ODD_FILLED(OddPlan, operations, n_operations, .record = &odd_operation_state),
    ODD_ONE(OddPlan, score, .max = INFINITY),
    ODD_ONE(OddPlan, states),
    {0},
};
const OddStateType odd_plan_state = {plan_members, .is_flat = true};

const OddStateType odd_strategist_state = {
    ODD_MEMBERS(ODD_OUTSIDE(OddStrategist, controller),
                ODD_ONE(OddStrategist, plan, .record = &odd_plan_state))};

void odd_plan_order(const OddPlan *plan, OddIntent *intent)
{
    intent->n_orders = MAX(plan->n_operations, 1);
    intent->orders[0] = (OddOrder){ODD_ORDER_STOP};
    for (guint i = 0; i < plan->n_operations; i++)
        intent->orders[i] = (OddOrder){plan->operations[i].kind, plan->operations[i].index};
}

static void write_operation(GString *out, const OddTownMatch *match, const OddOperation *operation)
{
    odd_json_open(out, '{');
    odd_json_string_member(out, "operation", ODD_ORDER_NAMES[operation->kind]);
    guint quarter = operation->index;
    if (operation->kind == ODD_ORDER_TAKE) {
        const OddSupply *box = &match->boxes[operation->index];
        quarter = box->place.quarter;
        odd_json_string_member(out, "box",
                               box->kind == ODD_ITEM_HEAL_BOX ? "heal"
                                                              : match->rules->guns[box->gun].name);
    }
    if (operation->kind != ODD_ORDER_KILL) {
        odd_json_int_member(out, "quarter", odd_town_quarter(match->world->town, quarter)->id);
    }
    odd_json_number_member(out, "seconds", operation->seconds, 1);
    odd_json_close(out, '}');
}

static void write_plan(GString *out, const OddTownMatch *match, const OddPlan *plan)
{
    odd_json_open(out, '{');
    odd_json_number_member(out, "score", plan->score, 3);
    odd_json_open_member(out, "operations", '[');
    for (guint i = 0; i < plan->n_operations; i++)
        write_operation(out, match, &plan->operations[i]);
    odd_json_close(out, ']');
    odd_json_close(out, '}');
}

void odd_plan_trace(const OddController *controller, const OddTownMatch *match, const char *reason,
                    const OddPlan *chosen, const OddPlan *candidates, guint n_candidates)
{
    GString *out = odd_trace_open(controller, match->tick);
    if (!out)
        return;
    odd_json_string_member(out, "reason", reason);
    odd_json_int_member(out, "states", chosen->states);
    odd_json_key(out, "chosen");
    write_plan(out, match, chosen);
    odd_json_open_member(out, "candidates", '[');
    for (guint i = 0; i < n_candidates; i++)
        write_plan(out, match, &candidates[i]);
    odd_json_close(out, ']');
    odd_trace_close(out);
}
