/* The pause menu and the end screen. */
#include "runtime/match/result.h"
#include "runtime/play/kit/theme.h"
#include "runtime/play/pages/pages.h"
#include "runtime/play/pages/score-chart.h"
#include "runtime/play/presentation.h"
#include "shared/base/i18n.h"

#define MOST_FORFEIT_LINES 24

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
    const OddMatch *match = app->session->match;
    odd_menu_begin(app->menu, _("Paused"), odd_arena_title(match->arena));
    Step chosen = NULL;
    offer(app, _("Resume"), odd_app_close_page, &chosen);
    if (!app->session->file && !odd_match_is_replaying(match)) {
        offer(app, _("Save the match"), odd_app_save_match, &chosen);
        odd_menu_explain(app->menu, _("Go on with it later, from Saved matches in the main menu."));
    }
    offer(app, _("Start again"), odd_app_restart, &chosen);
    offer(app, _("Settings"), open_settings, &chosen);
    finish(app, chosen, odd_app_close_page);
}

/* To g_free(). */
static char *verdict(const OddSession *session)
{
    const OddTeams *teams = &session->match->setup.teams;
    OddSide winner = session->match->standing.outcome.winner;
    if (winner == ODD_NO_SIDE)
        return g_strdup(_("A draw"));
    if (!session->watching)
        return g_strdup(odd_are_allies(teams, winner, session->side) ? _("Victory") : _("Defeat"));
    g_autofree char *team = odd_team_title(teams, winner);
    return g_strdup_printf(_("%s wins"), team);
}

static void declare_end(OddApp *app)
{
    const OddSession *session = app->session;
    const OddShelf *shelf = app->shelf;
    const OddStanding *standing = &session->match->standing;
    g_autofree char *clock = odd_clock_text(standing->tick);
    OddEnd end = standing->outcome.end;
    g_autofree char *title = verdict(session);
    g_autofree char *subtitle =
        g_strdup_printf(end == ODD_END_TIME      ? _("Time ran out after %s.")
                        : end == ODD_END_FORFEIT ? _("A bot forfeited after %s.")
                                                 : _("The match was decided after %s."),
                        clock);
    odd_menu_begin(app->menu, title, subtitle);

    Step chosen = NULL;
    offer(app, session->watching ? _("Watch again") : _("Play again"), odd_app_restart, &chosen);
    if (session->match->arena == shelf->arena) {
        if (shelf->chosen == ODD_RANDOM_MAP)
            offer(app, _(odd_presentation_of(shelf->arena)->another), play_next_map, &chosen);
        else if (shelf->chosen + 1 < odd_shelf_count(shelf))
            offer(app, _("Next map"), play_next_map, &chosen);
    }
    if (!session->file) {
        offer(app, _("Save and watch the replay"), odd_app_watch_replay, &chosen);
        odd_menu_explain(app->menu, _("The last matches are under Replays in the main menu. A "
                                      "saved one stays there for good."));
    }
    if (session->watching)
        offer(app, _("Back to the timeline"), odd_app_close_page, &chosen);
    finish(app, chosen, session->watching ? odd_app_close_page : odd_app_go_home);
}

static void draw_outcome(OddApp *app)
{
    OddBounds room = odd_menu_beside(app->menu);
    g_autofree char *forfeits = odd_match_describe_forfeits(app->session->match);
    if (forfeits)
        odd_play_notice_show(
            &(OddPlayNotice){ODD_NOTICE_LASTING, _("A bot has forfeited"), forfeits},
            app->context.canvas, room, MOST_FORFEIT_LINES);
    else
        odd_score_chart_draw(app->context.canvas, room, app->session);
}

const OddMenuPage odd_pause_page = {declare_pause};
const OddMenuPage odd_end_page = {declare_end, draw_outcome};
