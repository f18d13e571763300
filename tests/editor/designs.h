/* Draws in a generated or an empty quarter, with the editor's commands. All is in metres. */
#pragma once

#include "shared/town/shape.h"
#include "tests/editor/drafts.h"

#define RING(...) ((OddRing){(OddVec[]){__VA_ARGS__}, G_N_ELEMENTS(((OddVec[]){__VA_ARGS__}))})

/* Its first quarter is 200 by 160 m. */
OddTownDraft *test_design_draft(guint64 seed, const char *style, bool is_empty);

/* Fills `points`, and borrows them. */
OddRing test_circle(OddVec points[24], OddVec centre, double radius);

/* `hole` may have no points. */
OddFootprint test_plan(OddRing outline, OddRing hole);

/* Each takes what it is given, and returns the new object's id. */
OddId test_place(OddTownDraft *draft, OddList list, OddAnyObject object);
OddId test_place_solid(OddTownDraft *draft, OddSolidKind kind, OddFootprint plan);
OddId test_place_box(OddTownDraft *draft, OddSolidKind kind, OddVec at, OddVec size);
OddId test_place_area(OddTownDraft *draft, OddAreaKind kind, OddRing outline);
OddId test_place_street(OddTownDraft *draft, OddRing line, OddCm width);

/* The buildings that are not pinned, by their middles. */
guint test_count_houses(const OddQuarter *quarter, OddBounds within);
