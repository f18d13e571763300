/* How events move a menu's focus and become deeds. A gamepad's buttons stand in for keys. */
#include "runtime/play/menu/menu-parts.h"
#include "shared/draw/shapes.h"

#define FIRST_REPEAT 0.4 /* seconds */
#define NEXT_REPEAT 0.08
#define STICK_PUSHED (SDL_JOYSTICK_AXIS_MAX * 2 / 3)
#define STICK_LET_GO (SDL_JOYSTICK_AXIS_MAX / 3)
#define ROWS_PER_NOTCH 2
#define ARROW_REACH 40.0

static OddMenuRowKind focused_kind(const OddMenu *menu)
{
    return g_array_index(menu->rows, OddMenuRow, menu->focus).kind;
}

static void move_focus(OddMenu *menu, int row)
{
    int count = (int)menu->rows->len;
    menu->focus = (row + count) % count;
    menu->dragging = false;
    odd_menu_show_focus(menu);
}

static void step(OddMenu *menu, int way)
{
    if (focused_kind(menu) == ODD_ROW_KEYS)
        menu->cell = CLAMP(menu->cell + way, 0, ODD_BINDINGS_PER_ACTION - 1);
    else
        menu->deed = (OddDeed){ODD_DEED_STEP, .step = way};
}

static void press_key(OddMenu *menu, SDL_Keycode key, bool repeated)
{
    bool presses = key == SDLK_RETURN || key == SDLK_KP_ENTER ||
                   (key == SDLK_SPACE && focused_kind(menu) != ODD_ROW_SEED);
    if (key == SDLK_UP || key == SDLK_DOWN || key == SDLK_TAB)
        move_focus(menu, menu->focus + (key == SDLK_UP ? -1 : 1));
    else if (key == SDLK_HOME || key == SDLK_END)
        move_focus(menu, key == SDLK_HOME ? 0 : -1);
    else if (key == SDLK_LEFT || key == SDLK_RIGHT)
        step(menu, key == SDLK_LEFT ? -1 : 1);
    else if (key == SDLK_BACKSPACE || key == SDLK_DELETE)
        menu->deed = (OddDeed){ODD_DEED_ERASE};
    else if (!repeated && (presses || key == SDLK_ESCAPE))
        menu->deed = (OddDeed){presses ? ODD_DEED_PRESS : ODD_DEED_BACK};
}

/* With a key that is not down, lets go of it. */
static void hold(OddMenu *menu, SDL_Keycode key, bool down)
{
    if (!down && menu->held == key)
        menu->held = 0;
    if (!down || menu->held == key)
        return;
    menu->held = key;
    menu->until_repeat = FIRST_REPEAT;
    press_key(menu, key, false);
}

static void feed_pad_button(OddMenu *menu, const SDL_ControllerButtonEvent *event)
{
    static const SDL_Keycode keys[SDL_CONTROLLER_BUTTON_MAX] = {
        [SDL_CONTROLLER_BUTTON_A] = SDLK_RETURN,
        [SDL_CONTROLLER_BUTTON_B] = SDLK_ESCAPE,
        [SDL_CONTROLLER_BUTTON_START] = SDLK_ESCAPE,
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = SDLK_UP,
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = SDLK_DOWN,
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = SDLK_LEFT,
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = SDLK_RIGHT,
    };
    if (event->button < G_N_ELEMENTS(keys) && keys[event->button])
        hold(menu, keys[event->button], event->state == SDL_PRESSED);
}

static void feed_stick(OddMenu *menu, const SDL_ControllerAxisEvent *event)
{
    static const SDL_Keycode keys[][2] = {
        [SDL_CONTROLLER_AXIS_LEFTX] = {SDLK_LEFT, SDLK_RIGHT},
        [SDL_CONTROLLER_AXIS_LEFTY] = {SDLK_UP, SDLK_DOWN},
    };
    if (event->axis >= G_N_ELEMENTS(keys))
        return;
    for (int way = 0; way < 2; way++) {
        int push = way ? event->value : -event->value;
        if (push < STICK_LET_GO || (push > STICK_PUSHED && !menu->held))
            hold(menu, keys[event->axis][way], push > STICK_PUSHED);
    }
}

/* Gives the focus to the row under the pointer, if there is one. */
static bool hover(OddMenu *menu, OddVec pointer)
{
    int end = MIN((int)menu->rows->len, menu->first + odd_menu_rows_on_show(menu));
    for (int row = menu->first; row < end; row++) {
        OddBounds bounds = odd_menu_row_bounds(menu, row);
        if (!odd_bounds_meet(bounds, (OddBounds){pointer, pointer}))
            continue;
        menu->focus = row;
        menu->cell =
            pointer.x - bounds.min.x >= odd_menu_row_cell_bounds(odd_bounds_size(bounds), 1).min.x;
        return true;
    }
    return false;
}

static void slide(OddMenu *menu, OddVec pointer)
{
    OddBounds row = odd_menu_row_bounds(menu, menu->focus);
    OddBounds bar = odd_menu_row_bar_bounds(odd_bounds_size(row));
    double share = (pointer.x - row.min.x - bar.min.x) / odd_bounds_size(bar).x;
    menu->deed = (OddDeed){ODD_DEED_SLIDE, .share = CLAMP(share, 0, 1)};
}

static void click(OddMenu *menu, OddVec pointer)
{
    OddBounds row = odd_menu_row_bounds(menu, menu->focus);
    OddBounds value = odd_menu_row_value_bounds(odd_bounds_size(row));
    double x = pointer.x - row.min.x;
    OddMenuRowKind kind = focused_kind(menu);
    bool has_arrows = kind == ODD_ROW_CHOICE || kind == ODD_ROW_SEED;
    menu->dragging = kind == ODD_ROW_SLIDER && x >= value.min.x;
    if (menu->dragging)
        slide(menu, pointer);
    else if (has_arrows && fabs(x - value.min.x) < ARROW_REACH)
        step(menu, -1);
    else if (has_arrows && x > value.max.x - ARROW_REACH)
        step(menu, 1);
    else
        menu->deed = (OddDeed){ODD_DEED_PRESS};
}

static void scroll(OddMenu *menu, int notches, OddVec pointer)
{
    int last = MAX(0, (int)menu->rows->len - odd_menu_rows_on_show(menu));
    menu->first = CLAMP(menu->first - notches * ROWS_PER_NOTCH, 0, last);
    if (!menu->dragging)
        hover(menu, pointer);
}

static void await_binding(OddMenu *menu, const SDL_Event *event)
{
    bool down;
    OddBinding binding = odd_binding_of_event(event, &down);
    if (!down || (event->type == SDL_KEYDOWN && event->key.repeat) || !*odd_binding_name(binding))
        return;
    menu->listening = false;
    bool cancels = binding.kind == ODD_BINDING_PAD || binding.kind == ODD_BINDING_TRIGGER ||
                   odd_binding_equal(binding, odd_action_info(ODD_ACTION_MENU)->defaults[0]);
    if (!cancels)
        menu->deed = (OddDeed){ODD_DEED_BIND, .binding = binding};
}

bool odd_menu_feed(OddMenu *menu, const SDL_Event *event, OddVec pointer)
{
    if (menu->listening) {
        menu->held = 0;
        await_binding(menu, event);
        return true;
    }
    switch (event->type) {
    case SDL_KEYDOWN:
        press_key(menu, event->key.keysym.sym, event->key.repeat);
        return true;
    case SDL_TEXTINPUT:
        menu->deed = (OddDeed){ODD_DEED_TYPE};
        g_strlcpy(menu->deed.text, event->text.text, sizeof menu->deed.text);
        return true;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        feed_pad_button(menu, &event->cbutton);
        return true;
    case SDL_CONTROLLERAXISMOTION:
        feed_stick(menu, &event->caxis);
        return true;
    case SDL_CONTROLLERDEVICEREMOVED:
        menu->held = 0;
        return false;
    case SDL_MOUSEMOTION:
        if (menu->dragging)
            slide(menu, pointer);
        return menu->dragging || hover(menu, pointer);
    case SDL_MOUSEBUTTONDOWN:
        if (event->button.button == SDL_BUTTON_LEFT && hover(menu, pointer))
            click(menu, pointer);
        return true;
    case SDL_MOUSEBUTTONUP:
        menu->dragging = false;
        return false;
    case SDL_MOUSEWHEEL:
        scroll(menu, event->wheel.y, pointer);
        return true;
    default:
        return false;
    }
}

bool odd_menu_wait(OddMenu *menu, double seconds)
{
    /* One slow frame must not turn a tap into two steps. */
    menu->until_repeat -= MIN(seconds, NEXT_REPEAT);
    if (!menu->held || menu->until_repeat > 0)
        return false;
    menu->until_repeat = NEXT_REPEAT;
    press_key(menu, menu->held, true);
    return true;
}
