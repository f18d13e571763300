#include "shared/rules/obj-file.h"

#include "shared/base/i18n.h"
#include "shared/base/memory.h"
#include "shared/rules/model-files.h"

#define SPACE " \t\f\v"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum {
    GROWTH = 12, /* what a byte of the text may cost once it is read */
};

/* ---- Statements ---- */

/* The length of the line break at `text`, or 0. */
static int break_at(const char *text)
{
    return text[0] == '\r' ? 1 + (text[1] == '\n') : text[0] == '\n';
}

/* Ends the statement at `text`, and returns the next. A backslash joins two lines. */
static char *cut_statement(char *text, const char *end, int *lines)
{
    for (; text < end; text++) {
        int length = break_at(text + (*text == '\\'));
        *lines += length > 0;
        if (length && *text == '\\') {
            memset(text, ' ', 1 + length);
        } else if (length) {
            *text = '\0';
            return text + length;
        }
    }
    return text;
}

/* Cuts the first word off `*text`. */
static char *cut_word(char **text)
{
    char *word = strsep(text, SPACE);
    *text = *text ? *text + strspn(*text, SPACE) : word + strlen(word);
    return word;
}

bool odd_obj_visit(const OddRuleFile *file, OddObjVisit visit, void *data, GError **error)
{
    gsize size = 0;
    const char *bytes = g_bytes_get_data(file->text, &size);
    if (size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0))
        return odd_fail(error, ODD_ERROR_SYNTAX, "%s: %s", file->source,
                        _("this is not UTF-8 text; save it as UTF-8"));
    if (!odd_memory_require((guint64)GROWTH * size, file->source, error))
        return false;
    g_autoptr(GString) text = g_string_new_len(bytes, (gssize)size);
    int lines = 0;
    for (char *next = text->str, *end = next + size; next < end;) {
        int line = lines + 1;
        char *rest = next;
        /* Files that were joined end to end have a mark each. */
        while (strncmp(rest, BYTE_ORDER_MARK, 3) == 0)
            rest += 3;
        next = cut_statement(rest, end, &lines);
        g_strstrip(rest);
        char *keyword = cut_word(&rest);
        for (char *letter = keyword; *letter; letter++)
            *letter = g_ascii_tolower(*letter);
        if (!visit(keyword, rest, data, error)) {
            g_prefix_error(error, "%s:%d: ", file->source, line);
            return false;
        }
    }
    return true;
}

/* Some exporters write the decimal comma of their locale. */
guint odd_obj_read_numbers(char **text, double *numbers, guint most)
{
    guint count = 0;
    for (; count < most; count++) {
        char word[G_ASCII_DTOSTR_BUF_SIZE * 8] = "", *end = NULL;
        size_t length = strcspn(*text, SPACE "#");
        if (length == 0 || length >= sizeof word)
            break;
        memcpy(word, *text, length);
        double number = g_ascii_strtod(g_strdelimit(word, ",", '.'), &end);
        if (*end)
            break;
        numbers[count] = number;
        *text += length + strspn(*text + length, SPACE);
    }
    return count;
}

/* ---- Materials ---- */

typedef struct {
    OddObj *obj;
    const OddRuleSet *set;
    const char *name;         /* of the file in hand */
    GHashTable *libraries;    /* the OddRuleFile that have been read */
    OddObjMaterial *material; /* in hand, or NULL */
} Reading;

static void free_material(void *data)
{
    OddObjMaterial *material = data;
    g_free(material->texture_name);
    g_free(material->mask_name);
    g_free(material);
}

/* The name in the rules folder, to g_free(). An exporter may write where the file was on its
 * author's disk, and then it is looked for beside the file that names it. */
static char *resolve(const Reading *reading, const char *reference, GError **error)
{
    g_autofree char *path = g_utf8_make_valid(reference, -1);
    size_t length = strlen(g_strdelimit(path, "\\", '/'));
    bool is_quoted = length > 2 && path[0] == '"' && path[length - 1] == '"';
    if (is_quoted)
        path[length - 1] = '\0';
    const char *start = path + is_quoted;
    if (start[0] == '/' || (g_ascii_isalpha(start[0]) && g_str_has_prefix(start + 1, ":/")))
        start = strrchr(start, '/') + 1;
    return odd_model_file_resolve(reading->name, start, error);
}

/* Returns the file's name, which follows them. */
static const char *read_map_options(char *rest, OddObjMaterial *material)
{
    static const char *const with_numbers[] = {"-s",  "-o",     "-t",      "-mm",
                                               "-bm", "-boost", "-texres", NULL};
    static const char *const with_word[] = {"-clamp",   "-blendu", "-blendv",     "-cc",
                                            "-imfchan", "-type",   "-colorspace", NULL};
    while (rest[0] == '-') {
        g_autofree char *option = g_ascii_strdown(rest, (gssize)strcspn(rest, SPACE));
        if (g_strv_contains(with_word, option)) {
            cut_word(&rest);
            bool is_on = g_ascii_strcasecmp(cut_word(&rest), "on") == 0;
            if (g_str_equal(option, "-clamp"))
                material->clamped = is_on;
        } else if (g_strv_contains(with_numbers, option)) {
            double numbers[3];
            cut_word(&rest);
            guint count = odd_obj_read_numbers(&rest, numbers, 3);
            if (g_str_equal(option, "-s") || g_str_equal(option, "-o"))
                memcpy(option[1] == 's' ? material->scale : material->offset, numbers,
                       MIN(count, 2) * sizeof *numbers);
        } else {
            break;
        }
    }
    return rest;
}

static bool read_texture(const Reading *reading, char *rest, GError **error)
{
    OddObjMaterial *material = reading->material;
    g_free(material->texture_name);
    material->texture_name = g_strdup(read_map_options(rest, material));
    g_autofree char *name = resolve(reading, material->texture_name, error);
    material->texture = name ? odd_rule_set_asset(reading->set, name, error) : NULL;
    return material->texture;
}

static bool read_colour(char *rest, OddColour *colour, GError **error)
{
    double numbers[3];
    guint count = odd_obj_read_numbers(&rest, numbers, 3);
    if (count != 1 && count != 3)
        return odd_fail(error, ODD_ERROR_SYNTAX, _("a colour takes three numbers"));
    *colour = (OddColour){(float)numbers[0], (float)numbers[1 % count], (float)numbers[2 % count]};
    return true;
}

static bool visit_library(const char *keyword, char *rest, void *data, GError **error)
{
    Reading *reading = data;
    if (g_str_equal(keyword, "newmtl")) {
        reading->material = g_hash_table_lookup(reading->obj->materials, rest);
        if (!reading->material) {
            reading->material = g_new(OddObjMaterial, 1);
            *reading->material = (OddObjMaterial){ODD_OBJ_GREY, .scale = {1, 1}};
            g_hash_table_insert(reading->obj->materials, g_strdup(rest), reading->material);
        }
        reading->obj->last = reading->material;
    }
    if (!reading->material || !*rest)
        return true;
    if (g_str_equal(keyword, "map_d")) {
        g_free(reading->material->mask_name);
        reading->material->mask_name = g_strdup(read_map_options(rest, &(OddObjMaterial){0}));
    }
    if (g_str_equal(keyword, "kd"))
        return read_colour(rest, &reading->material->colour, error);
    return !g_str_equal(keyword, "map_kd") || read_texture(reading, rest, error);
}

static bool read_library(const Reading *model, const char *reference, GError **error)
{
    g_autofree char *name = resolve(model, reference, error);
    const OddRuleFile *file = name ? odd_rule_set_asset(model->set, name, error) : NULL;
    if (!file)
        return false;
    Reading reading = {model->obj, model->set, name};
    return !g_hash_table_add(model->libraries, (void *)file) ||
           odd_obj_visit(file, visit_library, &reading, error);
}

/* A name may hold spaces, and one line may hold several names, so each runs to its ending. */
static bool visit_model(const char *keyword, char *rest, void *data, GError **error)
{
    if (!g_str_equal(keyword, "mtllib"))
        return true;
    g_auto(GStrv) names =
        g_regex_split_simple("(?<=\\.mtl|\\.mtl\")\\s+", rest, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    const Reading *reading = data;
    OddObj *obj = reading->obj;
    const char *start = g_bytes_get_region(obj->file->text, 3, 0, 1);
    if (obj->file->origin == ODD_RULES_FROM_PACK && memcmp(start, BYTE_ORDER_MARK, 3) == 0)
        error = obj->fault ? NULL : &obj->fault;
    for (char **name = names; *name && **name != '#'; name++)
        if (!read_library(reading, *name, error))
            return obj->fault;
    return true;
}

OddObj *odd_obj_open(const OddRuleSet *set, const char *name, GError **error)
{
    const OddRuleFile *file = odd_rule_set_asset(set, name, error);
    if (!file)
        return NULL;
    g_autoptr(OddObj) obj = g_new(OddObj, 1);
    *obj = (OddObj){file, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_material)};
    g_autoptr(GHashTable) libraries = g_hash_table_new(NULL, NULL);
    Reading reading = {obj, set, name, libraries};
    return odd_obj_visit(file, visit_model, &reading, error) ? g_steal_pointer(&obj) : NULL;
}

void odd_obj_free(OddObj *obj)
{
    g_hash_table_unref(obj->materials);
    g_clear_error(&obj->fault);
    g_free(obj);
}
