#include "editor/document/lanes/lane-commands.h"

#include "editor/document/lanes/layout-edit.h"
#include "shared/base/i18n.h"
#include "shared/base/words.h"
#include "shared/tmx/edit.h"

OddSelection *odd_lane_targets(const OddLaneDraft *draft)
{
    g_autoptr(OddLayout) layout = odd_lane_map_layout(draft->map);
    OddSelection *targets = odd_selection_new(0);
    ODD_EACH (const OddRef, ref, draft->selection->refs) {
        const OddBuilding *building = odd_layout_building_of(layout, ref->id);
        const OddBuilding *twin =
            building && draft->symmetric ? odd_mirror_twin(layout, building) : NULL;
        odd_selection_set(targets, odd_lane_ref(ref->id), true);
        if (twin)
            odd_selection_set(targets, odd_lane_ref(twin->id), true);
    }
    return targets;
}

static OddTmxObject selected_object(const OddLaneDraft *draft)
{
    return *odd_tmx_object(draft->map, odd_lane_selection_object(draft->selection));
}

static void change_object(OddLaneDraft *draft, const OddTmxObject *object)
{
    odd_tmx_change_object(draft->map, object);
    odd_object_set_pinned(draft->map, object->id, true);
}

bool odd_lane_command_rename(OddLaneDraft *draft, const char *name, GError **error)
{
    g_auto(OddLayoutEdit) edit = odd_layout_edit_begin(draft, _("Rename"));
    OddTmxObject object = selected_object(draft);
    OddLane *lane = odd_layout_lane_of(edit.after, object.id);
    if (g_str_equal(name, object.name))
        return true;
    if (!lane) {
        object.name = name;
        change_object(draft, &object);
        return true;
    }
    if (!*name)
        return odd_fail(error, ODD_ERROR_USAGE, _("A lane needs a name."));
    if (odd_layout_find_lane(edit.before, name) >= 0)
        return odd_fail(error, ODD_ERROR_USAGE, _("Another lane is called “%s”."), name);
    odd_layout_set_text(&lane->name, name);
    return odd_layout_edit_finish(&edit, error);
}

void odd_lane_command_set_type(OddLaneDraft *draft, const char *type)
{
    OddTmxObject object = selected_object(draft);
    draft->label = _("Change Class");
    if (g_str_equal(type, object.type))
        return;
    object.type = type;
    change_object(draft, &object);
    odd_selection_clear(draft->selection);
    odd_selection_set(draft->selection, odd_lane_ref(object.id), true);
}

void odd_lane_command_set_side(OddLaneDraft *draft, OddSide side)
{
    g_auto(OddLayoutEdit) edit = odd_layout_edit_begin(draft, _("Change Side"));
    g_autoptr(OddSelection) targets = odd_lane_targets(draft);
    ODD_EACH (OddBuilding, building, edit.after->buildings) {
        OddRef ref = odd_lane_ref(building->id);
        if (odd_selection_has(targets, ref))
            building->side = odd_selection_has(draft->selection, ref) ? side : odd_side_other(side);
    }
    odd_layout_edit_finish(&edit, NULL);
}

/* Each of `lane` and `unit` is NULL to leave it. */
static void set_texts(OddLaneDraft *draft, const char *label, const char *lane, const char *unit)
{
    g_auto(OddLayoutEdit) edit = odd_layout_edit_begin(draft, label);
    g_autoptr(OddSelection) targets = odd_lane_targets(draft);
    ODD_EACH (OddBuilding, building, edit.after->buildings) {
        if (!odd_selection_has(targets, odd_lane_ref(building->id)))
            continue;
        if (lane && building->kind != ODD_BASE)
            odd_layout_set_text(&building->lane, lane);
        if (unit && building->kind == ODD_FACTORY)
            odd_layout_set_text(&building->unit, unit);
    }
    odd_layout_edit_finish(&edit, NULL);
}

void odd_lane_command_set_lane(OddLaneDraft *draft, const char *lane)
{
    set_texts(draft, _("Change Lane"), lane, NULL);
}

void odd_lane_command_set_unit(OddLaneDraft *draft, const char *unit)
{
    set_texts(draft, _("Change Unit"), NULL, unit);
}

void odd_lane_command_pin(OddLaneDraft *draft, bool pinned)
{
    g_autoptr(OddSelection) targets = odd_lane_targets(draft);
    draft->label = pinned ? _("Pin") : _("Unpin");
    ODD_EACH (const OddRef, ref, targets->refs)
        odd_object_set_pinned(draft->map, ref->id, pinned);
}

bool odd_lane_selection_is_pinned(const OddSelection *selection, const OddTmx *map)
{
    bool any = false;
    ODD_EACH (const OddRef, ref, selection->refs) {
        const OddTmxObject *object = odd_tmx_object(map, ref->id);
        if (!odd_object_is_in_layout(object))
            continue;
        if (!odd_tmx_property_is_true(object->properties, ODD_PINNED_PROPERTY))
            return false;
        any = true;
    }
    return any;
}
