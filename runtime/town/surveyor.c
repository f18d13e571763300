#include "runtime/town/surveyor.h"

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

const OddSurveyor odd_town_surveyor = {begin, mark_deaths, mark_traffic, mark_holdings};
