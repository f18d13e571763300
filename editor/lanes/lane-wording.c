#include "editor/lanes/lane-wording.h"

#include "editor/document/lanes/layout-edit.h"
#include "shared/base/i18n.h"

/* The layout is searched only for what it has, since a map may hold thousands of other objects. */
static const OddBuilding *building_of(const OddLayout *layout, const OddTmxObject *object)
{
    return odd_object_is_in_layout(object) ? odd_layout_building_of(layout, object->id) : NULL;
}

const char *odd_lane_wording_title(const OddLayout *layout, const OddTmxObject *object)
{
    static const char *const buildings[][1 + ODD_N_SIDES] = {
        [ODD_BASE] = {N_("Base"), N_("Blue Base"), N_("Yellow Base")},
        [ODD_FACTORY] = {N_("Factory"), N_("Blue Factory"), N_("Yellow Factory")},
        [ODD_TOWER] = {N_("Tower"), N_("Blue Tower"), N_("Yellow Tower")},
    };
    static const char *const shapes[] = {
        [ODD_TMX_RECTANGLE] = N_("Rectangle"), [ODD_TMX_POINT] = N_("Point"),
        [ODD_TMX_ELLIPSE] = N_("Ellipse"),     [ODD_TMX_CAPSULE] = N_("Capsule"),
        [ODD_TMX_POLYGON] = N_("Polygon"),     [ODD_TMX_POLYLINE] = N_("Polyline"),
        [ODD_TMX_TEXT] = N_("Text"),           [ODD_TMX_TILE] = N_("Tile"),
    };
    if (*object->name)
        return object->name;
    const OddBuilding *building = building_of(layout, object);
    if (building)
        return _(buildings[building->kind][1 + building->side]);
    return odd_object_is_in_layout(object) ? _("Unnamed Lane") : _(shapes[object->shape]);
}

char *odd_lane_wording_detail(const OddLayout *layout, const OddTmxObject *object)
{
    if (!odd_object_is_in_layout(object))
        return g_strdup(object->type);
    const OddBuilding *building = building_of(layout, object);
    if (building)
        return g_strdup(building->lane ? building->lane : "");
    return g_strdup_printf(
        _("%.0f px"), odd_polyline_length(odd_lane_line(odd_layout_lane_of(layout, object->id))));
}
