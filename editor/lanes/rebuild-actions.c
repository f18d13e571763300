#include "editor/lanes/lane-actions.h"

#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/lane-document.h"
#include "editor/document/lanes/lane-fixes.h"
#include "editor/document/lanes/layer-commands.h"
#include "editor/frame/slow-edit.h"
#include "generator/terrain/terrain-layers.h"
#include "shared/base/i18n.h"

static bool run_repaint(void *draft, const void *data, OddWork *work, GError **error)
{
    return odd_lane_command_repaint_roads(draft, error);
}

static void repaint_roads(const OddActionContext *context)
{
    const OddTmxLayer *roads =
        odd_terrain_layer(odd_lane_document_map(context->document), ODD_TERRAIN_ROADS);
    if (roads && odd_layers_is_pinned(roads))
        odd_page_notify(context->page,
                        _("This replaces road tiles painted by hand. Undo brings them back."));
    odd_slow_edit_start(context->page, odd_document_draft(context->document),
                        (OddSlowEdit){_("Repainting the roads"), run_repaint,
                                      .unchanged = _("The roads fit the lanes already.")});
}

static bool run_reroll(void *draft, const void *stage, OddWork *work, GError **error)
{
    return odd_lane_command_reroll(draft, g_random_int(), GPOINTER_TO_INT(stage), error);
}

static void reroll(const OddActionContext *context)
{
    odd_slow_edit_start(
        context->page, odd_document_draft(context->document),
        (OddSlowEdit){_("Rerolling"), run_reroll, GINT_TO_POINTER(context->action->value),
                      .unchanged = _("Nothing changed: all of it is pinned or made by hand.")});
}

static bool can_fix(const OddActionContext *context)
{
    ODD_EACH (const OddLaneProblem, problem,
              odd_problem_watch_problems(odd_page_watch(context->page)))
        if (odd_lane_problem_rule(problem->kind) && odd_lane_fix_label(problem->kind))
            return odd_action_is_still(context);
    return false;
}

static void fix_all(const OddActionContext *context)
{
    OddLaneDraft *draft = odd_document_draft(context->document);
    odd_lane_command_fix_all(draft, &odd_document_rulebook(context->document)->rules.lanes.units);
    odd_document_commit(context->document, draft);
}

static const OddAction actions[] = {
    {"repaint-roads", N_("Repaint Roads"), "<Control>b", repaint_roads, odd_action_is_still,
     .icon = "odd-road-symbolic"},
    {"reroll-lanes", N_("Reroll the Map"), "<Control>r", reroll, odd_action_is_still,
     .value = ODD_LANE_STAGE_LANES},
    {"reroll-buildings", N_("Reroll the Buildings"), "<Control><Shift>r", reroll,
     odd_action_is_still, .value = ODD_LANE_STAGE_BUILDINGS},
    {"reroll-terrain", N_("Reroll the Terrain"), NULL, reroll, odd_action_is_still,
     .value = ODD_LANE_STAGE_TERRAIN},
    {"fix-all", N_("Fix All Problems"), "<Control>period", fix_all, can_fix},
};

/* It would shift the map under the pointer if it went during a drag. */
static void show_invitation(GtkWidget *invitation, OddDocument *document)
{
    if (!odd_document_is_previewing(document))
        gtk_widget_set_visible(invitation, !odd_lane_document_layout(document)->lanes->len);
}

void odd_lane_rebuild_actions_add(OddPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Lane Map"), actions);
    odd_page_add_actions(page, &table, NULL);
    odd_page_add_buttons(page, ODD_SLOT_SWITCHES, "repaint-roads");

    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/oddtown/Editor/lanes/rebuild.ui");
    GtkWidget *button = GTK_WIDGET(gtk_builder_get_object(builder, "menu"));
    g_autoptr(GMenuModel) menu = odd_action_set_menu(
        odd_page_actions(page), "reroll-lanes reroll-buildings reroll-terrain | resize-map fix-all",
        false);
    gtk_menu_button_set_menu_model(GTK_MENU_BUTTON(button), menu);
    odd_page_add(page, ODD_SLOT_SWITCHES, button);

    GtkWidget *invitation = GTK_WIDGET(gtk_builder_get_object(builder, "invitation"));
    odd_page_add(page, ODD_SLOT_BANNER, invitation);
    g_signal_connect_object(odd_page_document(page), "changed", G_CALLBACK(show_invitation),
                            invitation, G_CONNECT_SWAPPED);
    show_invitation(invitation, odd_page_document(page));
}
