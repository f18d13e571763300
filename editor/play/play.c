#include "editor/play/play.h"

#include "editor/document/lanes/lane-document.h"
#include "editor/document/pack/opponent.h"
#include "editor/document/pack/pack-document.h"
#include "editor/document/town/town-document.h"
#include "editor/pack/projects.h"
#include "editor/play/playtest.h"
#include "editor/preview/preview.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/town/path-graph.h"

#define PEACEFUL_KEY "odd-peaceful"

bool odd_play_is_peaceful(OddWindow *window)
{
    return g_object_get_data(G_OBJECT(window), PEACEFUL_KEY);
}

void odd_play_set_peaceful(OddWindow *window, bool peaceful)
{
    g_object_set_data(G_OBJECT(window), PEACEFUL_KEY, GINT_TO_POINTER(peaceful));
}

static bool is_town(const OddActionContext *context)
{
    return ODD_IS_TOWN_DOCUMENT(context->document);
}

static bool is_peaceful(const OddActionContext *context)
{
    return context->window && odd_play_is_peaceful(context->window);
}

static void toggle_peaceful(const OddActionContext *context)
{
    odd_play_set_peaceful(context->window, !is_peaceful(context));
}

/* Takes `start`, which may be NULL. */
static void play_from(const OddActionContext *context, char *start)
{
    bool peaceful = start && is_town(context) && is_peaceful(context);
    odd_page_settle(context->page);
    g_autoptr(GStrvBuilder) options = g_strv_builder_new();
    g_strv_builder_add(options, "--reload");
    if (start)
        g_strv_builder_add_many(options, "--start", start, NULL);
    g_free(start);

    const OddPackMap *map = odd_projects_find_map(context->window, context->document);
    if (peaceful)
        g_strv_builder_add(options, "--peaceful");
    else if (map && map->opponent &&
             odd_opponent_check(map, odd_document_rulebook(context->document), NULL))
        g_strv_builder_add_many(options, "--yellow", map->opponent, NULL);
    const OddPackDraft *pack = ODD_IS_PACK_DOCUMENT(context->document)
                                   ? odd_pack_document_content(context->document)
                                   : NULL;
    if (pack && pack->selection->map != ODD_NO_MAP)
        g_strv_builder_add_many(options, "--map",
                                odd_pack_draft_map(pack, pack->selection->map)->name, NULL);
    odd_playtest_start(context->data, g_strv_builder_end(options));
}

static void play(const OddActionContext *context)
{
    play_from(context, NULL);
}

static bool shows_ground(const OddActionContext *context)
{
    return ODD_IS_LANE_DOCUMENT(context->document) ||
           (is_town(context) && odd_town_document_quarter(context->document));
}

/* That place if the game lets a walker start there, and otherwise the nearest node. */
static OddVec foothold(const OddQuarter *quarter, OddVec at)
{
    g_autoptr(OddPathGraph) graph = odd_path_graph_new(quarter);
    g_autoptr(OddObstacles) obstacles = odd_obstacles_new(quarter);
    int node = odd_path_graph_nearest(graph, NULL, at);
    if (node < 0 || odd_path_graph_nearest(graph, obstacles, at) >= 0)
        return at;
    return graph->places[node];
}

/* Without an azimuth, it faces the middle of the quarter. NULL for a place outside it. */
static char *start_in(const OddQuarter *quarter, OddVec at, const double *azimuth)
{
    OddBounds bounds = {.max = odd_point_metres(quarter->size)};
    if (!odd_bounds_hold(bounds, at))
        return NULL;
    at = foothold(quarter, at);
    char x[G_ASCII_DTOSTR_BUF_SIZE], y[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup_printf("%d,%s,%s,%.0f", quarter->id, g_ascii_formatd(x, sizeof x, "%.2f", at.x),
                           g_ascii_formatd(y, sizeof y, "%.2f", at.y),
                           azimuth ? *azimuth
                                   : odd_azimuth(odd_vec_sub(odd_bounds_centre(bounds), at)));
}

/* That of the 3D preview, while it has the keys and the pointer is off the map; else NULL. */
static const OddViewpoint *viewpoint_in_use(const OddActionContext *context)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(context->window));
    GtkWidget *preview = focus ? gtk_widget_get_ancestor(focus, ODD_TYPE_PREVIEW) : NULL;
    bool is_on_map = odd_canvas_gesture(odd_page_canvas(context->page))->inside;
    return preview && !is_on_map ? odd_preview_viewpoint(ODD_PREVIEW(preview)) : NULL;
}

static void play_here(const OddActionContext *context)
{
    const OddViewpoint *eye = viewpoint_in_use(context);
    OddVec at = eye ? eye->camera.at : odd_canvas_gesture(odd_page_canvas(context->page))->at;
    char *start = ODD_IS_LANE_DOCUMENT(context->document)
                      ? g_strdup_printf("%.0f,%.0f", at.x, at.y)
                      : start_in(odd_town_document_quarter(context->document), at,
                                 eye ? &eye->camera.azimuth : NULL);
    if (start)
        play_from(context, start);
    else
        odd_page_notify(context->page, _("Point at a place in the quarter to play from."));
}

static void stop(const OddActionContext *context)
{
    odd_playtest_stop(context->data);
}

static bool is_running(const OddActionContext *context)
{
    return odd_playtest_is_running(context->data);
}

static const OddAction actions[] = {
    {"play", N_("Play"), "F5", play, .icon = "media-playback-start-symbolic"},
    {"play-here", N_("Play from Here"), "<Shift>F5", play_here, shows_ground},
    {"play-peacefully", N_("Play from Here Is Peaceful"), NULL, toggle_peaceful, is_town,
     is_peaceful},
    {"stop-playing", N_("Stop the Game"), "<Control>F5", stop, is_running},
};

static void add_to_page(OddWindow *window, OddPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Play"), actions);
    if (!odd_document_draft_type(odd_page_document(page))->add_to_pack)
        return;
    odd_page_add_actions(page, &table, odd_playtest_add_to(page));
    odd_page_add_buttons(page, ODD_SLOT_SWITCHES, "play");
    odd_page_set_menu_ending(page, "play-here play-peacefully");
}

void odd_play_add(OddWindow *window)
{
    g_signal_connect(window, "page-added", G_CALLBACK(add_to_page), NULL);
}
