#include "runtime/lanes/march.h"

#define NO_FILE (-1)

/* No nose passes `limit`. */
static void advance(OddForce *force, OddSpan length, OddSpan limit)
{
    OddSpan front = ODD_FAR_BEHIND, limits[ODD_MAX_ABREAST];
    for (int file = 0; file < ODD_MAX_ABREAST; file++)
        limits[file] = limit;
    for (OddUnit *unit = force->units; unit < force->units + force->n_units; unit++) {
        OddSpan *ahead = &limits[unit->file];
        OddSpan place = unit->place, half = odd_half(unit->stats.size);
        OddSpan room = MIN(*ahead - half, length) - place;
        OddSpan stride = unit->engaged ? 0 : CLAMP(room, 0, unit->stats.speed);
        unit->stride = stride;
        unit->place = place + stride;
        *ahead = place + stride - half;
        front = MAX(front, place + stride + half);
    }
    force->front = front;
}

/* How far a side's front may come. When the fronts are about to meet they share the ground between
 * them equally, rounded up so that they end in touch. */
static OddSpan limit_of(OddSpan own, OddSpan enemy, OddSpan length)
{
    if (own == ODD_FAR_BEHIND || enemy == ODD_FAR_BEHIND)
        return G_MAXINT32 / 2;
    return own + (length - own - enemy + 1) / 2;
}

static int choose_file(const OddForce *force, int abreast, OddSpan place)
{
    guint counts[ODD_MAX_ABREAST] = {0};
    bool blocked[ODD_MAX_ABREAST] = {0};
    for (const OddUnit *unit = force->units; unit < force->units + force->n_units; unit++) {
        counts[unit->file]++;
        blocked[unit->file] |= unit->place - place < (unit->stats.size + force->stats.size) / 2;
    }
    int best = NO_FILE;
    for (int file = 0; file < abreast; file++)
        if (!blocked[file] && (best == NO_FILE || counts[file] < counts[best]))
            best = file;
    return best;
}

/* Returns the file of a unit that can leave the factory now, or NO_FILE. `room` is how far its nose
 * may reach. */
static int work(const OddBattlefield *field, const OddHalf *half, OddForce *force, OddSpan room)
{
    if (half->factory == ODD_NO_POST)
        return NO_FILE;
    if (force->posts[half->factory].health == 0) {
        force->progress = 0;
        return NO_FILE;
    }
    force->progress = MIN(force->progress + 1, force->stats.spawn_ticks);
    OddSpan place = half->posts[half->factory].place;
    if (force->progress < force->stats.spawn_ticks || place + force->stats.size / 2 > room ||
        force->n_units >= (guint)field->rules.most_units)
        return NO_FILE;
    return choose_file(force, field->rules.abreast, place);
}

void odd_march_step(OddBattle *battle, guint lane, GArray *events)
{
    const OddCourse *course = &battle->field->courses[lane];
    OddForce *forces = battle->fronts[lane].forces;
    OddSpan fronts[ODD_N_SIDES] = {forces[ODD_BLUE].front, forces[ODD_YELLOW].front};
    for (int side = 0; side < ODD_N_SIDES; side++)
        advance(&forces[side], course->length,
                limit_of(fronts[side], fronts[odd_side_other(side)], course->length));

    int files[ODD_N_SIDES];
    for (int side = 0; side < ODD_N_SIDES; side++)
        files[side] = work(battle->field, &course->halves[side], &forces[side],
                           course->length - forces[odd_side_other(side)].front);
    for (int side = 0; side < ODD_N_SIDES; side++) {
        if (files[side] == NO_FILE)
            continue;
        const OddHalf *half = &course->halves[side];
        OddForce *force = &forces[side];
        force->progress = 0;
        odd_battle_add_unit(battle, lane, side, half->posts[half->factory].place, files[side]);
        OddPiece piece = odd_unit_piece(force, lane, side, force->n_units - 1);
        odd_battle_tell(events, (OddBattleEvent){ODD_BATTLE_SPAWN, piece});
    }
}
