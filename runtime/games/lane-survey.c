/* Surveys a lane match: where its units go and fall, and how much of each lane a side holds. */
#include "runtime/games/lane-parts.h"

#include "runtime/lanes/match.h"

enum {
    CELL_PIXELS = 12,
    MOST_CELLS = 320, /* along the map's longer side; a larger map has larger cells */
};

static const OddBattle *battle_of(const void *state)
{
    return ((const OddLaneMatch *)state)->battle;
}

static OddSurvey *begin(const void *state)
{
    const OddBattlefield *field = battle_of(state)->field;
    OddBounds bounds = field->layout->bounds;
    double side = MAX(bounds.max.x - bounds.min.x, bounds.max.y - bounds.min.y);
    return odd_survey_new(
        &(OddSurveyGrid){bounds.min, MAX(CELL_PIXELS, ceil(side / MOST_CELLS)), field->n_lanes});
}

static void mark(const OddBattle *battle, OddSurvey *survey, OddHeat heat, OddPiece piece)
{
    odd_survey_mark(survey, piece.lane, heat, piece.side, odd_piece_at(battle->field, piece));
}

static void mark_deaths(const void *state, OddSurvey *survey)
{
    const OddLaneMatch *match = state;
    ODD_EACH (const OddBattleEvent, event, match->events)
        if (event->kind == ODD_BATTLE_FALL && event->actor.kind == ODD_PIECE_UNIT)
            mark(match->battle, survey, ODD_HEAT_DEATHS, event->actor);
}

static void mark_traffic(const void *state, OddSurvey *survey)
{
    const OddBattle *battle = battle_of(state);
    for (guint lane = 0; lane < battle->field->n_lanes; lane++)
        for (int side = 0; side < ODD_N_SIDES; side++) {
            const OddForce *force = &battle->fronts[lane].forces[side];
            for (guint i = 0; i < force->n_units; i++)
                mark(battle, survey, ODD_HEAT_TRAFFIC, odd_unit_piece(force, lane, side, i));
        }
}

/* The place of the side's foremost unit or standing building. */
static gint64 reach_of(const OddBattle *battle, guint lane, OddSide side)
{
    const OddForce *force = &battle->fronts[lane].forces[side];
    const OddHalf *half = &battle->field->courses[lane].halves[side];
    OddSpan reach = 0;
    for (guint i = 0; i < force->n_units; i++)
        reach = MAX(reach, force->units[i].place);
    for (guint i = 0; i < half->n_posts; i++)
        if (force->posts[i].health > 0)
            reach = MAX(reach, half->posts[i].place);
    return reach;
}

/* Reaches that overlap shrink in proportion. */
static void mark_holdings(const void *state, OddSurvey *survey)
{
    const OddBattle *battle = battle_of(state);
    for (guint lane = 0; lane < battle->field->n_lanes; lane++) {
        gint64 reaches[] = {reach_of(battle, lane, ODD_BLUE), reach_of(battle, lane, ODD_YELLOW)};
        gint64 length = MAX(battle->field->courses[lane].length, 1);
        gint64 whole = MAX(length, reaches[ODD_BLUE] + reaches[ODD_YELLOW]);
        for (int side = 0; side < ODD_N_SIDES; side++)
            odd_survey_hold(survey, (OddId)lane, side,
                            (guint)(reaches[side] * ODD_WHOLE_PLOT / whole));
    }
}

static void tell_event(const OddBattle *battle, const OddBattleEvent *event, OddStory *story)
{
    OddPiece actor = event->actor, target = event->target;
    const char *lane = odd_layout_lane(battle->field->layout, actor.lane)->name;
    if (event->kind == ODD_BATTLE_SHOT) {
        if (actor.kind == ODD_PIECE_UNIT && target.kind == ODD_PIECE_UNIT)
            odd_story_meet(story, lane, battle->tick);
        if (target.kind == ODD_PIECE_BASE)
            odd_story_reach(story, ODD_FIRST_BASE, actor.side, battle->tick);
    } else if (actor.kind == ODD_PIECE_UNIT) {
        odd_story_reach(story, ODD_FIRST_UNIT, odd_side_other(actor.side), battle->tick);
    } else if (actor.kind == ODD_PIECE_POST) {
        odd_story_reach(story, ODD_FIRST_BUILDING, odd_side_other(actor.side), battle->tick);
        odd_story_lose(story, lane, actor.side, 1);
    }
}

static void tell(const void *state, OddStory *story)
{
    const OddLaneMatch *match = state;
    ODD_EACH (const OddBattleEvent, event, match->events)
        if (event->kind == ODD_BATTLE_SHOT || event->kind == ODD_BATTLE_FALL)
            tell_event(match->battle, event, story);
}

const OddSurveyor odd_lane_surveyor = {begin, mark_deaths, mark_traffic, mark_holdings, tell};
