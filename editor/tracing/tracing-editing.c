#include "editor/tracing/tracing-editing.h"

#include "editor/frame/chooser.h"
#include "editor/frame/work.h"
#include "editor/town/quarter/quarter-editing.h"
#include "editor/tracing/tracing-bar.h"
#include "shared/base/i18n.h"

typedef struct {
    OddPage *page;
    OddDocument *document;
    OddTracingBar *bar;
    OddTracingTool fitting, measuring;

    /* The picture that was last asked for. While it loads, it has no image and no fault. */
    const char *path; /* interned, or NULL */
    OddTracingImage *image;
    char *fault;

    OddTracing painted; /* in the canvas's kept painting; its quarter is 0 for none */
} Feature;

static Feature *feature_of(void *page)
{
    return g_object_get_data(page, "odd-tracing");
}

static void free_feature(void *data)
{
    Feature *self = data;
    odd_tracing_image_free(self->image);
    g_free(self->fault);
    g_free(self);
}

static const OddTracing *shown(const Feature *self)
{
    return odd_draft_tracing(odd_document_shown(self->document));
}

static bool has_tool(const Feature *self)
{
    const OddTool *tool = odd_page_tool(self->page);
    return tool == &self->fitting.tool || tool == &self->measuring.tool;
}

static void paint(void *data, cairo_t *cr, bool on_top)
{
    const Feature *self = data;
    if (self->painted.quarter && self->painted.on_top == on_top)
        odd_paint_tracing(cr, &self->painted, self->image, false);
}

static void set_picture(Feature *self, const char *path, OddTracingImage *image, const char *fault)
{
    odd_tracing_image_free(self->image);
    g_free(self->fault);
    self->path = path;
    self->fitting.image = self->image = image;
    self->fault = g_strdup(fault);
    if (self->painted.quarter)
        odd_canvas_repaint(odd_page_canvas(self->page));
    self->painted = (OddTracing){0};
}

static void start_loading(Feature *self, const char *path, OddId chosen_for);

/* Catches up with the document and the tool in hand. */
static void follow(void *page)
{
    Feature *self = feature_of(page);
    const OddTracing *tracing = shown(self);
    if (!tracing && has_tool(self)) {
        odd_page_set_tool(page, odd_canvas_view(odd_page_canvas(page))->select_tool);
        return;
    }
    if (tracing && tracing->picture != self->path) {
        set_picture(self, tracing->picture, NULL, NULL);
        start_loading(self, tracing->picture, 0);
    }

    /* While the picture is dragged its tool paints it, so that the map need not be painted anew. */
    bool floats = has_tool(self) && odd_document_is_previewing(self->document);
    OddTracing wanted =
        tracing && self->image && !tracing->hidden && !floats ? *tracing : (OddTracing){0};
    if (!odd_tracing_equal(&wanted, &self->painted)) {
        self->painted = wanted;
        odd_canvas_repaint(odd_page_canvas(page));
    }
    odd_tracing_bar_show(self->bar, tracing, has_tool(self), self->fault);
}

/* Loading */

typedef struct {
    const char *path; /* interned */
    OddId chosen_for; /* the quarter that the user chose it for, or 0 */
    OddTracingImage *image;
} Loading;

static void loading_free(void *data)
{
    odd_tracing_image_free(((Loading *)data)->image);
    g_free(data);
}

static bool load(void *data, OddWork *work, GError **error)
{
    Loading *loading = data;
    loading->image = odd_tracing_image_load(loading->path, error);
    return loading->image;
}

/* A picture that takes another's place keeps its position, so a moved file is found again. */
static void adopt(Feature *self, Loading *loading)
{
    const OddQuarter *quarter = odd_town_document_quarter(self->document);
    if (!quarter || quarter->id != loading->chosen_for)
        return;
    odd_page_settle(self->page);
    OddTownDraft *draft = odd_document_draft(self->document);
    const OddTracing *old = odd_draft_tracing(draft);
    OddTracing tracing =
        old ? *old
            : odd_tracing_fitted(odd_town_document_quarter(self->document), loading->path,
                                 odd_tracing_image_ratio(loading->image));
    tracing.picture = loading->path;
    tracing.hidden = false;
    set_picture(self, loading->path, g_steal_pointer(&loading->image), NULL);
    odd_command_trace(draft, tracing, _("Trace over a Picture"));
    odd_document_commit(self->document, draft);
    odd_page_set_tool(self->page, &self->fitting.tool);
}

static void on_loaded(void *page, void *data, const GError *error)
{
    Feature *self = feature_of(page);
    Loading *loading = data;
    if (loading->chosen_for && error)
        odd_page_notify(page, error->message);
    else if (loading->chosen_for)
        adopt(self, loading);
    else if (loading->path == self->path)
        set_picture(self, self->path, g_steal_pointer(&loading->image),
                    error ? error->message : NULL);
    follow(page);
}

static void start_loading(Feature *self, const char *path, OddId chosen_for)
{
    static const OddWorkType type = {load, on_loaded, loading_free};
    Loading loading = {g_intern_string(path), chosen_for};
    odd_work_start(self->page, _("Opening"), &type, g_memdup2(&loading, sizeof loading));
}

static void on_chosen(void *data, const char *const *paths)
{
    g_autoptr(OddPage) page = data;
    if (!paths || !gtk_widget_get_root(GTK_WIDGET(page)))
        return;
    if (g_utf8_validate(paths[0], -1, NULL))
        start_loading(feature_of(page), paths[0], odd_town_page_shown(ODD_TOWN_PAGE(page)));
    else
        odd_page_notify(page, _("The picture’s path is not UTF-8, so it cannot be remembered."));
}

/* Actions */

static void choose(const OddActionContext *context)
{
    static const OddFileKind kinds[] = {{N_("Pictures"), {".png", ".jpg", ".jpeg", ".webp"}}, {0}};
    OddChoice choice = {_("Trace over a Picture"), kinds, context->page, on_chosen,
                        g_object_ref(context->page)};
    odd_choose_inputs(GTK_WINDOW(context->window), &choice, false);
}

static bool has_picture(const OddActionContext *context)
{
    return odd_action_is_still(context) && shown(context->data);
}

static bool is_fitting(const OddActionContext *context)
{
    return has_tool(context->data);
}

static void toggle_fitting(const OddActionContext *context)
{
    Feature *self = context->data;
    OddTool *select = odd_canvas_view(odd_page_canvas(context->page))->select_tool;
    if (shown(self))
        odd_page_set_tool(context->page, has_tool(self) ? select : &self->fitting.tool);
    else
        choose(context);
}

static bool is_measuring(const OddActionContext *context)
{
    return odd_page_tool(context->page)->type == &odd_measuring_tool;
}

static void toggle_measuring(const OddActionContext *context)
{
    Feature *self = context->data;
    odd_page_set_tool(context->page,
                      is_measuring(context) ? &self->fitting.tool : &self->measuring.tool);
}

static bool is_visible(const OddActionContext *context)
{
    return shown(context->data) && !shown(context->data)->hidden;
}

static bool is_on_top(const OddActionContext *context)
{
    return shown(context->data) && shown(context->data)->on_top;
}

/* The action's value is the switch's offset in the tracing. */
static void toggle(const OddActionContext *context)
{
    OddTownDraft *draft = odd_document_draft(context->document);
    OddTracing tracing = *odd_draft_tracing(draft);
    bool *flag = (bool *)((char *)&tracing + context->action->value);
    *flag = !*flag;
    odd_command_trace(draft, tracing, _("Change Picture"));
    odd_document_commit(context->document, draft);
}

static void remove_picture(const OddActionContext *context)
{
    OddTownDraft *draft = odd_document_draft(context->document);
    odd_command_remove_tracing(draft, draft->selection->quarter);
    odd_document_commit(context->document, draft);
}

static const OddAction actions[] = {
    {"trace", N_("Trace over a Picture"), "<Control>t", toggle_fitting, odd_action_in_quarter,
     is_fitting, "odd-tracing-symbolic"},
    {"choose-picture", N_("Choose Another Picture…"), NULL, choose, has_picture,
     .icon = "document-open-symbolic"},
    {"measure-picture", N_("Scale the Picture by a Known Length"), NULL, toggle_measuring,
     has_picture, is_measuring, "odd-ruler-symbolic"},
    {"picture-on-top", N_("Picture on Top of the Map"), NULL, toggle, has_picture, is_on_top,
     "go-top-symbolic", .value = offsetof(OddTracing, on_top)},
    {"show-picture", N_("Show the Picture"), "<Control><Shift>h", toggle, has_picture, is_visible,
     "view-reveal-symbolic", .value = offsetof(OddTracing, hidden)},
    {"remove-picture", N_("Remove the Picture"), NULL, remove_picture, has_picture,
     .icon = "user-trash-symbolic"},
};

/* A missing picture is looked for again whenever its quarter is opened. */
static void on_shown_changed(OddPage *page)
{
    Feature *self = feature_of(page);
    odd_tool_abandon(&self->measuring.tool);
    if (!self->image)
        set_picture(self, NULL, NULL, NULL);
    follow(page);
}

void odd_tracing_editing_add(OddPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Tracing"), actions);
    OddDocument *document = odd_page_document(page);
    Feature *self = g_new(Feature, 1);
    *self = (Feature){
        page,
        document,
        .fitting = {.tool = {&odd_tracing_tool, document}},
        .measuring = {.tool = {&odd_measuring_tool, document}, .marked = follow, .data = page},
    };
    g_object_set_data_full(G_OBJECT(page), "odd-tracing", self, free_feature);
    OddQuarterView *view = odd_quarter_editing_view(ODD_TOWN_PAGE(page));
    view->paint_tracing = paint;
    view->tracing = self;

    odd_page_add_actions(page, &table, self);
    odd_town_page_add_buttons(ODD_TOWN_PAGE(page), ODD_SLOT_SWITCHES, ODD_WITH_QUARTER, "trace");
    self->bar = odd_tracing_bar_new(page, &self->fitting, &self->measuring);
    odd_page_add(page, ODD_SLOT_BANNER, GTK_WIDGET(self->bar));
    g_signal_connect_object(document, "changed", G_CALLBACK(follow), page, G_CONNECT_SWAPPED);
    g_signal_connect(page, "tool-changed", G_CALLBACK(follow), NULL);
    g_signal_connect(page, "shown-changed", G_CALLBACK(on_shown_changed), NULL);
}
