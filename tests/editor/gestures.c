#include "tests/editor/gestures.h"

bool test_gesture(OddTool *tool, OddVec from, OddVec to, OddGesture gesture)
{
    gesture.inside = true;
    gesture.start = gesture.at = from;
    gesture.pixel = 0.1;
    g_assert_true(odd_tool_point(tool, ODD_POINTER_HOVER, &gesture, NULL));
    gesture.pressed = true;
    g_assert_true(odd_tool_point(tool, ODD_POINTER_PRESS, &gesture, NULL));
    gesture.at = to;
    gesture.dragged = odd_vec_distance(from, to) > 0;
    if (gesture.dragged)
        g_assert_true(odd_tool_point(tool, ODD_POINTER_DRAG, &gesture, NULL));
    return odd_tool_point(tool, ODD_POINTER_RELEASE, &gesture, NULL);
}

const OddAnyObject *test_only_selected(OddDocument *document, OddList list)
{
    const OddSelection *selection = odd_document_selection(document);
    g_assert_cmpuint(selection->refs->len, ==, 1);
    g_assert_cmpint(odd_selection_ref(selection, 0).list, ==, list);
    return (const OddAnyObject *)odd_ref_find(odd_selection_ref(selection, 0),
                                              odd_town_document_quarter(document));
}
