#include "editor/frame/editing-actions.h"

#include "editor/frame/property-editor.h"
#include "shared/base/i18n.h"

static OddView *view_of(OddPage *page)
{
    return odd_canvas_view(odd_page_canvas(page));
}

/* The tool */

static bool has_begun(const OddActionContext *context)
{
    return odd_tool_has_begun(odd_page_tool(context->page));
}

static bool can_finish(const OddActionContext *context)
{
    return has_begun(context) && odd_page_tool(context->page)->type->finish;
}

static bool can_take_back(const OddActionContext *context)
{
    return has_begun(context) && odd_page_tool(context->page)->type->take_back;
}

static void finish(const OddActionContext *context)
{
    g_autoptr(GError) error = NULL;
    OddTool *tool = odd_page_tool(context->page);
    odd_canvas_cancel(odd_page_canvas(context->page));
    if (!tool->type->finish(tool, &error))
        odd_page_notify(context->page, error->message);
    odd_canvas_track_pointer(odd_page_canvas(context->page));
}

static void take_back(const OddActionContext *context)
{
    OddTool *tool = odd_page_tool(context->page);
    odd_canvas_cancel(odd_page_canvas(context->page));
    tool->type->take_back(tool);
    odd_canvas_track_pointer(odd_page_canvas(context->page));
}

/* Gives up one thing: the drag, else the tool's clicks, else the tool, else the selection. */
static void escape(const OddActionContext *context)
{
    OddView *view = view_of(context->page);
    OddCanvas *canvas = odd_page_canvas(context->page);
    gtk_widget_queue_draw(GTK_WIDGET(canvas));
    if (odd_canvas_cancel(canvas) || odd_tool_abandon(view->tool))
        return;
    if (view->tool != view->select_tool)
        odd_page_set_tool(context->page, view->select_tool);
    else
        odd_document_select(context->document, odd_document_new_selection(context->document));
}

/* The selection */

static const OddClipType *clip_type(OddDocument *document)
{
    return odd_document_draft_type(document)->clip;
}

static void select_all(const OddActionContext *context)
{
    OddView *view = view_of(context->page);
    odd_document_select(context->document, view->type->select_all(view));
}

bool odd_action_has_clipboard(const OddActionContext *context)
{
    return view_of(context->page)->type->snap && odd_action_is_still(context);
}

static bool can_delete(const OddActionContext *context)
{
    return odd_action_has_clipboard(context) &&
           !odd_selection_is_empty(odd_document_selection(context->document));
}

bool odd_action_can_copy(const OddActionContext *context)
{
    return odd_action_has_clipboard(context) &&
           clip_type(context->document)->can_copy(odd_document_committed(context->document));
}

static void delete_selection(const OddActionContext *context)
{
    GError *error = NULL;
    odd_canvas_cancel(odd_page_canvas(context->page));
    void *draft = odd_document_draft(context->document);
    clip_type(context->document)->remove(draft, &error);
    odd_page_conclude(context->page, draft, error);
}

static void copy(const OddActionContext *context)
{
    g_autofree char *clip = odd_document_copy_selection(context->document);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(context->page)), clip);
}

static void cut(const OddActionContext *context)
{
    copy(context);
    delete_selection(context);
}

static void paste_clip(OddPage *page, const char *clip, OddClipPlace place, const char *label)
{
    GError *error = NULL;
    odd_canvas_cancel(odd_page_canvas(page));
    OddDraft *draft = odd_document_draft(odd_page_document(page));
    clip_type(odd_page_document(page))->paste(draft, clip, place, &error);
    draft->label = label;
    odd_page_conclude(page, draft, error);
}

static void duplicate(const OddActionContext *context)
{
    OddView *view = view_of(context->page);
    g_autofree char *clip = odd_document_copy_selection(context->document);
    paste_clip(context->page, clip, (OddClipPlace){view->type->beside(view), true}, _("Duplicate"));
}

typedef struct {
    OddPage *page; /* a reference */
    int scope;
    OddClipPlace place;
} Paste;

static void finish_paste(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autofree Paste *paste = data;
    g_autoptr(OddPage) page = paste->page;
    g_autofree char *clip = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_root(GTK_WIDGET(page)) ||
        odd_document_selection(odd_page_document(page))->scope != paste->scope)
        return;
    if (clip)
        paste_clip(page, clip, paste->place, _("Paste"));
    else
        odd_page_notify(page, _("There is nothing to paste."));
}

/* With the action's value, where the pointer is or, if a menu has taken it, was. Else in place. */
static void start_paste(const OddActionContext *context)
{
    OddView *view = view_of(context->page);
    const OddGesture *gesture = odd_canvas_gesture(odd_page_canvas(context->page));
    Paste *paste = g_new(Paste, 1);
    *paste = (Paste){g_object_ref(context->page),
                     odd_document_selection(context->document)->scope,
                     {.is_offset = true}};
    if (context->action->value && odd_bounds_hold(view->type->frame(view).bounds, gesture->at))
        paste->place = (OddClipPlace){view->type->snap(view, gesture->at, gesture->pixel)};
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(context->page)), NULL,
                                  finish_paste, paste);
}

static void add_property(const OddActionContext *context)
{
    GtkWidget *page = GTK_WIDGET(context->page);
    if (!odd_property_editor_start_adding(page))
        odd_page_notify(context->page, _("The inspector shows no properties now."));
}

static const OddAction tool_actions[] = {
    {"finish", N_("Finish Drawing"), "Return KP_Enter", finish, can_finish},
    {"take-back", N_("Take Back the Last Point"), "BackSpace <Control>z", take_back, can_take_back},
    {"escape", N_("Cancel or Deselect"), "Escape", escape},
};

static const OddAction selection_actions[] = {
    {"select-all", N_("Select All"), "<Control>a", select_all, odd_action_is_still},
    {"cut", N_("Cut"), "<Control>x", cut, odd_action_can_copy},
    {"copy", N_("Copy"), "<Control>c", copy, odd_action_can_copy},
    {"paste", N_("Paste"), "<Control>v", start_paste, odd_action_has_clipboard, .value = true},
    {"paste-in-place", N_("Paste in Place"), "<Control><Shift>v", start_paste,
     odd_action_has_clipboard},
    {"duplicate", N_("Duplicate"), "<Control>d", duplicate, odd_action_can_copy},
    {"delete", N_("Delete"), "Delete KP_Delete BackSpace", delete_selection, can_delete,
     .icon = "user-trash-symbolic"},
    {"add-property", N_("Add a Property"), NULL, add_property, odd_action_is_still},
};

void odd_editing_actions_add(OddPage *page)
{
    static const OddActionTable tables[] = {
        ODD_ACTION_TABLE(N_("Tools"), tool_actions),
        ODD_ACTION_TABLE(N_("Selection"), selection_actions),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        odd_page_add_actions(page, &tables[i], NULL);
}
