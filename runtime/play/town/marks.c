#include "runtime/play/town/marks.h"

#include "runtime/play/kit/tag.h"
#include "runtime/play/kit/theme.h"
#include "runtime/play/town/rig.h"
#include "runtime/play/town/thoughts.h"
#include "shared/base/i18n.h"
#include "shared/base/trig.h"
#include "shared/draw/shapes.h"

#define HIT_SECONDS 0.35
#define HURT_SECONDS 1.5
#define HURT_RADIUS 120.0

/* In metres. */
#define AIM_DISTANCE 25.0
#define FLAG_MARK_HEIGHT 3.0
#define NEAREST_FLAG_MARK 8.0
#define TAG_HEIGHT 2.3
#define FARTHEST_TAG 60.0

/* Angles are rounded to this, so that a mark is seldom painted again. */
#define ANGLE_STEP 4

void odd_paint_flag_mark(cairo_t *cr, OddSide owner, OddVec centre, double radius)
{
    static const OddVec flag[] = {{-0.42, 0.6}, {-0.42, -0.55}, {0.55, -0.55}, {0.3, -0.22},
                                  {0.55, 0.1},  {-0.26, 0.1},   {-0.26, 0.6}};
    OddColour colour = odd_side_colour(owner);
    odd_path_circle(cr, centre, radius - 1);
    odd_fill_outlined(cr, colour, ODD_WHITE, 1.5);
    OddVec corners[G_N_ELEMENTS(flag)];
    for (guint i = 0; i < G_N_ELEMENTS(flag); i++)
        corners[i] = odd_vec_step(centre, flag[i], 0.9 * radius);
    odd_path_polygon(cr, corners, G_N_ELEMENTS(corners));
    odd_fill(cr, odd_colour_legible_on(colour));
}

/* `seen` is as odd_camera_sees() gives it, and lies ahead. */
static OddVec on_canvas(const OddMoment *moment, OddVec3 seen)
{
    OddVec middle = odd_vec_scale(odd_play_canvas_size(moment->context->canvas), 0.5);
    double half = moment->camera.field_of_view / 2;
    return odd_vec_step(middle, odd_vec(seen.x, -seen.y),
                        middle.y * odd_cos(half) / odd_sin(half) / seen.z);
}

/* Four strokes round the middle, the first at `azimuth`. */
static void paint_rays(cairo_t *cr, OddVec size, double azimuth, double inner, OddColour colour)
{
    OddVec middle = odd_vec_scale(size, 0.5);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < 4; i++) {
            OddVec out = odd_direction(azimuth + 90 * i);
            odd_path_segment(cr, odd_vec_step(middle, out, inner),
                             odd_vec_step(middle, out, middle.x - 3));
        }
        odd_stroke(cr, pass ? colour : ODD_THEME_GROUND, pass ? 2.6 : 4.6);
    }
}

static void paint_crosshair(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    paint_rays(cr, size, 0, 8, ODD_WHITE);
    odd_path_circle(cr, odd_vec_scale(size, 0.5), 2);
    odd_fill_outlined(cr, ODD_WHITE, ODD_THEME_GROUND, 0.8);
}

static void paint_hit(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    paint_rays(cr, size, 45, 15, *(const bool *)panel->content ? ODD_THEME_DANGER : ODD_WHITE);
}

/* A piece of a ring round the crosshair, with a point on its outside. */
static void paint_hurt(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    double bearing = *(const int *)panel->content;
    OddVec centre = odd_vec_step(odd_vec_scale(size, 0.5), odd_direction(bearing), -HURT_RADIUS);
    static const OddVec outline[] = {{-24, 0}, {-14, 6}, {-5, 8}, {0, 22}, {5, 8},   {14, 6},
                                     {24, 0},  {16, -3}, {8, -4}, {0, -4}, {-8, -4}, {-16, -3}};
    OddVec corners[G_N_ELEMENTS(outline)];
    for (guint i = 0; i < G_N_ELEMENTS(outline); i++)
        corners[i] =
            odd_vec_step(centre, odd_direction(bearing + outline[i].x), HURT_RADIUS + outline[i].y);
    odd_path_polygon(cr, corners, G_N_ELEMENTS(corners));
    odd_fill(cr, odd_rgb(0xf5332a));
}

static void show_sights(const OddMoment *moment, const OddHits *hits)
{
    OddPlayCanvas *canvas = moment->context->canvas;
    OddVec middle = odd_vec_scale(odd_play_canvas_size(canvas), 0.5), aim = middle;
    if (!moment->in_head) {
        OddVec ahead =
            odd_vec_step(moment->camera.at, odd_direction(moment->camera.azimuth), AIM_DISTANCE);
        aim = on_canvas(moment, odd_camera_sees(&moment->camera, ahead, ODD_EYE_HEIGHT));
    }
    if (!moment->context->watching || moment->in_head) {
        odd_play_canvas_show(
            canvas, &(OddPanel){odd_bounds_centred(aim, odd_vec(36, 36)), paint_crosshair});
        double fade = odd_moment_since(moment, hits->gave) / HIT_SECONDS;
        if (fade < 1)
            odd_play_canvas_show(canvas,
                                 &(OddPanel){odd_bounds_centred(aim, odd_vec(58, 58)), paint_hit,
                                             ODD_CONTENT(hits->killed), .fade = fade * fade});
    }
    double fade = odd_moment_since(moment, hits->took) / HURT_SECONDS;
    int bearing = (int)lround(hits->bearing / ANGLE_STEP) * ANGLE_STEP;
    OddVec at = odd_vec_step(middle, odd_direction(bearing), HURT_RADIUS);
    if (fade < 1)
        odd_play_canvas_show(canvas,
                             &(OddPanel){odd_bounds_centred(at, odd_vec(110, 110)), paint_hurt,
                                         ODD_CONTENT(bearing), .fade = fade * fade});
}

static void paint_action(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    OddVec badge = {size.y / 2, size.y / 2};
    odd_theme_paint_panel(cr, (OddBounds){.max = size});
    odd_path_circle(cr, badge, 15);
    odd_fill_outlined(cr, ODD_FAULT_COLOUR, ODD_WHITE, 1.5);
    OddTextStyle style = odd_theme_text(ODD_TYPE_LABEL, odd_vec(0.5, 0.5));
    odd_text_draw(cr, "!", badge, &style);
    style.anchor.x = 0;
    odd_text_draw(cr, panel->text, odd_vec(size.y, badge.y), &style);
}

static void show_action(const OddMoment *moment)
{
    OddPlayCanvas *canvas = moment->context->canvas;
    g_autofree char *key = odd_input_label(moment->context->input, ODD_ACTION_ACT);
    g_autofree char *text = g_strdup_printf(_("Hold [%s] to capture"), key);
    OddTextStyle style = odd_theme_text(ODD_TYPE_LABEL, odd_vec(0, 0.5));
    OddVec size = {odd_text_measure(text, &style).x + 48 + ODD_THEME_PADDING, 48};
    odd_play_canvas_show(canvas,
                         &(OddPanel){odd_play_canvas_place(canvas, odd_vec(0.5, 0.68), size, 0),
                                     paint_action, text});
}

static void paint_flag_pointer(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    odd_paint_flag_mark(cr, *(const OddSide *)panel->content, odd_vec(size.x / 2, 14), 14);
    OddTextStyle style = odd_theme_floating_text(ODD_TYPE_CAPTION, odd_vec(0.5, 0));
    style.colour = ODD_THEME_TEXT;
    odd_text_draw(cr, panel->text, odd_vec(size.x / 2, 29), &style);
}

/* Over the flag that is there to take, or at the edge to turn to. */
static void show_flag_pointer(const OddMoment *moment)
{
    static const OddVec size = {64, 52};
    const OddCamera *camera = &moment->camera;
    OddSide owner = moment->match->holdings[camera->quarter].owner;
    OddVec flag = moment->match->world->grounds[camera->quarter].flag;
    double distance = odd_vec_distance(flag, moment->place.at);
    if (odd_town_match_holds(moment->match, moment->subject, camera->quarter) ||
        camera->quarter != moment->place.quarter || distance < NEAREST_FLAG_MARK)
        return;
    OddPlayCanvas *canvas = moment->context->canvas;
    OddVec whole = odd_play_canvas_size(canvas);
    OddVec3 seen = odd_camera_sees(camera, flag, FLAG_MARK_HEIGHT);
    OddVec at = seen.z > 0 ? on_canvas(moment, seen) : odd_vec(copysign(whole.x, seen.x), 0);
    at.y = at.x > 0 && at.x < whole.x ? CLAMP(at.y - size.y / 2, whole.y / 4, whole.y * 3 / 4)
                                      : whole.y / 2;
    at.x = CLAMP(at.x, size.x / 2, whole.x - size.x / 2);
    g_autofree char *text = g_strdup_printf(_("%d m"), (int)distance);
    odd_play_canvas_show(canvas, &(OddPanel){odd_bounds_centred(at, size), paint_flag_pointer, text,
                                             ODD_CONTENT(owner), .fade = 0.12});
}

static void show_activities(const OddMoment *moment)
{
    const OddCamera *camera = &moment->camera;
    OddPerson *people[ODD_MAX_PEOPLE_IN_QUARTER];
    guint count = odd_town_match_people_in(moment->match, camera->quarter, people);
    for (guint i = 0; i < count; i++) {
        const OddPerson *person = people[i];
        OddVec at = odd_moment_pose(moment, person).body.place.at;
        OddVec3 seen = odd_camera_sees(camera, at, TAG_HEIGHT);
        if (odd_person_thinks(moment->match, person) && seen.z > 1 && seen.z < FARTHEST_TAG)
            odd_show_tag(moment->context->canvas, odd_person_activity(person),
                         odd_side_colour(person->side), on_canvas(moment, seen), odd_vec(0.5, 1));
    }
}

static void show_bot_marks(const OddMoment *moment, OddSide side)
{
    const OddNotes *notes = odd_match_notes(moment->context->match, side);
    if (!notes)
        return;
    ODD_EACH (const OddMark, mark, notes->marks) {
        OddVec3 seen = odd_camera_sees(&moment->camera, mark->at, 0);
        if (odd_mark_is_in(mark, moment->match, moment->camera.quarter) && seen.z > 1)
            odd_show_pin(moment->context->canvas, mark->label, odd_side_colour(side),
                         on_canvas(moment, seen));
    }
}

void odd_marks_show(const OddMoment *moment, const OddNews *news)
{
    if (moment->thoughts) {
        show_activities(moment);
        ODD_EACH_SEAT (side, moment->match->setup)
            show_bot_marks(moment, side);
    }
    if (moment->subject == ODD_NO_SIDE || !moment->match->people[moment->subject].alive)
        return;
    const OddPerson *leader = &moment->match->people[moment->subject];
    show_sights(moment, &news->hits[moment->subject]);
    if (moment->context->watching)
        return;
    show_flag_pointer(moment);
    if (odd_town_match_can_act(moment->match, leader) && leader->capture_ticks == 0)
        show_action(moment);
}
