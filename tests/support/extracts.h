/* Writes OpenStreetMap extracts in metres, x east and y south of a corner in Null Island's sea.
 * Tags are written as "building=yes|height=12 m". */
#pragma once

#include "shared/base/geometry.h"

#include <glib.h>

typedef struct {
    GPtrArray *lines; /* an element each, in any order that a test leaves them in */
    OddVec size;      /* of its bounds; zeros for none */
    double longitude; /* of the corner */
    gint64 next_id;
} TestExtract;

TestExtract *test_extract_new(double width, double height);
void test_extract_free(TestExtract *extract);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestExtract, test_extract_free)

/* Each returns the new element's id. */
gint64 test_node(TestExtract *extract, OddVec at, const char *tags);

/* `points` is such as "0,0 10,0 10,5 ? 0,0", where a question mark is a node that the file lacks. A
 * last point that equals the first is the same node. */
gint64 test_way(TestExtract *extract, const char *points, const char *tags);
gint64 test_rectangle(TestExtract *extract, OddBox box, const char *tags);

/* `members` is a format for such as "outer 12 inner 13", where the role "-" is none. */
G_GNUC_PRINTF(3, 4)
gint64 test_multipolygon(TestExtract *extract, const char *tags, const char *members, ...);

char *test_extract_text(const TestExtract *extract);

/* Streets, blocks, water and walls at random, which cross and overlap each other as they fall. */
TestExtract *test_jumble(guint64 seed, double width, double height);
