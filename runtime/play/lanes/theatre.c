#include "runtime/play/lanes/theatre.h"

#include "runtime/games/lanes.h"
#include "runtime/play/kit/theme.h"

#include <epoxy/gl.h>

/* Of the chevrons along the marked lane, in pixels. */
#define CHEVRON_PITCH 56.0
#define CHEVRON_SIZE 13.0
#define CHEVRON_SPEED 22.0

OddTheatre *odd_theatre_new(const OddArena *arena, const OddLaneMatch *match, GError **error)
{
    const OddBattlefield *field = odd_lane_game_field(arena);
    g_autoptr(OddLaneArt) art = odd_lane_art_new(arena->rules, &field->rules.units, error);
    g_autoptr(OddDecals) decals = art ? odd_decals_new(error) : NULL;
    OddLaneGround *ground =
        decals ? odd_lane_ground_new(odd_lane_game_map(arena), field->layout->bounds, error) : NULL;
    if (!ground)
        return NULL;
    OddTheatre *theatre = g_new(OddTheatre, 1);
    *theatre = (OddTheatre){g_steal_pointer(&art), g_steal_pointer(&decals), ground, match};
    odd_theatre_see_jump(theatre);
    return theatre;
}

static void forget(OddTheatre *theatre)
{
    g_clear_pointer(&theatre->troops, odd_troops_free);
    g_clear_pointer(&theatre->fireworks, odd_fireworks_free);
}

void odd_theatre_free(OddTheatre *theatre)
{
    forget(theatre);
    odd_lane_ground_free(theatre->ground);
    odd_decals_free(theatre->decals);
    odd_lane_art_free(theatre->art);
    g_free(theatre);
}

void odd_theatre_see_jump(OddTheatre *theatre)
{
    forget(theatre);
    theatre->troops = odd_troops_new(theatre->match->battle);
    theatre->fireworks = odd_fireworks_new(theatre->match->battle->field, theatre->art);
    theatre->afterwards = 0;
}

static double time_at(const OddTheatre *theatre, double fraction)
{
    return (theatre->match->battle->tick + fraction) * ODD_TICK_SECONDS + theatre->afterwards;
}

void odd_theatre_see_tick(OddTheatre *theatre)
{
    odd_troops_see_tick(theatre->troops, theatre->match->events, time_at(theatre, 0));
    odd_fireworks_see_tick(theatre->fireworks, theatre->match->events, time_at(theatre, 0));
}

static void mark_lane(const OddBattleEasel *easel, const OddBattlefield *field, OddSide side,
                      guint lane)
{
    OddPolyline line = odd_lane_line(odd_layout_lane(field->layout, lane));
    double along = fmod(CHEVRON_SPEED * easel->now, CHEVRON_PITCH);
    for (guint i = 0; i + 1 < line.count; i++) {
        /* A lane runs from blue's base. */
        guint from = side == ODD_BLUE ? i : line.count - 1 - i;
        OddVec way =
            odd_vec_sub(line.points[side == ODD_BLUE ? from + 1 : from - 1], line.points[from]);
        double length = odd_vec_length(way);
        way = odd_vec_unit(way);
        while (along < length) {
            odd_streak(easel, ODD_BRUSH_CHEVRON,
                       odd_vec_step(line.points[from], way, along - CHEVRON_SIZE / 2),
                       odd_vec_step(line.points[from], way, along + CHEVRON_SIZE / 2),
                       1.3 * CHEVRON_SIZE, odd_tint(ODD_WHITE, 0.6));
            along += CHEVRON_PITCH;
        }
        along -= length;
    }
    const OddHalf *half = &field->courses[lane].halves[side];
    if (half->factory == ODD_NO_POST)
        return;
    double radius = 0.85 * odd_building_sizes[ODD_FACTORY];
    OddVec at = half->posts[half->factory].at;
    odd_dab(easel, ODD_BRUSH_PUFF, at, 1.2 * radius, odd_tint(ODD_THEME_ACCENT, 0.45));
    odd_dab(easel, ODD_BRUSH_RING, at, radius, ODD_NO_TINT);
}

void odd_theatre_draw(OddTheatre *theatre, const OddLaneCamera *camera, const OddFrame *frame,
                      double scale, const OddCounter *counter)
{
    const OddBattle *battle = theatre->match->battle;
    if (battle->outcome.end != ODD_END_NOT_YET)
        theatre->afterwards += frame->seconds;
    OddColour beyond = ODD_THEME_GROUND;
    glClearColor(beyond.red, beyond.green, beyond.blue, 1);
    glClear(GL_COLOR_BUFFER_BIT);

    OddDecalView view = odd_lane_camera_view(camera, frame->size, scale);
    OddBattleEasel easel = {theatre->decals, theatre->art, time_at(theatre, frame->fraction),
                            1 / camera->zoom};
    odd_decals_begin(theatre->decals, &view);
    odd_lane_ground_draw(theatre->ground, theatre->decals, &view);
    if (counter)
        mark_lane(&easel, battle->field, counter->side, counter->lane);
    odd_fireworks_draw_wrecks(theatre->fireworks, &easel);
    odd_troops_draw(theatre->troops, &easel, frame->fraction);
    odd_fireworks_draw(theatre->fireworks, &easel);
    if (!frame->covered)
        odd_troops_draw_gauges(theatre->troops, &easel);
    theatre->draw_calls = odd_decals_end(theatre->decals);
}
