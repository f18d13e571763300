/* The main menu, a pack's maps and the random ones. */
#include "runtime/play/archive.h"
#include "runtime/play/pages/map-card.h"
#include "runtime/play/pages/opponent.h"
#include "runtime/play/pages/pages.h"
#include "shared/base/array.h"
#include "shared/base/i18n.h"

/* The command line goes further, but a match on more is never won. */
#define MOST_QUARTERS 36
#define MOST_BOXES 10

static void declare_start(OddApp *app)
{
    if (odd_menu_button(app->menu, _("Play"), NULL))
        app->wish = ODD_WISH_PLAY;
    odd_menu_explain(app->menu, _("You against the computer."));
    if (odd_menu_button(app->menu, _("Watch"), NULL))
        app->wish = ODD_WISH_WATCH;
    odd_menu_explain(app->menu, _("The computer plays both sides, and shows what it thinks."));
    odd_declare_opponent(app);
    if (app->side <= ODD_YELLOW) {
        if (odd_menu_choice(app->menu, _("Your side"), odd_side_title(app->side)))
            app->side = odd_side_other(app->side);
        odd_menu_explain(app->menu, _("The sides start in different places."));
    }
}

static void draw_card(OddApp *app)
{
    odd_map_card_draw(app->context.canvas, odd_menu_beside(app->menu), app->shelf);
}

static void declare_maps(OddApp *app)
{
    OddShelf *shelf = app->shelf;
    odd_menu_begin(app->menu, _("Maps"), odd_pack_text(odd_pack_manifest(shelf->pack)->name));
    bool done = false;
    for (int i = 0; i < odd_shelf_count(shelf); i++) {
        done |= odd_menu_button(app->menu, odd_shelf_titles(shelf)[i], NULL);
        if (odd_menu_is_focused(app->menu) && shelf->chosen != i)
            odd_shelf_choose(shelf, i);
    }
    if (odd_menu_end(app->menu) || done) {
        odd_app_close_page(app);
        odd_menu_reset(app->menu, 0);
    }
}

static const OddMenuPage maps_page = {declare_maps, draw_card};

static void declare_examples(OddApp *app)
{
    const OddExample *chosen = NULL;
    odd_menu_begin(app->menu, _("Examples"), _("Packs of maps that come with the game."));
    ODD_EACH (const OddExample, example, app->examples) {
        g_autofree char *count =
            g_strdup_printf(P_("%u map", "%u maps", example->maps), example->maps);
        if (odd_menu_button(app->menu, example->name, count))
            chosen = example;
        odd_menu_explain(app->menu, example->titles);
    }
    bool back = odd_menu_button(app->menu, _("Back"), NULL);
    if (odd_menu_end(app->menu) || back)
        odd_app_close_page(app);
    if (!chosen)
        return;
    odd_app_open_file(app, chosen->path);
    if (g_strcmp0(app->shelf->path, chosen->path) == 0)
        odd_app_open_page(app, &maps_page);
}

/* `list` is of OddStoredMatch. */
static void declare_stored(OddApp *app, const GArray *list)
{
    g_autofree char *chosen = NULL;
    ODD_EACH (const OddStoredMatch, stored, list) {
        g_autoptr(GDateTime) local = g_date_time_to_local(stored->time);
        /* Translators: a day and a time, as for strftime(). xgettext:no-c-format */
        g_autofree char *time = g_date_time_format(local, _("%-d %b, %H:%M"));
        if (odd_menu_button(app->menu, stored->title, time) && !chosen)
            chosen = g_strdup(stored->path);
    }
    bool back = odd_menu_button(app->menu, _("Back"), NULL);
    if (odd_menu_end(app->menu) || back)
        odd_app_close_page(app);
    if (chosen)
        odd_app_open_file(app, chosen);
}

static void declare_replays(OddApp *app)
{
    odd_menu_begin(app->menu, _("Replays"), _("Your last matches, and those that you saved."));
    declare_stored(app, app->replays);
}

static void declare_saves(OddApp *app)
{
    odd_menu_begin(app->menu, _("Saved matches"), _("Each goes on where you saved it."));
    declare_stored(app, app->saves);
}

static bool declare_layout(OddMenu *menu, OddTownOptions *town)
{
    static const char *const labels[ODD_N_TOPOLOGIES] = {
        [ODD_TOPOLOGY_CLASSIC] = N_("Classic"), [ODD_TOPOLOGY_RING] = N_("Ring"),
        [ODD_TOPOLOGY_TREE] = N_("Tree"),       [ODD_TOPOLOGY_GRID] = N_("Grid"),
        [ODD_TOPOLOGY_TORUS] = N_("Torus"),     [ODD_TOPOLOGY_KLEIN] = N_("Klein bottle"),
    };
    int step = odd_menu_choice(menu, _("Layout"), _(labels[town->topology]));
    odd_menu_explain(menu, _("How the quarters are linked."));
    town->topology = (town->topology + ODD_N_TOPOLOGIES + step) % ODD_N_TOPOLOGIES;

    int mirrors = (int)lround(100 * town->mirrors);
    bool slid = odd_menu_slider(menu, _("Mirror links"), &mirrors, (OddNotches){0, 100, 10}, "%");
    odd_menu_explain(menu, _("Go through one, and left and right change places."));
    town->mirrors = mirrors / 100.0;
    return step || slid;
}

static bool declare_seed(OddApp *app)
{
    bool changed = odd_menu_seed(app->menu, _("Seed"), app->shelf->seed);
    odd_menu_explain(app->menu, _("Type a number or any words, or press it for a random one."));
    return changed;
}

static void finish_random_page(OddApp *app, OddMapKind kind, bool changed)
{
    OddShelf *shelf = app->shelf;
    if (changed || shelf->chosen != ODD_RANDOM_MAP || shelf->kind != kind) {
        shelf->kind = kind;
        odd_shelf_choose(shelf, ODD_RANDOM_MAP);
    }
    declare_start(app);
    bool back = odd_menu_button(app->menu, _("Back"), NULL);
    if (odd_menu_end(app->menu) || back) {
        odd_app_close_page(app);
        odd_menu_reset(app->menu, 0);
    }
}

static void declare_random_town(OddApp *app)
{
    OddMenu *menu = app->menu;
    OddTownOptions *town = &app->shelf->town;
    odd_menu_begin(menu, _("Random town"), _("The same choices always give the same town."));
    bool changed = declare_seed(app);
    changed |= odd_menu_slider(menu, _("Quarters"), &town->quarters,
                               (OddNotches){2, MOST_QUARTERS, 1}, "");
    odd_menu_explain(menu, _("Whoever owns them all wins, so more make a longer match."));
    changed |= declare_layout(menu, town);
    const OddNotches boxes = {0, MOST_BOXES, 1};
    changed |= odd_menu_slider(menu, _("Gun boxes"), &town->gun_boxes, boxes, "");
    odd_menu_explain(menu, _("In each quarter. They hold guns and bullets."));
    changed |= odd_menu_slider(menu, _("Heal boxes"), &town->heal_boxes, boxes, "");
    odd_menu_explain(menu, _("In each quarter. They give back health."));
    finish_random_page(app, ODD_MAP_TOWN, changed);
}

static void declare_random_lanes(OddApp *app)
{
    OddMenu *menu = app->menu;
    odd_menu_begin(menu, _("Random lanes"), _("The same choices always give the same map."));
    bool changed = declare_seed(app);
    changed |= odd_menu_slider(menu, _("Lanes"), &app->shelf->lanes,
                               (OddNotches){1, ODD_MAX_GENERATED_LANES, 1}, "");
    odd_menu_explain(menu, _("Each has a factory of yours to look after."));
    finish_random_page(app, ODD_MAP_LANES, changed);
}

static void declare_home(OddApp *app)
{
    static const OddMenuPage examples = {declare_examples, NULL};
    static const OddMenuPage replays = {declare_replays, NULL};
    static const OddMenuPage saves = {declare_saves, NULL};
    static const OddMenuPage random_town = {declare_random_town, draw_card};
    static const OddMenuPage random_lanes = {declare_random_lanes, draw_card};
    OddMenu *menu = app->menu;
    const OddShelf *shelf = app->shelf;
    const OddMenuPage *next = NULL;

    odd_menu_begin(menu, "Oddtown", _("Drop a map, a pack or a replay on this window to open it."));
    declare_start(app);
    if (shelf->pack) {
        bool random = shelf->chosen == ODD_RANDOM_MAP;
        if (odd_menu_button(menu, _("Maps"), random ? NULL : odd_shelf_title(shelf)))
            next = &maps_page;
        odd_menu_explain(menu, _("Choose among the maps that you opened."));
    }
    if (app->examples->len > 0) {
        if (odd_menu_button(menu, _("Examples"), NULL))
            next = &examples;
        odd_menu_explain(menu, _("Maps to start with, and a tour of strange towns."));
    }
    if (odd_menu_button(menu, _("Random town"), NULL))
        next = &random_town;
    odd_menu_explain(menu, _("Make a town that nobody has seen before."));
    if (odd_menu_button(menu, _("Random lane map"), NULL))
        next = &random_lanes;
    odd_menu_explain(menu,
                     _("Make a map for the strategy game, where you buy and your units fight."));
    if (app->saves->len > 0) {
        if (odd_menu_button(menu, _("Saved matches"), NULL))
            next = &saves;
        odd_menu_explain(menu, _("Go on with a match that you saved."));
    }
    if (app->replays->len > 0) {
        if (odd_menu_button(menu, _("Replays"), NULL))
            next = &replays;
        odd_menu_explain(menu, _("Watch one of your last matches again."));
    }
    if (odd_menu_button(menu, _("Settings"), NULL))
        next = &odd_settings_page;
    odd_menu_explain(menu, _("The picture, the sound, the mouse and the keys."));
    app->quit |= odd_menu_button(menu, _("Quit"), NULL);
    odd_menu_end(menu);

    if (next)
        odd_app_open_page(app, next);
    if (next == &maps_page)
        odd_menu_reset(menu, MAX(shelf->chosen, 0));
}

const OddMenuPage odd_home_page = {declare_home, draw_card};
