/* The pause menu and the end screen. */
#include "runtime/play/kit/theme.h"
#include "runtime/play/pages/pages.h"
#include "runtime/play/pages/score-chart.h"
#include "runtime/play/presentation.h"
#include "shared/base/i18n.h"

typedef void (*Step)(OddApp *app);

static void open_settings(OddApp *app)
{
    odd_app_open_page(app, &odd_settings_page);
}

static void quit(OddApp *app)
{
    app->quit = true;
}

static void play_next_map(OddApp *app)
{
    app->wish = app->session->watching ? ODD_WISH_WATCH : ODD_WISH_PLAY;
    if (app->shelf->chosen == ODD_RANDOM_MAP)
        g_string_printf(app->shelf->seed, "%d", odd_menu_random_seed());
    odd_shelf_choose(app->shelf, app->shelf->chosen + (app->shelf->chosen != ODD_RANDOM_MAP));
}

/* Most steps end the session, so the one that is chosen is taken after the last row. */
static void offer(OddApp *app, const char *label, Step step, Step *chosen)
{
    if (odd_menu_button(app->menu, label, NULL))
        *chosen = step;
}

static void finish(OddApp *app, Step chosen, Step back)
{
    offer(app, _("Main menu"), odd_app_go_home, &chosen);
    offer(app, _("Quit"), quit, &chosen);
    if (odd_menu_end(app->menu))
        chosen = back;
    if (chosen)
        chosen(app);
}

static void declare_pause(OddApp *app)
{
    const OddMatch *match = odd_session_match(app->session);
    odd_menu_begin(app->menu, _("Paused"), odd_arena_title(match->arena));
    Step chosen = NULL;
    offer(app, _("Resume"), odd_app_close_page, &chosen);
    offer(app, _("Start again"), odd_app_restart, &chosen);
    offer(app, _("Settings"), open_settings, &chosen);
    finish(app, chosen, odd_app_close_page);
}

static const char *verdict(const OddSession *session)
{
    OddSide winner = odd_session_match(session)->standing.outcome.winner;
    if (winner == ODD_NO_SIDE)
        return _("A draw");
    if (session->watching)
        return winner == ODD_BLUE ? _("Blue wins") : _("Yellow wins");
    return winner == ODD_BLUE ? _("Victory") : _("Defeat");
}

static void declare_end(OddApp *app)
{
    const OddSession *session = app->session;
    const OddShelf *shelf = app->shelf;
    const OddStanding *standing = &odd_session_match(session)->standing;
    g_autofree char *clock = odd_clock_text(standing->tick);
    g_autofree char *subtitle = standing->outcome.end == ODD_END_TIME
                                    ? g_strdup_printf(_("Time ran out after %s."), clock)
                                    : g_strdup_printf(_("The match was decided after %s."), clock);
    odd_menu_begin(app->menu, verdict(session), subtitle);

    Step chosen = NULL;
    offer(app, session->watching ? _("Watch again") : _("Play again"), odd_app_restart, &chosen);
    if (session->live) {
        if (shelf->chosen == ODD_RANDOM_MAP)
            offer(app, _(odd_presentation_of(session->live->arena)->another), play_next_map,
                  &chosen);
        else if (shelf->chosen + 1 < odd_shelf_count(shelf))
            offer(app, _("Next map"), play_next_map, &chosen);
        offer(app, _("Save and watch the replay"), odd_app_watch_replay, &chosen);
        odd_menu_explain(app->menu, _("The last matches are under Replays in the main menu. A "
                                      "saved one stays there for good."));
    }
    if (session->watching)
        offer(app, _("Back to the timeline"), odd_app_close_page, &chosen);
    finish(app, chosen, session->watching ? odd_app_close_page : odd_app_go_home);
}

static void draw_chart(OddApp *app)
{
    odd_score_chart_draw(app->context.canvas, odd_menu_beside(app->menu), app->session);
}

const OddMenuPage odd_pause_page = {declare_pause};
const OddMenuPage odd_end_page = {declare_end, draw_chart};
