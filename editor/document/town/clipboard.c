#include "editor/document/town/clipboard.h"

#include "editor/document/town/clip-picture.h"
#include "editor/document/town/commands.h"
#include "editor/document/town/editing.h"
#include "editor/document/town/groups.h"
#include "generator/quarter/draft.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/town/town-file.h"

#include <string.h>

/* The text holds a quarter with only the copied objects. It is nested as deep as in a town's file,
 * so whatever can be pasted can be saved and read again. Its version is that of a town's file, and
 * likewise the lowest that holds it. */
#define FORMAT "oddtown-objects"

/* What a box selects along with a block, and each quarter makes for itself. */
static bool is_bycatch(OddList list, const OddObject *object)
{
    return !object->pinned &&
           (list == ODD_LIST_NODES ||
            (list == ODD_LIST_ITEMS && ((const OddItem *)object)->kind <= ODD_ITEM_SPAWN));
}

/* The objects that a copy takes, as a quarter of their own. */
static OddQuarter *extract(const OddSelection *selection, const OddQuarter *quarter)
{
    OddQuarter *part = odd_quarter_new(quarter->id, quarter->name, quarter->size);
    g_autoptr(OddSelection) chosen = odd_selection_edges_as_nodes(selection);
    bool has_scenery = false;
    for (OddList list = ODD_LIST_STREETS; list <= ODD_LIST_AREAS; list++)
        has_scenery |= odd_selection_count(chosen, list) > 0;
    for (OddList list = ODD_LIST_STREETS; list < ODD_N_LISTS; list++) {
        for (guint i = 0; i < quarter->lists[list]->len; i++) {
            const OddObject *object = odd_quarter_object(quarter, list, i);
            if (list == ODD_LIST_EDGES || (odd_selection_has(chosen, odd_ref_of(list, object)) &&
                                           !(has_scenery && is_bycatch(list, object))))
                odd_quarter_append(part, list, object);
        }
    }
    odd_draft_remove_loose_edges(part);
    return part;
}

char *odd_selection_to_text(const OddSelection *selection, const OddQuarter *quarter)
{
    g_autoptr(OddQuarter) part = extract(selection, quarter);
    if (odd_quarter_count_objects(part) == 0)
        return NULL;
    GString *out = g_string_new(NULL);
    odd_json_open(out, '{');
    odd_json_string_member(out, "format", FORMAT);
    odd_json_int_member(out, "version", odd_quarter_version(part));
    odd_json_open_member(out, "quarters", '[');
    odd_quarter_write(out, part);
    odd_json_close(out, ']');
    odd_json_close(out, '}');
    return g_string_free(g_string_append_c(out, '\n'), false);
}

static void read_format(OddJsonReader *reader, void *part)
{
    if (!g_str_equal(odd_json_read_string(reader), FORMAT))
        odd_json_fail(reader, ODD_ERROR_INVALID, _("the format is not “%s”"), FORMAT);
}

static void read_version(OddJsonReader *reader, void *part)
{
    odd_json_read_int(reader, 1, ODD_TOWN_VERSION);
}

static void read_part(OddJsonReader *reader, void *data)
{
    OddQuarter **part = data;
    odd_json_enter_array(reader);
    while (odd_json_next_element(reader)) {
        if (*part)
            odd_json_fail(reader, ODD_ERROR_INVALID, _("the objects must be of one quarter"));
        else
            *part = odd_quarter_read(reader);
    }
}

static OddQuarter *read_text(const char *text, GError **error)
{
    static const OddField fields[] = {
        {"format", ODD_FIELD_CUSTOM, .read = read_format},
        {"version", ODD_FIELD_CUSTOM, .read = read_version},
        {"quarters", ODD_FIELD_CUSTOM, .read = read_part},
        {NULL},
    };
    g_autoptr(OddQuarter) part = NULL;
    if (strstr(text, FORMAT)) {
        g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
        g_autoptr(OddJsonReader) reader = odd_json_reader_new(bytes, _("Clipboard"), NULL);
        odd_json_set_version(reader, odd_json_find_version(reader));
        odd_record_read(reader, fields, &part);
        if (!odd_json_reader_ok(reader))
            odd_json_check_format(reader, FORMAT, ODD_TOWN_VERSION);
        if (!odd_json_reader_finish(reader, error))
            return NULL;
    }
    if (part) {
        g_array_set_size(part->gates, 0);
        odd_draft_remove_loose_edges(part);
    }
    if (part && odd_quarter_count_objects(part) > 0)
        return g_steal_pointer(&part);
    g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID,
                _("The clipboard holds no objects of a town."));
    return NULL;
}

/* The step along one axis that is nearest to `wanted` and leaves `low` to `high` inside. */
static OddCm fit_step(gint64 wanted, OddCm low, OddCm high, OddCm size)
{
    return (OddCm)MAX(MIN(wanted, size - high), -low);
}

/* Moves the objects to their place, as far as fits in `size`. */
static bool shift(OddQuarter *part, OddClipPlace place, OddPoint size, GError **error)
{
    OddExtent extent = ODD_NO_EXTENT;
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        for (guint i = 0; i < part->lists[list]->len; i++)
            extent = odd_extent_with(extent, list, odd_quarter_object(part, list, i));
    OddPoint min = extent.min, max = extent.max, centre = odd_extent_centre(extent);
    if (max.x - min.x > size.x || max.y - min.y > size.y)
        return odd_fail(error, ODD_ERROR_INVALID, _("The objects do not fit in this quarter."));
    OddPoint at = odd_point_cm(place.at), from = place.is_offset ? (OddPoint){0, 0} : centre;
    OddPoint by = {fit_step((gint64)at.x - from.x, min.x, max.x, size.x),
                   fit_step((gint64)at.y - from.y, min.y, max.y, size.y)};
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        for (guint i = 0; i < part->lists[list]->len; i++)
            odd_object_shift(list, odd_quarter_object(part, list, i), by);
    return true;
}

/* Adds the objects of `part`, pinned and under new ids, and selects them. */
static void adopt(OddTownDraft *draft, const OddQuarter *part)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    guint first_node = quarter->nodes->len;
    odd_selection_clear(draft->selection);
    for (OddList list = ODD_LIST_STREETS; list < ODD_N_LISTS; list++) {
        for (guint i = 0; i < part->lists[list]->len; i++) {
            OddAnyObject copy;
            memcpy(&copy, odd_quarter_object(part, list, i), odd_object_size(list));
            if (list == ODD_LIST_EDGES) {
                OddId *ends[] = {&copy.edge.a, &copy.edge.b};
                for (int k = 0; k < 2; k++) {
                    guint node = first_node + odd_quarter_find(part, ODD_LIST_NODES, *ends[k]);
                    *ends[k] = g_array_index(quarter->nodes, OddNode, node).id;
                }
            } else {
                copy.object.id = odd_quarter_unused_id(quarter);
                copy.object.pinned = true;
            }
            OddRef ref = odd_ref_of(list, &copy.object);
            if (!odd_selection_has(draft->selection, ref))
                odd_quarter_append(quarter, list, &copy.object);
            odd_selection_set(draft->selection, ref, true);
        }
    }
}

static bool is_flag(const OddQuarter *part, OddList list, const OddObject *object, const void *data)
{
    return ((const OddItem *)object)->kind == ODD_ITEM_FLAG;
}

bool odd_command_paste(OddTownDraft *draft, const char *text, OddClipPlace place, GError **error)
{
    g_autoptr(OddQuarter) part = read_text(text, error);
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    draft->label = _("Paste");
    if (!part || !odd_edit_require_room(before, odd_quarter_count_objects(part), error) ||
        !shift(part, place, before->size, error))
        return false;
    const OddItem *flag = odd_quarter_find_item(before, ODD_ITEM_FLAG);
    if (flag && flag->pinned && odd_quarter_count_objects(part) > 1)
        odd_draft_remove(part, ODD_LIST_ITEMS, is_flag, NULL);
    odd_groups_keep_apart(part, before);
    adopt(draft, part);
    return odd_edit_refit(draft, before, error);
}

/* A selection is sorted, and gates come first. */
static bool can_copy(const void *draft)
{
    const OddSelection *selection = ((const OddTownDraft *)draft)->selection;
    return selection->quarter &&
           selection->refs->len > odd_selection_count(selection, ODD_LIST_GATES);
}

static char *copy(const void *data)
{
    const OddTownDraft *draft = data;
    int index = odd_town_find_quarter(draft->town, draft->selection->quarter);
    return odd_selection_to_text(draft->selection, odd_town_quarter(draft->town, (guint)index));
}

static bool remove_selected(void *draft, GError **error)
{
    return odd_command_delete(draft, error);
}

static bool paste(void *draft, const char *clip, OddClipPlace place, GError **error)
{
    return odd_command_paste(draft, clip, place, error);
}

static bool paint(const void *data, const char *clip, cairo_t *cr, int side, GError **error)
{
    const OddTownDraft *draft = data;
    OddQuarter *part = read_text(clip, error);
    if (part)
        odd_paint_clip(cr, side, part, draft);
    return part != NULL;
}

const OddClipType odd_town_clip_type = {can_copy, copy, remove_selected, paste, paint};
