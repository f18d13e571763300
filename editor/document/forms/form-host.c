#include "editor/document/forms/form-host.h"

enum {
    NO_SCOPE = -1
};

OddSelection *odd_form_selection_new(const char *file, const char *path)
{
    return odd_selection_new_of(NO_SCOPE, (OddRef){.id = (OddId)g_quark_from_string(file),
                                                   .part = (int)g_quark_from_string(path)});
}

const char *odd_form_selected_file(const OddSelection *selection)
{
    return selection->refs->len ? g_quark_to_string(odd_selection_ref(selection, 0).id) : NULL;
}

const char *odd_form_selected_path(const OddSelection *selection)
{
    return selection->refs->len ? g_quark_to_string(odd_selection_ref(selection, 0).part) : "";
}

bool odd_form_command(void *draft, const OddFormHost *host, OddFormEdit edit, const char *path,
                      const char *text, GError **error)
{
    g_autoptr(OddForm) form = host->open(draft);
    g_autoptr(GBytes) before = odd_source_write(form->source);
    g_autofree char *shown = odd_form_edit(form, edit, path, text, error);
    if (!shown)
        return false;
    g_autoptr(GBytes) after = odd_source_write(form->source);
    if (!g_bytes_equal(before, after))
        host->put(draft, after);
    odd_draft_select(draft, odd_form_selection_new(form->source->name, shown));
    ((OddDraft *)draft)->label = odd_form_edit_label(edit);
    return true;
}
