#include "editor/town/town-actions.h"

#include "shared/base/i18n.h"

static void show_graph(const OddActionContext *context)
{
    odd_document_select(context->document, odd_selection_new(0));
}

/* Through the list of quarters, round a ring in which the town graph comes first. */
static void step_quarter(const OddActionContext *context)
{
    OddDocument *document = context->document;
    const OddTown *town = odd_town_document_town(document);
    int rows = (int)town->quarters->len + 1;
    int row = odd_town_find_quarter(town, odd_document_selection(document)->quarter) + 1;
    row = (row + context->action->value + rows) % rows;
    odd_document_select(document,
                        odd_selection_new(row ? odd_town_quarter(town, (guint)row - 1)->id : 0));
}

static const OddAction actions[] = {
    {"show-graph", N_("Town Graph"), "<Control>g", show_graph, odd_action_in_quarter,
     .icon = "odd-graph-symbolic"},
    {"next-quarter", N_("Next Quarter"), "<Alt>Down", step_quarter, odd_action_is_still,
     .value = 1},
    {"previous-quarter", N_("Previous Quarter"), "<Alt>Up", step_quarter, odd_action_is_still,
     .value = -1},
};

void odd_town_actions_add(OddPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("View"), actions);
    odd_page_add_actions(page, &table, NULL);
    odd_page_add_buttons(page, ODD_SLOT_TOOLS, "show-graph |");
}
