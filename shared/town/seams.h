/* Which quarters really lie side by side, so that they can be shown and played as one place.
 *
 * A seam is a link without a mirror between bare gates in the rims of two such quarters. A sheet is
 * the quarters that thereby lie in one plane, none over another and none turned. Quarters with an
 * `origin` lie where it puts them: they also join where no gate crosses the cut, a link that wraps
 * round to the far edge is no seam, and they have no seams at all if most of the gates on their
 * cuts lead elsewhere.
 *
 * Quarters and gates are given by index. Seams copy what they need, and hold until a quarter's size
 * or origin, a gate or a link changes. */
#pragma once

#include "shared/town/gate.h"
#include "shared/town/town.h"

/* Every quarter is in one sheet, if only by itself. */
typedef struct {
    OddPoint size;         /* of the rectangle round it, whose north-west corner is (0, 0) */
    const guint *quarters; /* ascending */
    guint n_quarters;
} OddSeamSheet;

/* A stretch of a quarter's rim with another quarter of its sheet beyond it. */
typedef struct {
    guint quarter; /* the other one */
    OddCompass side;
    OddCm from, to; /* from the side's west or north end */
} OddBorder;

typedef struct OddSeams OddSeams;

/* Takes any town. */
OddSeams *odd_seams_new(const OddTown *town);
void odd_seams_free(OddSeams *seams);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSeams, odd_seams_free)

bool odd_seams_has_gate(const OddSeams *seams, guint quarter, guint gate);
bool odd_seams_has_link(const OddSeams *seams, OddId link);

/* Sheets are in the order of their first quarters. */
guint odd_seams_count_sheets(const OddSeams *seams);
const OddSeamSheet *odd_seams_sheet(const OddSeams *seams, guint index);

/* The index of the sheet that a quarter is in. */
guint odd_seams_sheet_of(const OddSeams *seams, guint quarter);

static inline const OddSeamSheet *odd_seams_sheet_with(const OddSeams *seams, guint quarter)
{
    return odd_seams_sheet(seams, odd_seams_sheet_of(seams, quarter));
}

static inline bool odd_seams_share_sheet(const OddSeams *seams, guint a, guint b)
{
    return odd_seams_sheet_of(seams, a) == odd_seams_sheet_of(seams, b);
}

/* Of the quarter's north-west corner in its sheet. */
OddPoint odd_seams_offset(const OddSeams *seams, guint quarter);

/* The quarter's ground in its sheet, in metres. */
OddBounds odd_seams_bounds(const OddSeams *seams, guint quarter);

/* What to add to a place in `from`, in metres, to have it in `to`, which is in the same sheet. */
OddVec odd_seams_shift(const OddSeams *seams, guint from, guint to);

/* The same as a transform. */
static inline OddTransform odd_seams_transform(const OddSeams *seams, guint from, guint to)
{
    return (OddTransform){{1, 0}, {0, 1}, odd_seams_shift(seams, from, to)};
}

/* A quarter's OddBorder. */
const GArray *odd_seams_borders(const OddSeams *seams, guint quarter);

/* One of them, as an opening in that quarter's rim. */
OddGateFrame odd_border_frame(const OddQuarter *quarter, const OddBorder *border);

/* The quarter of the same sheet that holds a point, or -1. The point is in metres from the
 * north-west corner of `quarter`. */
int odd_seams_find_quarter(const OddSeams *seams, guint quarter, OddVec point);
