#include "runtime/play/kit/action.h"

#include "shared/base/i18n.h"

#define TRIGGER_PULLED (SDL_JOYSTICK_AXIS_MAX / 3)

/* clang-format off */
#define KEY(name) {ODD_BINDING_KEY, SDL_SCANCODE_##name}
#define MOUSE(name) {ODD_BINDING_MOUSE, SDL_BUTTON_##name}
#define WHEEL(way) {ODD_BINDING_WHEEL, (way)}
#define PAD(name) {ODD_BINDING_PAD, SDL_CONTROLLER_BUTTON_##name}
#define TRIGGER(name) {ODD_BINDING_TRIGGER, SDL_CONTROLLER_AXIS_TRIGGER##name}
#define LEFT_STICK .stick = N_("Left stick")
#define RIGHT_STICK .stick = N_("Right stick")
/* clang-format on */

static const OddActionInfo actions[ODD_N_ACTIONS] = {
    [ODD_ACTION_FORWARD] = {"forward", N_("Forward"), {KEY(W), KEY(UP)}, LEFT_STICK},
    [ODD_ACTION_BACK] = {"back", N_("Backward"), {KEY(S), KEY(DOWN)}, LEFT_STICK},
    [ODD_ACTION_LEFT] = {"left", N_("Step left"), {KEY(A)}, LEFT_STICK},
    [ODD_ACTION_RIGHT] = {"right", N_("Step right"), {KEY(D)}, LEFT_STICK},
    [ODD_ACTION_TURN_LEFT] = {"turn-left", N_("Turn left"), {KEY(LEFT)}, RIGHT_STICK},
    [ODD_ACTION_TURN_RIGHT] = {"turn-right", N_("Turn right"), {KEY(RIGHT)}, RIGHT_STICK},
    [ODD_ACTION_WALK] = {"walk", N_("Walk, not run"), {KEY(LSHIFT)}, PAD(LEFTSTICK)},
    [ODD_ACTION_FIRE] = {"fire", N_("Shoot"), {MOUSE(LEFT), KEY(RCTRL)}, TRIGGER(RIGHT)},
    [ODD_ACTION_ACT] = {"act", N_("Capture a flag"), {MOUSE(RIGHT), KEY(E)}, PAD(A)},
    [ODD_ACTION_NEXT_GUN] = {"next-gun", N_("Next gun"), {WHEEL(-1), KEY(Q)}, PAD(RIGHTSHOULDER)},
    [ODD_ACTION_PREVIOUS_GUN] = {"previous-gun", N_("Previous gun"), {WHEEL(1)}, PAD(LEFTSHOULDER)},
    [ODD_ACTION_TOWN_MAP] = {"town-map", N_("Town map"), {KEY(N)}, PAD(Y)},
    [ODD_ACTION_QUARTER_MAP] = {"quarter-map", N_("Quarter map"), {KEY(M)}, PAD(X)},
    [ODD_ACTION_VIEW] = {"view", N_("First or third person"), {KEY(V)}, PAD(RIGHTSTICK)},
    [ODD_ACTION_GOD_MODE] = {"god-mode", N_("God mode"), {KEY(G)}},
    [ODD_ACTION_WATCH_NEXT] = {"watch-next", N_("Watch the other side"), {KEY(TAB)}, PAD(A)},
    [ODD_ACTION_FREE_CAMERA] = {"free-camera", N_("Free camera"), {KEY(F)}, PAD(B)},
    [ODD_ACTION_UP] = {"up", N_("Camera up"), {KEY(SPACE)}, TRIGGER(RIGHT)},
    [ODD_ACTION_DOWN] = {"down", N_("Camera down"), {KEY(C)}, TRIGGER(LEFT)},
    [ODD_ACTION_SCROLL_UP] = {"scroll-up", N_("Scroll up"), {KEY(W), KEY(UP)}, LEFT_STICK},
    [ODD_ACTION_SCROLL_DOWN] = {"scroll-down", N_("Scroll down"), {KEY(S), KEY(DOWN)}, LEFT_STICK},
    [ODD_ACTION_SCROLL_LEFT] = {"scroll-left", N_("Scroll left"), {KEY(A), KEY(LEFT)}, LEFT_STICK},
    [ODD_ACTION_SCROLL_RIGHT] = {"scroll-right",
                                 N_("Scroll right"),
                                 {KEY(D), KEY(RIGHT)},
                                 LEFT_STICK},
    [ODD_ACTION_ZOOM_IN] = {"zoom-in", N_("Zoom in"), {WHEEL(1), KEY(X)}, TRIGGER(RIGHT)},
    [ODD_ACTION_ZOOM_OUT] = {"zoom-out", N_("Zoom out"), {WHEEL(-1), KEY(Z)}, TRIGGER(LEFT)},
    [ODD_ACTION_SHOP] = {"shop", N_("Open or close the shop"), {KEY(B)}, PAD(B)},
    [ODD_ACTION_PREVIOUS_LANE] = {"previous-lane",
                                  N_("Previous lane"),
                                  {KEY(Q)},
                                  PAD(LEFTSHOULDER)},
    [ODD_ACTION_NEXT_LANE] = {"next-lane", N_("Next lane"), {KEY(E)}, PAD(RIGHTSHOULDER)},
    [ODD_ACTION_NEXT_TAB] = {"next-tab", N_("Next tab"), {KEY(TAB)}, PAD(X)},
    [ODD_ACTION_BUY_INCOME] = {"buy-income", N_("Buy income"), {KEY(I), KEY(KP_0)}, PAD(Y)},
    [ODD_ACTION_BUY_1] = {"buy-1", N_("Buy offer 1"), {KEY(1), KEY(KP_1)}},
    [ODD_ACTION_BUY_2] = {"buy-2", N_("Buy offer 2"), {KEY(2), KEY(KP_2)}},
    [ODD_ACTION_BUY_3] = {"buy-3", N_("Buy offer 3"), {KEY(3), KEY(KP_3)}},
    [ODD_ACTION_BUY_4] = {"buy-4", N_("Buy offer 4"), {KEY(4), KEY(KP_4)}},
    [ODD_ACTION_BUY_5] = {"buy-5", N_("Buy offer 5"), {KEY(5), KEY(KP_5)}},
    [ODD_ACTION_BUY_6] = {"buy-6", N_("Buy offer 6"), {KEY(6), KEY(KP_6)}},
    [ODD_ACTION_PREVIOUS_OFFER] = {"previous-offer", N_("Previous offer"), {KEY(K)}, PAD(DPAD_UP)},
    [ODD_ACTION_NEXT_OFFER] = {"next-offer", N_("Next offer"), {KEY(J)}, PAD(DPAD_DOWN)},
    [ODD_ACTION_BUY] = {"buy", N_("Buy the marked offer"), {KEY(RETURN)}, PAD(A)},
    [ODD_ACTION_HALT] = {"halt", N_("Stop the clock"), {KEY(SPACE)}, PAD(DPAD_LEFT)},
    [ODD_ACTION_FAST_FORWARD] = {"fast-forward", N_("Fast-forward"), {KEY(F)}, PAD(DPAD_RIGHT)},
    [ODD_ACTION_AI_OVERLAY] = {"ai-overlay", N_("What the AI thinks"), {KEY(O)}, PAD(BACK)},
    [ODD_ACTION_MENU] = {"menu", N_("Menu"), {KEY(ESCAPE)}, PAD(START)},
    [ODD_ACTION_PAUSE] = {"pause", N_("Pause"), {KEY(P), KEY(PAUSE)}, PAD(DPAD_UP)},
    [ODD_ACTION_STEP] = {"step", N_("Step one tick"), {KEY(PERIOD)}, PAD(DPAD_DOWN)},
    [ODD_ACTION_SLOWER] = {"slower", N_("Slower"), {KEY(MINUS), KEY(KP_MINUS)}, PAD(LEFTSHOULDER)},
    [ODD_ACTION_FASTER] = {"faster", N_("Faster"), {KEY(EQUALS), KEY(KP_PLUS)}, PAD(RIGHTSHOULDER)},
    [ODD_ACTION_SEEK_BACK] = {"seek-back", N_("Skip back"), {KEY(PAGEUP)}, PAD(DPAD_LEFT)},
    [ODD_ACTION_SEEK_FORWARD] = {"seek-forward",
                                 N_("Skip ahead"),
                                 {KEY(PAGEDOWN)},
                                 PAD(DPAD_RIGHT)},
};

/* SDL names the keys. */
static const struct {
    OddBinding binding;
    const char *name;
} names[] = {
    {MOUSE(LEFT), N_("Left Mouse")},
    {MOUSE(MIDDLE), N_("Middle Mouse")},
    {MOUSE(RIGHT), N_("Right Mouse")},
    {MOUSE(X1), N_("Mouse 4")},
    {MOUSE(X2), N_("Mouse 5")},
    {WHEEL(1), N_("Wheel Up")},
    {WHEEL(-1), N_("Wheel Down")},
    {PAD(A), "A"},
    {PAD(B), "B"},
    {PAD(X), "X"},
    {PAD(Y), "Y"},
    {PAD(BACK), N_("Select")},
    {PAD(START), N_("Start")},
    {PAD(LEFTSTICK), "LS"},
    {PAD(RIGHTSTICK), "RS"},
    {PAD(LEFTSHOULDER), "LB"},
    {PAD(RIGHTSHOULDER), "RB"},
    {PAD(DPAD_UP), N_("Pad Up")},
    {PAD(DPAD_DOWN), N_("Pad Down")},
    {PAD(DPAD_LEFT), N_("Pad Left")},
    {PAD(DPAD_RIGHT), N_("Pad Right")},
    {TRIGGER(LEFT), "LT"},
    {TRIGGER(RIGHT), "RT"},
};

const OddActionInfo *odd_action_info(OddPlayAction action)
{
    g_assert(action < ODD_N_ACTIONS);
    return &actions[action];
}

OddActionGames odd_action_games(OddPlayAction action)
{
    if (action < ODD_ACTION_SCROLL_UP)
        return ODD_IN_TOWNS;
    return action < ODD_ACTION_AI_OVERLAY ? ODD_ON_LANES : ODD_IN_TOWNS | ODD_ON_LANES;
}

OddBinding odd_binding_of_event(const SDL_Event *event, bool *down)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *down = event->type == SDL_KEYDOWN;
        return (OddBinding){ODD_BINDING_KEY, event->key.keysym.scancode};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *down = event->type == SDL_MOUSEBUTTONDOWN;
        return (OddBinding){ODD_BINDING_MOUSE, event->button.button};
    case SDL_MOUSEWHEEL:
        *down = event->wheel.y != 0;
        return (OddBinding){ODD_BINDING_WHEEL, event->wheel.y > 0 ? 1 : -1};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        *down = event->type == SDL_CONTROLLERBUTTONDOWN;
        return (OddBinding){ODD_BINDING_PAD, event->cbutton.button};
    case SDL_CONTROLLERAXISMOTION:
        if (event->caxis.axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT)
            break;
        *down = event->caxis.value > TRIGGER_PULLED;
        return (OddBinding){ODD_BINDING_TRIGGER, event->caxis.axis};
    default:
        break;
    }
    *down = false;
    return (OddBinding){ODD_BINDING_NONE};
}

const char *odd_binding_name(OddBinding binding)
{
    if (binding.kind == ODD_BINDING_KEY)
        return SDL_GetScancodeName(binding.code);
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        if (odd_binding_equal(names[i].binding, binding))
            return names[i].name;
    return "";
}

char *odd_binding_label(OddBinding binding)
{
    const char *name = odd_binding_name(binding);
    if (binding.kind != ODD_BINDING_KEY)
        return g_strdup(*name ? _(name) : "");
    /* A scancode is a place on the keyboard; the user's layout says what is printed there. */
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode(binding.code));
    return g_strdup(*printed ? printed : name);
}

bool odd_binding_parse(const char *name, OddBinding *binding)
{
    for (guint i = 0; i < G_N_ELEMENTS(names) && names[i].binding.kind != ODD_BINDING_PAD; i++) {
        if (g_ascii_strcasecmp(names[i].name, name) == 0) {
            *binding = names[i].binding;
            return true;
        }
    }
    SDL_Scancode key = SDL_GetScancodeFromName(name);
    *binding = (OddBinding){key ? ODD_BINDING_KEY : ODD_BINDING_NONE, key};
    return key || !*name;
}
