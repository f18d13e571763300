#include "editor/town/town-page.h"

#include "editor/document/town/fixes.h"
#include "editor/town/request.h"
#include "shared/base/i18n.h"
#include "shared/town/problem-words.h"

/* The pixels to a metre at which a problem can be made out. */
#define PROBLEM_SCALE 10.0

typedef struct {
    GtkWidget *widget;
    OddOccasion occasion;
} Occasional;

struct _OddTownPage {
    OddPage parent_instance;
    OddDocument *document; /* both are the parent's */
    OddCanvas *canvas;
    OddView *views[ODD_WITH_QUARTER + 1];
    GArray *occasionals; /* Occasional */
    OddId shown;         /* the quarter on the canvas, or 0 for the town graph */
};

G_DEFINE_FINAL_TYPE(OddTownPage, odd_town_page, ODD_TYPE_PAGE)

static void show_selection(OddTownPage *self)
{
    const OddSelection *selection = odd_document_selection(self->document);
    OddId quarter = selection->quarter;
    const bool shows[] = {
        [ODD_WITH_GRAPH] = !quarter,
        [ODD_WITH_QUARTER] = quarter,
        [ODD_WITH_BARE_QUARTER] = quarter && !selection->refs->len,
        [ODD_WITH_OBJECTS] = quarter && selection->refs->len,
    };
    ODD_EACH (const Occasional, each, self->occasionals)
        gtk_widget_set_visible(each->widget, shows[each->occasion]);
    if (quarter != self->shown) {
        self->shown = quarter;
        odd_page_set_view(ODD_PAGE(self), self->views[quarter ? ODD_WITH_QUARTER : ODD_WITH_GRAPH]);
        g_signal_emit_by_name(self, "shown-changed");
    }
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

OddId odd_town_page_shown(OddTownPage *self)
{
    return odd_document_selection(odd_page_document(ODD_PAGE(self)))->quarter;
}

void odd_town_page_go_to(OddTownPage *self, OddId quarter, const OddVec *place)
{
    if (quarter != self->shown)
        odd_document_select(self->document, odd_selection_new(quarter));
    if (self->shown && place)
        odd_canvas_reveal(self->canvas, *place, 0);
}

void odd_town_page_set_view(OddTownPage *self, OddOccasion occasion, OddView *view)
{
    self->views[occasion] = view;
    /* So that the page has a view while the later features are added. */
    if (!odd_canvas_view(self->canvas))
        odd_page_set_view(ODD_PAGE(self), view);
}

void odd_town_page_add(OddTownPage *self, OddSlot slot, OddOccasion occasion, GtkWidget *widget)
{
    g_array_append_val(self->occasionals, ((Occasional){widget, occasion}));
    odd_page_add(ODD_PAGE(self), slot, widget);
}

void odd_town_page_add_buttons(OddTownPage *self, OddSlot slot, OddOccasion occasion,
                               const char *names)
{
    GtkWidget *box = odd_page_add_buttons(ODD_PAGE(self), slot, names);
    g_array_append_val(self->occasionals, ((Occasional){box, occasion}));
}

bool odd_action_in_quarter(const OddActionContext *context)
{
    return odd_document_selection(context->document)->quarter && odd_action_is_still(context);
}

bool odd_action_in_graph(const OddActionContext *context)
{
    return !odd_document_selection(context->document)->quarter && odd_action_is_still(context);
}

static const char *subtitle(OddPage *page)
{
    const OddQuarter *quarter = odd_town_document_quarter(odd_page_document(page));
    return quarter ? quarter->name : _("Town Graph");
}

static char *describe_place(OddPage *page, OddVec at)
{
    return ODD_TOWN_PAGE(page)->shown ? g_strdup_printf(_("x %.1f m   y %.1f m"), at.x, at.y)
                                      : NULL;
}

static void describe_problem(OddPage *page, const void *data, OddProblemRow *row)
{
    const OddProblem *problem = data;
    const OddTown *town = odd_town_document_town(odd_page_document(page));
    int index = odd_town_find_quarter(town, problem->quarter);
    const char *place = index < 0 ? town->name : odd_town_quarter(town, (guint)index)->name;
    row->message = row->own_message = odd_town_problem_in_words(problem, town);
    row->place = g_strdup_printf(_("%s · rule %d"), place, odd_problem_rule(problem->kind));
    row->fix = odd_fix_label(problem);
}

static void go_to_problem(OddPage *page, const void *data)
{
    OddTownPage *self = ODD_TOWN_PAGE(page);
    const OddProblem *problem = data;
    odd_canvas_cancel(self->canvas);
    odd_document_select(self->document,
                        odd_problem_select(problem, odd_town_document_town(self->document)));
    if (self->shown && problem->has_place)
        odd_canvas_reveal(self->canvas, problem->at, PROBLEM_SCALE);
}

static void fix_problem(OddPage *page, const void *data)
{
    go_to_problem(page, data);
    odd_town_request(page, (OddTownRequest){ODD_REQUEST_FIX, .problem = *(const OddProblem *)data});
}

static void build(OddPage *page)
{
    OddTownPage *self = ODD_TOWN_PAGE(page);
    self->document = odd_page_document(page);
    self->canvas = odd_page_canvas(page);
}

static void start(OddPage *page)
{
    OddTownPage *self = ODD_TOWN_PAGE(page);
    g_signal_connect_object(self->document, "selection-changed", G_CALLBACK(show_selection), self,
                            G_CONNECT_SWAPPED);
    self->shown = -1;
    show_selection(self);
}

static void odd_town_page_finalize(GObject *object)
{
    OddTownPage *self = ODD_TOWN_PAGE(object);
    g_array_unref(self->occasionals);
    G_OBJECT_CLASS(odd_town_page_parent_class)->finalize(object);
}

static void odd_town_page_class_init(OddTownPageClass *class)
{
    OddPageClass *page_class = ODD_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_town_page_finalize;
    g_signal_new("shown-changed", ODD_TYPE_TOWN_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    page_class->build = build;
    page_class->start = start;
    page_class->subtitle = subtitle;
    page_class->describe_place = describe_place;
    page_class->describe_problem = describe_problem;
    page_class->go_to_problem = go_to_problem;
    page_class->fix_problem = fix_problem;
}

static void odd_town_page_init(OddTownPage *self)
{
    self->occasionals = g_array_new(FALSE, FALSE, sizeof(Occasional));
}
