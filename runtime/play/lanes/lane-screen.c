#include "runtime/play/lanes/lane-screen.h"

#include "runtime/games/lanes.h"
#include "runtime/play/kit/gesture.h"
#include "runtime/play/lanes/lessons.h"
#include "runtime/play/lanes/panels.h"
#include "runtime/play/sound/lane-sound.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

#define SCROLL_SPEED 900.0 /* canvas units a second */
#define ZOOM_STEP 1.25
#define HELD_ZOOM_STEPS 5.0 /* a second */
#define FASTEST_PACE 3
#define ALARM_REST 20.0 /* seconds */
#define NOWHERE odd_vec(-1, -1)
#define LOOSE_MINIMAP odd_vec(210, 140)

typedef struct {
    OddScreen base;
    OddDesk desk;
    OddDock under_thoughts; /* what shows again when they close */
    OddPlayGestures gestures;
    OddLessons lessons;
    OddLaneSounds sounds;
    int pixels[2]; /* of the last frame; 0 before the first */
} Screen;

static const OddBattle *battle_of(const Screen *screen)
{
    return screen->desk.theatre->match->battle;
}

static void open_dock(Screen *screen, OddDock dock)
{
    if (screen->desk.dock != ODD_DOCK_THOUGHTS)
        screen->under_thoughts = screen->desk.dock;
    screen->desk.dock = dock;
}

static void close_dock(Screen *screen)
{
    open_dock(screen,
              screen->desk.dock == ODD_DOCK_THOUGHTS ? screen->under_thoughts : ODD_DOCK_NONE);
}

/* Pointers */

/* A building opens its lane's part of the shop. */
static void tap_map(Screen *screen, OddVec at)
{
    OddDesk *desk = &screen->desk;
    const OddBattle *battle = battle_of(screen);
    double nearest = fmax(odd_building_sizes[ODD_FACTORY], ODD_FINGER / desk->camera.zoom) * 0.7;
    if (odd_vec_distance(at, battle->field->bases[desk->counter.side]) < nearest)
        open_dock(screen, ODD_DOCK_SHOP);
    for (guint lane = 0; lane < battle->field->n_lanes; lane++) {
        for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
            const OddHalf *half = &battle->field->courses[lane].halves[side];
            for (guint i = 0; i < half->n_posts; i++) {
                if (odd_vec_distance(at, half->posts[i].at) >= nearest)
                    continue;
                nearest = odd_vec_distance(at, half->posts[i].at);
                bool works = half->posts[i].kind == ODD_FACTORY &&
                             battle->fronts[lane].forces[side].posts[i].health > 0;
                OddShopTab own = works ? ODD_TAB_UPGRADES : ODD_TAB_REPAIRS;
                odd_counter_go_to(&desk->counter, lane,
                                  side == desk->counter.side ? own : ODD_TAB_UNITS);
                open_dock(screen, ODD_DOCK_SHOP);
            }
        }
    }
}

static void look_by_minimap(OddLaneCamera *camera, OddBounds minimap, OddVec at)
{
    double scale = odd_bounds_size(camera->map).x / odd_bounds_size(minimap).x;
    odd_lane_camera_look_at(camera,
                            odd_vec_step(camera->map.min, odd_vec_sub(at, minimap.min), scale));
}

static void tap(Screen *screen, const OddControl *control, OddVec at)
{
    OddDesk *desk = &screen->desk;
    OddCounter *counter = &desk->counter;
    counter->marking = false;
    switch (control->kind) {
    case ODD_CONTROL_ACTION:
        odd_input_press(desk->context.input, control->number);
        break;
    case ODD_CONTROL_LANE:
        odd_counter_go_to(counter, control->number, counter->tab);
        break;
    case ODD_CONTROL_TAB:
        odd_counter_go_to(counter, counter->lane, control->number);
        break;
    case ODD_CONTROL_SIDE:
        desk->thinker = control->number;
        break;
    case ODD_CONTROL_MINIMAP:
        look_by_minimap(&desk->camera, control->bounds, at);
        break;
    case ODD_CONTROL_HINT:
        odd_lessons_dismiss(&screen->lessons);
        break;
    }
}

/* True if it has moved the view. */
static bool drag(OddDesk *desk, const OddPlayGesture *gesture)
{
    const OddControl *control = odd_desk_find(desk, gesture->origin);
    if (control && control->kind == ODD_CONTROL_MINIMAP) {
        look_by_minimap(&desk->camera, control->bounds, gesture->at);
        return true;
    }
    if (!odd_bounds_hold(desk->camera.room, gesture->origin))
        return false;
    odd_lane_camera_drag(&desk->camera, gesture->shift);
    if (gesture->spread != 1)
        odd_lane_camera_zoom(&desk->camera, gesture->spread, gesture->at);
    return true;
}

/* Keys */

static void press_row(Screen *screen, int row)
{
    OddDesk *desk = &screen->desk;
    if (battle_of(screen)->outcome.end != ODD_END_NOT_YET)
        return;
    /* Nothing is bought unseen. */
    if (desk->dock != ODD_DOCK_SHOP) {
        open_dock(screen, ODD_DOCK_SHOP);
        return;
    }
    OddPress press = odd_counter_press(&desk->counter, row);
    if (press != ODD_PRESS_IDLE)
        odd_lane_sounds_add(&screen->sounds,
                            press == ODD_PRESS_ORDERED ? ODD_CUE_PURCHASE : ODD_CUE_REFUSAL);
}

static void act_in_play(Screen *screen, OddPlayAction action)
{
    OddCounter *counter = &screen->desk.counter;
    OddClock *clock = screen->desk.context.clock;
    if (action >= ODD_ACTION_BUY_INCOME && action <= ODD_ACTION_BUY_6) {
        press_row(screen, (int)action - ODD_ACTION_BUY_1);
    } else if (action == ODD_ACTION_BUY) {
        if (counter->marking || odd_input_uses_pad(screen->desk.context.input))
            press_row(screen, counter->marked);
        counter->marking = true;
    } else if (action == ODD_ACTION_PREVIOUS_OFFER || action == ODD_ACTION_NEXT_OFFER) {
        odd_counter_move_mark(counter, action == ODD_ACTION_NEXT_OFFER ? 1 : -1);
    } else if (action == ODD_ACTION_NEXT_TAB) {
        odd_counter_go_to(counter, counter->lane, (counter->tab + 1) % ODD_N_TABS);
    } else if (action == ODD_ACTION_HALT) {
        clock->paused = !clock->paused;
    } else if (action == ODD_ACTION_FAST_FORWARD) {
        *clock = (OddClock){.pace = (clock->pace + 1) % (FASTEST_PACE + 1)};
    }
}

static void act(Screen *screen, OddPlayAction action)
{
    OddDesk *desk = &screen->desk;
    guint n_lanes = battle_of(screen)->field->n_lanes;
    if (action == ODD_ACTION_SHOP || action == ODD_ACTION_AI_OVERLAY) {
        OddDock dock = action == ODD_ACTION_SHOP ? ODD_DOCK_SHOP : ODD_DOCK_THOUGHTS;
        if (desk->dock == dock)
            close_dock(screen);
        else
            open_dock(screen, dock);
    } else if (action == ODD_ACTION_PREVIOUS_LANE || action == ODD_ACTION_NEXT_LANE) {
        guint step = action == ODD_ACTION_NEXT_LANE ? 1 : n_lanes - 1;
        odd_counter_go_to(&desk->counter, (desk->counter.lane + step) % n_lanes, desk->counter.tab);
    } else if (!desk->context.watching) {
        act_in_play(screen, action);
    } else if (action == ODD_ACTION_NEXT_TAB) {
        desk->thinker = odd_side_other(desk->thinker);
    }
}

/* Before each event, so that presses within one frame act in their order. */
static void take_actions(Screen *screen)
{
    for (OddPlayAction action = ODD_ACTION_SHOP; action <= ODD_ACTION_AI_OVERLAY; action++)
        for (int left = odd_input_take_presses(screen->desk.context.input, action); left > 0;
             left--)
            act(screen, action);
}

static bool is_escape(const Screen *screen, const SDL_Event *event)
{
    bool down;
    OddBinding binding = odd_binding_of_event(event, &down);
    return event->type == SDL_KEYDOWN && !event->key.repeat &&
           odd_binding_equal(binding, screen->desk.context.settings->bindings[ODD_ACTION_MENU][0]);
}

static bool handle_event(OddScreen *base, const SDL_Event *event, OddVec pointer)
{
    Screen *screen = (Screen *)base;
    OddDesk *desk = &screen->desk;
    take_actions(screen);
    if (is_escape(screen, event) && desk->dock != ODD_DOCK_NONE) {
        close_dock(screen);
        return true;
    }
    if (event->type == SDL_FINGERDOWN ||
        (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_LEAVE))
        desk->pointer = NOWHERE;

    OddPlayGesture gesture = odd_play_gestures_feed(&screen->gestures, event, pointer,
                                                    odd_play_canvas_size(desk->context.canvas));
    const OddControl *control = odd_desk_find(desk, gesture.at);
    if (gesture.kind == ODD_GESTURE_HOVER)
        desk->pointer = gesture.at;
    else if (gesture.kind == ODD_GESTURE_TAP && control)
        tap(screen, control, gesture.at);
    else if (gesture.kind == ODD_GESTURE_TAP && odd_bounds_hold(desk->camera.room, gesture.at))
        tap_map(screen, odd_lane_camera_to_map(&desk->camera, gesture.at));
    return gesture.kind == ODD_GESTURE_DRAG && drag(desk, &gesture);
}

static void steer(OddDesk *desk, double seconds)
{
    OddInput *input = desk->context.input;
    OddLaneCamera *camera = &desk->camera;
    odd_lane_camera_drag(camera,
                         odd_vec_scale(odd_input_take_scroll(input), -SCROLL_SPEED * seconds));
    double steps = odd_input_take_presses(input, ODD_ACTION_ZOOM_IN) -
                   odd_input_take_presses(input, ODD_ACTION_ZOOM_OUT) +
                   HELD_ZOOM_STEPS * seconds *
                       (odd_input_held(input, ODD_ACTION_ZOOM_IN) -
                        odd_input_held(input, ODD_ACTION_ZOOM_OUT));
    bool pointed = odd_bounds_hold(camera->room, desk->pointer) && !odd_input_uses_pad(input);
    if (steps != 0)
        odd_lane_camera_ask_zoom(camera, pow(ZOOM_STEP, steps),
                                 pointed ? desk->pointer : odd_bounds_centre(camera->room));
    odd_lane_camera_glide(camera, seconds);
}

/* The match */

static void update(OddScreen *base, const OddFrame *frame)
{
    Screen *screen = (Screen *)base;
    OddDesk *desk = &screen->desk;
    take_actions(screen);
    steer(desk, frame->seconds);
    desk->alarm += frame->seconds;
    if (!desk->context.watching)
        odd_lessons_pass(&screen->lessons, desk, frame->seconds);
    odd_lane_sounds_play(&screen->sounds, desk->context.sound, desk->context.content);
}

static OddCommand take_command(OddScreen *base)
{
    return (OddCommand){.buy = odd_counter_take_order(&((Screen *)base)->desk.counter)};
}

static void see_tick(OddScreen *base)
{
    Screen *screen = (Screen *)base;
    OddDesk *desk = &screen->desk;
    const OddLaneMatch *match = desk->theatre->match;
    OddSide user = desk->context.side;
    odd_theatre_see_tick(desk->theatre);
    odd_lane_sounds_hear_tick(&screen->sounds, desk->context.content, match->battle, match->events,
                              odd_lane_camera_seen(&desk->camera), user);
    ODD_EACH (const OddBattleEvent, event, match->events) {
        if (event->kind == ODD_BATTLE_SHOT && event->target.kind == ODD_PIECE_BASE &&
            event->target.side == user && desk->alarm > ALARM_REST) {
            odd_lane_sounds_add(&screen->sounds, ODD_CUE_BASE_ATTACKED);
            desk->alarm = 0;
        }
    }
}

static void see_jump(OddScreen *base)
{
    odd_theatre_see_jump(((Screen *)base)->desk.theatre);
}

/* The picture */

static double above_timeline(const OddDesk *desk)
{
    return odd_play_canvas_size(desk->context.canvas).y -
           (desk->context.watching ? ODD_TIMELINE_HEIGHT : 0);
}

/* What the top bar, the dock, the timeline and a hint leave of the canvas. */
static OddBounds battle_room(const Screen *screen)
{
    static const double docks[] = {
        [ODD_DOCK_SHOP] = ODD_SHOP_WIDTH, [ODD_DOCK_THOUGHTS] = ODD_THOUGHTS_WIDTH};
    const OddDesk *desk = &screen->desk;
    double width = odd_play_canvas_size(desk->context.canvas).x - docks[desk->dock];
    return (OddBounds){
        {0, ODD_BAR_HEIGHT},
        {width, above_timeline(desk) - odd_lessons_height(&screen->lessons, desk, width)}};
}

static void aim_camera(Screen *screen)
{
    const OddBattlefield *field = battle_of(screen)->field;
    screen->desk.camera = odd_lane_camera(field->layout->bounds, battle_room(screen),
                                          field->bases[screen->desk.counter.side]);
    if (screen->desk.context.view)
        odd_lane_camera_visit(&screen->desk.camera, *screen->desk.context.view);
}

static void paint_halt(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    odd_theme_paint_panel(cr, (OddBounds){.max = size});
    odd_theme_write_line(cr, panel->text, ODD_TYPE_LABEL, ODD_THEME_ACCENT,
                         odd_vec_scale(size, 0.5), 0.5, size.x - 2 * ODD_THEME_PADDING);
}

static void show_panels(Screen *screen)
{
    OddDesk *desk = &screen->desk;
    OddPlayCanvas *canvas = desk->context.canvas;
    OddBounds battle = desk->camera.room;
    OddBounds dock = {
        {battle.max.x + ODD_DESK_INSET, battle.min.y + ODD_DESK_GAP},
        {odd_play_canvas_size(canvas).x - ODD_DESK_INSET, above_timeline(desk) - ODD_DESK_INSET}};
    odd_top_bar_show(desk);
    if (desk->dock == ODD_DOCK_THOUGHTS) {
        odd_thoughts_panel_show(desk, dock);
    } else if (desk->dock == ODD_DOCK_SHOP) {
        dock = desk->context.watching ? odd_ledger_show(desk, dock) : odd_shop_show(desk, dock);
        odd_cut_row(&dock, 0);
        odd_minimap_show(desk, dock, odd_vec(0.5, 1), screen->pixels);
    } else {
        dock.max.y = battle.max.y - ODD_DESK_INSET;
        odd_minimap_show(desk, (OddBounds){odd_vec_sub(dock.max, LOOSE_MINIMAP), dock.max},
                         odd_vec(1, 1), screen->pixels);
    }
    odd_lessons_show(&screen->lessons, desk);
    if (desk->context.clock->paused && !desk->context.watching) {
        OddVec middle = {odd_bounds_centre(battle).x, battle.min.y + 30};
        odd_play_canvas_show(canvas,
                             &(OddPanel){odd_bounds_centred(middle, odd_vec(380, 38)), paint_halt,
                                         _("The clock is stopped. You can still shop.")});
    }
}

static void draw(OddScreen *base, const OddFrame *frame)
{
    Screen *screen = (Screen *)base;
    OddDesk *desk = &screen->desk;
    /* Only now is the canvas's shape known. */
    if (screen->pixels[0] == 0)
        aim_camera(screen);
    memcpy(screen->pixels, frame->size, sizeof screen->pixels);
    odd_lane_camera_set_room(&desk->camera, battle_room(screen));
    odd_counter_see(&desk->counter, battle_of(screen));
    if (desk->controls->len > 0)
        g_array_set_size(desk->controls, 0);

    OddLaneCamera camera = desk->camera;
    if (frame->covered) {
        odd_lane_camera_cover(&camera, odd_play_canvas_size(desk->context.canvas));
        screen->gestures = (OddPlayGestures){0};
    }
    bool shopping = desk->dock == ODD_DOCK_SHOP && !desk->context.watching && !frame->covered;
    odd_theatre_draw(desk->theatre, &camera, frame, odd_play_canvas_scale(desk->context.canvas),
                     shopping ? &desk->counter : NULL);
    if (!frame->covered)
        show_panels(screen);
}

static OddScreenStats stats(const OddScreen *base)
{
    const Screen *screen = (const Screen *)base;
    return (OddScreenStats){screen->desk.theatre->draw_calls,
                            {screen->pixels[0], screen->pixels[1]}};
}

static bool wants_mouse(const OddScreen *base)
{
    return false;
}

static void screen_free(OddScreen *base)
{
    OddDesk *desk = &((Screen *)base)->desk;
    odd_counter_clear(&desk->counter);
    odd_theatre_free(desk->theatre);
    g_array_unref(desk->controls);
    g_free(base);
}

/* The opponent, or for somebody who watches, the first side that may have reasons to show. */
static OddSide first_thinker(const OddScreenContext *context)
{
    if (!context->watching)
        return odd_side_other(context->side);
    const OddMatch *match = context->match;
    const OddPlayer *blue = &match->setup.seats[ODD_BLUE].player;
    return odd_player_types[blue->kind].has_persona || blue->kind == ODD_PLAYER_BOT ||
                   match->replay->tracks[ODD_BLUE].notes->len > 0
               ? ODD_BLUE
               : ODD_YELLOW;
}

OddScreen *odd_lane_screen_new(const OddScreenContext *context, GError **error)
{
    static const OddScreenType type = {handle_event, update, take_command, see_tick,   see_jump,
                                       draw,         stats,  wants_mouse,  screen_free};
    OddTheatre *theatre =
        odd_theatre_new(context->arena, odd_lane_game_match(context->match), error);
    if (!theatre)
        return NULL;
    Screen *screen = g_new0(Screen, 1);
    screen->base.type = &type;
    screen->desk = (OddDesk){*context,
                             theatre,
                             .dock = ODD_DOCK_SHOP,
                             .thinker = first_thinker(context),
                             .alarm = INFINITY,
                             .pointer = NOWHERE,
                             .controls = g_array_new(FALSE, FALSE, sizeof(OddControl))};
    odd_counter_init(&screen->desk.counter, odd_screen_side(context), theatre->match->battle);
    aim_camera(screen);
    return &screen->base;
}

const OddDesk *odd_lane_screen_desk(const OddScreen *screen)
{
    return &((const Screen *)screen)->desk;
}
