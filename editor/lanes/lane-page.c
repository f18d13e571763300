#include "editor/lanes/lane-page.h"

#include "editor/document/lanes/lane-fixes.h"
#include "shared/base/i18n.h"

struct _OddLanePage {
    OddPage parent_instance;
    OddLaneView view;
};

G_DEFINE_FINAL_TYPE(OddLanePage, odd_lane_page, ODD_TYPE_PAGE)

OddLaneView *odd_lane_page_view(OddPage *page)
{
    return &ODD_LANE_PAGE(page)->view;
}

void odd_lane_page_select(OddPage *page, OddSelection *selection)
{
    if (!odd_tool_edits_objects(odd_page_tool(page)))
        odd_page_set_tool(page, odd_lane_page_view(page)->view.select_tool);
    odd_document_select(odd_page_document(page), selection);
}

void odd_lane_page_take_tool(OddPage *page, OddTool *tool)
{
    odd_page_set_tool(page, tool);
    gtk_widget_grab_focus(GTK_WIDGET(odd_page_canvas(page)));
}

static void show_panel(GtkWidget *panel, OddPage *page)
{
    guint needs = odd_page_tool(page)->type->needs & ODD_NEEDS_TILES;
    gtk_widget_set_visible(panel,
                           needs == GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(panel), "need")));
}

void odd_lane_page_add_panel(OddPage *page, GtkWidget *panel, guint need)
{
    g_object_set_data(G_OBJECT(panel), "need", GUINT_TO_POINTER(need));
    g_signal_connect_object(page, "tool-changed", G_CALLBACK(show_panel), panel, G_CONNECT_SWAPPED);
    odd_page_add(page, ODD_SLOT_INSPECTOR, panel);
    show_panel(panel, page);
}

/* A tool for tiles has no use for objects that were selected on their own, and Delete must not take
 * them unawares. */
static void on_tool_changed(OddPage *page)
{
    OddDocument *document = odd_page_document(page);
    if (odd_page_tool(page)->type->needs & ODD_NEEDS_TILES &&
        cairo_region_is_empty(odd_document_selection(document)->cells))
        odd_document_select(document, odd_document_new_selection(document));
    odd_canvas_repaint_overlay(odd_page_canvas(page));
}

static void on_rules_changed(OddPage *page)
{
    g_clear_pointer(&odd_lane_page_view(page)->art, odd_lane_art_free);
    odd_canvas_repaint_overlay(odd_page_canvas(page));
}

static void on_map_changed(OddPage *page)
{
    OddDocument *document = odd_page_document(page);
    OddCanvas *canvas = odd_page_canvas(page);
    OddLaneDamage damage = odd_lane_document_damage(document);
    if (damage.objects)
        odd_canvas_repaint_overlay(canvas);
    if (!damage.everything && !damage.cells.width)
        gtk_widget_queue_draw(GTK_WIDGET(canvas));
    else if (odd_lane_view_measure(odd_lane_page_view(page)) || damage.everything)
        odd_canvas_repaint(canvas);
    else
        odd_canvas_repaint_area(canvas,
                                odd_tiles_reach(odd_lane_document_map(document), damage.cells), 1);
}

static const char *subtitle(OddPage *page)
{
    return _("Lane Map");
}

static char *describe_place(OddPage *page, OddVec at)
{
    const OddTmx *map = odd_lane_document_map(odd_page_document(page));
    return g_strdup_printf(_("tile %.0f, %.0f   x %.0f   y %.0f"), floor(at.x / map->tile_width),
                           floor(at.y / map->tile_height), floor(at.x), floor(at.y));
}

static void describe_problem(OddPage *page, const void *data, OddProblemRow *row)
{
    const OddLaneProblem *problem = data;
    int rule = odd_lane_problem_rule(problem->kind);
    row->message = problem->message;
    row->place = rule ? g_strdup_printf(_("Rule %d"), rule) : g_strdup(_("Warning"));
    row->fix = odd_lane_fix_label(problem->kind);
}

static void go_to_problem(OddPage *page, const void *data)
{
    const OddLaneProblem *problem = data;
    if (problem->has_place)
        odd_canvas_reveal(odd_page_canvas(page), problem->at, ODD_LANE_CLOSE_SCALE);
    else
        odd_canvas_fit(odd_page_canvas(page));
    OddSelection *selection = odd_document_new_selection(odd_page_document(page));
    if (odd_tmx_object(odd_lane_document_map(odd_page_document(page)), problem->objects[0]))
        odd_selection_set(selection, odd_lane_ref(problem->objects[0]), true);
    odd_lane_page_select(page, selection);
}

static void fix_problem(OddPage *page, const void *problem)
{
    GError *error = NULL;
    OddDocument *document = odd_page_document(page);
    OddLaneDraft *draft = odd_document_draft(document);
    odd_lane_command_fix(draft, problem, &odd_document_rulebook(document)->rules.lanes.units,
                         &error);
    odd_page_conclude(page, draft, error);
}

static void build(OddPage *page)
{
    OddDocument *document = odd_page_document(page);
    OddLaneView *view = odd_lane_page_view(page);
    odd_lane_view_init(view, document, odd_page_watch(page));
    g_signal_connect_object(document, "changed", G_CALLBACK(on_map_changed), page,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(odd_canvas_repaint_overlay),
                            odd_page_canvas(page), G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "rules-changed", G_CALLBACK(on_rules_changed), page,
                            G_CONNECT_SWAPPED);
    g_signal_connect(page, "tool-changed", G_CALLBACK(on_tool_changed), NULL);
}

static void odd_lane_page_finalize(GObject *object)
{
    odd_lane_view_clear(&ODD_LANE_PAGE(object)->view);
    G_OBJECT_CLASS(odd_lane_page_parent_class)->finalize(object);
}

static void odd_lane_page_class_init(OddLanePageClass *class)
{
    OddPageClass *page_class = ODD_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_lane_page_finalize;
    page_class->build = build;
    page_class->subtitle = subtitle;
    page_class->describe_place = describe_place;
    page_class->describe_problem = describe_problem;
    page_class->go_to_problem = go_to_problem;
    page_class->fix_problem = fix_problem;
}

static void odd_lane_page_init(OddLanePage *self)
{
}
