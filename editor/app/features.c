#include "editor/app/features.h"

#include "editor/app/pages.h"
#include "editor/app/preferences.h"
#include "editor/app/window-actions.h"
#include "editor/balance/balance.h"
#include "editor/export/export-as.h"
#include "editor/files/file-actions.h"
#include "editor/files/file-banner.h"
#include "editor/files/files.h"
#include "editor/files/recent.h"
#include "editor/files/recovery-offer.h"
#include "editor/forms/styles.h"
#include "editor/pack/edit-rules.h"
#include "editor/pack/projects.h"
#include "editor/play/play.h"

/* Each adds its actions to a new window, and may listen to it. */
static void (*const features[])(OddWindow *window) = {
    odd_file_actions_add, odd_export_as_add,      odd_file_banners_add, odd_files_accept_drops,
    odd_recent_add,       odd_recovery_offer_add, odd_projects_add,     odd_edit_rules_add,
    odd_styles_add,       odd_play_add,           odd_balance_add,      odd_window_actions_add,
    odd_preferences_add,
};

OddWindow *odd_features_new_window(GtkApplication *application)
{
    static const OddWindowHooks hooks = {odd_page_for, odd_files_confirm_close};
    OddWindow *window = odd_window_new(application, &hooks);
    for (size_t i = 0; i < G_N_ELEMENTS(features); i++)
        features[i](window);
    odd_window_show_keys(window);
    return window;
}
