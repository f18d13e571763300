/* Turns the keyboard and the mouse into commands. */
#pragma once

#include "runtime/match/command.h"

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    double turn;  /* degrees clockwise that no command has carried yet */
    double pitch; /* degrees upward; only the picture uses it */
    bool quit;
} OddInput;

/* Takes the events that are waiting. */
void odd_input_poll(OddInput *input);

/* The command for the next tick. */
OddCommand odd_input_take_command(OddInput *input);
