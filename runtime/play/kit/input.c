#include "runtime/play/kit/input.h"

#include "shared/base/i18n.h"

#define DEGREES_PER_PIXEL 0.12
#define KEY_DEGREES_PER_SECOND 120.0
#define STICK_DEGREES_PER_SECOND 200.0
#define DEAD_ZONE 0.2

struct OddInput {
    const OddSettings *settings;
    GPtrArray *pads;           /* SDL_GameController */
    guint held[ODD_N_ACTIONS]; /* a bit for each of its bindings, and one more for the gamepad */
    int presses[ODD_N_ACTIONS];
    OddVec mouse; /* pixels */
    double axes[SDL_CONTROLLER_AXIS_MAX];
    bool uses_pad;
    SDL_JoystickID pad; /* the one that was used last */
};

OddInput *odd_input_new(const OddSettings *settings)
{
    OddInput *input = g_new0(OddInput, 1);
    input->settings = settings;
    input->pads = g_ptr_array_new_with_free_func((GDestroyNotify)SDL_GameControllerClose);
    return input;
}

void odd_input_free(OddInput *input)
{
    g_ptr_array_unref(input->pads);
    g_free(input);
}

static void feed_binding(OddInput *input, OddBinding binding, bool down, bool repeated)
{
    for (OddPlayAction action = 0; action < ODD_N_ACTIONS; action++) {
        for (int slot = 0; slot <= ODD_BINDINGS_PER_ACTION; slot++) {
            bool pad = slot == ODD_BINDINGS_PER_ACTION;
            OddBinding own =
                pad ? odd_action_info(action)->pad : input->settings->bindings[action][slot];
            if (!odd_binding_equal(own, binding))
                continue;
            guint bit = 1U << slot;
            if (down && !repeated && !(input->held[action] & bit))
                input->presses[action]++;
            if (down && binding.kind != ODD_BINDING_WHEEL)
                input->held[action] |= bit;
            else
                input->held[action] &= ~bit;
        }
    }
}

static void unplug(OddInput *input, SDL_JoystickID id)
{
    g_ptr_array_remove(input->pads, SDL_GameControllerFromInstanceID(id));
    if (id != input->pad)
        return;
    memset(input->axes, 0, sizeof input->axes);
    for (OddPlayAction action = 0; action < ODD_N_ACTIONS; action++)
        input->held[action] &= ~(1U << ODD_BINDINGS_PER_ACTION);
    input->uses_pad = false;
}

void odd_input_feed(OddInput *input, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameController *pad = SDL_GameControllerOpen(event->cdevice.which);
        if (pad)
            g_ptr_array_add(input->pads, pad);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        unplug(input, event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        double push = (double)event->caxis.value / SDL_JOYSTICK_AXIS_MAX;
        if (fabs(push) > DEAD_ZONE) {
            input->uses_pad = true;
            input->pad = event->caxis.which;
        }
        if (event->caxis.which == input->pad)
            input->axes[event->caxis.axis] = push;
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        input->pad = event->cbutton.which;
    } else if (event->type == SDL_MOUSEMOTION && SDL_GetRelativeMouseMode()) {
        input->mouse = odd_vec_add(input->mouse, odd_vec(event->motion.xrel, -event->motion.yrel));
    }

    bool down;
    OddBinding binding = odd_binding_of_event(event, &down);
    if (down)
        input->uses_pad = binding.kind == ODD_BINDING_PAD || binding.kind == ODD_BINDING_TRIGGER;
    if (binding.kind != ODD_BINDING_NONE)
        feed_binding(input, binding, down, event->type == SDL_KEYDOWN && event->key.repeat);
}

void odd_input_reset(OddInput *input)
{
    memset(input->held, 0, sizeof input->held);
    memset(input->presses, 0, sizeof input->presses);
    input->mouse = odd_vec(0, 0);
}

void odd_input_press(OddInput *input, OddPlayAction action)
{
    input->presses[action]++;
}

bool odd_input_held(const OddInput *input, OddPlayAction action)
{
    return input->held[action] != 0;
}

int odd_input_take_presses(OddInput *input, OddPlayAction action)
{
    int presses = input->presses[action];
    input->presses[action] = 0;
    return presses;
}

bool odd_input_take_held(OddInput *input, OddPlayAction action)
{
    return odd_input_take_presses(input, action) > 0 || odd_input_held(input, action);
}

/* 1, -1, or 0 for both or neither. */
static double take_pair(OddInput *input, OddPlayAction more, OddPlayAction less)
{
    double value = odd_input_take_held(input, more);
    return value - odd_input_take_held(input, less);
}

/* With y up. Its length rises from 0 at the dead zone's edge to 1. */
static OddVec stick(const OddInput *input, SDL_GameControllerAxis x_axis)
{
    OddVec push = {input->axes[x_axis], -input->axes[x_axis + 1]};
    double share = (odd_vec_length(push) - DEAD_ZONE) / (1 - DEAD_ZONE);
    return odd_vec_scale(odd_vec_unit(push), CLAMP(share, 0, 1));
}

static OddVec with_left_stick(const OddInput *input, double right, double up)
{
    OddVec push = odd_vec_add(stick(input, SDL_CONTROLLER_AXIS_LEFTX), odd_vec(right, up));
    return odd_vec_length(push) > 1 ? odd_vec_unit(push) : push;
}

OddVec odd_input_take_move(OddInput *input)
{
    return with_left_stick(input, take_pair(input, ODD_ACTION_RIGHT, ODD_ACTION_LEFT),
                           take_pair(input, ODD_ACTION_FORWARD, ODD_ACTION_BACK));
}

OddVec odd_input_take_scroll(OddInput *input)
{
    OddVec push =
        with_left_stick(input, take_pair(input, ODD_ACTION_SCROLL_RIGHT, ODD_ACTION_SCROLL_LEFT),
                        take_pair(input, ODD_ACTION_SCROLL_UP, ODD_ACTION_SCROLL_DOWN));
    return odd_vec(push.x, -push.y);
}

OddVec odd_input_take_look(OddInput *input, double seconds)
{
    const OddSettings *settings = input->settings;
    OddVec push = stick(input, SDL_CONTROLLER_AXIS_RIGHTX);
    /* The speed goes with the square of the push, for fine aim near the middle. */
    OddVec look = odd_vec_step(odd_vec_scale(input->mouse, DEGREES_PER_PIXEL), push,
                               odd_vec_length(push) * STICK_DEGREES_PER_SECOND * seconds);
    input->mouse = odd_vec(0, 0);
    look.x *= (settings->invert_x ? -1 : 1) * settings->sensitivity / 100.0;
    look.y *= (settings->invert_y ? -1 : 1) * settings->sensitivity / 100.0;
    look.x += take_pair(input, ODD_ACTION_TURN_RIGHT, ODD_ACTION_TURN_LEFT) *
              KEY_DEGREES_PER_SECOND * seconds;
    return look;
}

bool odd_input_uses_pad(const OddInput *input)
{
    return input->uses_pad;
}

bool odd_input_loses_pad(const OddInput *input, const SDL_Event *event)
{
    return event->type == SDL_CONTROLLERDEVICEREMOVED && input->uses_pad &&
           event->cdevice.which == input->pad;
}

char *odd_input_label(const OddInput *input, OddPlayAction action)
{
    const OddActionInfo *info = odd_action_info(action);
    if (input->uses_pad && info->stick)
        return g_strdup(_(info->stick));
    if (input->uses_pad && info->pad.kind != ODD_BINDING_NONE)
        return odd_binding_label(info->pad);
    for (int slot = 0; slot < ODD_BINDINGS_PER_ACTION; slot++)
        if (input->settings->bindings[action][slot].kind != ODD_BINDING_NONE)
            return odd_binding_label(input->settings->bindings[action][slot]);
    return g_strdup(_("No key"));
}
