#include "editor/document/forms/form-document.h"

#include "editor/document/forms/form-problems.h"
#include "editor/document/rule-files.h"
#include "shared/base/embedded.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/base/output.h"
#include "shared/pack/entry.h"
#include "shared/rules/agent.h"
#include "shared/town/town-file.h"

/* A kind of document has one ending, so XML files have a kind of their own. */
#define ODD_TYPE_XML_DOCUMENT (odd_xml_document_get_type())
G_DECLARE_FINAL_TYPE(OddXmlDocument, odd_xml_document, ODD, XML_DOCUMENT, OddFormDocument)

struct _OddXmlDocument {
    OddFormDocument parent_instance;
};

G_DEFINE_TYPE(OddFormDocument, odd_form_document, ODD_TYPE_DOCUMENT)
G_DEFINE_FINAL_TYPE(OddXmlDocument, odd_xml_document, ODD_TYPE_FORM_DOCUMENT)

/* Styles */

static bool check_style(const OddRuleSet *set, const char *name, GPtrArray *warnings,
                        GError **error)
{
    const OddRuleFile *file = odd_rule_set_file(set, name);
    g_autoptr(OddStyle) style = odd_style_read(file->text, file->source, warnings, error);
    return style;
}

static const OddRuleFormat style_format = {.record = &odd_style_record, .check = check_style};

static const OddRuleFormat *format_of(const char *file)
{
    return g_str_equal(file, ODD_STYLE_FILE) ? &style_format : odd_rule_format_find(file);
}

static GBytes *built_in_style(const char *name)
{
    g_autofree char *path = g_strdup_printf("styles/%s.json", name);
    return odd_embedded_read(path);
}

static OddForm *form_of_style(GBytes *text, const char *base)
{
    g_autoptr(GBytes) usual = built_in_style(base);
    return odd_form_new(&style_format, ODD_STYLE_FILE, text, usual);
}

/* The built-in style from which the fewest of its keys differ. */
static const char *nearest_style(GBytes *text)
{
    const char *nearest = odd_style_names[0];
    guint fewest = G_MAXUINT;
    for (const char *const *name = odd_style_names; *name; name++) {
        g_autoptr(OddForm) form = form_of_style(text, *name);
        guint count = 0;
        for (guint i = 0; form->root && i < form->root->children->len; i++)
            count += odd_form_state(odd_form_child(form->root, i)) != ODD_FORM_USUAL;
        nearest = count < fewest ? *name : nearest;
        fewest = MIN(fewest, count);
    }
    return nearest;
}

/* A line for each key, and one for each record of a list. */
static void lay_out(GString *out, const OddSource *source, const OddSourceNode *node, int depth)
{
    const OddSourceNode *first = node->children->len ? node->children->pdata[0] : NULL;
    bool is_list = node->kind == ODD_SOURCE_LIST;
    if (!first || depth > 1 || (is_list && first->kind != ODD_SOURCE_OBJECT)) {
        g_autofree char *text = odd_source_slice(source, node->value);
        odd_json_raw(out, text);
        return;
    }
    odd_json_open(out, is_list ? '[' : '{');
    for (guint i = 0; i < node->children->len; i++) {
        const OddSourceNode *child = node->children->pdata[i];
        odd_json_new_line(out, depth + 1);
        if (child->key)
            odd_json_key(out, child->key);
        lay_out(out, source, child, depth + 1);
    }
    odd_json_close_on_new_line(out, is_list ? ']' : '}', depth);
}

static GBytes *text_of_style(const OddStyle *style)
{
    if (style == odd_style_builtin(style->name))
        return built_in_style(style->name);
    g_autoptr(GBytes) line = g_bytes_new(style->json, strlen(style->json));
    g_autoptr(OddSource) source = odd_source_new(line, "", NULL);
    GString *text = g_string_new(NULL);
    lay_out(text, source, source->root, 0);
    return g_string_free_to_bytes(g_string_append_c(text, '\n'));
}

OddDocument *odd_form_document_new_style(const OddStyle *style, const char *name)
{
    g_autoptr(GBytes) original = text_of_style(style);
    g_autoptr(OddForm) form = odd_form_new(&style_format, "", original, NULL);
    g_free(odd_form_edit(form, ODD_FORM_SET, "name", name, NULL));
    g_autoptr(GBytes) text = odd_source_write(form->source);
    return odd_form_document_new(ODD_STYLE_FILE, text, NULL, name);
}

/* Drafts */

OddForm *odd_form_of_rule_file(const char *name, GBytes *text)
{
    g_autofree char *lower = odd_entry_lower_ending(name);
    g_autoptr(GBytes) usual = odd_rule_file_default(lower);
    if (!usual)
        usual = odd_rule_file_default("agents/" ODD_DEFAULT_PERSONA ".json");
    return odd_form_new(odd_rule_format_find(name), name, text ? text : usual, usual);
}

static OddForm *open_form(const void *data)
{
    const OddFormDraft *draft = data;
    return draft->base ? form_of_style(draft->text, draft->base)
                       : odd_form_of_rule_file(draft->file, draft->text);
}

static void put_text(void *data, GBytes *text)
{
    OddFormDraft *draft = data;
    g_bytes_unref(draft->text);
    draft->text = g_bytes_ref(text);
}

const OddFormHost odd_form_document_host = {open_form, put_text};

static void *copy_draft(const void *draft)
{
    OddFormDraft *copy = g_memdup2(draft, sizeof *copy);
    copy->selection = odd_selection_copy(copy->selection);
    g_bytes_ref(copy->text);
    return copy;
}

static void free_draft(void *data)
{
    OddFormDraft *draft = data;
    odd_selection_free(draft->selection);
    g_bytes_unref(draft->text);
    g_free(draft);
}

static const char *name_of(const void *data)
{
    const OddFormDraft *draft = data;
    g_autoptr(OddSource) source = draft->base ? odd_source_new(draft->text, "", NULL) : NULL;
    const OddSourceNode *name = source ? odd_source_child(source->root, "name") : NULL;
    return name ? g_intern_string(name->text) : NULL;
}

static void keep_selection(void *draft, const void *old)
{
    odd_draft_select(draft, odd_selection_copy(((const OddFormDraft *)old)->selection));
}

/* A step is both texts, by the direction that leads to each. */
static void *new_step(const void *before, const void *after)
{
    GBytes *old = ((const OddFormDraft *)before)->text, *new = ((const OddFormDraft *)after)->text;
    if (g_bytes_equal(old, new))
        return NULL;
    GPtrArray *texts = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_ptr_array_insert(texts, ODD_UNDO, g_bytes_ref(old));
    g_ptr_array_insert(texts, ODD_REDO, g_bytes_ref(new));
    return texts;
}

static void apply_step(const void *step, void *draft, OddDirection direction)
{
    put_text(draft, ((const GPtrArray *)step)->pdata[direction]);
}

static GBytes *write_draft(const void *draft, const char *path)
{
    return g_bytes_ref(((const OddFormDraft *)draft)->text);
}

static bool save(const void *draft, const char *path, GError **error)
{
    gsize size = 0;
    const void *text = g_bytes_get_data(((const OddFormDraft *)draft)->text, &size);
    return odd_file_write(path, text, size, error);
}

static GArray *check(const void *data, const OddRules *rules, void *checker)
{
    const OddFormDraft *draft = data;
    g_autoptr(OddRuleSet) set = odd_rule_set_open(draft->folder, NULL, NULL, NULL);
    if (!set)
        set = odd_rule_set_open(NULL, NULL, NULL, NULL);
    GArray *problems = odd_form_problems_new();
    odd_form_check(format_of(draft->file), draft->file, draft->text, set, problems);
    return problems;
}

#define DRAFT_TYPE(file_ending, kind_title)                                                        \
    {                                                                                              \
        .ending = (file_ending), .title = (kind_title), .copy = copy_draft, .free = free_draft,    \
        .name = name_of, .keep_selection = keep_selection, .new_step = new_step,                   \
        .apply_step = apply_step, .free_step = (GDestroyNotify)g_ptr_array_unref,                  \
        .write = write_draft, .save = save, .check = check,                                        \
    }

static void odd_form_document_class_init(OddFormDocumentClass *class)
{
    static const OddDraftType type = DRAFT_TYPE(".json", N_("Rules and Styles"));
    ODD_DOCUMENT_CLASS(class)->draft_type = &type;
}

static void odd_xml_document_class_init(OddXmlDocumentClass *class)
{
    static const OddDraftType type = DRAFT_TYPE(".xml", N_("Rule files"));
    ODD_DOCUMENT_CLASS(class)->draft_type = &type;
}

static void odd_form_document_init(OddFormDocument *self)
{
}

static void odd_xml_document_init(OddXmlDocument *self)
{
}

/* Documents */

OddDocument *odd_form_document_new(const char *file, GBytes *text, const char *path,
                                   const char *name)
{
    const OddRuleFormat *format = format_of(file);
    bool is_style = format == &style_format;
    g_autofree char *folder = path && !is_style ? odd_form_folder_at(path, file) : NULL;
    OddFormDraft draft = {
        .selection = odd_form_selection_new(file, ""),
        .file = g_intern_string(file),
        .text = g_bytes_ref(text),
        .base = is_style ? nearest_style(text) : NULL,
        .folder = g_intern_string(folder),
    };
    return odd_document_new(format->root ? ODD_TYPE_XML_DOCUMENT : ODD_TYPE_FORM_DOCUMENT,
                            g_memdup2(&draft, sizeof draft), path, name);
}

/* By a search, so that a style with a mistake in its syntax is still known for one. */
static bool is_style_file(const char *path)
{
    g_autoptr(GBytes) text = odd_file_read(path, ODD_MAX_STYLE_BYTES, NULL);
    gsize size = 0;
    const char *data = text ? g_bytes_get_data(text, &size) : NULL;
    return size && g_strstr_len(data, (gssize)size, "\"" ODD_STYLE_FORMAT "\"") &&
           !g_strstr_len(data, (gssize)size, "\"quarters\"");
}

const char *odd_form_file_at(const char *path)
{
    if (odd_path_has_ending(path, ODD_TOWN_ENDING) || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NULL;
    if (odd_path_has_ending(path, ".json") && is_style_file(path))
        return ODD_STYLE_FILE;
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    /* Its own name, and then that with its folder's. */
    for (const char *name = whole + strlen(whole); name > whole; name--)
        if (name[-1] == '/' && odd_is_rule_file(name))
            return g_intern_string(name);
    return NULL;
}

char *odd_form_folder_at(const char *path, const char *file)
{
    g_autofree char *above = g_build_filename(path, strchr(file, '/') ? "../.." : "..", NULL);
    return g_canonicalize_filename(above, NULL);
}

const OddFormDraft *odd_form_document_content(OddDocument *self)
{
    g_assert(ODD_IS_FORM_DOCUMENT(self));
    return odd_document_committed(self);
}

bool odd_document_is_style(OddDocument *document)
{
    return ODD_IS_FORM_DOCUMENT(document) && odd_form_document_content(document)->base;
}
