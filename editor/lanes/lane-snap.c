#include "editor/lanes/lane-snap.h"

#include "editor/document/lanes/plan.h"

OddVec odd_lane_round(OddDocument *document, const OddGesture *gesture, OddVec length)
{
    OddVec step = gesture->control ? odd_vec(1, 1)
                                   : odd_vec_scale(odd_lane_document_layout(document)->tile, 0.5);
    return odd_vec(round(length.x / step.x) * step.x, round(length.y / step.y) * step.y);
}

OddVec odd_lane_snap(OddDocument *document, const OddGesture *gesture, OddVec at)
{
    at = odd_lane_round(document, gesture, at);
    return odd_lane_document_map(document)->infinite
               ? at
               : odd_plan_within(odd_lane_document_layout(document)->bounds, at);
}
