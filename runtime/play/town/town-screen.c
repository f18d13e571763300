#include "runtime/play/town/town-screen.h"

#include "runtime/games/town.h"
#include "runtime/play/kit/theme.h"
#include "runtime/play/sound/town-sound.h"
#include "runtime/play/town/controls.h"
#include "runtime/play/town/effects.h"
#include "runtime/play/town/figures.h"
#include "runtime/play/town/hud.h"
#include "runtime/play/town/maps.h"
#include "runtime/play/town/marks.h"
#include "runtime/play/town/mind-cards.h"
#include "runtime/play/town/rig.h"
#include "runtime/play/town/thoughts.h"
#include "shared/base/trig.h"

#define FLYING_SPEED 22.0
#define SLOW_FLYING_SPEED 5.0
#define STEEPEST_FLIGHT 85.0
/* The share of a watched leader's turn that the camera has yet to follow after a tick. */
#define TURN_LAG 0.92
/* A map's key that is held for longer closes the map when it is let go. */
#define GLANCE_SECONDS 0.4
/* A dead player waits at 8 times the speed, but for the last three seconds. */
#define WAITING_PACE 3
#define LAST_WAIT_SECONDS 3.0
/* In canvas units. */
#define WIDE_CANVAS 1140.0
#define GAP 8.0

typedef struct {
    OddScreen base;
    OddScreenContext context;
    const OddTownMatch *match;
    OddScene *scene;
    OddMaps *maps;

    /* What is remembered of the match, and forgotten at a jump. */
    OddPoses *poses;
    OddEffects *effects;
    OddNews *news;
    OddHints hints;
    OddControls controls;
    double lag[2]; /* degrees that a watcher's camera is behind, before the last tick and after */

    OddSide leader; /* followed, unless the camera flies */
    bool flying, third_person, thoughts;
    OddBoom boom;
    OddFlight flight;
    OddPlayAction map; /* the action of the map that is open, or ODD_N_ACTIONS */
    double map_held;   /* seconds for which that action has been held since it opened the map */
    OddMoment moment;
} Screen;

static bool toggled(Screen *screen, OddPlayAction action)
{
    return odd_input_take_presses(screen->context.input, action) % 2;
}

static void update_maps(Screen *screen, double seconds)
{
    static const OddPlayAction actions[] = {ODD_ACTION_TOWN_MAP, ODD_ACTION_QUARTER_MAP};
    if (screen->map != ODD_N_ACTIONS && odd_input_held(screen->context.input, screen->map))
        screen->map_held += seconds;
    else if (screen->map_held > GLANCE_SECONDS)
        screen->map = ODD_N_ACTIONS;
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (toggled(screen, actions[i])) {
            screen->map = screen->map == actions[i] ? ODD_N_ACTIONS : actions[i];
            screen->map_held = 0;
        }
    }
}

static void fly(Screen *screen, double seconds)
{
    OddInput *input = screen->context.input;
    double metres =
        seconds * (odd_input_held(input, ODD_ACTION_WALK) ? SLOW_FLYING_SPEED : FLYING_SPEED);
    OddVec move = odd_vec_scale(odd_input_take_move(input), metres);
    int rise = odd_input_held(input, ODD_ACTION_UP) - odd_input_held(input, ODD_ACTION_DOWN);
    odd_body_turn(&screen->flight.body, screen->controls.turn);
    screen->controls.turn = 0;
    odd_flight_move(&screen->flight, screen->match->world, screen->controls.pitch, move.y, move.x);
    odd_flight_move(&screen->flight, screen->match->world, 90, rise * metres / 2, 0);
}

static void update_watching(Screen *screen, double seconds)
{
    bool next = toggled(screen, ODD_ACTION_WATCH_NEXT);
    if (next && !screen->flying)
        screen->leader = (OddSide)((screen->leader + 1) % screen->match->n_seats);
    if (toggled(screen, ODD_ACTION_FREE_CAMERA) || next) {
        screen->flying = !screen->flying && !next;
        screen->flight = odd_flight_from(&screen->moment.camera);
        screen->controls = (OddControls){.pitch = screen->flying ? screen->moment.camera.pitch : 0};
    }
    if (screen->flying)
        fly(screen, seconds);
}

static void update(OddScreen *base, const OddFrame *frame)
{
    Screen *screen = (Screen *)base;
    OddVec look = odd_input_take_look(screen->context.input, frame->seconds);
    if (screen->flying || !screen->context.watching)
        odd_controls_look(&screen->controls, look,
                          screen->flying ? STEEPEST_FLIGHT : ODD_STEEPEST_AIM);
    screen->third_person ^= toggled(screen, ODD_ACTION_VIEW);
    screen->thoughts ^= toggled(screen, ODD_ACTION_AI_OVERLAY);
    update_maps(screen, frame->seconds);
    if (screen->context.watching)
        update_watching(screen, frame->seconds);
    else if (!screen->match->people[screen->leader].alive)
        screen->controls = (OddControls){.god = screen->controls.god};
}

static OddCommand take_command(OddScreen *base)
{
    Screen *screen = (Screen *)base;
    return odd_controls_take_command(&screen->controls, screen->context.input);
}

/* A long wait is a handicap in the match, and should not be one in the chair. */
static void hurry_while_dead(Screen *screen)
{
    const OddTownMatch *match = screen->match;
    const OddPerson *leader = &match->people[screen->leader];
    double left = odd_town_match_absence(match, leader->side) -
                  (match->tick - leader->since) * ODD_TICK_SECONDS;
    screen->context.clock->pace = !leader->alive && left > LAST_WAIT_SECONDS ? WAITING_PACE : 0;
}

static void see_tick(OddScreen *base)
{
    Screen *screen = (Screen *)base;
    const OddTownMatch *match = screen->match;
    odd_poses_record(screen->poses, match);
    double turns[ODD_MAX_SEATS] = {0};
    ODD_EACH_SEAT (side, match->setup)
        turns[side] = odd_poses_get(screen->poses, match, side, 1).turn;
    screen->lag[0] = screen->lag[1];
    screen->lag[1] = odd_wrap_degrees(screen->lag[0] + turns[screen->leader]) * TURN_LAG;
    odd_effects_see_tick(screen->effects, match);
    odd_news_see_tick(screen->news, match, turns);
    if (!screen->context.watching) {
        /* The hints are about winning. */
        if (!match->setup->peaceful)
            odd_hints_see_tick(&screen->hints, match, screen->leader, screen->context.settings);
        hurry_while_dead(screen);
    }
    odd_town_sound_play_tick(screen->context.sound, screen->context.content, match,
                             screen->flying ? &screen->flight.body
                                            : &match->people[screen->leader].body,
                             screen->news->reader);
}

static void forget(Screen *screen)
{
    g_clear_pointer(&screen->poses, odd_poses_free);
    g_clear_pointer(&screen->effects, odd_effects_free);
    g_clear_pointer(&screen->news, odd_news_free);
}

static OddMount mount_for(const Screen *screen)
{
    if (!screen->match->people[screen->leader].alive)
        return ODD_MOUNT_ABOVE;
    if (!screen->third_person)
        return ODD_MOUNT_HEAD;
    return screen->context.watching ? ODD_MOUNT_SHOULDER : ODD_MOUNT_BEHIND;
}

/* Sets the moment's camera, and returns the body that it goes with. */
static OddBody follow_leader(Screen *screen, OddMoment *moment, double seconds)
{
    const OddPerson *leader = &screen->match->people[screen->leader];
    OddBody body = odd_moment_pose(moment, leader).body;
    if (!screen->context.watching) {
        /* The picture does not wait for the tick that will carry the turn. */
        body.facing = leader->body.facing;
        odd_body_turn(&body, screen->controls.turn);
    }
    OddBody holder = body;
    OddMount mount = mount_for(screen);
    if (mount == ODD_MOUNT_SHOULDER)
        odd_body_turn(&holder,
                      -screen->lag[0] - (screen->lag[1] - screen->lag[0]) * moment->fraction);
    moment->camera = odd_boom_follow(&screen->boom, screen->match->world, &holder, mount,
                                     screen->controls.pitch, seconds);
    moment->in_head = odd_boom_is_in_head(&screen->boom);
    moment->subject = screen->leader;
    return body;
}

static void compose(Screen *screen, double fraction, double seconds)
{
    OddMoment moment = {&screen->context,
                        screen->match,
                        screen->poses,
                        fraction,
                        ODD_NO_SIDE,
                        .camera = odd_flight_camera(&screen->flight, screen->controls.pitch),
                        .thoughts = screen->thoughts};
    OddBody body = screen->flying ? screen->flight.body : follow_leader(screen, &moment, seconds);
    moment.place = body.place;
    moment.facing = body.facing;
    moment.mirrored = body.mirrored;
    moment.camera.field_of_view = screen->context.settings->field_of_view;
    moment.camera.seconds = odd_moment_since(&moment, 0);
    screen->moment = moment;
}

static void see_jump(OddScreen *base)
{
    Screen *screen = (Screen *)base;
    forget(screen);
    screen->poses = odd_poses_new(screen->match);
    screen->effects = odd_effects_new();
    screen->news = odd_news_new(screen->context.content, screen->context.side);
    screen->hints = (OddHints){0};
    screen->lag[0] = screen->lag[1] = 0;
    if (!screen->flying)
        screen->controls = (OddControls){0};
    /* A long time, so that the boom is at rest. */
    compose(screen, 1, 10);
}

static void fill(guint quarter, OddSceneContents *contents, void *data)
{
    const Screen *screen = data;
    odd_figures_fill(&screen->moment, quarter, contents);
    odd_effects_fill(screen->effects, &screen->moment, quarter, contents->lines);
    if (screen->thoughts)
        odd_thoughts_shapes(screen->match, quarter, contents->patches, contents->lines);
}

/* What the panels along the edges leave. */
static OddBounds map_room(const Screen *screen)
{
    OddVec size = odd_play_canvas_size(screen->context.canvas);
    /* A wide canvas has room between the lower corners' panels, and a narrow one above them. */
    bool wide = size.x > WIDE_CANVAS;
    double left = ODD_THEME_MARGIN + (wide ? ODD_HUD_SIDE + GAP : 0);
    double right = screen->thoughts ? ODD_THEME_MARGIN + ODD_MIND_CARD_WIDTH + GAP : left;
    double bottom = ODD_THEME_MARGIN + (wide ? 0 : ODD_HUD_BOTTOM + GAP);
    bottom += screen->context.watching ? ODD_TIMELINE_HEIGHT : 0;
    return (OddBounds){{left, ODD_HUD_TOP + GAP}, {size.x - right, size.y - bottom}};
}

static void draw(OddScreen *base, const OddFrame *frame)
{
    Screen *screen = (Screen *)base;
    const OddMoment *moment = &screen->moment;
    compose(screen, frame->fraction, frame->seconds);
    odd_scene_set_quality(screen->scene, odd_settings_quality(screen->context.settings));
    odd_scene_draw(screen->scene, &moment->camera, frame->size[0], frame->size[1], fill, screen);
    if (frame->covered)
        return;

    if (screen->map == ODD_N_ACTIONS) {
        odd_marks_show(moment, screen->news);
        odd_hud_show_notices(moment, screen->news, &screen->hints);
    }
    odd_hud_show_status(moment);
    if (screen->map == ODD_ACTION_TOWN_MAP)
        odd_maps_show_town(screen->maps, moment, map_room(screen));
    else if (screen->map == ODD_ACTION_QUARTER_MAP)
        odd_maps_show_quarter(screen->maps, moment, map_room(screen));
    if (screen->thoughts)
        odd_mind_cards_show(moment);
    else
        odd_hud_show_credit(moment, screen->map != ODD_N_ACTIONS);
}

static OddScreenStats stats(const OddScreen *base)
{
    OddSceneStats scene = odd_scene_stats(((const Screen *)base)->scene);
    return (OddScreenStats){
        scene.draw_calls, {scene.render_width, scene.render_height}, scene.view_calls, scene.depth};
}

static bool wants_mouse(const OddScreen *base)
{
    const Screen *screen = (const Screen *)base;
    return screen->flying || !screen->context.watching;
}

static void screen_free(OddScreen *base)
{
    Screen *screen = (Screen *)base;
    forget(screen);
    odd_maps_free(screen->maps);
    odd_scene_free(screen->scene);
    g_free(screen);
}

OddScreen *odd_town_screen_new(const OddScreenContext *context, GError **error)
{
    static const OddScreenType type = {.update = update,
                                       .take_command = take_command,
                                       .see_tick = see_tick,
                                       .see_jump = see_jump,
                                       .draw = draw,
                                       .stats = stats,
                                       .wants_mouse = wants_mouse,
                                       .free = screen_free};
    const OddWorld *world = odd_town_game_world(context->arena);
    OddScene *scene = odd_scene_new(world->town, odd_settings_quality(context->settings), error);
    if (!scene)
        return NULL;
    odd_scene_set_wardrobe(scene, context->wardrobe);
    Screen *screen = g_new(Screen, 1);
    *screen = (Screen){.base = {&type},
                       .context = *context,
                       .match = odd_town_game_match(context->match),
                       .scene = scene,
                       .maps = odd_maps_new(world),
                       .leader = odd_screen_side(context),
                       .third_person = context->watching,
                       .map = ODD_N_ACTIONS};
    see_jump(&screen->base);
    return &screen->base;
}
