#include "runtime/match/replay.h"

#include "shared/base/array.h"

enum {
    /* Past this a seat's new notes take the place of its last. */
    MOST_NOTE_BYTES = 16 << 20,
    MARK_BYTES = 200,
};

static void clear_notes(void *timed)
{
    odd_notes_unref(((OddTimedNotes *)timed)->notes);
}

OddReplay *odd_replay_new(void)
{
    OddReplay *replay = g_new0(OddReplay, 1);
    replay->standings = g_array_new(FALSE, FALSE, sizeof(OddStanding));
    replay->hashes = g_array_new(FALSE, FALSE, sizeof(guint64));
    for (OddTrack *track = replay->tracks; track < replay->tracks + ODD_MAX_SEATS; track++) {
        track->commands = g_array_new(FALSE, FALSE, sizeof(OddTimedCommand));
        track->orders = g_array_new(FALSE, FALSE, sizeof(OddTimedOrder));
        track->notes = g_array_new(FALSE, FALSE, sizeof(OddTimedNotes));
        g_array_set_clear_func(track->notes, clear_notes);
    }
    return replay;
}

OddReplay *odd_replay_copy(const OddReplay *replay)
{
    OddReplay *copy = g_memdup2(replay, sizeof *replay);
    copy->standings = g_array_copy(replay->standings);
    copy->hashes = g_array_copy(replay->hashes);
    for (OddTrack *track = copy->tracks; track < copy->tracks + ODD_MAX_SEATS; track++) {
        *track = (OddTrack){g_array_copy(track->commands), g_array_copy(track->orders),
                            g_array_copy(track->notes)};
        g_array_set_clear_func(track->notes, clear_notes);
        ODD_EACH (OddTimedNotes, timed, track->notes)
            odd_notes_ref(timed->notes);
    }
    return copy;
}

void odd_replay_free(OddReplay *replay)
{
    if (!replay)
        return;
    for (OddTrack *track = replay->tracks; track < replay->tracks + ODD_MAX_SEATS; track++) {
        g_array_unref(track->commands);
        g_array_unref(track->orders);
        g_array_unref(track->notes);
    }
    g_array_unref(replay->standings);
    g_array_unref(replay->hashes);
    g_free(replay);
}

/* How many of a track's entries are from before that tick. */
static guint count_before(GArray *list, OddTick tick)
{
    gsize size = g_array_get_element_size(list);
    guint low = 0, high = list->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (*(const OddTick *)(const void *)(list->data + middle * size) < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static OddCommand command_before(const OddTrack *track, guint index)
{
    return index ? g_array_index(track->commands, OddTimedCommand, index - 1).command
                 : (OddCommand){0};
}

void odd_track_add_intent(OddTrack *track, OddTick tick, const OddIntent *intent)
{
    if (!odd_commands_are_alike(intent->command, command_before(track, track->commands->len)))
        g_array_append_vals(track->commands, &(OddTimedCommand){tick, intent->command}, 1);
    for (guint i = 0; i < intent->n_orders; i++)
        g_array_append_vals(track->orders, &(OddTimedOrder){tick, intent->orders[i]}, 1);
}

void odd_replay_add_notes(OddReplay *replay, OddSide side, OddTick tick, OddNotes *notes)
{
    GArray *list = replay->tracks[side].notes;
    if (list->len > 0 && (replay->note_bytes > MOST_NOTE_BYTES ||
                          g_array_index(list, OddTimedNotes, list->len - 1).tick == tick))
        g_array_set_size(list, list->len - 1);
    else
        replay->note_bytes +=
            (notes->marks->len + 1) * MARK_BYTES + (notes->note ? strlen(notes->note) : 0);
    g_array_append_vals(list, &(OddTimedNotes){tick, odd_notes_ref(notes)}, 1);
}

void odd_replay_add_standing(OddReplay *replay, const OddStanding *standing)
{
    GArray *list = replay->standings;
    bool is_new = list->len == 0;
    for (int side = 0; side < ODD_MAX_SEATS && !is_new; side++)
        is_new =
            g_array_index(list, OddStanding, list->len - 1).scores[side] != standing->scores[side];
    if (is_new)
        g_array_append_vals(list, standing, 1);
}

OddCommand odd_track_command(const OddTrack *track, OddTick tick)
{
    return command_before(track, count_before(track->commands, tick + 1));
}

const OddNotes *odd_track_notes(const OddTrack *track, OddTick tick)
{
    guint count = count_before(track->notes, tick);
    const OddNotes *notes =
        count ? g_array_index(track->notes, OddTimedNotes, count - 1).notes : NULL;
    return notes && (notes->note || notes->marks->len > 0) ? notes : NULL;
}

/* The controller */

typedef struct {
    OddController controller;
    const OddTrack *track;
} Recording;

static void decide(OddController *controller, const OddObservation *observation, OddIntent *intent)
{
    const OddTrack *track = ((const Recording *)controller)->track;
    GArray *orders = track->orders;
    intent->command = odd_track_command(track, observation->tick);
    for (guint i = count_before(orders, observation->tick);
         i < orders->len && g_array_index(orders, OddTimedOrder, i).tick == observation->tick; i++)
        intent->orders[intent->n_orders++] = g_array_index(orders, OddTimedOrder, i).order;
}

OddController *odd_recording_new(const OddTrack *track, const OddSetup *setup, OddSide side)
{
    static const OddControllerType type = {decide};
    Recording *recording = odd_controller_new(sizeof(Recording), &type, setup, side);
    recording->track = track;
    return &recording->controller;
}
