/* Surveys a town match: where its leaders go, where they and the guards die, and who owns what. */
#include "runtime/games/town-parts.h"

#include "runtime/town/match.h"

#define CELL_METRES 2

static OddSurvey *begin(const void *state)
{
    const OddTownMatch *match = state;
    return odd_survey_new(
        &(OddSurveyGrid){.cell = CELL_METRES, .n_plots = match->world->n_quarters});
}

static OddId plot_of(const OddTownMatch *match, guint quarter)
{
    return odd_town_quarter(match->world->town, quarter)->id;
}

static void mark_deaths(const void *state, OddSurvey *survey)
{
    const OddTownMatch *match = state;
    ODD_EACH (const OddTownEvent, event, match->events) {
        OddSide side =
            event->kind == ODD_EVENT_DEATH ? match->people[event->who].side : ODD_NO_SIDE;
        if (side != ODD_NO_SIDE)
            odd_survey_mark(survey, plot_of(match, event->place.quarter), ODD_HEAT_DEATHS, side,
                            event->place.at);
    }
}

static void mark_traffic(const void *state, OddSurvey *survey)
{
    const OddTownMatch *match = state;
    for (int side = 0; side < ODD_N_SIDES; side++) {
        const OddPlace *place = &match->people[side].body.place;
        if (match->people[side].alive)
            odd_survey_mark(survey, plot_of(match, place->quarter), ODD_HEAT_TRAFFIC, side,
                            place->at);
    }
}

static void mark_holdings(const void *state, OddSurvey *survey)
{
    const OddTownMatch *match = state;
    for (guint quarter = 0; quarter < match->world->n_quarters; quarter++)
        if (match->holdings[quarter].owner != ODD_NO_SIDE)
            odd_survey_hold(survey, plot_of(match, quarter), match->holdings[quarter].owner,
                            ODD_WHOLE_PLOT);
}

static const char *name_of(const OddTownMatch *match, OddPlace place)
{
    return odd_town_quarter(match->world->town, place.quarter)->name;
}

/* A leader's id is its side. */
static void tell_of_leader(const OddTownMatch *match, const OddTownEvent *event, OddStory *story)
{
    OddSide side = (OddSide)event->who, other = odd_side_other(side);
    bool by_other = event->by == (OddPersonId)other;
    if (event->kind == ODD_EVENT_GUN)
        odd_story_reach(story, ODD_FIRST_GUN, side, match->tick);
    if (event->kind == ODD_EVENT_CAPTURE)
        odd_story_reach(story, match->scores[side].captures == 1 ? ODD_FIRST_FLAG : ODD_SECOND_FLAG,
                        side, match->tick);
    if (event->kind == ODD_EVENT_HIT && by_other)
        odd_story_meet(story, name_of(match, event->place), match->tick);
    if (event->kind == ODD_EVENT_DEATH)
        odd_story_lose(story, name_of(match, event->place), side, 1);
    if (event->kind == ODD_EVENT_DEATH && by_other)
        odd_story_reach(story, ODD_FIRST_KILL, other, match->tick);
}

/* The leaders have met once they are in one quarter, or one has hit the other through a gate. */
static void tell(const void *state, OddStory *story)
{
    const OddTownMatch *match = state;
    const OddPerson *blue = &match->people[ODD_BLUE], *yellow = &match->people[ODD_YELLOW];
    if (blue->alive && yellow->alive && blue->body.place.quarter == yellow->body.place.quarter)
        odd_story_meet(story, name_of(match, blue->body.place), match->tick);
    ODD_EACH (const OddTownEvent, event, match->events)
        if (match->people[event->who].role == ODD_LEADER)
            tell_of_leader(match, event, story);
}

const OddSurveyor odd_town_surveyor = {begin, mark_deaths, mark_traffic, mark_holdings, tell};
