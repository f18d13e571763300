/* The strip along the bottom with which a user who watches pauses, steps, speeds up and seeks. */
#pragma once

#include "runtime/play/session.h"

/* Acts on the presses of the actions that it serves. */
void odd_timeline_take_input(OddSession *session, OddInput *input);

/* Acts on a click or a drag at `pointer`, in canvas units. False if the event is not for it. */
bool odd_timeline_handle_event(OddSession *session, const OddPlayCanvas *canvas,
                               const SDL_Event *event, OddVec pointer);

void odd_timeline_draw(const OddSession *session, OddPlayCanvas *canvas, const OddInput *input);
