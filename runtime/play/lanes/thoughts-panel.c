/* What one side's AI last chose, and why; or what its bot has to say. */
#include "runtime/play/kit/tag.h"
#include "runtime/play/lanes/panels.h"
#include "runtime/play/lanes/reasons.h"
#include "runtime/play/lanes/tags.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

#define HEAD_HEIGHT 30.0
#define MOST_NOTE_LINES 24

/* Each pointer may be NULL. */
typedef struct {
    const OddBattlefield *field;
    const OddCommander *commander;
    const OddFuzzyDecision *decision;
    const OddDeliberation *deliberation;
    OddSide side;
    OddTick tick; /* of the decision */
} Thought;

/* To g_free(). */
static char *headline(const Thought *thought)
{
    const OddFuzzyDecision *decision = thought->decision;
    const OddDeliberation *deliberation = thought->deliberation;
    if (!decision && !deliberation)
        return g_strdup(thought->commander && thought->commander->agent
                            ? _("It has yet to decide.")
                            : _("It has no reasons to show."));
    if (deliberation && deliberation->mistaken)
        return g_strdup(_("By mistake it chose at random, and not this:"));
    g_autofree char *what =
        odd_purchase_label(thought->field, thought->side,
                           decision ? decision->chosen : deliberation->line[0].purchase);
    return g_strdup_printf(decision && decision->mistake ? _("By mistake, at random: %s")
                                                         : _("Its choice — %s"),
                           what);
}

static void paint_thought(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const Thought *thought = panel->content;
    OddBounds room = {.max = size};
    g_autofree char *text = headline(thought);
    odd_desk_write(cr, text, 17, true, ODD_THEME_TEXT,
                   odd_vec(2, odd_bounds_centre(odd_cut_row(&room, HEAD_HEIGHT)).y), 0, size.x - 4);
    if (thought->decision)
        odd_paint_fuzzy_reasons(cr, room, thought->commander->agent, thought->decision);
    if (thought->deliberation)
        odd_paint_minimax_reasons(cr, room, thought->field, thought->side, thought->deliberation);
}

static void show_thought(const OddDesk *desk, OddBounds room)
{
    const OddController *ai = odd_match_ai(desk->context.match, desk->thinker);
    Thought thought = {desk->theatre->match->battle->field, (const OddCommander *)ai,
                       odd_fuzzy_last_decision(ai), odd_minimax_deliberation(ai), desk->thinker};
    if (thought.decision || thought.deliberation)
        thought.tick = thought.decision ? thought.decision->tick : thought.deliberation->tick;
    odd_play_canvas_show(desk->context.canvas,
                         &(OddPanel){room, paint_thought, ODD_CONTENT(thought)});
}

static void paint_note(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    OddTextStyle style = {16, false, ODD_THEME_TEXT, .width = size.x - 4, .lines = MOST_NOTE_LINES};
    odd_text_draw(cr, panel->text, odd_vec(2, ODD_DESK_INSET), &style);
}

static void show_notes(const OddDesk *desk, OddBounds room, const OddNotes *notes)
{
    OddPlayCanvas *canvas = desk->context.canvas;
    if (notes->note)
        odd_play_canvas_show(canvas, &(OddPanel){room, paint_note, notes->note});
    ODD_EACH (const OddMark, mark, notes->marks) {
        OddVec at = odd_lane_camera_to_canvas(&desk->camera, mark->at);
        if (odd_bounds_hold(desk->camera.room, at))
            odd_show_pin(canvas, mark->label, odd_side_colour(desk->thinker), at);
    }
}

void odd_thoughts_panel_show(OddDesk *desk, OddBounds room)
{
    const OddMatch *match = desk->context.match;
    OddBounds row = odd_cut_row(&room, ODD_FINGER);
    ODD_EACH_SEAT (side, &match->setup) {
        if (side == desk->context.side)
            continue;
        g_autofree char *player = odd_seat_title(&match->setup.seats[side]);
        g_autofree char *label = g_strdup_printf("%s: %s", odd_side_title(side), player);
        OddBounds bounds = desk->context.watching ? odd_row_part(row, side, ODD_N_SIDES) : row;
        odd_desk_show_tab(desk, (OddControl){ODD_CONTROL_SIDE, side, bounds}, label,
                          side == desk->thinker);
    }
    const OddNotes *notes = odd_match_notes(match, desk->thinker);
    if (notes)
        show_notes(desk, room, notes);
    else
        show_thought(desk, room);
}
