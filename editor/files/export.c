#include "editor/document/pack/pack-document.h"
#include "editor/files/files.h"
#include "editor/frame/chooser.h"
#include "editor/frame/report-dialog.h"
#include "editor/frame/work.h"
#include "shared/base/i18n.h"

typedef struct {
    OddPage *page;
    OddSnapshot *snapshot;
    char *path;
    OddPackBuilder *builder;
} Export;

static void export_clear(void *data)
{
    Export *export = data;
    g_object_unref(export->page);
    odd_snapshot_free(export->snapshot);
    g_free(export->path);
    odd_pack_builder_free(export->builder);
}

static void export_unref(void *export)
{
    g_rc_box_release_full(export, export_clear);
}

static GtkWindow *window_of(void *page)
{
    return GTK_WINDOW(gtk_widget_get_root(page));
}

static bool write_pack(void *data, OddWork *work, GError **error)
{
    Export *export = data;
    return odd_pack_builder_save(export->builder, export->path, error);
}

void odd_files_report_export(OddPage *page, const char *path, const GError *error)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *message = g_strdup_printf(_("Exported “%s”"), name);
    if (error)
        odd_report_dialog_show(window_of(page), _("Could Not Export"), error->message);
    else
        odd_page_notify(page, message);
}

static void on_written(void *page, void *export, const GError *error)
{
    odd_files_report_export(page, ((Export *)export)->path, error);
}

static void write_to_choice(void *data, const char *const *paths)
{
    static const OddWorkType type = {write_pack, on_written, export_unref, .must_finish = true};
    Export *export = data;
    if (paths) {
        export->path = g_strdup(paths[0]);
        odd_work_start(export->page, _("Exporting"), &type, g_rc_box_acquire(export));
    }
    export_unref(export);
}

static bool check(void *data, OddWork *work, GError **error)
{
    Export *export = data;
    export->builder = odd_snapshot_pack(export->snapshot, error);
    return export->builder;
}

static void on_checked(void *page, void *export, const GError *error)
{
    static const OddFileKind kinds[] = {{N_("Packs"), {ODD_PACK_ENDING}}, {0}};
    const char *heading = ODD_IS_PACK_DOCUMENT(odd_page_document(page))
                              ? _("Mend the Pack Before Exporting")
                              : _("Mend the Map Before Exporting");
    if (error)
        odd_report_dialog_show(window_of(page), heading, error->message);
    else
        odd_choose_output(window_of(page), &(OddChoice){_("Export Pack"), kinds, page,
                                                        write_to_choice, g_rc_box_acquire(export)});
}

void odd_files_export(OddWindow *window, OddPage *page)
{
    static const OddWorkType type = {check, on_checked, export_unref};
    odd_page_settle(page);
    OddDocument *document = odd_page_document(page);
    Export *export = g_rc_box_new(Export);
    *export = (Export){g_object_ref(page), odd_document_as_it_stands(document)};
    odd_work_start(page, _("Checking"), &type, export);
}
