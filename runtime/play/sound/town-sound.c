#include "runtime/play/sound/town-sound.h"

/* Metres. */
#define STEP_LENGTH_WALKING 0.75
#define STEP_LENGTH_RUNNING 1.7
#define HALF_GAIN_SHARE 0.15 /* of its reach: by there, spreading has halved a sound */
#define NEAR 1.0             /* within this a sound moves toward the middle */

/* The far ear still hears a little, as a real one does. */
#define WIDEST_PAN 0.9

typedef struct {
    OddSound *sound;
    const OddContent *content;
    const OddTownMatch *match;
    const OddBody *listener;
    OddSide side;
} Hearing;

/* A way by which a sound comes. */
typedef struct {
    double length;
    OddVec from; /* in the listener's quarter */
} Way;

/* `source` is in the listener's coordinates, beyond the gate. The way bends round the gate's post
 * if the straight line misses the opening, or if either end is behind a door. */
static Way way_through(const OddGateFrame *gate, OddVec ear, OddVec source)
{
    OddVec near = odd_gate_frame_local(gate, ear), far = odd_gate_frame_local(gate, source);
    double inside = MAX(-near.y, 0), outside = MAX(far.y, 0);
    double share = inside > 0 ? inside / (inside + outside) : 0;
    double aside = (1 - share) * near.x + share * far.x;
    bool behind = near.y > ODD_DOORWAY_OVERSHOOT || far.y < -ODD_DOORWAY_OVERSHOOT;
    if (!behind && fabs(aside) <= gate->half_width)
        return (Way){odd_vec_distance(ear, source), source};
    OddVec post =
        odd_vec_step(gate->middle, odd_vec_right(gate->outward), copysign(gate->half_width, aside));
    return (Way){odd_vec_distance(ear, post) + odd_vec_distance(post, source), post};
}

/* Its length is infinite if there is none. */
static Way shortest_way(const OddWorld *world, OddPlace ear, OddPlace source)
{
    Way best = {INFINITY, ear.at};
    if (odd_seams_share_sheet(world->seams, source.quarter, ear.quarter)) {
        OddVec from =
            odd_vec_add(source.at, odd_seams_shift(world->seams, source.quarter, ear.quarter));
        best = (Way){odd_vec_distance(ear.at, from), from};
    }
    const OddGround *ground = &world->grounds[source.quarter];
    for (guint i = 0; i < ground->n_gates; i++) {
        const OddPassage *passage = odd_world_passage(world, source.quarter, i);
        if (passage->quarter != ear.quarter)
            continue;
        Way way = way_through(&world->grounds[ear.quarter].gates[passage->gate], ear.at,
                              odd_transform_point(&passage->transform, source.at));
        if (way.length < best.length)
            best = way;
    }
    return best;
}

static void play_at(const Hearing *hearing, const OddSoundContent *content, OddPlace place)
{
    if (content->reach == 0) {
        odd_sound_play(hearing->sound, content, 1, 0);
        return;
    }
    const OddBody *listener = hearing->listener;
    Way way = shortest_way(hearing->match->world, listener->place, place);
    double share = way.length / content->reach;
    if (share >= 1)
        return;
    double gain = (1 - share) / (1 + share / HALF_GAIN_SHARE);
    double rightward =
        odd_vec_dot(odd_vec_sub(way.from, listener->place.at), odd_body_right(listener));
    double distance = odd_vec_distance(way.from, listener->place.at);
    odd_sound_play(hearing->sound, content, gain, WIDEST_PAN * rightward / MAX(distance, NEAR));
}

static void play_cue(const Hearing *hearing, OddCue cue, OddPlace place)
{
    play_at(hearing, &hearing->content->cues[cue], place);
}

static bool is_against_user(const Hearing *hearing, OddSide side)
{
    return hearing->side != ODD_NO_SIDE &&
           !odd_town_match_are_allies(hearing->match, side, hearing->side);
}

static void play_event(const Hearing *hearing, const OddTownEvent *event)
{
    static const OddCue cues[] = {
        [ODD_EVENT_HIT] = ODD_CUE_HIT,           [ODD_EVENT_DEATH] = ODD_CUE_DEATH,
        [ODD_EVENT_ARRIVAL] = ODD_CUE_ARRIVAL,   [ODD_EVENT_CAPTURE] = ODD_CUE_CAPTURE,
        [ODD_EVENT_HEAL] = ODD_CUE_HEAL_PICKUP,  [ODD_EVENT_GUN] = ODD_CUE_GUN_PICKUP,
        [ODD_EVENT_BOX_SHOT] = ODD_CUE_BOX_SHOT,
    };
    const OddTownMatch *match = hearing->match;
    g_assert(event->kind < G_N_ELEMENTS(cues));
    if (event->kind == ODD_EVENT_SHOT) {
        OddGunContent gun = odd_content_gun(hearing->content, match->rules->guns[event->gun].name);
        play_at(hearing, &gun.shot, event->place);
    } else if (event->kind == ODD_EVENT_CAPTURE &&
               is_against_user(hearing, match->people[event->who].side)) {
        play_cue(hearing, ODD_CUE_ENEMY_CAPTURE, event->place);
    } else {
        play_cue(hearing, cues[event->kind], event->place);
    }
}

static void play_events(const Hearing *hearing)
{
    ODD_EACH (const OddTownEvent, event, hearing->match->events) {
        play_event(hearing, event);
        /* A leader's id is its side. */
        if (event->kind == ODD_EVENT_HIT && event->by == (OddPersonId)hearing->side &&
            hearing->side != ODD_NO_SIDE)
            play_cue(hearing, ODD_CUE_HIT_SCORED, event->place);
    }
}

static void play_steps(const Hearing *hearing)
{
    const OddTownMatch *match = hearing->match;
    double trot = (match->rules->walk_speed + match->rules->run_speed) / 2;
    for (guint i = 0; i < match->n_people; i++) {
        const OddPerson *person = &match->people[i];
        double step = person->speed > trot ? STEP_LENGTH_RUNNING : STEP_LENGTH_WALKING;
        if (person->alive && fmod(person->walked, step) < person->speed * ODD_TICK_SECONDS)
            play_cue(hearing, ODD_CUE_STEP, person->body.place);
    }
}

void odd_town_sound_play_tick(OddSound *sound, const OddContent *content, const OddTownMatch *match,
                              const OddBody *listener, OddSide side)
{
    Hearing hearing = {sound, content, match, listener, side};
    if (match->outcome.end == ODD_END_NOT_YET) {
        play_events(&hearing);
        play_steps(&hearing);
        return;
    }
    /* The last capture's tune would clash with this one. */
    OddSide winner = match->outcome.winner;
    bool won = winner != ODD_NO_SIDE && !is_against_user(&hearing, winner);
    play_cue(&hearing, won ? ODD_CUE_VICTORY : ODD_CUE_DEFEAT, listener->place);
}
