#include "editor/files/file-actions.h"

#include "editor/files/files.h"
#include "editor/new-map/new-map-dialog.h"
#include "shared/base/i18n.h"

static void new_map(const OddActionContext *context)
{
    odd_new_map_dialog_show(context->window);
}

static void open_files(const OddActionContext *context)
{
    odd_files_choose_and_open(context->window);
}

static void save(const OddActionContext *context)
{
    odd_files_save(context->window, context->page, NULL);
}

static void save_as(const OddActionContext *context)
{
    odd_files_save_as(context->window, context->page, NULL);
}

static void export_pack(const OddActionContext *context)
{
    odd_files_export(context->window, context->page);
}

static const OddAction actions[] = {
    {"new", N_("New Map…"), "<Control>n", new_map},
    {"open", N_("Open…"), "<Control>o", open_files},
    {"save", N_("Save"), "<Control>s", save, odd_action_has_page},
    {"save-as", N_("Save As…"), "<Control><Shift>s", save_as, odd_action_has_page},
    {"export", N_("Export Pack…"), "<Control>e", export_pack, odd_action_has_maps},
};

void odd_file_actions_add(OddWindow *window)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("File"), actions);
    odd_window_add_actions(window, &table, NULL);
}
