#include "runtime/play/town/controls.h"

#include "shared/base/trig.h"

void odd_controls_look(OddControls *controls, OddVec look, double steepest)
{
    controls->turn = odd_wrap_degrees(controls->turn + look.x);
    controls->pitch = CLAMP(controls->pitch + look.y, -steepest, steepest);
}

OddCommand odd_controls_take_command(OddControls *controls, OddInput *input)
{
    controls->god ^= odd_input_take_presses(input, ODD_ACTION_GOD_MODE) % 2;
    OddVec move = odd_input_take_move(input);
    int change = odd_input_take_presses(input, ODD_ACTION_NEXT_GUN) -
                 odd_input_take_presses(input, ODD_ACTION_PREVIOUS_GUN);
    OddCommand command = {
        .forward = (gint8)lround(ODD_FULL_STICK * move.y),
        .right = (gint8)lround(ODD_FULL_STICK * move.x),
        .turn = (gint16)lround(100 * controls->turn),
        .buttons = (odd_input_held(input, ODD_ACTION_WALK) ? 0 : ODD_BUTTON_RUN) |
                   (odd_input_take_held(input, ODD_ACTION_FIRE) ? ODD_BUTTON_FIRE : 0) |
                   (odd_input_take_held(input, ODD_ACTION_ACT) ? ODD_BUTTON_ACT : 0) |
                   (controls->god ? ODD_BUTTON_GOD : 0),
        .change_gun = (gint8)CLAMP(change, G_MININT8, G_MAXINT8),
    };
    controls->turn -= command.turn / 100.0;
    return command;
}
