/* From actions to commands. Turns count as the player sees them, so mirroring needs no care. */
#pragma once

#include "runtime/core/intent.h"
#include "runtime/play/kit/input.h"

/* Shots are level, so a player has little need to look up or down. */
#define ODD_STEEPEST_AIM 35.0

/* All zeros to begin with. */
typedef struct {
    double turn;  /* degrees clockwise that the picture shows, and no command has carried yet */
    double pitch; /* degrees upward; only the picture uses it */
    bool god;
} OddControls;

/* `look` is as odd_input_take_look() gives it. */
void odd_controls_look(OddControls *controls, OddVec look, double steepest);

OddCommand odd_controls_take_command(OddControls *controls, OddInput *input);
