#include "runtime/play/sound/lane-sound.h"

#define WIDEST_PAN 0.8

typedef struct {
    OddLaneSounds *sounds;
    const OddContent *content;
    const OddBattlefield *field;
    OddBounds seen;
} Hearing;

static void hear(const Hearing *hearing, OddCue cue, OddPiece piece)
{
    OddBounds seen = hearing->seen;
    OddVec at = odd_piece_at(hearing->field, piece);
    OddVec nearest = {CLAMP(at.x, seen.min.x, seen.max.x), CLAMP(at.y, seen.min.y, seen.max.y)};
    double reach = hearing->content->cues[cue].reach;
    double gain = reach > 0 ? 1 - odd_vec_distance(at, nearest) / reach : 1;
    if (gain <= hearing->sounds->cues[cue].gain)
        return;
    double across = (nearest.x - seen.min.x) / (seen.max.x - seen.min.x);
    hearing->sounds->cues[cue].gain = gain;
    hearing->sounds->cues[cue].pan = reach > 0 ? WIDEST_PAN * (2 * across - 1) : 0;
}

static OddCue shot_cue(const OddBattlefield *field, OddPiece piece)
{
    static const OddCue cues[] = {
        [ODD_UNIT_LOOK_TANK] = ODD_CUE_CANNON,      [ODD_UNIT_LOOK_HELICOPTER] = ODD_CUE_ROCKET,
        [ODD_UNIT_LOOK_FLAK] = ODD_CUE_GUNFIRE,     [ODD_UNIT_LOOK_BUGGY] = ODD_CUE_GUNFIRE,
        [ODD_UNIT_LOOK_ARTILLERY] = ODD_CUE_CANNON,
    };
    return piece.kind == ODD_PIECE_UNIT ? cues[field->rules.units.types[piece.type].look]
                                        : ODD_CUE_CANNON;
}

void odd_lane_sounds_hear_tick(OddLaneSounds *sounds, const OddContent *content,
                               const OddBattle *battle, const GArray *events, OddBounds seen,
                               OddSide side)
{
    const Hearing hearing = {sounds, content, battle->field, seen};
    ODD_EACH (const OddBattleEvent, event, events) {
        if (event->kind == ODD_BATTLE_SHOT) {
            hear(&hearing, shot_cue(battle->field, event->actor), event->actor);
            hear(&hearing, ODD_CUE_IMPACT, event->target);
        } else if (event->kind == ODD_BATTLE_FALL) {
            bool unit = event->actor.kind == ODD_PIECE_UNIT;
            hear(&hearing, unit ? ODD_CUE_UNIT_LOST : ODD_CUE_BUILDING_LOST, event->actor);
        }
    }
    if (battle->outcome.end == ODD_END_NOT_YET)
        return;
    OddSide winner = battle->outcome.winner;
    bool won = winner != ODD_NO_SIDE && (side == ODD_NO_SIDE || side == winner);
    odd_lane_sounds_add(sounds, won ? ODD_CUE_VICTORY : ODD_CUE_DEFEAT);
}

void odd_lane_sounds_add(OddLaneSounds *sounds, OddCue cue)
{
    sounds->cues[cue].gain = 1;
    sounds->cues[cue].pan = 0;
}

void odd_lane_sounds_play(OddLaneSounds *sounds, OddSound *sound, const OddContent *content)
{
    for (OddCue cue = 0; cue < ODD_N_CUES; cue++)
        if (sounds->cues[cue].gain > 0)
            odd_sound_play(sound, &content->cues[cue], sounds->cues[cue].gain,
                           sounds->cues[cue].pan);
    *sounds = (OddLaneSounds){0};
}
