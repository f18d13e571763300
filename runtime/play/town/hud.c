#include "runtime/play/town/hud.h"

#include "runtime/play/kit/hint-card.h"
#include "runtime/play/kit/tag.h"
#include "runtime/play/kit/theme.h"
#include "runtime/play/town/marks.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/draw/symbols.h"
#include "shared/town/shape.h"

#define PAD ODD_THEME_PADDING
#define GAP 6.0
#define TOP_HEIGHT (ODD_HUD_TOP - ODD_THEME_MARGIN)
#define FADE_SECONDS 0.5
#define KEYS_SECONDS 20.0
#define LOW_HEALTH 0.35
#define CREDIT_SECONDS 10.0
#define PLACE_WIDTH 250.0
#define SCORE_WIDTH 270.0
#define SEAT_WIDTH 58.0 /* of a side's symbol and number */

enum {
    SECONDS_A_MINUTE = 60,
    BAR_STEPS = 100,
};

typedef struct {
    int owned[ODD_MAX_SEATS], quarters, seconds;
    OddTeams teams;
} Score;

typedef struct {
    int health, most, safe;
} Health;

typedef struct {
    int bullets, gun, n_guns, loaded; /* the last has a bit for each gun */
} Arms;

typedef struct {
    OddSide side;
    int steps;
} Progress;

/* Between the margins, and above the timeline when there is one. */
static OddBounds along_bottom(const OddMoment *moment, double across, OddVec size, double lift)
{
    OddBounds bounds =
        odd_play_canvas_place(moment->context->canvas, odd_vec(across, 1), size, ODD_THEME_MARGIN);
    lift += moment->context->watching ? ODD_TIMELINE_HEIGHT : 0;
    bounds.min.y -= lift;
    bounds.max.y -= lift;
    return bounds;
}

/* Gives a rectangle in the middle of the canvas's width, and moves `top` below it. */
static OddBounds stack(const OddPlayCanvas *canvas, double *top, OddVec size)
{
    OddVec centre = {odd_play_canvas_size(canvas).x / 2, *top + size.y / 2};
    *top += size.y + GAP;
    return odd_bounds_centred(centre, size);
}

static void write_number(cairo_t *cr, int number, OddType type, OddVec at, double across)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    OddTextStyle style = odd_theme_text(type, odd_vec(across, 0.5));
    odd_text_draw(cr, text, at, &style);
}

/* 0 for the left end of the score and 1 for the right. Two teams have one each. */
static int end_of(const OddTeams *teams, OddSide side)
{
    int n_teams = 0;
    for (int other = 0; other < teams->n_seats; other++)
        n_teams += teams->of[other] == other;
    return n_teams == ODD_N_SIDES ? teams->of[side] != ODD_BLUE : side % 2;
}

static void paint_score(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const Score *score = panel->content;
    odd_theme_paint_panel(cr, (OddBounds){.max = size});
    g_autofree char *time = g_strdup_printf("%d:%02d", score->seconds / SECONDS_A_MINUTE,
                                            score->seconds % SECONDS_A_MINUTE);
    OddTextStyle style = odd_theme_text(ODD_TYPE_LABEL, odd_vec(0.5, 0.5));
    odd_text_draw(cr, time, odd_vec(size.x / 2, 22), &style);

    OddBounds bar = {{PAD, size.y - 14}, {size.x - PAD, size.y - 8}};
    odd_theme_paint_bar(cr, bar, 0, ODD_THEME_TEXT);
    double edges[] = {bar.min.x, bar.max.x};
    int counts[] = {0, 0};
    for (OddSide side = ODD_BLUE; side < score->teams.n_seats; side++) {
        int end = end_of(&score->teams, side);
        double inward = end ? -1 : 1, edge = edges[end];
        double length = (bar.max.x - bar.min.x) * score->owned[side] / score->quarters;
        double x = (end ? bar.max.x : bar.min.x) + counts[end]++ * SEAT_WIDTH * inward;
        odd_paint_side_symbol(cr, side, odd_vec(x + 10 * inward, 22), 10);
        write_number(cr, score->owned[side], ODD_TYPE_HEADING, odd_vec(x + 28 * inward, 22), end);
        edges[end] += length * inward;
        odd_path_rounded(
            cr, odd_bounds_around(odd_vec(edge, bar.min.y), odd_vec(edges[end], bar.max.y), 0),
            MIN(3, length / 2));
        odd_fill(cr, odd_side_colour(side));
    }
}

static double score_width(const OddTownMatch *match)
{
    int counts[] = {0, 0};
    ODD_EACH_SEAT (side, match->setup)
        counts[end_of(&match->setup->teams, side)]++;
    return SCORE_WIDTH + SEAT_WIDTH * MAX(2 * MAX(counts[0], counts[1]) - 3, 0);
}

static void show_score(const OddMoment *moment)
{
    const OddTownMatch *match = moment->match;
    if (match->setup->peaceful)
        return;
    OddTick limit = odd_ticks(match->rules->time_limit);
    OddTick ticks = limit ? limit - match->tick + ODD_TICKS_PER_SECOND - 1 : match->tick;
    Score score = {{0},
                   (int)match->world->n_quarters,
                   MAX(ticks, 0) / ODD_TICKS_PER_SECOND,
                   match->setup->teams};
    ODD_EACH_SEAT (side, match->setup)
        score.owned[side] = match->scores[side].quarters;
    OddPlayCanvas *canvas = moment->context->canvas;
    double top = ODD_THEME_MARGIN;
    odd_play_canvas_show(canvas,
                         &(OddPanel){stack(canvas, &top, odd_vec(score_width(match), TOP_HEIGHT)),
                                     paint_score, ODD_CONTENT(score)});
}

static void paint_place(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    static const char *const owners[] = {N_("Nobody's quarter"), N_("Blue's quarter"),
                                         N_("Yellow's quarter"), N_("Red's quarter"),
                                         N_("Green's quarter")};
    OddSide owner = *(const OddSide *)panel->content;
    odd_theme_paint_panel(cr, (OddBounds){.max = size});
    odd_paint_flag_mark(cr, owner, odd_vec(PAD + 14, size.y / 2), 16);
    OddTextStyle name = odd_theme_text(ODD_TYPE_LABEL, odd_vec(0, 0.5));
    name.width = size.x - 2 * PAD - 38;
    name.shrinks = true;
    odd_text_draw(cr, panel->text, odd_vec(PAD + 38, 19), &name);
    OddTextStyle caption = odd_theme_text(ODD_TYPE_CAPTION, odd_vec(0, 0.5));
    odd_text_draw(cr, _(owners[owner + 1]), odd_vec(PAD + 38, 40), &caption);
}

/* Of the named streets that the place is on, the one whose middle is nearest; or NULL. */
static const char *street_name(const OddWorld *world, OddPlace place)
{
    const char *name = NULL;
    double least = INFINITY;
    ODD_EACH (const OddStreet, street, odd_town_quarter(world->town, place.quarter)->streets) {
        if (!street->name || !*street->name)
            continue;
        double distance = odd_vec_distance(odd_street_nearest(street, place.at), place.at);
        if (distance <= odd_street_reach(street) && distance < least) {
            name = street->name;
            least = distance;
        }
    }
    return name;
}

static OddTextStyle street_style(void)
{
    OddTextStyle style = odd_theme_text(ODD_TYPE_CAPTION, odd_vec(0, 0.5));
    style.colour = ODD_THEME_TEXT;
    style.width = PLACE_WIDTH - 2 * PAD;
    return style;
}

static void paint_street(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    OddTextStyle style = street_style();
    odd_theme_paint_panel(cr, (OddBounds){.max = size});
    odd_text_draw(cr, panel->text, odd_vec(PAD, size.y / 2), &style);
}

static void show_street(const OddMoment *moment, OddVec corner)
{
    const char *name = street_name(moment->match->world, moment->place);
    if (!name)
        return;
    OddTextStyle style = street_style();
    OddVec size = {ceil(odd_text_measure(name, &style).x) + 2 * PAD, 28};
    odd_play_canvas_show(moment->context->canvas,
                         &(OddPanel){{corner, odd_vec_add(corner, size)}, paint_street, name});
}

static void show_place(const OddMoment *moment)
{
    OddPlayCanvas *canvas = moment->context->canvas;
    OddSide owner = moment->match->holdings[moment->place.quarter].owner;
    OddBounds bounds = odd_play_canvas_place(canvas, odd_vec(0, 0),
                                             odd_vec(PLACE_WIDTH, TOP_HEIGHT), ODD_THEME_MARGIN);
    odd_play_canvas_show(canvas, &(OddPanel){bounds, paint_place,
                                             odd_quarter_name(moment->match, moment->place.quarter),
                                             ODD_CONTENT(owner)});

    const OddPerson *leader =
        moment->subject == ODD_NO_SIDE ? NULL : &moment->match->people[moment->subject];
    const OddTeams *teams = &moment->match->setup->teams;
    OddSide team = leader ? teams->of[leader->side] : ODD_BLUE;
    g_autofree char *title = odd_team_title(teams, team);
    const struct {
        bool holds;
        const char *text;
        OddColour colour;
    } badges[] = {
        {leader && !g_str_equal(title, odd_side_title(team)), title, ODD_THEME_RAISED},
        {moment->mirrored, _("Mirrored"), ODD_MIRROR_COLOUR},
        {leader && leader->god, _("God mode"), ODD_FAULT_COLOUR},
        {leader && leader->alive && leader->safe_until > moment->match->tick, _("Protected"),
         ODD_THEME_ACCENT},
    };
    OddVec at = {ODD_THEME_MARGIN, ODD_HUD_TOP + GAP};
    for (guint i = 0; i < G_N_ELEMENTS(badges); i++) {
        if (badges[i].holds)
            at.y = odd_show_tag(canvas, badges[i].text, badges[i].colour, at, odd_vec(0, 0)).max.y +
                   GAP;
    }
    show_street(moment, at);
}

static void paint_health(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const Health *health = panel->content;
    double share = (double)health->health / health->most;
    OddColour colour = share <= LOW_HEALTH ? ODD_THEME_DANGER : ODD_THEME_GOOD;
    if (health->safe)
        colour = ODD_THEME_ACCENT;
    odd_theme_paint_panel(cr, (OddBounds){.max = size});
    OddTextStyle caption = odd_theme_text(ODD_TYPE_CAPTION, odd_vec(0, 0.5));
    odd_text_draw(cr, panel->text, odd_vec(PAD, 26), &caption);
    write_number(cr, health->health, ODD_TYPE_HEADING, odd_vec(size.x - PAD, 24), 1);
    odd_theme_paint_bar(cr, (OddBounds){{PAD, size.y - 22}, {size.x - PAD, size.y - 12}}, share,
                        colour);
}

static void paint_arms(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const Arms *arms = panel->content;
    odd_theme_paint_panel(cr, (OddBounds){.max = size});
    OddTextStyle title = odd_theme_text(ODD_TYPE_LABEL, odd_vec(0, 0.5));
    title.width = size.x - 2 * PAD - 64;
    title.shrinks = true;
    odd_text_draw(cr, panel->text, odd_vec(PAD, 26), &title);
    OddTextStyle number = odd_theme_text(ODD_TYPE_HEADING, odd_vec(1, 0.5));
    if (arms->bullets == ODD_UNLIMITED)
        odd_text_draw(cr, "∞", odd_vec(size.x - PAD, 24), &number);
    else
        write_number(cr, arms->bullets, ODD_TYPE_HEADING, odd_vec(size.x - PAD, 24), 1);

    double step = (size.x - 2 * PAD + 4) / arms->n_guns;
    for (int gun = 0; gun < arms->n_guns; gun++) {
        OddBounds slot = {{PAD + gun * step, size.y - 20},
                          {PAD + (gun + 1) * step - 4, size.y - 14}};
        odd_theme_paint_bar(cr, slot, arms->loaded >> gun & 1,
                            gun == arms->gun ? ODD_THEME_ACCENT : ODD_THEME_MUTED);
    }
}

static void show_leader(const OddMoment *moment)
{
    static const OddVec size = {ODD_HUD_SIDE, ODD_HUD_BOTTOM};
    const OddTownMatch *match = moment->match;
    const OddPerson *leader = &match->people[moment->subject];
    Health health = {MAX(leader->health, 0), match->rules->health,
                     leader->god || leader->safe_until > match->tick};
    static const char *const whose[ODD_MAX_SEATS] = {N_("Blue's health"), N_("Yellow's health"),
                                                     N_("Red's health"), N_("Green's health")};
    odd_play_canvas_show(
        moment->context->canvas,
        &(OddPanel){along_bottom(moment, 0, size, 0), paint_health,
                    moment->context->watching ? _(whose[leader->side]) : _("Health"),
                    ODD_CONTENT(health)});

    Arms arms = {leader->bullets[leader->gun], leader->gun, (int)match->rules->n_guns};
    for (int gun = 0; gun < arms.n_guns; gun++)
        arms.loaded |= odd_person_can_fire(leader, gun) << gun;
    odd_play_canvas_show(moment->context->canvas,
                         &(OddPanel){along_bottom(moment, 1, size, 0), paint_arms,
                                     odd_moment_gun(moment, leader->gun).title, ODD_CONTENT(arms)});
}

void odd_hud_show_status(const OddMoment *moment)
{
    show_score(moment);
    show_place(moment);
    if (moment->subject != ODD_NO_SIDE)
        show_leader(moment);
}

static void paint_progress(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const Progress *progress = panel->content;
    odd_theme_paint_panel(cr, (OddBounds){.max = size});
    OddTextStyle style = odd_theme_text(ODD_TYPE_BODY, odd_vec(0.5, 0.5));
    style.width = size.x - 2 * PAD;
    style.shrinks = true;
    odd_text_draw(cr, panel->text, odd_vec(size.x / 2, 18), &style);
    odd_theme_paint_bar(cr, (OddBounds){{PAD, size.y - 19}, {size.x - PAD, size.y - 9}},
                        (double)progress->steps / BAR_STEPS, odd_side_colour(progress->side));
}

static void show_capture(const OddMoment *moment, const OddNews *news, OddSide side, double *top)
{
    const OddPerson *leader = &moment->match->people[side];
    double share = odd_capture_share(moment->match, leader);
    if (share == 0)
        return;
    const char *name = odd_quarter_name(moment->match, leader->body.place.quarter);
    g_autofree char *text =
        side == news->reader ? g_strdup_printf(_("Capturing %s"), name)
                             : g_strdup_printf(_("%s is capturing %s"), odd_side_title(side), name);
    Progress progress = {side, (int)ceil(share * BAR_STEPS)};
    OddPlayCanvas *canvas = moment->context->canvas;
    odd_play_canvas_show(canvas, &(OddPanel){stack(canvas, top, odd_vec(360, 52)), paint_progress,
                                             text, ODD_CONTENT(progress)});
}

static OddTextStyle message_style(void)
{
    OddTextStyle style = odd_theme_text(ODD_TYPE_BODY, odd_vec(0, 0.5));
    style.width = 520;
    return style;
}

static void paint_message(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    OddTextStyle style = message_style();
    odd_theme_paint_panel(cr, (OddBounds){.max = size});
    odd_paint_side_symbol(cr, *(const OddSide *)panel->content, odd_vec(PAD + 6, size.y / 2), 7);
    odd_text_draw(cr, panel->text, odd_vec(PAD + 22, size.y / 2), &style);
}

/* For something that is shown for `lifetime` seconds from that tick. */
static double fade_of(const OddMoment *moment, OddTick tick, double lifetime)
{
    return CLAMP(1 - (lifetime - odd_moment_since(moment, tick)) / FADE_SECONDS, 0, 1);
}

static void show_message(const OddMoment *moment, const OddMessage *message, double *top)
{
    OddPlayCanvas *canvas = moment->context->canvas;
    OddTextStyle style = message_style();
    OddVec size = {odd_text_measure(message->text, &style).x + 2 * PAD + 22, 32};
    odd_play_canvas_show(canvas,
                         &(OddPanel){stack(canvas, top, size), paint_message, message->text,
                                     ODD_CONTENT(message->side),
                                     .fade = fade_of(moment, message->tick, ODD_MESSAGE_SECONDS)});
}

static void paint_death(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    int seconds = *(const int *)panel->content;
    odd_theme_paint_panel(cr, (OddBounds){.max = size});
    OddTextStyle heading = odd_theme_text(ODD_TYPE_HEADING, odd_vec(0.5, 0.5));
    heading.colour = ODD_THEME_DANGER;
    odd_text_draw(cr, panel->text, odd_vec(size.x / 2, 32), &heading);
    g_autofree char *wait =
        g_strdup_printf(P_("Back in %d second", "Back in %d seconds", seconds), seconds);
    OddTextStyle body = odd_theme_text(ODD_TYPE_BODY, odd_vec(0.5, 0.5));
    odd_text_draw(cr, wait, odd_vec(size.x / 2, 66), &body);
}

static void show_death(const OddMoment *moment, const OddNews *news, const OddPerson *leader)
{
    OddPlayCanvas *canvas = moment->context->canvas;
    double left = odd_town_match_absence(moment->match, leader->side) -
                  odd_moment_since(moment, leader->since);
    int seconds = MAX((int)ceil(left), 1);
    g_autofree char *text = g_strdup_printf(_("%s is down"), odd_side_title(leader->side));
    odd_play_canvas_show(
        canvas, &(OddPanel){odd_play_canvas_place(canvas, odd_vec(0.5, 0.86), odd_vec(340, 92), 0),
                            paint_death, leader->side == news->reader ? _("You are down") : text,
                            ODD_CONTENT(seconds)});
}

static void show_hint(const OddMoment *moment, const OddHints *hints)
{
    g_autofree char *text =
        odd_hint_text(hints->shown, moment->context->side, moment->context->input);
    OddBounds bounds = along_bottom(moment, 0, odd_hint_card_size(text), ODD_HUD_BOTTOM + GAP);
    odd_hint_card_show(moment->context->canvas, bounds, odd_hint_title(hints->shown), text,
                       fade_of(moment, hints->since, ODD_HINT_SECONDS));
}

/* The text's lines are a key and its use, in turn. */
static void paint_keys(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    g_auto(GStrv) words = g_strsplit(panel->text, "\n", -1);
    odd_theme_paint_panel(cr, (OddBounds){.max = size});
    OddTextStyle style = odd_theme_text(ODD_TYPE_CAPTION, odd_vec(0, 0.5));
    style.shrinks = true;
    for (guint i = 0; words[i] && words[i + 1]; i += 2) {
        guint column = i / 2 % 2, row = i / 4;
        OddVec at = {PAD + column * (size.x - PAD) / 2, 19 + 30 * row};
        double key = odd_theme_paint_key(cr, words[i], at) + GAP;
        style.width = (size.x - PAD) / 2 - key - GAP;
        odd_text_draw(cr, words[i + 1], odd_vec(at.x + key, at.y), &style);
    }
}

static void show_watching_keys(const OddMoment *moment)
{
    static const OddPlayAction actions[] = {ODD_ACTION_WATCH_NEXT, ODD_ACTION_FREE_CAMERA,
                                            ODD_ACTION_AI_OVERLAY, ODD_ACTION_QUARTER_MAP};
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autofree char *key = odd_input_label(moment->context->input, actions[i]);
        g_string_append_printf(text, "%s\n%s\n", key, _(odd_action_info(actions[i])->label));
    }
    double fade = fade_of(moment, 0, KEYS_SECONDS);
    odd_play_canvas_show(moment->context->canvas,
                         &(OddPanel){along_bottom(moment, 0.5, odd_vec(440, ODD_HUD_BOTTOM), 0),
                                     paint_keys, text->str, .fade = fade});
}

static OddTextStyle credit_style(double width)
{
    OddTextStyle style = odd_theme_text(ODD_TYPE_CAPTION, odd_vec(0, 0.5));
    style.width = width;
    style.lines = 2;
    return style;
}

static void paint_credit(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    OddTextStyle style = credit_style(*(const double *)panel->content);
    odd_theme_paint_panel(cr, (OddBounds){.max = size});
    odd_text_draw(cr, panel->text, odd_vec(PAD, size.y / 2), &style);
}

void odd_hud_show_credit(const OddMoment *moment, bool map_is_open)
{
    OddPlayCanvas *canvas = moment->context->canvas;
    const char *credit = moment->match->world->town->credit;
    double fade = map_is_open ? 0 : fade_of(moment, 0, CREDIT_SECONDS);
    if (!credit || !*credit || fade >= 1)
        return;
    double width = (odd_play_canvas_size(canvas).x - score_width(moment->match)) / 2 -
                   ODD_THEME_MARGIN - GAP - 2 * PAD;
    OddTextStyle style = credit_style(width);
    OddVec text = odd_text_measure(credit, &style);
    OddVec size = {ceil(text.x) + 2 * PAD, ceil(text.y) + 2 * GAP};
    odd_play_canvas_show(
        canvas, &(OddPanel){odd_play_canvas_place(canvas, odd_vec(1, 0), size, ODD_THEME_MARGIN),
                            paint_credit, credit, ODD_CONTENT(width), .fade = fade});
}

void odd_hud_show_notices(const OddMoment *moment, const OddNews *news, const OddHints *hints)
{
    double top = ODD_HUD_TOP + GAP;
    ODD_EACH_SEAT (side, moment->match->setup)
        show_capture(moment, news, side, &top);
    ODD_EACH (const OddMessage, message, news->messages)
        show_message(moment, message, &top);
    if (moment->subject != ODD_NO_SIDE && !moment->match->people[moment->subject].alive)
        show_death(moment, news, &moment->match->people[moment->subject]);
    if (hints->shown != ODD_NO_HINT)
        show_hint(moment, hints);
    if (moment->context->watching)
        show_watching_keys(moment);
}
