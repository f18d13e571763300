#include "runtime/play/town/hints.h"

#include "shared/base/i18n.h"

#define NEAR_A_GATE 30.0

static bool always(const OddTownMatch *match, OddSide side)
{
    return true;
}

static bool is_mirrored(const OddTownMatch *match, OddSide side)
{
    return match->people[side].body.mirrored;
}

static bool has_met_a_gate(const OddTownMatch *match, OddSide side)
{
    const OddBody *body = &match->people[side].body;
    const OddGround *ground = &match->world->grounds[body->place.quarter];
    const GArray *gates = odd_town_quarter(match->world->town, body->place.quarter)->gates;
    for (guint i = 0; i < ground->n_gates; i++) {
        bool has_sign = !g_array_index(gates, OddGate, i).is_bare;
        if (has_sign && odd_vec_distance(ground->gates[i].middle, body->place.at) < NEAR_A_GATE)
            return true;
    }
    return false;
}

static bool has_something_to_lose(const OddTownMatch *match, OddSide side)
{
    return match->scores[side].quarters > 1 || match->scores[side].deaths > 0;
}

static const struct {
    const char *name, *title;
    bool (*matters)(const OddTownMatch *match, OddSide side);
} lessons[ODD_N_HINTS] = {
    [ODD_HINT_CONTROLS] = {"town-controls", N_("Take the whole town"), always},
    [ODD_HINT_FLAGS] = {"town-flags", N_("Flags"), always},
    [ODD_HINT_MIRRORS] = {"town-mirrors", N_("Through the looking glass"), is_mirrored},
    [ODD_HINT_GATES] = {"town-gates", N_("Gates"), has_met_a_gate},
    [ODD_HINT_DYING] = {"town-dying", N_("Stay alive"), has_something_to_lose},
};

void odd_hints_see_tick(OddHints *hints, const OddTownMatch *match, OddSide side,
                        OddSettings *settings)
{
    if (hints->shown != ODD_NO_HINT) {
        if (match->tick - hints->since < odd_ticks(ODD_HINT_SECONDS))
            return;
        odd_settings_note_seen(settings, lessons[hints->shown].name);
    }
    *hints = (OddHints){ODD_NO_HINT, match->tick};
    for (OddHint hint = ODD_NO_HINT + 1; hint < ODD_N_HINTS && !hints->shown; hint++) {
        if (!odd_settings_has_seen(settings, lessons[hint].name) &&
            lessons[hint].matters(match, side))
            hints->shown = hint;
    }
}

const char *odd_hint_title(OddHint hint)
{
    return _(lessons[hint].title);
}

char *odd_hint_text(OddHint hint, OddSide side, const OddInput *input)
{
    g_autofree char *forward = odd_input_label(input, ODD_ACTION_FORWARD);
    g_autofree char *fire = odd_input_label(input, ODD_ACTION_FIRE);
    g_autofree char *change = odd_input_label(input, ODD_ACTION_NEXT_GUN);
    g_autofree char *act = odd_input_label(input, ODD_ACTION_ACT);
    g_autofree char *quarter_map = odd_input_label(input, ODD_ACTION_QUARTER_MAP);
    g_autofree char *town_map = odd_input_label(input, ODD_ACTION_TOWN_MAP);
    switch (hint) {
    case ODD_HINT_CONTROLS:
        return g_strdup_printf(_("You play %s. Own every quarter before an enemy does. [%s] runs, "
                                 "[%s] shoots and [%s] changes your gun."),
                               odd_side_title(side), forward, fire, change);
    case ODD_HINT_FLAGS:
        return g_strdup_printf(_("Each quarter has a flag. Stand by it and hold [%s] to make the "
                                 "quarter yours. [%s] shows a map of the quarter."),
                               act, quarter_map);
    case ODD_HINT_MIRRORS:
        return g_strdup(_("That gate swapped left and right. Your controls and your map follow "
                          "what you see. Another such gate swaps them back."));
    case ODD_HINT_GATES:
        return g_strdup_printf(_("A gate's sign names the next quarter, in its owner's colour. "
                                 "Straight on may lead you home: [%s] shows how quarters join."),
                               town_map);
    default:
        return g_strdup(_("If you are killed, you lose every quarter but your oldest. The same "
                          "goes for an enemy, so a good shot can turn the match."));
    }
}
