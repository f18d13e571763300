#include "editor/document/town/point-commands.h"

#include "editor/document/town/editing.h"
#include "editor/document/town/field-value.h"
#include "generator/quarter/line.h"
#include "shared/base/i18n.h"

/* A street that becomes a curve loses the bends that matter less than this, in metres. */
#define SLIGHT_BEND 0.5

static OddRef only_selected(const OddTownDraft *draft)
{
    g_assert(draft->selection->refs->len == 1);
    return odd_selection_ref(draft->selection, 0);
}

static OddContour selected_contour(const OddTownDraft *draft)
{
    g_autoptr(OddQuarter) quarter = odd_edit_begin(draft);
    OddRef ref = only_selected(draft);
    return odd_object_contour(quarter, ref.list, odd_ref_find(ref, quarter));
}

static bool set_contour(OddTownDraft *draft, OddRef ref, const OddContour *contour, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddObject *object = odd_ref_find(ref, quarter);
    object->pinned = true;
    return odd_object_set_contour(quarter, ref.list, object, contour, error) &&
           odd_object_check_fields(ref.list, object, error);
}

static bool conclude(OddTownDraft *draft, const OddContour *contour, const char *label,
                     GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    draft->label = label;
    return set_contour(draft, only_selected(draft), contour, error) &&
           odd_edit_refit(draft, before, error);
}

static bool require_inside(const OddTownDraft *draft, OddPoint at, GError **error)
{
    g_autoptr(OddQuarter) quarter = odd_edit_begin(draft);
    return odd_edit_require_inside(quarter, at, error);
}

bool odd_command_move_point(OddTownDraft *draft, guint index, OddPoint to, GError **error)
{
    g_auto(OddContour) contour = selected_contour(draft);
    *odd_contour_point(&contour, index) = odd_point_metres(to);
    return require_inside(draft, to, error) && conclude(draft, &contour, _("Move Point"), error);
}

bool odd_command_move_side(OddTownDraft *draft, guint index, OddPoint by, GError **error)
{
    g_auto(OddContour) contour = selected_contour(draft);
    const guint ends[] = {index, odd_contour_neighbour(&contour, index, 1)};
    for (int i = 0; i < 2; i++) {
        OddVec *point = odd_contour_point(&contour, ends[i]);
        *point = odd_vec_add(*point, odd_point_metres(by));
        if (!require_inside(draft, odd_point_cm(*point), error))
            return false;
    }
    return conclude(draft, &contour, _("Move Side"), error);
}

bool odd_command_insert_point(OddTownDraft *draft, guint after, OddPoint at, GError **error)
{
    g_auto(OddContour) contour = selected_contour(draft);
    odd_contour_insert_after(&contour, after, odd_point_metres(at));
    return require_inside(draft, at, error) && conclude(draft, &contour, _("Insert Point"), error);
}

bool odd_command_delete_point(OddTownDraft *draft, guint index, GError **error)
{
    g_auto(OddContour) contour = selected_contour(draft);
    odd_contour_remove(&contour, index);
    return conclude(draft, &contour, _("Delete Point"), error);
}

static void drop_slight_bends(OddContour *contour)
{
    odd_line_simplify(contour->rings->points, contour->is_closed, SLIGHT_BEND);
    g_array_index(contour->rings->ends, guint, 0) = odd_contour_count(contour);
}

bool odd_command_curve_streets(OddTownDraft *draft, bool is_curved, GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    ODD_EACH (const OddRef, ref, draft->selection->refs) {
        if (ref->list != ODD_LIST_STREETS)
            continue;
        g_auto(OddContour) contour =
            odd_object_contour(before, ref->list, odd_ref_find(*ref, before));
        if (contour.is_curved == is_curved || odd_contour_count(&contour) < 3)
            continue;
        contour.is_curved = is_curved;
        if (is_curved)
            drop_slight_bends(&contour);
        if (!set_contour(draft, *ref, &contour, error))
            return false;
    }
    draft->label = is_curved ? _("Curve Street") : _("Straighten Street");
    return odd_edit_refit(draft, before, error);
}
