#include "runtime/play/input.h"

#include <math.h>

#define DEGREES_PER_PIXEL 0.12
#define KEY_DEGREES_PER_TICK 2.0
#define STEEPEST_PITCH 80
#define SHARPEST_TURN 180

void odd_input_poll(OddInput *input)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT ||
            (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)) {
            input->quit = true;
        } else if (event.type == SDL_MOUSEMOTION) {
            input->turn += event.motion.xrel * DEGREES_PER_PIXEL;
            input->pitch = CLAMP(input->pitch - event.motion.yrel * DEGREES_PER_PIXEL,
                                 -STEEPEST_PITCH, STEEPEST_PITCH);
        }
    }
}

OddCommand odd_input_take_command(OddInput *input)
{
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    int forward = (keys[SDL_SCANCODE_W] || keys[SDL_SCANCODE_UP]) -
                  (keys[SDL_SCANCODE_S] || keys[SDL_SCANCODE_DOWN]);
    input->turn += KEY_DEGREES_PER_TICK * (keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]);
    OddCommand command = {
        .forward = ODD_FULL_STICK * forward,
        .right = ODD_FULL_STICK * (keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A]),
        .turn = (gint16)lround(100 * CLAMP(input->turn, -SHARPEST_TURN, SHARPEST_TURN)),
        .buttons = keys[SDL_SCANCODE_LSHIFT] ? 0 : ODD_BUTTON_RUN,
    };
    input->turn -= command.turn / 100.0;
    return command;
}
