#include "editor/forms/form-view.h"

#include "editor/document/forms/form-problems.h"
#include "editor/forms/form-pages.h"
#include "editor/forms/form-row.h"
#include "editor/forms/form-sidebar.h"
#include "shared/base/i18n.h"

#define VIEW_KEY "odd-form-view"
#define PATH_KEY "odd-path"
#define EDIT_KEY "odd-edit"

#define ODD_TYPE_FORM_VIEW (odd_form_view_get_type())
G_DECLARE_FINAL_TYPE(OddFormView, odd_form_view, ODD, FORM_VIEW, AdwBin)

struct _OddFormView {
    AdwBin parent_instance;
    GtkStack *stack;
    OddFormSidebar *sidebar;
    GtkLabel *title, *help, *message, *mistake;
    GtkBox *buttons, *groups;
    GtkScrolledWindow *scroller;

    OddPage *page; /* which owns it */
    const OddFormHost *host;
    OddForm *form;           /* NULL while no file is open */
    const OddFormItem *open; /* the page on show, or NULL */
    GPtrArray *rows;         /* OddFormRow */
    GPtrArray *edit_buttons; /* each has an edit, and a path unless that is the open page's */
    char *layout;            /* the paths of the rows, which tell when they must be made anew */
    const char *visited;     /* interned: the selected path that the focus need not go to */
    guint idle;
};

G_DEFINE_FINAL_TYPE(OddFormView, odd_form_view, ADW_TYPE_BIN)

static OddDocument *document_of(OddFormView *self)
{
    return odd_page_document(self->page);
}

static const char *path_of(void *widget)
{
    return g_object_get_data(widget, PATH_KEY);
}

static void show_soon(OddFormView *self);

/* Editing */

static void settle(OddFormView *self)
{
    for (guint i = 0; i < self->rows->len; i++)
        odd_form_row_settle(self->rows->pdata[i]);
}

static void go_to(OddFormView *self, const char *file, const char *path)
{
    settle(self);
    odd_document_select(document_of(self), odd_form_selection_new(file, path));
    self->visited = NULL;
    show_soon(self);
}

static void run(OddFormView *self, OddFormEdit edit, const char *path, const char *text)
{
    OddDocument *document = document_of(self);
    if (!text)
        settle(self);
    if (!self->open || g_strcmp0(odd_form_selected_file(odd_document_selection(document)),
                                 self->form->source->name) != 0)
        return;
    /* Undo returns to the selection, and so to the item that it changes. */
    OddSelection *before = odd_selection_copy(odd_document_selection(document));
    odd_document_select(document, odd_form_selection_new(self->form->source->name, path));
    GError *error = NULL;
    void *draft = odd_document_draft(document);
    bool done = odd_form_command(draft, self->host, edit, path, text, &error);
    odd_page_conclude(self->page, draft, error);
    const char *now = odd_form_selected_path(odd_document_selection(document));
    bool stays = !done || edit == ODD_FORM_RESET;
    self->visited = stays ? odd_form_selected_path(before) : text ? now : NULL;
    if (stays)
        odd_document_select(document, before);
    else
        odd_selection_free(before);
    show_soon(self);
}

static void on_row_edit(OddFormView *self, OddFormEdit edit, const char *text, OddFormRow *row)
{
    run(self, edit, odd_form_row_path(row), text);
}

static void on_button_clicked(OddFormView *self, GObject *button)
{
    run(self, GPOINTER_TO_INT(g_object_get_data(button, EDIT_KEY)),
        path_of(button) ? path_of(button) : self->open->path, NULL);
}

static void on_row_activated(OddFormView *self, OddFormRow *row)
{
    go_to(self, self->form->source->name, odd_form_row_path(row));
}

static void on_chosen(OddFormView *self, const char *path, gboolean to_edit)
{
    if (!self->open)
        return;
    go_to(self, self->form->source->name, path);
    self->visited = to_edit ? NULL : g_intern_string(path);
}

static OddFormRow *focused_row(OddFormView *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    GtkWidget *row = focus ? gtk_widget_get_ancestor(focus, ODD_TYPE_FORM_ROW) : NULL;
    return row && g_ptr_array_find(self->rows, row, NULL) ? ODD_FORM_ROW(row) : NULL;
}

/* What an action is for: the row that has the focus, if it can be; else the open page. */
static const OddFormItem *subject_of(const OddActionContext *context)
{
    OddFormView *self = context->data;
    OddFormRow *row = self->open ? focused_row(self) : NULL;
    const OddFormItem *item = row ? odd_form_find(self->form, odd_form_row_path(row)) : NULL;
    return item && (odd_form_is_entry(item) || context->action->value == ODD_FORM_RESET)
               ? item
               : self->open;
}

static bool can_edit(const OddActionContext *context)
{
    return subject_of(context) && odd_form_can(subject_of(context), context->action->value);
}

static void edit_subject(const OddActionContext *context)
{
    run(context->data, context->action->value, subject_of(context)->path, NULL);
}

static void go_to_name(const OddActionContext *context)
{
    OddFormView *self = context->data;
    const OddFormItem *entry = subject_of(context);
    go_to(self, self->form->source->name, (entry->key ? entry : odd_form_child(entry, 0))->path);
}

static bool is_open(const OddActionContext *context)
{
    return ((const OddFormView *)context->data)->open;
}

static void find(const OddActionContext *context)
{
    const OddFormView *self = context->data;
    gtk_widget_grab_focus(GTK_WIDGET(odd_form_sidebar_search(self->sidebar)));
}

/* Those with icons come first, and have buttons. */
static const OddAction actions[] = {
    {"reset-entry", N_("Reset to Built-in"), "<Alt>BackSpace", edit_subject, can_edit,
     .icon = "edit-undo-symbolic", .value = ODD_FORM_RESET},
    {"move-entry-up", N_("Move Entry Up"), "<Alt>Up", edit_subject, can_edit,
     .icon = "go-up-symbolic", .value = ODD_FORM_MOVE_UP},
    {"move-entry-down", N_("Move Entry Down"), "<Alt>Down", edit_subject, can_edit,
     .icon = "go-down-symbolic", .value = ODD_FORM_MOVE_DOWN},
    {"duplicate-entry", N_("Duplicate Entry"), "<Control>d", edit_subject, can_edit,
     .icon = "edit-copy-symbolic", .value = ODD_FORM_DUPLICATE},
    {"remove-entry", N_("Remove Entry"), "<Alt>Delete Delete", edit_subject, can_edit,
     .icon = "user-trash-symbolic", .value = ODD_FORM_REMOVE},
    {"add-entry", N_("Add Entry"), "<Alt>Insert", edit_subject, can_edit,
     .icon = "list-add-symbolic", .value = ODD_FORM_ADD},
    {"rename-entry", N_("Rename Entry"), "F2", go_to_name, can_edit, .value = ODD_FORM_RENAME},
    {"find-value", N_("Find a Value"), "<Control>f", find, is_open},
};

/* A field keeps Undo to itself only while something is being typed in it. */
static gboolean step_document(GtkWidget *widget, GVariant *action, void *data)
{
    OddFormRow *row = focused_row(ODD_FORM_VIEW(widget));
    return row && !odd_form_row_is_typing(row) &&
           gtk_widget_activate_action(widget, g_variant_get_string(action, NULL), NULL);
}

/* Problems */

static const GArray *problems_of(OddFormView *self)
{
    return odd_problem_watch_problems(odd_page_watch(self->page));
}

/* One that has no row: of the open page, of what that lies in, or of a whole group. */
static const char *problem_of_page(OddFormView *self)
{
    const char *message = NULL;
    for (const OddFormItem *item = self->open; item && !message; item = item->parent)
        message = odd_form_problem_at(problems_of(self), self->form, item);
    for (guint i = 0; !message && i < self->open->children->len; i++) {
        const OddFormItem *child = odd_form_child(self->open, i);
        if (!odd_field_is_value(child->field) && odd_form_page_of(child) == self->open)
            message = odd_form_problem_at(problems_of(self), self->form, child);
    }
    return message;
}

static void describe_problem(OddPage *page, const void *data, OddProblemRow *row)
{
    const OddFormProblem *problem = data;
    row->message = problem->message;
    row->place = g_strdup(problem->place);
    if (problem->has_fix)
        row->fix = problem->fix == ODD_FORM_REMOVE ? _("Remove It") : _("Put It Back");
}

static void go_to_problem(OddPage *page, const void *data)
{
    const OddFormProblem *problem = data;
    go_to(g_object_get_data(G_OBJECT(page), VIEW_KEY), problem->file, problem->path);
}

static void fix_problem(OddPage *page, const void *data)
{
    const OddFormProblem *problem = data;
    OddFormView *self = g_object_get_data(G_OBJECT(page), VIEW_KEY);
    go_to_problem(page, problem);
    GError *error = NULL;
    void *draft = odd_document_draft(document_of(self));
    odd_form_command(draft, self->host, problem->fix, problem->path, NULL, &error);
    odd_page_conclude(page, draft, error);
}

void odd_form_view_list_problems(OddPageClass *class)
{
    class->describe_problem = describe_problem;
    class->go_to_problem = go_to_problem;
    class->fix_problem = fix_problem;
    class->no_problems = N_("No value has a mistake.");
}

/* The open page */

static void add_edit_button(OddFormView *self, GtkBox *box, const OddAction *action,
                            const char *path)
{
    g_autofree char *tooltip = path ? g_strdup(_(action->title)) : odd_action_tooltip(action);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", action->icon, "tooltip-text",
                                     tooltip, "has-frame", FALSE, "valign", GTK_ALIGN_START, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(action->title), -1);
    g_object_set_data(G_OBJECT(button), EDIT_KEY, GINT_TO_POINTER(action->value));
    g_object_set_data(G_OBJECT(button), PATH_KEY, (void *)g_intern_string(path));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_button_clicked), self);
    gtk_box_append(box, button);
    g_ptr_array_add(self->edit_buttons, button);
}

static void add_heading(OddFormView *self, AdwPreferencesGroup *widget, const OddFormGroup *group)
{
    g_autofree char *title = g_markup_escape_text(_(group->title), -1);
    adw_preferences_group_set_title(widget, title);
    if (!group->owner)
        return;
    g_autofree char *help = g_markup_escape_text(_(group->owner->field->help), -1);
    adw_preferences_group_set_description(widget, help);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    for (const OddAction *action = actions; action->icon; action++)
        if (action->value == ODD_FORM_RESET || action->value == ODD_FORM_ADD)
            add_edit_button(self, GTK_BOX(box), action, group->owner->path);
    adw_preferences_group_set_header_suffix(widget, box);
}

static void add_group(OddFormView *self, const OddFormGroup *group)
{
    AdwPreferencesGroup *widget = ADW_PREFERENCES_GROUP(adw_preferences_group_new());
    if (group->title)
        add_heading(self, widget, group);
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "visible", group->items->len > 0, "css-classes",
                                   (const char *[]){"boxed-list", NULL}, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   group->title ? _(group->title) : _("Values"), -1);
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_row_activated), self);
    for (guint i = 0; i < group->items->len; i++) {
        OddFormRow *row = odd_form_row_new(group->items->pdata[i]);
        g_signal_connect_swapped(row, "edit", G_CALLBACK(on_row_edit), self);
        gtk_list_box_append(GTK_LIST_BOX(list), GTK_WIDGET(row));
        g_ptr_array_add(self->rows, row);
    }
    adw_preferences_group_add(widget, list);
    gtk_box_append(self->groups, GTK_WIDGET(widget));
}

static void clear_rows(OddFormView *self)
{
    if (focused_row(self))
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    g_ptr_array_set_size(self->rows, 0);
    while (path_of(self->edit_buttons->pdata[self->edit_buttons->len - 1]))
        g_ptr_array_remove_index(self->edit_buttons, self->edit_buttons->len - 1);
    for (GtkWidget *group; (group = gtk_widget_get_first_child(GTK_WIDGET(self->groups)));)
        gtk_box_remove(self->groups, group);
    g_clear_pointer(&self->layout, g_free);
}

static void lay_out(OddFormView *self)
{
    g_autoptr(GArray) groups = odd_form_groups(self->open);
    g_autoptr(GString) layout = g_string_new(NULL);
    g_string_printf(layout, "%s %s:", self->form->source->name, self->open->path);
    bool is_same_page = self->layout && g_str_has_prefix(self->layout, layout->str);
    ODD_EACH (const OddFormGroup, group, groups)
        for (guint i = 0; i < group->items->len; i++)
            g_string_append_printf(layout, " %s", ((OddFormItem *)group->items->pdata[i])->path);
    if (g_strcmp0(self->layout, layout->str) == 0)
        return;
    clear_rows(self);
    self->layout = g_strdup(layout->str);
    ODD_EACH (const OddFormGroup, group, groups)
        add_group(self, group);
    if (!is_same_page)
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void show_text(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

/* An entry's own buttons stay in their places. The others show when they are of use. */
static void show_button(OddFormView *self, GtkWidget *button)
{
    const OddFormItem *item =
        path_of(button) ? odd_form_find(self->form, path_of(button)) : self->open;
    OddFormEdit edit = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), EDIT_KEY));
    bool moves = edit == ODD_FORM_MOVE_UP || edit == ODD_FORM_MOVE_DOWN;
    bool stays = odd_form_is_entry(item) && (!moves || item->parent->field->ordered);
    gtk_widget_set_sensitive(button, odd_form_can(item, edit));
    gtk_widget_set_visible(button, stays || odd_form_can(item, edit));
}

static void show_open_page(OddFormView *self)
{
    const OddFormItem *open = self->open;
    const char *help =
        open->field->help || !open->parent ? open->field->help : open->parent->field->help;
    g_autofree char *title = odd_form_page_title(open);
    show_text(self->title, title);
    show_text(self->help, help ? _(help) : NULL);
    show_text(self->message, problem_of_page(self));
    lay_out(self);
    for (guint i = 0; i < self->rows->len; i++) {
        const OddFormItem *item =
            odd_form_find(self->form, odd_form_row_path(self->rows->pdata[i]));
        odd_form_row_show(self->rows->pdata[i], self->form, item,
                          odd_form_problem_within(problems_of(self), self->form, item));
    }
    for (guint i = 0; i < self->edit_buttons->len; i++)
        show_button(self, self->edit_buttons->pdata[i]);
}

/* A new row has no place until it has been laid out. */
static gboolean scroll_to_row(GtkWidget *row, GdkFrameClock *clock, void *scroller)
{
    GtkWidget *content = gtk_widget_get_first_child(gtk_scrolled_window_get_child(scroller));
    graphene_rect_t place;
    if (!gtk_widget_get_height(row) || !gtk_widget_compute_bounds(row, content, &place))
        return G_SOURCE_CONTINUE;
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(scroller), place.origin.y - 60,
                              place.origin.y + place.size.height + 60);
    return G_SOURCE_REMOVE;
}

/* Gives the focus to the item's row, else to the first one within it. */
static void visit(OddFormView *self, const OddFormItem *item)
{
    for (guint i = 0; i < self->rows->len; i++) {
        OddFormRow *row = self->rows->pdata[i];
        const OddFormItem *own = odd_form_find(self->form, odd_form_row_path(row));
        if (own == item || own->parent == item) {
            odd_form_row_focus(row);
            gtk_widget_add_tick_callback(GTK_WIDGET(row), scroll_to_row, self->scroller, NULL);
            return;
        }
    }
    odd_form_sidebar_focus(self->sidebar);
}

static void show(void *data)
{
    OddFormView *self = data;
    self->idle = 0;
    const void *draft = odd_document_shown(document_of(self));
    const char *path = odd_form_selected_path(((const OddDraft *)draft)->selection);
    g_autoptr(OddForm) old = self->form; /* which the rows borrow until they are shown the new */
    self->form = self->host->open(draft);
    const OddFormItem *item = self->form ? odd_form_find_nearest(self->form, path) : NULL;
    self->open = item ? odd_form_page_of(item) : NULL;
    if (self->open) {
        odd_form_sidebar_show(self->sidebar, self->form, self->open, problems_of(self));
        show_open_page(self);
    } else {
        clear_rows(self);
        gtk_label_set_text(self->mistake, self->form ? self->form->source->mistake->message : "");
    }
    gtk_stack_set_visible_child_name(self->stack, self->open ? "form" : "mistake");
    if (item && path != self->visited && gtk_widget_get_mapped(GTK_WIDGET(self)))
        visit(self, item);
    self->visited = item ? path : NULL;
    odd_page_update_actions(self->page);
}

/* Not at once, since the cause may be a signal of a row that has to go. */
static void show_soon(OddFormView *self)
{
    if (self->idle || !gtk_widget_get_root(GTK_WIDGET(self)))
        return;
    self->idle = g_idle_add_once(show, self);
    g_source_set_priority(g_main_context_find_source_by_id(NULL, self->idle), G_PRIORITY_HIGH);
}

/* The class */

static void odd_form_view_root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(odd_form_view_parent_class)->root(widget);
    show_soon(ODD_FORM_VIEW(widget));
}

static void odd_form_view_unroot(GtkWidget *widget)
{
    g_clear_handle_id(&ODD_FORM_VIEW(widget)->idle, g_source_remove);
    ODD_FORM_VIEW(widget)->open = NULL;
    GTK_WIDGET_CLASS(odd_form_view_parent_class)->unroot(widget);
}

static void odd_form_view_finalize(GObject *object)
{
    OddFormView *self = ODD_FORM_VIEW(object);
    g_clear_handle_id(&self->idle, g_source_remove);
    g_clear_pointer(&self->form, odd_form_free);
    g_ptr_array_unref(self->rows);
    g_ptr_array_unref(self->edit_buttons);
    g_free(self->layout);
    G_OBJECT_CLASS(odd_form_view_parent_class)->finalize(object);
}

static void odd_form_view_class_init(OddFormViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_form_view_finalize;
    widget_class->root = odd_form_view_root;
    widget_class->unroot = odd_form_view_unroot;
    g_type_ensure(ODD_TYPE_FORM_SIDEBAR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/forms/form-view.ui");
    gtk_widget_class_bind_template_child(widget_class, OddFormView, stack);
    gtk_widget_class_bind_template_child(widget_class, OddFormView, sidebar);
    gtk_widget_class_bind_template_child(widget_class, OddFormView, title);
    gtk_widget_class_bind_template_child(widget_class, OddFormView, help);
    gtk_widget_class_bind_template_child(widget_class, OddFormView, message);
    gtk_widget_class_bind_template_child(widget_class, OddFormView, mistake);
    gtk_widget_class_bind_template_child(widget_class, OddFormView, buttons);
    gtk_widget_class_bind_template_child(widget_class, OddFormView, groups);
    gtk_widget_class_bind_template_child(widget_class, OddFormView, scroller);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
}

static void add_step_keys(OddFormView *self)
{
    static const char *const steps[][2] = {{"<Control>z", "win.undo"},
                                           {"<Control><Shift>z|<Control>y", "win.redo"}};
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(keys),
            gtk_shortcut_new_with_arguments(gtk_shortcut_trigger_parse_string(steps[i][0]),
                                            gtk_callback_action_new(step_document, NULL, NULL), "s",
                                            steps[i][1]));
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

static void odd_form_view_init(OddFormView *self)
{
    self->rows = g_ptr_array_new();
    self->edit_buttons = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    for (const OddAction *action = actions; action->icon; action++)
        add_edit_button(self, self->buttons, action, NULL);
    add_step_keys(self);
    g_signal_connect_swapped(odd_form_sidebar_search(self->sidebar), "changed",
                             G_CALLBACK(show_soon), self);
}

GtkWidget *odd_form_view_new(OddPage *page, const OddFormHost *host)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Form"), actions);
    OddFormView *self = g_object_new(ODD_TYPE_FORM_VIEW, NULL);
    self->page = page;
    self->host = host;
    g_object_set_data(G_OBJECT(page), VIEW_KEY, self);
    odd_page_add_actions(page, &table, self);
    GCallback soon = G_CALLBACK(show_soon);
    g_signal_connect_object(document_of(self), "changed", soon, self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document_of(self), "selection-changed", soon, self, G_CONNECT_SWAPPED);
    g_signal_connect_object(odd_page_watch(page), "changed", soon, self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
