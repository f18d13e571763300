#include "runtime/town/plan.h"

#include "shared/base/json-writer.h"

OddTask odd_operation_task(const OddTownMatch *match, OddSide side, const OddOperation *operation)
{
    switch (operation->kind) {
    case ODD_OPERATION_CAPTURE:
        return (OddTask){ODD_TASK_USE,
                         .place = {operation->index, match->world->grounds[operation->index].flag}};
    case ODD_OPERATION_TAKE:
        return (OddTask){ODD_TASK_MOVE, ODD_WHILE_BOX_THERE, match->boxes[operation->index].place,
                         .box = operation->index};
    default:
        return (OddTask){ODD_TASK_KILL, .target = odd_side_other(side)};
    }
}

static void write_operation(GString *out, const OddTownMatch *match, const OddOperation *operation)
{
    static const char *const names[] = {"capture", "take", "kill"};
    odd_json_open(out, '{');
    odd_json_key(out, "operation");
    odd_json_string(out, names[operation->kind]);
    guint quarter = operation->index;
    if (operation->kind == ODD_OPERATION_TAKE) {
        const OddSupply *box = &match->boxes[operation->index];
        quarter = box->place.quarter;
        odd_json_key(out, "box");
        odd_json_string(out, box->kind == ODD_ITEM_HEAL_BOX ? "heal"
                                                            : match->rules->guns[box->gun].name);
    }
    if (operation->kind != ODD_OPERATION_KILL) {
        odd_json_int_member(out, "quarter", odd_town_quarter(match->world->town, quarter)->id);
    }
    odd_json_key(out, "seconds");
    odd_json_number(out, operation->seconds, 1);
    odd_json_close(out, '}');
}

static void write_plan(GString *out, const OddTownMatch *match, const OddPlan *plan)
{
    odd_json_open(out, '{');
    odd_json_key(out, "score");
    odd_json_number(out, plan->score, 3);
    odd_json_key(out, "operations");
    odd_json_open(out, '[');
    for (guint i = 0; i < plan->n_operations; i++)
        write_operation(out, match, &plan->operations[i]);
    odd_json_close(out, ']');
    odd_json_close(out, '}');
}

void odd_plan_trace(const OddTownMatch *match, OddSide side, const char *reason,
                    const OddPlan *chosen, const OddPlan *candidates, guint n_candidates)
{
    GString *out = match->setup.trace;
    if (!out)
        return;
    odd_json_open(out, '{');
    odd_json_key(out, "seed");
    odd_json_seed(out, match->setup.seed);
    odd_json_int_member(out, "tick", match->tick);
    odd_json_key(out, "side");
    odd_json_string(out, odd_side_names[side]);
    odd_json_key(out, "reason");
    odd_json_string(out, reason);
    odd_json_int_member(out, "states", chosen->states);
    odd_json_key(out, "chosen");
    write_plan(out, match, chosen);
    odd_json_key(out, "candidates");
    odd_json_open(out, '[');
    for (guint i = 0; i < n_candidates; i++)
        write_plan(out, match, &candidates[i]);
    g_string_append(out, "]}\n");
}
