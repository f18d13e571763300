#include "runtime/match/save-json.h"

#include "shared/base/json-writer.h"
#include "shared/base/parse.h"

#define SAVE_FORMAT "oddtown-save"

enum {
    SAVE_VERSION = 1
};

GBytes *odd_save_write(OddMatch *match)
{
    GString *out = g_string_new("{");
    odd_json_string_member(out, "format", SAVE_FORMAT);
    odd_json_int_member(out, "version", SAVE_VERSION);
    odd_json_key(out, "state");
    odd_state_write(match->arena->game->state, match->state, out);
    odd_json_key(out, "story");
    odd_state_write(&odd_story_state, &match->story, out);
    ODD_EACH_SEAT (side, &match->setup) {
        OddController *controller = match->controllers[side];
        if (!controller->type->memory)
            continue;
        odd_controller_settle(controller);
        odd_json_key(out, odd_seat_names[side]);
        odd_state_write(controller->type->memory, controller, out);
    }
    g_string_append(out, "}\n");
    return g_string_free_to_bytes(out);
}

bool odd_save_read(GBytes *text, const char *name, const OddSetup *saved, OddMatch *match,
                   GError **error)
{
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, name, NULL);
    odd_json_enter_object(reader);
    for (const char *key; (key = odd_json_next_key(reader));) {
        int side = odd_choice_index(odd_seat_names, key);
        OddController *controller = side < 0 ? NULL : match->controllers[side];
        if (g_str_equal(key, "state"))
            odd_state_read(match->arena->game->state, match->state, reader, match->state);
        else if (g_str_equal(key, "story"))
            odd_state_read(&odd_story_state, &match->story, reader, match->state);
        else if (controller && controller->type->memory &&
                 match->setup.seats[side].name == saved->seats[side].name)
            odd_state_read(controller->type->memory, controller, reader, match->state);
        else
            odd_json_skip(reader);
    }
    odd_json_check_format(reader, SAVE_FORMAT, SAVE_VERSION);
    if (!odd_json_reader_finish(reader, error))
        return false;
    odd_match_refresh(match);
    return true;
}
