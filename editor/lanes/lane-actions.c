#include "editor/lanes/lane-actions.h"

#include "editor/lanes/lane-page.h"
#include "shared/base/i18n.h"

static bool is_symmetric(const OddActionContext *context)
{
    return odd_lane_document_is_symmetric(context->document);
}

static void toggle_symmetry(const OddActionContext *context)
{
    odd_lane_document_set_symmetric(context->document, !is_symmetric(context));
    gtk_widget_queue_draw(GTK_WIDGET(odd_page_canvas(context->page)));
}

static bool shows_grid(const OddActionContext *context)
{
    return odd_lane_page_view(context->page)->shows_grid;
}

static void toggle_grid(const OddActionContext *context)
{
    odd_lane_page_view(context->page)->shows_grid = !shows_grid(context);
    odd_canvas_repaint(odd_page_canvas(context->page));
}

static const OddAction switch_actions[] = {
    {"symmetry", N_("Symmetry"), "m", toggle_symmetry, odd_action_is_still, is_symmetric,
     "object-flip-horizontal-symbolic"},
    {"show-grid", N_("Show the Grid"), "numbersign <Control>apostrophe", toggle_grid, NULL,
     shows_grid, "view-grid-symbolic"},
};

void odd_lane_actions_add(OddPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Lane Map"), switch_actions);
    odd_page_add_actions(page, &table, NULL);
    odd_page_add_buttons(page, ODD_SLOT_SWITCHES, "symmetry show-grid");
}
