/* Pans the editor's real window over large maps, and counts the frames that it shows. It needs a
 * display, and fails below 30 frames a second. */
#include "editor/app/features.h"
#include "editor/document/lanes/lane-document.h"
#include "editor/document/town/town-document.h"
#include "editor/town/town-page.h"
#include "generator/lanes/generate.h"
#include "generator/town/generate.h"

enum {
    WARM_UP = 10,
    FRAMES = 240,
    TURN = 60,
    STEP = 12,
    QUARTERS = 1000,
    TILES = 1024,
    ZOOMS = 4,
    ZOOM_STEPS = 5
};

#define MIN_RATE 30.0

typedef struct {
    OddCanvas *canvas;
    int frame;
    gint64 start;
} Pan;

/* Round and round a circle, STEP pixels a frame. */
static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    Pan *pan = data;
    double angle = 2 * G_PI * pan->frame / TURN;
    if (pan->frame++ == WARM_UP)
        pan->start = g_get_monotonic_time();
    odd_canvas_pan(pan->canvas, odd_vec(STEP * cos(angle), STEP * sin(angle)));
    return pan->frame <= WARM_UP + FRAMES;
}

static double frame_rate(OddPage *page)
{
    Pan pan = {odd_page_canvas(page)};
    gtk_widget_add_tick_callback(GTK_WIDGET(page), on_frame, &pan, NULL);
    while (pan.frame <= WARM_UP + FRAMES)
        g_main_context_iteration(NULL, TRUE);
    return FRAMES * 1e6 / (double)(g_get_monotonic_time() - pan.start);
}

/* From the whole map inwards, three times closer each time. */
static bool report(const char *name, OddPage *page)
{
    bool met = true;
    g_print("%-22s", name);
    for (int i = 0; i < ZOOMS; i++) {
        double rate = frame_rate(page);
        g_print(" %5.1f", rate);
        met &= rate >= MIN_RATE;
        odd_canvas_zoom(odd_page_canvas(page), ZOOM_STEPS);
    }
    g_print(" frames a second%s\n", met ? "" : "  BELOW TARGET");
    return met;
}

static bool pan_town(OddWindow *window)
{
    g_autoptr(GError) error = NULL;
    OddTownOptions options = odd_town_options_default();
    options.quarters = QUARTERS;
    OddTown *town = odd_town_generate(1, &options, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(OddDocument) document = odd_town_document_new(town, NULL, "town");
    OddPage *page = odd_window_add(window, document);
    bool met = report("graph of 1,000", page);
    odd_town_page_go_to(ODD_TOWN_PAGE(page), 1, NULL);
    return report("one of its quarters", page) && met;
}

static bool pan_lane_map(OddWindow *window)
{
    g_autoptr(GError) error = NULL;
    OddTmx *map = odd_lane_map_generate(1, &(OddLaneOptions){3, {TILES, TILES}}, &error);
    g_assert_no_error(error);
    g_autoptr(OddDocument) document = odd_lane_document_new(map, NULL, "lanes");
    return report("1,024 by 1,024 tiles", odd_window_add(window, document));
}

int main(void)
{
    odd_window_choose_renderer();
    g_autoptr(AdwApplication) application =
        adw_application_new("org.oddtown.Editor", G_APPLICATION_NON_UNIQUE);
    if (!g_application_register(G_APPLICATION(application), NULL, NULL))
        return EXIT_FAILURE;
    OddWindow *window = odd_features_new_window(GTK_APPLICATION(application));
    gtk_window_present(GTK_WINDOW(window));
    bool met = pan_town(window);
    met &= pan_lane_map(window);
    gtk_window_destroy(GTK_WINDOW(window));
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
