#include "editor/forms/form-page.h"

#include "editor/document/forms/form-document.h"
#include "editor/forms/form-view.h"
#include "editor/forms/sample.h"
#include "shared/base/i18n.h"

struct _OddFormPage {
    OddPage parent_instance;
};

G_DEFINE_FINAL_TYPE(OddFormPage, odd_form_page, ODD_TYPE_PAGE)

static const char *subtitle(OddPage *page)
{
    const OddFormDraft *draft = odd_form_document_content(odd_page_document(page));
    return _((draft->base ? &odd_style_record : odd_rule_format_find(draft->file)->record)->title);
}

static bool has_file(const OddActionContext *context)
{
    return odd_document_path(context->document);
}

static void open_as_text(const OddActionContext *context)
{
    g_autofree char *uri = g_filename_to_uri(odd_document_path(context->document), NULL, NULL);
    gtk_show_uri(GTK_WINDOW(context->window), uri, GDK_CURRENT_TIME);
}

static void build(OddPage *page)
{
    static const OddAction actions[] = {
        {"open-as-text", N_("Open in a Text Editor"), NULL, open_as_text, has_file,
         .icon = "text-editor-symbolic"},
    };
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Form"), actions);
    const char *base = odd_form_document_content(odd_page_document(page))->base;
    odd_page_add_actions(page, &table, NULL);
    odd_page_add_buttons(page, ODD_SLOT_SWITCHES, "open-as-text");
    odd_page_add(page, ODD_SLOT_CONTENT, odd_form_view_new(page, &odd_form_document_host));
    if (base)
        odd_page_add(page, ODD_SLOT_INSPECTOR, odd_sample_new(page));
    g_autofree char *hint =
        base
            ? g_strdup_printf(_("A bar marks what differs from the built-in style “%s”."),
                              odd_style_title(base))
            : g_strdup(_("This file is in no pack project. A game takes its folder with --rules."));
    odd_page_set_hint(page, hint);
}

static void odd_form_page_class_init(OddFormPageClass *class)
{
    ODD_PAGE_CLASS(class)->build = build;
    ODD_PAGE_CLASS(class)->subtitle = subtitle;
    odd_form_view_list_problems(ODD_PAGE_CLASS(class));
}

static void odd_form_page_init(OddFormPage *self)
{
}
