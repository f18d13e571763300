/* What one side's AI last chose, and why. */
#include "runtime/play/lanes/panels.h"
#include "runtime/play/lanes/reasons.h"
#include "runtime/play/lanes/tags.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

#define HEAD_HEIGHT 30.0

typedef struct {
    OddSide side;
    OddTick tick; /* of the decision, or -1 */
} Thought;

static const OddFuzzyDecision *decision_of(const OddLaneMatch *match, OddSide side)
{
    bool fuzzy = match->setup.players[side].kind == ODD_LANE_FUZZY;
    return fuzzy ? odd_fuzzy_last_decision(match->commanders[side]) : NULL;
}

static const OddDeliberation *deliberation_of(const OddLaneMatch *match, OddSide side)
{
    if (match->setup.players[side].kind != ODD_LANE_MINIMAX)
        return NULL;
    const OddDeliberation *deliberation = odd_minimax_deliberation(match->commanders[side]);
    return deliberation->n_plies > 0 ? deliberation : NULL;
}

/* To g_free(). */
static char *headline(const OddLaneMatch *match, OddSide side)
{
    const OddFuzzyDecision *decision = decision_of(match, side);
    const OddDeliberation *deliberation = deliberation_of(match, side);
    if (!decision && !deliberation)
        return g_strdup(match->setup.players[side].agent ? _("It has yet to decide.")
                                                         : _("It has no reasons to show."));
    if (deliberation && deliberation->mistaken)
        return g_strdup(_("By mistake it chose at random, and not this:"));
    g_autofree char *what = odd_purchase_label(
        match->battle->field, side, decision ? decision->chosen : deliberation->line[0].purchase);
    return g_strdup_printf(decision && decision->mistake ? _("By mistake, at random: %s")
                                                         : _("Its choice — %s"),
                           what);
}

/* The data is the match. */
static void paint_thought(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const OddLaneMatch *match = panel->data;
    OddSide side = ((const Thought *)panel->content)->side;
    OddBounds room = {.max = size};
    g_autofree char *text = headline(match, side);
    odd_desk_write(cr, text, 17, true, ODD_THEME_TEXT,
                   odd_vec(2, odd_bounds_centre(odd_cut_row(&room, HEAD_HEIGHT)).y), 0, size.x - 4);
    if (decision_of(match, side))
        odd_paint_fuzzy_reasons(cr, room, decision_of(match, side));
    if (deliberation_of(match, side))
        odd_paint_minimax_reasons(cr, room, match->battle->field, side,
                                  deliberation_of(match, side));
}

/* To g_free(). */
static char *tab_label(const OddLaneMatch *match, OddSide side)
{
    static const char *const kinds[] = {
        [ODD_LANE_HUMAN] = N_("player"),    [ODD_LANE_IDLE] = N_("idle"),
        [ODD_LANE_RANDOM] = N_("random"),   [ODD_LANE_FUZZY] = N_("fuzzy"),
        [ODD_LANE_MINIMAX] = N_("minimax"),
    };
    const OddLanePlayer *player = &match->setup.players[side];
    const char *name = side == ODD_BLUE ? _("Blue") : _("Yellow");
    if (!player->agent)
        return g_strdup_printf("%s: %s", name, _(kinds[player->kind]));
    return g_strdup_printf("%s: %s, %s", name, _(kinds[player->kind]),
                           odd_agent_title(player->agent->name));
}

void odd_thoughts_panel_show(OddDesk *desk, OddBounds room)
{
    const OddLaneMatch *match = desk->theatre->match;
    OddBounds row = odd_cut_row(&room, ODD_FINGER);
    OddSide first = desk->context.watching ? ODD_BLUE : ODD_YELLOW;
    for (OddSide side = first; side <= ODD_YELLOW; side++) {
        g_autofree char *label = tab_label(match, side);
        OddBounds bounds = odd_row_part(row, side - first, ODD_N_SIDES - first);
        odd_desk_show_tab(desk, (OddControl){ODD_CONTROL_SIDE, side, bounds}, label,
                          side == desk->thinker);
    }
    Thought thought = {desk->thinker, -1};
    if (decision_of(match, thought.side))
        thought.tick = decision_of(match, thought.side)->tick;
    if (deliberation_of(match, thought.side))
        thought.tick = deliberation_of(match, thought.side)->tick;
    odd_play_canvas_show(desk->context.canvas,
                         &(OddPanel){room, paint_thought, ODD_CONTENT(thought), match});
}
