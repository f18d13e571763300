/* The lines that pass between a match and a bot. docs/bot-protocol.md describes them. */
#pragma once

#include "runtime/core/game.h"

#define ODD_PROTOCOL_VERSION 1

enum {
    ODD_USUAL_WAIT = ODD_TICKS_PER_SECOND / 4,
    ODD_LONGEST_WAIT = 3600 * ODD_TICKS_PER_SECOND,
};

/* Each appends one object, with no line break. */
void odd_protocol_write_start(const OddGame *game, const void *state, const char *map,
                              const OddSetup *setup, OddSide side, GString *out);
void odd_protocol_write_observation(const OddGame *game, const void *state, OddSide side,
                                    GString *out);
void odd_protocol_write_end(const OddSetup *setup, OddSide side, OddTick tick, OddOutcome outcome,
                            GString *out);

/* A bot's steering, as stick and buttons. The stick's parts are from -1 to 1, and `turn` is
 * degrees. What lies beyond the limits counts as the limit. */
typedef struct {
    double forward, right, turn;
    bool run, fire, act;
    double change_gun;
} OddSteering;

OddCommand odd_steering_command(const OddSteering *steering);

typedef struct {
    OddTick tick; /* of the observation that it answers, or -1 if it does not say */
    OddTick wait; /* until the next one */
    OddIntent intent;
    OddNotes *notes; /* a reference, or NULL if it has none */
} OddAnswer;

/* `name` is to be blamed. After a failure the answer holds nothing. */
bool odd_protocol_read_answer(const OddGame *game, const void *state, OddSide side, GBytes *line,
                              const char *name, OddAnswer *answer, GError **error);
