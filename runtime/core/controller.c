#include "runtime/core/controller.h"

#include "shared/base/json-writer.h"

void *odd_controller_new(size_t size, const OddControllerType *type, const OddSetup *setup,
                         OddSide side)
{
    OddController *controller = g_malloc0(size);
    *controller = (OddController){type, setup, side, size};
    return controller;
}

void odd_controller_free(OddController *controller)
{
    if (!controller)
        return;
    if (controller->type->clear)
        controller->type->clear(controller);
    if (controller->type->memory)
        odd_state_clear(controller->type->memory, controller);
    odd_notes_unref(controller->notes);
    odd_forfeit_clear(&controller->forfeit);
    g_free(controller);
}

static void relay(OddController *controller, const OddObservation *observation, OddIntent *intent)
{
    const OddIntent *given = observation->given;
    if (given) {
        intent->command = given->command;
        for (intent->n_orders = 0; intent->n_orders < given->n_orders; intent->n_orders++)
            intent->orders[intent->n_orders] = given->orders[intent->n_orders];
    }
    /* A person who lets go of the keys still holds the leader. */
    intent->command.steers |=
        controller->setup->seats[controller->side].player.kind == ODD_PLAYER_HUMAN;
}

OddController *odd_relay_new(const OddSetup *setup, OddSide side)
{
    static const OddControllerType type = {relay};
    return odd_controller_new(sizeof(OddController), &type, setup, side);
}

static void idle(OddController *controller, const OddObservation *observation, OddIntent *intent)
{
}

OddController *odd_idler_new(const OddSetup *setup, OddSide side)
{
    static const OddControllerType type = {idle};
    return odd_controller_new(sizeof(OddController), &type, setup, side);
}

GString *odd_trace_open(const OddController *controller, OddTick tick)
{
    GString *out = controller->setup->trace;
    if (!out)
        return NULL;
    odd_json_open(out, '{');
    odd_json_key(out, "seed");
    odd_json_seed(out, controller->setup->seed);
    odd_json_int_member(out, "tick", tick);
    odd_json_string_member(out, "side", odd_seat_names[controller->side]);
    return out;
}

void odd_trace_close(GString *trace)
{
    g_string_append(trace, "}\n");
}
