#include "generator/export/description.h"

#include "shared/base/json-writer.h"
#include "shared/town/fields.h"

static void add_text(GString *out, const char *key, const char *text)
{
    if (text) {
        odd_json_string_member(out, key, text);
    }
}

static void add_properties(GString *out, const OddExtras *extras)
{
    if (extras->properties) {
        odd_json_key(out, "properties");
        odd_json_raw(out, extras->properties);
    }
}

const char *odd_starting_side(const OddTown *town, const OddQuarter *quarter)
{
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        if (town->starts.quarters[side] == quarter->id)
            return odd_side_names[side];
    }
    return NULL;
}

const char *odd_object_word(OddList list, const OddObject *object)
{
    static const char *const words[] = {[ODD_LIST_GATES] = "gate",
                                        [ODD_LIST_STREETS] = "street",
                                        [ODD_LIST_NODES] = "node",
                                        [ODD_LIST_EDGES] = "edge"};
    if (list == ODD_LIST_SOLIDS)
        return odd_solid_kind_names[((const OddSolid *)object)->kind];
    if (list == ODD_LIST_AREAS)
        return odd_area_kind_names[((const OddArea *)object)->kind];
    if (list == ODD_LIST_ITEMS)
        return odd_item_kind_names[((const OddItem *)object)->kind];
    return words[list];
}

GString *odd_description_new(const char *type)
{
    GString *out = g_string_new("{");
    add_text(out, "type", type);
    return out;
}

void odd_describe_credit(GString *out, const OddTown *town)
{
    add_text(out, "credit", town->credit);
}

void odd_describe_town(GString *out, const OddTown *town)
{
    add_text(out, "name", town->name);
    odd_describe_credit(out, town);
    if (town->generator.version) {
        odd_json_key(out, "seed");
        odd_json_seed(out, town->generator.seed);
    }
    add_properties(out, &town->extras);
    odd_json_open_member(out, "starts", '{');
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        odd_json_int_member(out, odd_side_names[side], town->starts.quarters[side]);
    odd_json_close(out, '}');
    odd_json_open_member(out, "links", '[');
    ODD_EACH (const OddLink, link, town->links)
        odd_record_write(out, odd_link_fields, link);
    odd_json_close(out, ']');
}

void odd_describe_quarter(GString *out, const OddTown *town, guint quarter)
{
    const OddQuarter *described = odd_town_quarter(town, quarter);
    odd_json_int_member(out, "id", described->id);
    add_text(out, "name", described->name);
    odd_json_open_member(out, "size", '[');
    odd_json_hundredths(out, described->size.x);
    odd_json_hundredths(out, described->size.y);
    odd_json_close(out, ']');
    add_text(out, "style", odd_town_quarter_style(town, described)->name);
    add_text(out, "pattern", odd_pattern_name(described->pattern));
    if (described->has_origin) {
        odd_json_open_member(out, "origin", '[');
        odd_json_number(out, described->origin[0], ODD_DEGREE_DECIMALS);
        odd_json_number(out, described->origin[1], ODD_DEGREE_DECIMALS);
        odd_json_close(out, ']');
    }
    add_text(out, "start", odd_starting_side(town, described));
    add_properties(out, &described->extras);
}

static void add_passage(GString *out, const OddTown *town, const OddPassage *passage)
{
    const OddQuarter *beyond = odd_town_quarter(town, passage->quarter);
    odd_json_open_member(out, "leads_to", '{');
    odd_json_int_member(out, "quarter", beyond->id);
    add_text(out, "name", beyond->name);
    odd_json_int_member(out, "gate", g_array_index(beyond->gates, OddGate, passage->gate).id);
    odd_json_int_member(out, "link", passage->link);
    odd_json_bool_member(out, "mirror", passage->mirror);
    odd_json_close(out, '}');
}

void odd_describe_object(GString *out, const OddTown *town, const OddAtlas *atlas, guint quarter,
                         OddList list, guint index)
{
    /* Unknown keys are left out, as they could repeat those that an export adds. */
    OddAnyObject known;
    memcpy(&known, odd_quarter_object(odd_town_quarter(town, quarter), list, index),
           odd_object_size(list));
    known.object.extras.unknown = NULL;
    if (list == ODD_LIST_EDGES) {
        odd_json_int_member(out, "a", known.edge.a);
        odd_json_int_member(out, "b", known.edge.b);
        add_properties(out, &known.object.extras);
        return;
    }

    g_autoptr(GString) record = g_string_new(NULL);
    odd_record_write(record, odd_object_fields(list), &known);
    g_string_truncate(record, record->len - 1);
    odd_json_raw(out, record->str + 1);
    const OddPassage *passage =
        list == ODD_LIST_GATES ? odd_atlas_passage(atlas, quarter, index) : NULL;
    if (passage)
        add_passage(out, town, passage);
}
