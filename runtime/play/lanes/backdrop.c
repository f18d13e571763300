#include "runtime/play/lanes/backdrop.h"

#include "runtime/games/lanes.h"
#include "runtime/play/lanes/panels.h"
#include "shared/draw/shapes.h"

#define HEAD_START 25.0 /* seconds, after which the lanes are busy */
#define ZOOM 1.25
#define SWAY 120.0 /* pixels */
#define RADIANS_PER_SECOND 0.06
#define ASIDE odd_vec(-150, 110) /* which puts the middle between the menu and the card */
/* More would keep the menu waiting, and each would be less than a pixel. */
#define MOST_CARD_TILES (256.0 * 256)

typedef struct {
    OddScreen screen;
    OddPlayCanvas *canvas;
    OddMatch *match, *beginning;
    OddTheatre *theatre;
    double seconds, due;
} Backdrop;

static OddMatch *new_match(OddArena *arena)
{
    OddSeat seat = odd_seat(odd_player(ODD_PLAYER_RANDOM), ODD_MAP_LANES);
    OddMatch *match = odd_match_new(
        arena, &(OddSetup){.teams = ODD_NO_TEAMS(ODD_N_SIDES), .seats = {seat, seat}}, NULL);
    for (OddTick tick = 0; tick < odd_ticks(HEAD_START); tick++)
        odd_match_step(match, NULL);
    return match;
}

static void play(Backdrop *backdrop, double seconds)
{
    backdrop->due += seconds * ODD_TICKS_PER_SECOND;
    while (backdrop->due >= 1 && !odd_match_is_over(backdrop->match)) {
        odd_match_step(backdrop->match, NULL);
        odd_theatre_see_tick(backdrop->theatre);
        backdrop->due--;
    }
    if (backdrop->due < odd_ticks(HEAD_START))
        return;
    odd_match_restore(backdrop->match, backdrop->beginning);
    backdrop->due = 0;
    odd_theatre_see_jump(backdrop->theatre);
}

static void draw(OddScreen *screen, const OddFrame *frame)
{
    Backdrop *backdrop = (Backdrop *)screen;
    const OddBattlefield *field = odd_lane_game_field(backdrop->match->arena);
    backdrop->seconds += frame->seconds;
    play(backdrop, frame->seconds);

    OddPolyline line = odd_lane_line(odd_layout_lane(field->layout, field->n_lanes / 2));
    OddVec centre = odd_vec_add(odd_polyline_at(line, odd_polyline_length(line) / 2), ASIDE);
    centre.x += SWAY * sin(backdrop->seconds * RADIANS_PER_SECOND);
    OddLaneCamera camera = {field->layout->bounds, .centre = centre, .zoom = ZOOM};
    odd_lane_camera_cover(&camera, odd_play_canvas_size(backdrop->canvas));
    OddFrame moment = *frame;
    moment.fraction = fmin(backdrop->due, 1);
    odd_theatre_draw(backdrop->theatre, &camera, &moment, odd_play_canvas_scale(backdrop->canvas),
                     NULL);
}

static void free_backdrop(OddScreen *screen)
{
    Backdrop *backdrop = (Backdrop *)screen;
    odd_theatre_free(backdrop->theatre);
    odd_match_free(backdrop->match);
    odd_match_free(backdrop->beginning);
    g_free(backdrop);
}

OddScreen *odd_lane_backdrop_new(const OddScreenContext *context, GError **error)
{
    static const OddScreenType type = {.draw = draw, .free = free_backdrop};
    g_autoptr(OddMatch) match = new_match(context->arena);
    OddTheatre *theatre = odd_theatre_new(context->arena, odd_lane_game_match(match), error);
    if (!theatre)
        return NULL;
    Backdrop *backdrop = g_new(Backdrop, 1);
    *backdrop = (Backdrop){
        {&type}, context->canvas, .beginning = odd_match_copy(match), .theatre = theatre};
    backdrop->match = g_steal_pointer(&match);
    return &backdrop->screen;
}

void odd_paint_lane_card(cairo_t *cr, OddVec size, const OddArena *arena)
{
    const OddBattlefield *field = odd_lane_game_field(arena);
    const OddLayout *layout = field->layout;
    OddVec extent = odd_bounds_size(layout->bounds), centre = odd_bounds_centre(layout->bounds);
    double scale = fmin(size.x / extent.x, (size.y - ODD_THEME_PADDING) / extent.y);
    cairo_translate(cr, size.x / 2, size.y / 2);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -centre.x, -centre.y);
    bool small = extent.x * extent.y <= MOST_CARD_TILES * layout->tile.x * layout->tile.y;
    g_autoptr(OddTilePainter) painter = small ? odd_tile_painter_new() : NULL;
    odd_paint_land(cr, painter, odd_lane_game_map(arena), layout->bounds);
    ODD_EACH (const OddBuilding, building, layout->buildings) {
        odd_path_circle(cr, building->at, (building->kind == ODD_FACTORY ? 5 : 3.5) / scale);
        odd_fill_outlined(cr, odd_side_colour(building->side), ODD_THEME_GROUND, 1 / scale);
    }
    odd_paint_lane_sketch(cr, field, 10 / scale);
}
