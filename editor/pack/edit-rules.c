#include "editor/pack/edit-rules.h"

#include "editor/document/forms/form-host.h"
#include "editor/document/lanes/lane-document.h"
#include "editor/document/pack/loading.h"
#include "editor/document/pack/pack-document.h"
#include "editor/frame/report-dialog.h"
#include "editor/pack/map-actions.h"
#include "editor/pack/projects.h"
#include "shared/base/i18n.h"

/* The tab of the project that the map is open in, or whose folder it lies in. NULL with no error if
 * there is none. */
static OddPage *open_project(OddWindow *window, OddDocument *map, GError **error)
{
    OddDocument *project = odd_projects_find(window, map);
    if (project)
        return odd_window_add(window, project);
    const char *path = odd_document_path(map);
    g_autofree char *folder = path ? odd_project_find(path) : NULL;
    g_autoptr(GPtrArray) loaded = folder ? odd_documents_load(folder, NULL, error) : NULL;
    return loaded ? odd_window_add(window, loaded->pdata[0]) : NULL;
}

/* `map` may be NULL. */
static OddPage *start_project(OddWindow *window, OddDocument *map)
{
    OddPage *page = odd_projects_start(window);
    if (!map)
        return page;
    g_autoptr(GPtrArray) maps = g_ptr_array_new();
    g_ptr_array_add(maps, map);
    odd_map_actions_take(page, maps);
    odd_page_notify(page, _("Rules belong to a pack, so the map is now in a new one."));
    return page;
}

static void edit_rules(const OddActionContext *context)
{
    if (context->page)
        odd_page_settle(context->page);
    OddPage *page = ODD_IS_PACK_DOCUMENT(context->document) ? context->page : NULL;
    OddDocument *map = !page && odd_action_has_maps(context) ? context->document : NULL;
    g_autoptr(GError) error = NULL;
    if (map)
        page = open_project(context->window, map, &error);
    if (error) {
        odd_report_dialog_show(GTK_WINDOW(context->window), _("Could Not Open"), error->message);
        return;
    }
    OddDocument *project = odd_page_document(page ? page : start_project(context->window, map));
    const OddRuleFormat *first = ODD_IS_LANE_DOCUMENT(map) ? &odd_units_format : &odd_guns_format;
    if (!odd_form_selected_file(odd_document_selection(project)))
        odd_document_select(project, odd_form_selection_new(first->file, ""));
}

void odd_edit_rules_add(OddWindow *window)
{
    static const OddAction actions[] = {
        {"edit-rules", N_("Edit Rules"), "F4", edit_rules},
    };
    static const OddActionTable table = ODD_ACTION_TABLE(N_("File"), actions);
    odd_window_add_actions(window, &table, NULL);
}
