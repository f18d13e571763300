#include "runtime/play/timeline.h"

#include "runtime/play/kit/theme.h"
#include "shared/base/array.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

#define SKIP_SECONDS 15
#define HEIGHT 56.0
#define BUTTON_WIDTH 62.0
#define KEY_SCALE 0.75
#define CLOCK_WIDTH 130.0
#define PACE_WIDTH 64.0
#define BAR_HEIGHT 8.0

/* From the left. Each sign is a row of marks: '<' and '>' are triangles, and '|' a bar. */
static const struct {
    OddPlayAction action;
    const char *sign;
} buttons[] = {
    {ODD_ACTION_SEEK_BACK, "<<"},    {ODD_ACTION_PAUSE, "||"}, {ODD_ACTION_STEP, ">|"},
    {ODD_ACTION_SEEK_FORWARD, ">>"}, {ODD_ACTION_SLOWER, "-"}, {ODD_ACTION_FASTER, "+"},
};

enum {
    N_BUTTONS = G_N_ELEMENTS(buttons)
};

static OddTick shown_tick(const OddSession *session)
{
    return session->target != ODD_NOT_SEEKING ? session->target : session->match->standing.tick;
}

static void act(OddSession *session, OddPlayAction action)
{
    if (action == ODD_ACTION_PAUSE) {
        session->clock.paused = !session->clock.paused;
    } else if (action == ODD_ACTION_STEP) {
        session->clock.paused = true;
        odd_session_step(session);
    } else if (action == ODD_ACTION_SLOWER || action == ODD_ACTION_FASTER) {
        odd_session_change_pace(session, action == ODD_ACTION_FASTER ? 1 : -1);
    } else {
        int seconds = action == ODD_ACTION_SEEK_BACK ? -SKIP_SECONDS : SKIP_SECONDS;
        odd_session_seek(session, shown_tick(session) + odd_ticks(seconds));
    }
}

void odd_timeline_take_input(OddSession *session, OddInput *input)
{
    for (int i = 0; i < N_BUTTONS; i++)
        for (int presses = odd_input_take_presses(input, buttons[i].action); presses > 0; presses--)
            act(session, buttons[i].action);
}

static OddBounds strip_bounds(const OddPlayCanvas *canvas)
{
    OddVec size = odd_play_canvas_size(canvas);
    return (OddBounds){{0, size.y - HEIGHT}, size};
}

static OddBounds part(OddBounds strip, double left, double width)
{
    return (OddBounds){{left, strip.min.y}, {left + width, strip.max.y}};
}

static OddBounds button_bounds(OddBounds strip, int button)
{
    return part(strip, ODD_THEME_PADDING + button * BUTTON_WIDTH, BUTTON_WIDTH);
}

static OddBounds bar_bounds(OddBounds strip)
{
    double top = odd_bounds_centre(strip).y - BAR_HEIGHT / 2;
    return (OddBounds){{button_bounds(strip, N_BUTTONS).min.x + PACE_WIDTH, top},
                       {strip.max.x - CLOCK_WIDTH, top + BAR_HEIGHT}};
}

bool odd_timeline_handle_event(OddSession *session, const OddPlayCanvas *canvas,
                               const SDL_Event *event, OddVec pointer)
{
    bool clicks = event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT;
    bool drags = event->type == SDL_MOUSEMOTION && (event->motion.state & SDL_BUTTON_LMASK);
    OddBounds strip = strip_bounds(canvas);
    if ((!clicks && !drags) || SDL_GetRelativeMouseMode() || pointer.y < strip.min.y)
        return false;
    for (int i = 0; clicks && i < N_BUTTONS; i++)
        if (odd_bounds_meet(button_bounds(strip, i), (OddBounds){pointer, pointer}))
            act(session, buttons[i].action);
    OddBounds bar = bar_bounds(strip);
    if (pointer.x > bar.min.x - ODD_THEME_PADDING && pointer.x < bar.max.x + ODD_THEME_PADDING) {
        double share = (pointer.x - bar.min.x) / odd_bounds_size(bar).x;
        odd_session_seek(session, (OddTick)(CLAMP(share, 0, 1) * odd_session_length(session)));
    }
    return true;
}

static void path_mark(cairo_t *cr, char mark, OddVec at)
{
    const double reach = 7;
    if (mark == '<' || mark == '>') {
        double way = mark == '>' ? 5 : -5;
        const OddVec corners[] = {
            {at.x - way, at.y - reach}, {at.x + way, at.y}, {at.x - way, at.y + reach}};
        odd_path_polygon(cr, corners, G_N_ELEMENTS(corners));
    }
    if (mark == '|' || mark == '+')
        cairo_rectangle(cr, at.x - 1.75, at.y - reach, 3.5, 2 * reach);
    if (mark == '-' || mark == '+')
        cairo_rectangle(cr, at.x - reach, at.y - 1.75, 2 * reach, 3.5);
}

/* The content is the sign, and the text its key. */
static void paint_button(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const double pitch = 9;
    const char *sign = panel->content;
    OddVec at = {size.x / 2 - pitch * ((double)panel->content_size - 1) / 2, 19};
    for (gsize i = 0; i < panel->content_size; i++)
        path_mark(cr, sign[i], odd_vec(at.x + pitch * (double)i, at.y));
    odd_fill(cr, ODD_THEME_TEXT);
    double width = odd_theme_key_width(panel->text);
    double scale = fmin(KEY_SCALE, (size.x - 4) / width);
    cairo_translate(cr, size.x / 2, size.y - 14);
    cairo_scale(cr, scale, scale);
    odd_theme_paint_key(cr, panel->text, odd_vec(-width / 2, 0));
}

static void paint_text(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    OddTextStyle style = odd_theme_text(ODD_TYPE_BODY, odd_vec(0.5, 0.5));
    style.width = size.x - ODD_THEME_PADDING;
    style.shrinks = true;
    odd_text_draw(cr, panel->text, odd_vec_scale(size, 0.5), &style);
}

static void paint_knob(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    odd_path_circle(cr, odd_vec_scale(size, 0.5), size.x / 2 - 1);
    odd_fill(cr, ODD_THEME_TEXT);
}

static OddBounds stretch(OddBounds bar, OddTick from, OddTick to, OddTick length)
{
    double per_tick = odd_bounds_size(bar).x / MAX(length, 1);
    return (OddBounds){{bar.min.x + MIN(from, length) * per_tick, bar.min.y},
                       {bar.min.x + MIN(to, length) * per_tick, bar.max.y}};
}

/* Each stretch takes the colour of whoever was ahead. */
static void draw_bar(const OddSession *session, OddPlayCanvas *canvas, OddBounds bar)
{
    OddTick length = odd_session_length(session);
    odd_play_canvas_fill(canvas, bar, ODD_THEME_RAISED, 1);
    const OddTeams *teams = &session->match->setup.teams;
    const GArray *standings = session->match->replay->standings;
    OddTick begin = 0;
    ODD_EACH (const OddStanding, standing, standings) {
        OddSide leader = odd_team_ahead(teams, standing->scores);
        bool last = standing == &g_array_index(standings, OddStanding, standings->len - 1);
        if (!last && odd_team_ahead(teams, standing[1].scores) == leader)
            continue;
        OddTick end = last ? length : standing[1].tick;
        odd_play_canvas_fill(canvas, stretch(bar, begin, end, length),
                             leader == ODD_NO_SIDE ? ODD_THEME_MUTED : odd_side_colour(leader), 1);
        begin = end;
    }
    if (session->divergence)
        odd_play_canvas_fill(canvas, stretch(bar, session->diverged, length, length),
                             ODD_THEME_DANGER, 1);
    OddVec knob = {stretch(bar, 0, shown_tick(session), length).max.x, odd_bounds_centre(bar).y};
    odd_play_canvas_show(canvas,
                         &(OddPanel){odd_bounds_centred(knob, odd_vec(20, 20)), paint_knob});
}

void odd_timeline_draw(const OddSession *session, OddPlayCanvas *canvas, const OddInput *input)
{
    OddBounds strip = strip_bounds(canvas);
    odd_play_canvas_fill(canvas, strip, ODD_THEME_GROUND, 0.88);
    for (int i = 0; i < N_BUTTONS; i++) {
        bool plays = buttons[i].action == ODD_ACTION_PAUSE && session->clock.paused;
        const char *sign = plays ? ">" : buttons[i].sign;
        g_autofree char *key = odd_input_label(input, buttons[i].action);
        odd_play_canvas_show(
            canvas, &(OddPanel){button_bounds(strip, i), paint_button, key, sign, strlen(sign)});
    }

    OddBounds bar = bar_bounds(strip);
    draw_bar(session, canvas, bar);

    g_autofree char *pace = g_strdup_printf(_("%g×"), ldexp(1, session->clock.pace));
    g_autofree char *now = odd_clock_text(session->match->standing.tick);
    g_autofree char *length = odd_clock_text(odd_session_length(session));
    g_autofree char *clock = g_strdup_printf("%s / %s", now, length);
    odd_play_canvas_show(
        canvas, &(OddPanel){part(strip, bar.min.x - PACE_WIDTH - 8, PACE_WIDTH), paint_text, pace});
    odd_play_canvas_show(canvas,
                         &(OddPanel){part(strip, bar.max.x, CLOCK_WIDTH), paint_text, clock});
}
