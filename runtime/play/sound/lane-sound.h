/* The sounds of a lane battle, placed left and right as the view shows it. */
#pragma once

#include "runtime/lanes/battle.h"
#include "runtime/play/sound/sound.h"

/* The loudest occasion for each cue since they were last played, so that a crowded or a hurried
 * battle is no louder than a small one. All zeros to begin with. */
typedef struct {
    struct {
        double gain, pan;
    } cues[ODD_N_CUES];
} OddLaneSounds;

/* Notes the `events` of the battle's last tick. `seen` is the part of the map in view, and `side`
 * the user's, or ODD_NO_SIDE. */
void odd_lane_sounds_hear_tick(OddLaneSounds *sounds, const OddContent *content,
                               const OddBattle *battle, const GArray *events, OddBounds seen,
                               OddSide side);

/* Notes a cue that has no place. */
void odd_lane_sounds_add(OddLaneSounds *sounds, OddCue cue);

/* Plays what is noted, and forgets it. */
void odd_lane_sounds_play(OddLaneSounds *sounds, OddSound *sound, const OddContent *content);
