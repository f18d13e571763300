/* Opens or seals one gate of a quarter that is built, and disturbs as little else as it can. */
#include "generator/quarter/build.h"

#include "generator/quarter/draft.h"
#include "generator/quarter/gate-place.h"
#include "generator/quarter/gate-street.h"
#include "generator/quarter/refit.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"

static bool settle(OddQuarter *quarter, OddQuarter *draft, const OddBuildOptions *options,
                   GError **error)
{
    if (!odd_quarter_refit(draft, quarter, NULL, options, error) ||
        (!odd_quarter_is_frozen(quarter) && !odd_draft_judge(draft, quarter, true, error)))
        return false;
    odd_draft_adopt(quarter, draft);
    return true;
}

bool odd_quarter_open_gate(OddQuarter *quarter, OddGate *gate, const OddBuildOptions *options,
                           GError **error)
{
    if (!odd_gate_require_place(quarter, gate, error))
        return false;
    g_autoptr(OddQuarter) draft = odd_quarter_copy(quarter);
    OddGate added = *gate;
    added.object = (OddObject){.id = odd_quarter_unused_id(draft)};
    added.node = 0;
    if (added.is_door && added.height == 0)
        added.height = ODD_DOOR_HEIGHT;
    g_array_append_val(draft->gates, added);
    odd_lay_gate_street(draft, &added, options);
    if (!settle(quarter, draft, options, error))
        return false;
    *gate = g_array_index(quarter->gates, OddGate, quarter->gates->len - 1);
    return true;
}

bool odd_quarter_seal_gate(OddQuarter *quarter, OddId gate, const OddBuildOptions *options,
                           GError **error)
{
    int index = odd_quarter_find(quarter, ODD_LIST_GATES, gate);
    if (index < 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("Quarter %d has no gate %d."), quarter->id,
                        gate);
    g_autoptr(OddQuarter) draft = odd_quarter_copy(quarter);
    odd_withdraw_gate_street(draft, &g_array_index(quarter->gates, OddGate, index));
    g_array_remove_index(draft->gates, index);
    return settle(quarter, draft, options, error);
}
