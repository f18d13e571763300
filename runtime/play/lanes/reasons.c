#include "runtime/play/lanes/reasons.h"

#include "runtime/play/lanes/tags.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/draw/symbols.h"

#define SMALL 12.5
#define SMALL_LINE 14.0
#define HEADING 22.0
#define PLOT 28.0
#define BAR_WIDTH 40.0
#define ROW 22.0

/* Paints a card with a heading, and returns the room under that. */
static OddBounds open_card(cairo_t *cr, OddBounds card, const char *title, const char *note)
{
    odd_theme_paint_button(cr, card, ODD_LOOK_DISABLED);
    OddBounds room = {{card.min.x + ODD_DESK_INSET, card.min.y + 3},
                      {card.max.x - ODD_DESK_INSET, card.max.y - 3}};
    double y = room.min.y + HEADING / 2, width = odd_bounds_size(room).x;
    OddBounds taken =
        odd_desk_write(cr, note, 14, false, ODD_THEME_ACCENT, odd_vec(room.max.x, y), 1, width / 2);
    odd_desk_write(cr, title, 15, true, ODD_THEME_TEXT, odd_vec(room.min.x, y), 0,
                   taken.min.x - room.min.x);
    room.min.y += HEADING;
    return room;
}

/* Fuzzy */

/* The part of the range in which any set changes, with a little of what lies beyond. */
static OddVec range_on_show(const OddFuzzyVariable *variable)
{
    double last = variable->min;
    for (guint i = 0; i < variable->n_sets; i++) {
        const double *corners = variable->sets[i].corners;
        last = fmax(last, corners[2] < corners[3] ? corners[3] : corners[1]);
    }
    last = fmin(last + (last - variable->min) / 4, variable->max);
    return odd_vec(variable->min, last > variable->min ? last : variable->max);
}

static OddVec plot_point(OddBounds plot, OddVec range, double value, double degree)
{
    double share = CLAMP((value - range.x) / (range.y - range.x), 0, 1);
    OddVec size = odd_bounds_size(plot);
    return odd_vec(plot.min.x + share * size.x, plot.max.y - degree * size.y);
}

/* The set's shape, cut off at `degree`. */
static void path_set(cairo_t *cr, OddBounds plot, OddVec range, const OddFuzzySet *set,
                     double degree)
{
    const double *at = set->corners;
    const OddVec points[] = {plot_point(plot, range, at[0], 0),
                             plot_point(plot, range, at[0] + degree * (at[1] - at[0]), degree),
                             plot_point(plot, range, at[3] - degree * (at[3] - at[2]), degree),
                             plot_point(plot, range, at[3], 0)};
    odd_path_line(cr, points, G_N_ELEMENTS(points));
}

static void paint_input(cairo_t *cr, OddBounds cell, const OddFuzzyVariable *variable, double value,
                        const double *degrees)
{
    double width = odd_bounds_size(cell).x - ODD_DESK_GAP;
    g_autofree char *name =
        g_strdup_printf(fabs(value) < 10 ? "%s %.2f" : "%s %.0f", variable->name, value);
    odd_desk_write(cr, name, SMALL, true, ODD_THEME_TEXT,
                   odd_vec(cell.min.x, cell.min.y + SMALL_LINE / 2), 0, width);
    OddBounds plot = {{cell.min.x, cell.min.y + SMALL_LINE + 3},
                      {cell.min.x + width, cell.min.y + SMALL_LINE + PLOT}};
    OddVec range = range_on_show(variable);
    OddVec line = {cell.min.x, plot.max.y + SMALL_LINE / 2 + 1};
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (guint i = 0; i < variable->n_sets; i++) {
        bool belongs = degrees[i] > 0;
        path_set(cr, plot, range, &variable->sets[i], degrees[i]);
        odd_set_colour(cr, ODD_THEME_ACCENT, 0.4);
        cairo_fill(cr);
        path_set(cr, plot, range, &variable->sets[i], 1);
        odd_stroke(
            cr, belongs ? ODD_THEME_ACCENT : odd_colour_mix(ODD_THEME_MUTED, ODD_THEME_GROUND, 0.5),
            1);
        if (!belongs || line.y > cell.max.y)
            continue;
        g_autofree char *text = g_strdup_printf("%s %.2f", variable->sets[i].name, degrees[i]);
        odd_desk_write(cr, text, SMALL, false, ODD_THEME_MUTED, line, 0, width);
        line.y += SMALL_LINE;
    }
    odd_path_segment(cr, plot_point(plot, range, value, -0.08),
                     plot_point(plot, range, value, 1.08));
    odd_stroke(cr, ODD_THEME_TEXT, 1.6);
}

/* Only those that the rules speak of. */
static void paint_inputs(cairo_t *cr, OddBounds row, const OddVocabulary *vocabulary,
                         const OddRuleBase *base, const OddInference *answer)
{
    bool used[ODD_MAX_FUZZY_INPUTS] = {0};
    guint count = 0;
    for (const OddFuzzyRule *rule = base->rules; rule < base->rules + base->n_rules; rule++) {
        for (guint i = 0; i < rule->n_clauses; i++) {
            count += !used[rule->clauses[i].input];
            used[rule->clauses[i].input] = true;
        }
    }
    for (guint input = 0, place = 0; input < vocabulary->n_inputs; input++)
        if (used[input])
            paint_input(cr, odd_row_part(row, place++, MAX(count, 3)), &vocabulary->inputs[input],
                        answer->values[input], answer->degrees[input]);
}

/* In the words of the persona's file, less those that every rule has. To g_free(). */
static char *rule_text(const OddVocabulary *vocabulary, const OddFuzzyRule *rule)
{
    GString *text = g_string_new(NULL);
    for (const OddFuzzyClause *clause = rule->clauses; clause < rule->clauses + rule->n_clauses;
         clause++) {
        const OddFuzzyVariable *input = &vocabulary->inputs[clause->input];
        if (clause > rule->clauses)
            g_string_append(text, clause->after_or ? " or " : " and ");
        g_string_append_printf(text, "%s is %s%s", input->name, clause->negated ? "not " : "",
                               input->sets[clause->set].name);
    }
    g_string_append_printf(text, " → %s", vocabulary->output.sets[rule->conclusion].name);
    return g_string_free(text, FALSE);
}

/* The strongest first, and as many as fit. */
static void paint_rules(cairo_t *cr, OddBounds room, const OddVocabulary *vocabulary,
                        const OddRuleBase *base, const OddInference *answer)
{
    bool shown[ODD_MAX_FUZZY_RULES] = {0};
    for (int line = 0; (line + 1) * (SMALL_LINE + 1) <= odd_bounds_size(room).y; line++) {
        int best = -1;
        for (int i = 0; i < (int)base->n_rules; i++)
            if (!shown[i] && answer->strengths[i] > (best < 0 ? 0 : answer->strengths[best]))
                best = i;
        if (best < 0)
            return;
        shown[best] = true;
        OddVec at = {room.min.x, room.min.y + (line + 0.5) * (SMALL_LINE + 1)};
        odd_theme_paint_bar(cr, (OddBounds){{at.x, at.y - 3}, {at.x + BAR_WIDTH, at.y + 3}},
                            answer->strengths[best], ODD_THEME_ACCENT);
        at.x += BAR_WIDTH + 8;
        g_autofree char *text = rule_text(vocabulary, &base->rules[best]);
        odd_desk_write(cr, text, SMALL, false, ODD_THEME_TEXT, at, 0, room.max.x - at.x);
    }
}

void odd_paint_fuzzy_reasons(cairo_t *cr, OddBounds room, const OddAgent *agent,
                             const OddFuzzyDecision *decision)
{
    static const char *const questions[ODD_N_QUESTIONS] = {N_("1. Income, rather than the army?"),
                                                           N_("2. Which lane?"),
                                                           N_("3. Which purchase there?")};
    double height =
        fmin((odd_bounds_size(room).y + ODD_DESK_GAP) / ODD_N_QUESTIONS - ODD_DESK_GAP, 220);
    for (OddQuestion question = 0; question < ODD_N_QUESTIONS; question++) {
        const OddInference *answer = &decision->answers[question];
        bool asked = decision->asked[question];
        g_autofree char *note =
            asked ? g_strdup_printf("%s %.2f", agent->vocabulary.output.name, answer->output)
                  : g_strdup(_("not asked"));
        OddBounds inside = open_card(cr, odd_cut_row(&room, asked ? height : HEADING + 6),
                                     _(questions[question]), note);
        if (!asked)
            continue;
        paint_inputs(cr, odd_cut_row(&inside, 3 * SMALL_LINE + PLOT), &agent->vocabulary,
                     &agent->rules[question], answer);
        paint_rules(cr, inside, &agent->vocabulary, &agent->rules[question], answer);
    }
}

/* Minimax */

static void paint_line(cairo_t *cr, OddBounds room, const OddBattlefield *field,
                       const OddDeliberation *deliberation)
{
    for (guint i = 0; i < deliberation->n_plies; i++) {
        const OddPly *ply = &deliberation->line[i];
        OddBounds row = odd_cut_row(&room, ROW);
        double y = odd_bounds_centre(row).y;
        g_autofree char *when = g_strdup_printf(_("in %.0f s"), ply->delay * ODD_TICK_SECONDS);
        g_autofree char *what = odd_purchase_label(field, ply->side, ply->purchase);
        g_autofree char *score = g_strdup_printf("%+.1f", ply->score);
        odd_paint_side_symbol(cr, ply->side, odd_vec(row.min.x + 7, y), 7);
        odd_desk_write(cr, when, 14, false, ODD_THEME_MUTED, odd_vec(row.min.x + 22, y), 0, 60);
        odd_desk_write(cr, what, 15, i == 0, ODD_THEME_TEXT, odd_vec(row.min.x + 88, y), 0,
                       odd_bounds_size(row).x - 160);
        odd_desk_write(cr, score, 14, false, ODD_THEME_MUTED, odd_vec(row.max.x, y), 1, 66);
    }
}

static void paint_candidates(cairo_t *cr, OddBounds room, const OddBattlefield *field, OddSide side,
                             const OddDeliberation *deliberation)
{
    const OddCandidate *candidates = deliberation->candidates;
    double least = 0, most = 0;
    for (guint i = 0; i < deliberation->n_candidates; i++) {
        least = fmin(least, candidates[i].score);
        most = fmax(most, candidates[i].score);
    }
    for (guint i = 0; i < deliberation->n_candidates && odd_bounds_size(room).y >= ROW; i++) {
        OddBounds row = odd_cut_row(&room, ROW);
        double y = odd_bounds_centre(row).y;
        g_autofree char *what = odd_purchase_label(field, side, candidates[i].purchase);
        g_autofree char *score =
            g_strdup_printf("%s%+.1f", candidates[i].exact ? "" : "≤ ", candidates[i].score);
        odd_desk_write(cr, what, 15, false, ODD_THEME_TEXT, odd_vec(row.min.x, y), 0,
                       odd_bounds_size(row).x - 200);
        odd_theme_paint_bar(cr, (OddBounds){{row.max.x - 190, y - 4}, {row.max.x - 80, y + 4}},
                            most > least ? (candidates[i].score - least) / (most - least) : 0,
                            candidates[i].exact ? ODD_THEME_ACCENT : ODD_THEME_MUTED);
        odd_desk_write(cr, score, 14, false, ODD_THEME_MUTED, odd_vec(row.max.x, y), 1, 74);
    }
}

static double card_height(guint rows)
{
    return HEADING + rows * (ROW + ODD_DESK_GAP) + 8;
}

void odd_paint_minimax_reasons(cairo_t *cr, OddBounds room, const OddBattlefield *field,
                               OddSide side, const OddDeliberation *deliberation)
{
    g_autofree char *nodes =
        g_strdup_printf(P_("%u position searched", "%u positions searched", deliberation->nodes),
                        deliberation->nodes);
    OddBounds card = odd_cut_row(&room, card_height(deliberation->n_plies));
    paint_line(cr, open_card(cr, card, _("The best line"), nodes), field, deliberation);
    card =
        odd_cut_row(&room, fmin(card_height(deliberation->n_candidates), odd_bounds_size(room).y));
    paint_candidates(cr, open_card(cr, card, _("First moves weighed"), _("≤ was cut off")), field,
                     side, deliberation);
}
