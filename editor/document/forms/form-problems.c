#include "editor/document/forms/form-problems.h"

#include "editor/document/forms/form-text.h"
#include "shared/base/array.h"
#include "shared/base/i18n.h"
#include "shared/rules/rule-xml.h"

/* As the readers word a mistake in a file with no name: ":LINE:COLUMN: KEY: CAUSE". */
typedef struct {
    int line, column; /* 0 if it is not given */
    char *key;        /* or "" */
    char *sentence;
} Mistake;

static void mistake_clear(Mistake *mistake)
{
    g_free(mistake->key);
    g_free(mistake->sentence);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mistake, mistake_clear)

static Mistake take_apart(const char *message)
{
    g_auto(GStrv) parts = g_regex_split_simple(
        "^(?::(\\d*):?(\\d*):? )?(?:([^ ]+): )?(.)(.*?)\\.?$", message, G_REGEX_DOTALL, 0);
    if (g_strv_length(parts) < 6)
        return (Mistake){.key = g_strdup(""), .sentence = g_strdup(message)};
    g_autofree char *capital = g_utf8_strup(parts[4], -1);
    return (Mistake){(int)g_ascii_strtoll(parts[1], NULL, 10),
                     (int)g_ascii_strtoll(parts[2], NULL, 10), g_strdup(parts[3]),
                     g_strconcat(capital, parts[5], ".", NULL)};
}

static char *sentence_of(const GError *error)
{
    g_auto(Mistake) mistake = take_apart(error ? error->message : "");
    return error ? g_steal_pointer(&mistake.sentence) : NULL;
}

/* Values */

/* Has the field's own reader take one value: JSON, or an attribute's text. */
static char *judge_written(const OddSource *source, const OddField *field, const char *text)
{
    OddField alone[] = {*field, {0}};
    alone->offset = 0;
    alone->read = NULL;
    alone->size = sizeof(double);
    OddRange slot[2] = {0};
    g_autoptr(GError) error = NULL;
    if (source->xml) {
        odd_attribute_parse(alone, text, slot, &error);
        return sentence_of(error);
    }
    /* The space tells the reader that a number has ended. */
    g_autoptr(GBytes) bytes = g_bytes_new_take(g_strconcat(text, " ", NULL), strlen(text) + 1);
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(bytes, "", NULL);
    odd_field_read(reader, alone, slot);
    odd_json_reader_finish(reader, &error);
    odd_record_clear(alone, slot);
    return sentence_of(error);
}

char *odd_form_judge(const OddForm *form, const OddFormItem *item, const char *typed)
{
    if (!*typed && item->field->optional)
        return NULL;
    g_autoptr(GError) error = NULL;
    g_autofree char *written = odd_form_write_value(form->source, item->field, typed, &error);
    if (!written)
        return g_strdup(error->message);
    g_autofree char *bare = g_strstrip(g_strdup(typed));
    return judge_written(form->source, item->field, form->source->xml ? bare : written);
}

/* Files */

static void clear_problem(void *data)
{
    OddFormProblem *problem = data;
    g_free(problem->file);
    g_free(problem->path);
    g_free(problem->place);
    g_free(problem->message);
}

GArray *odd_form_problems_new(void)
{
    GArray *problems = g_array_new(FALSE, FALSE, sizeof(OddFormProblem));
    g_array_set_clear_func(problems, clear_problem);
    return problems;
}

/* Takes the message. */
static void report(const OddForm *form, const OddFormItem *item, char *message, GArray *problems)
{
    OddFormProblem problem = {
        .file = g_strdup(form->source->name),
        .path = g_strdup(item ? item->path : ""),
        .place = item ? odd_form_place(item) : g_strdup(form->source->name),
        .message = message,
        .has_fix = item && (!item->node || item->field == &odd_unknown_field),
        .fix = item && item->node ? ODD_FORM_REMOVE : ODD_FORM_RESET,
    };
    g_array_append_val(problems, problem);
}

static char *judge_item(const OddForm *form, const OddFormItem *item)
{
    const OddSource *source = form->source;
    if (!item->node)
        return item->field->optional ? NULL : g_strdup(_("The file lacks this."));
    if (item->field == &odd_unknown_field)
        return source->xml && !strchr(item->key, ':')
                   ? g_strdup(_("The game refuses a file that has this."))
                   : NULL;
    if (!odd_field_is_value(item->field))
        return NULL;
    g_autofree char *written = odd_source_slice(source, item->node->value);
    return judge_written(source, item->field, source->xml ? item->value : written);
}

static void check_item(const OddForm *form, const OddFormItem *item, GArray *problems)
{
    char *message = judge_item(form, item);
    if (message)
        report(form, item, message, problems);
    for (guint i = 0; odd_form_has_shape(form, item) && i < item->children->len; i++)
        check_item(form, odd_form_child(item, i), problems);
}

/* The whole line, or the one character if there is a column. */
static OddTextSpan span_of(const OddSource *source, const Mistake *mistake)
{
    const char *text = source->text->str, *at = text;
    at += g_str_has_prefix(at, "\xef\xbb\xbf") ? 3 : 0;
    for (int line = 1; line < mistake->line && strchr(at, '\n'); line++)
        at = strchr(at, '\n') + 1;
    for (int column = 1; column < mistake->column && *at; column++)
        at = g_utf8_next_char(at);
    return (OddTextSpan){at - text, at - text + (mistake->column ? 1 : strcspn(at, "\n"))};
}

/* The innermost item there, or NULL. An attribute is known by the message, not by its place. */
static const OddFormItem *item_at(const OddForm *form, const OddFormItem *item, OddTextSpan span)
{
    if (!item->node || item->node->whole.start >= span.end || item->node->whole.end <= span.start ||
        (form->source->xml && item->node->kind == ODD_SOURCE_VALUE))
        return NULL;
    for (guint i = 0; i < item->children->len; i++) {
        const OddFormItem *inner = item_at(form, odd_form_child(item, i), span);
        if (inner)
            return inner;
    }
    return odd_form_is_element_group(form, item) ? NULL : item;
}

static const OddFormItem *blame(const OddForm *form, const Mistake *mistake)
{
    const OddFormItem *item = item_at(form, form->root, span_of(form->source, mistake));
    if (!item)
        return form->root;
    for (guint i = 0; form->source->xml && item->parent && i < item->children->len; i++) {
        const OddFormItem *child = odd_form_child(item, i);
        g_autofree char *quoted =
            g_strconcat("“", child->field->unique ? child->value : child->key, "”", NULL);
        if (g_str_equal(mistake->key, child->key) || strstr(mistake->sentence, quoted))
            return child;
    }
    return item;
}

/* NULL if it is of another file. */
static const OddFormItem *item_of(const OddFormProblem *problem, const OddForm *form)
{
    return g_str_equal(problem->file, form->source->name) ? odd_form_find(form, problem->path)
                                                          : NULL;
}

const char *odd_form_problem_at(const GArray *problems, const OddForm *form,
                                const OddFormItem *item)
{
    ODD_EACH (const OddFormProblem, problem, problems)
        if (item_of(problem, form) == item)
            return problem->message;
    return NULL;
}

const char *odd_form_problem_within(const GArray *problems, const OddForm *form,
                                    const OddFormItem *item)
{
    ODD_EACH (const OddFormProblem, problem, problems) {
        const OddFormItem *at = item_of(problem, form);
        while (at && at != item && at->parent && odd_form_is_part(at))
            at = at->parent;
        if (at == item)
            return problem->message;
    }
    return NULL;
}

void odd_form_check(const OddRuleFormat *format, const char *name, GBytes *text, OddRuleSet *set,
                    GArray *problems)
{
    g_autoptr(OddForm) form = odd_form_new(format, name, text, NULL);
    if (!form->root) {
        report(form, NULL, g_strdup(form->source->mistake->message), problems);
        return;
    }
    guint before = problems->len;
    check_item(form, form->root, problems);
    g_autoptr(GError) error = NULL;
    odd_rule_set_put(set, name, "", text);
    if (format->check(set, name, NULL, &error))
        return;
    g_auto(Mistake) mistake = take_apart(error->message);
    const OddFormItem *item = blame(form, &mistake);
    if (item->parent ? !odd_form_problem_within(problems, form, item) : problems->len == before)
        report(form, item, g_steal_pointer(&mistake.sentence), problems);
}
