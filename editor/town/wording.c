#include "editor/town/wording.h"

#include "shared/base/i18n.h"
#include "shared/base/title.h"
#include "shared/town/fields.h"
#include "shared/town/known-properties.h"

const char *odd_wording_title(const char *name)
{
    static const OddTitle titles[] = {
        {"arch", N_("Arch")},
        {"at", N_("Position (m)")},
        {"azimuth", N_("Azimuth (°)")},
        {"colour", N_("Colour")},
        {"from", N_("From (m)")},
        {"gun", N_("Gun")},
        {"height", N_("Height (m)")},
        {"kind", N_("Kind")},
        {"look", N_("Look")},
        {"name", N_("Name")},
        {"node", N_("Node")},
        {"offset", N_("Offset (m)")},
        {"roof", N_("Roof")},
        {"roof-colour", N_("Roof colour")},
        {"side", N_("Side")},
        {"sidewalk", N_("Sidewalk (m)")},
        {"size", N_("Size (m)")},
        {"storeys", N_("Storeys")},
        {"surface", N_("Surface")},
        {"thickness", N_("Thickness (m)")},
        {"to", N_("To (m)")},
        {"width", N_("Width (m)")},

        {"north", N_("North")},
        {"east", N_("East")},
        {"south", N_("South")},
        {"west", N_("West")},
        {"building", N_("Building")},
        {"wall", N_("Wall")},
        {"fence", N_("Fence")},
        {"prop", N_("Prop")},
        {"park", N_("Park")},
        {"plaza", N_("Plaza")},
        {"clear", N_("Clear ground")},
        {"water", N_("Water")},
        {"asphalt", N_("Asphalt")},
        {"cobbles", N_("Cobbles")},
        {"gravel", N_("Gravel")},
        {"dirt", N_("Dirt")},
        {"flag", N_("Flag")},
        {"spawn", N_("Spawn")},
        {"heal-box", N_("Heal box")},
        {"gun-box", N_("Gun box")},

        {"flat", N_("Flat")},
        {"gabled", N_("Gabled")},
        {"hipped", N_("Hipped")},
        {"pyramidal", N_("Pyramidal")},
        {"dome", N_("Dome")},
        {"onion", N_("Onion dome")},
        {"skillion", N_("Skillion")},
        {"mansard", N_("Mansard")},
        {"sawtooth", N_("Sawtooth")},

        {"ring-road", N_("Ring road")},
        {"organic", N_("Organic")},
        {"radial", N_("Radial")},
        {"gridiron", N_("Gridiron")},
        {"curves", N_("Curves")},
        {"drawn", N_("Drawn")},
        {"imported", N_("Imported")},
        {"none", N_("None")},

        {"classic", N_("Classic")},
        {"ring", N_("Ring")},
        {"tree", N_("Tree")},
        {"grid", N_("Grid")},
        {"torus", N_("Torus")},
        {"klein", N_("Klein bottle")},
        {NULL},
    };
    return odd_title_of(titles, name);
}

const char *odd_wording_gate_place(const OddGate *gate)
{
    return gate->is_door ? _("Door") : odd_wording_title(odd_compass_names[gate->side]);
}

char *odd_wording_object(OddList list, const OddObject *object)
{
    const char *name = odd_extras_text(&object->extras, ODD_NAME_KEY);
    if (name)
        return g_strdup(name);
    switch (list) {
    case ODD_LIST_GATES:
        return g_strdup_printf(((const OddGate *)object)->is_door ? _("Door %d") : _("Gate %d"),
                               object->id);
    case ODD_LIST_STREETS:
        return g_strdup_printf(_("Street %d"), object->id);
    case ODD_LIST_SOLIDS:
        return g_strdup_printf(_("Solid %d"), object->id);
    case ODD_LIST_AREAS:
        return g_strdup_printf(
            odd_area_fill((const OddArea *)object) ? _("Region %d") : _("Area %d"), object->id);
    case ODD_LIST_ITEMS:
        return g_strdup_printf(_("Item %d"), object->id);
    case ODD_LIST_NODES:
        return g_strdup_printf(_("Node %d"), object->id);
    default:
        return g_strdup_printf(_("Edge %d–%d"), ((const OddEdge *)object)->a,
                               ((const OddEdge *)object)->b);
    }
}

const char *odd_wording_list(OddList list)
{
    static const char *const titles[ODD_N_LISTS] = {
        N_("Gates"), N_("Streets"), N_("Solids"), N_("Areas"),
        N_("Items"), N_("Nodes"),   N_("Edges"),
    };
    return _(titles[list]);
}
