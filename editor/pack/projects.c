#include "editor/pack/projects.h"

#include "editor/document/pack/pack-document.h"
#include "shared/base/i18n.h"

typedef void Introduction(OddDocument *project, OddDocument *map);

/* Of the page's document, with each open one of the other sort. */
static void introduce(OddWindow *window, OddPage *page, Introduction *introduction)
{
    OddDocument *own = odd_page_document(page);
    g_autoptr(GPtrArray) pages = odd_window_pages(window);
    for (guint i = 0; i < pages->len; i++) {
        OddDocument *other = odd_page_document(pages->pdata[i]);
        if (ODD_IS_PACK_DOCUMENT(own) && !ODD_IS_PACK_DOCUMENT(other))
            introduction(own, other);
        else if (ODD_IS_PACK_DOCUMENT(other) && !ODD_IS_PACK_DOCUMENT(own))
            introduction(other, own);
    }
}

static void on_page_added(OddWindow *window, OddPage *page)
{
    if (ODD_IS_PACK_DOCUMENT(odd_page_document(page)))
        odd_pack_document_start(odd_page_document(page));
    else
        odd_document_follow_project(odd_page_document(page));
    introduce(window, page, odd_pack_document_meet);
}

static void on_page_removed(OddWindow *window, OddPage *page)
{
    if (ODD_IS_PACK_DOCUMENT(odd_page_document(page)))
        odd_pack_document_stop(odd_page_document(page));
    else if (gtk_window_get_application(GTK_WINDOW(window)))
        introduce(window, page, odd_pack_document_forget);
}

OddDocument *odd_projects_find(OddWindow *window, OddDocument *map)
{
    g_autoptr(GPtrArray) pages = odd_window_pages(window);
    for (guint i = 0; i < pages->len; i++) {
        OddDocument *project = odd_page_document(pages->pdata[i]);
        if (ODD_IS_PACK_DOCUMENT(project) && odd_pack_document_index_of(project, map) != ODD_NO_MAP)
            return project;
    }
    return NULL;
}

const OddPackMap *odd_projects_find_map(OddWindow *window, OddDocument *document)
{
    OddDocument *project = odd_projects_find(window, document);
    return project ? odd_pack_draft_map(odd_pack_document_content(project),
                                        odd_pack_document_index_of(project, document))
                   : NULL;
}

OddPage *odd_projects_start(OddWindow *window)
{
    const char *name = _("Untitled Pack");
    g_autoptr(OddDocument) document = odd_pack_document_new(odd_pack_draft_new(name), NULL, name);
    return odd_window_add(window, document);
}

static void new_pack(const OddActionContext *context)
{
    odd_projects_start(context->window);
}

void odd_projects_add(OddWindow *window)
{
    static const OddAction actions[] = {
        {"new-pack", N_("New Pack"), "<Control><Alt>n", new_pack},
    };
    static const OddActionTable table = ODD_ACTION_TABLE(N_("File"), actions);
    odd_window_add_actions(window, &table, NULL);
    g_signal_connect(window, "page-added", G_CALLBACK(on_page_added), NULL);
    g_signal_connect(window, "page-removed", G_CALLBACK(on_page_removed), NULL);
}
