#include "runtime/play/town-view.h"

/* Metres walked in one cycle of two steps. */
#define STRIDE 1.5

static void add_walkers(const OddTownMatch *match, guint quarter, GArray *figures)
{
    const OddPerson *walkers = odd_town_match_residents(match, quarter);
    for (const OddPerson *walker = walkers + match->rules->max_guards;
         walker < walkers + match->n_residents; walker++) {
        OddFigure figure = {
            .kind = ODD_FIGURE_WALKER,
            .at = walker->body.place.at,
            .azimuth = odd_azimuth(walker->body.facing),
            .side = ODD_NO_SIDE,
            .variety = walker - match->people,
            .phase = walker->walked / STRIDE,
            .speed = walker->speed,
        };
        g_array_append_val(figures, figure);
    }
}

static void add_items(const OddTownMatch *match, guint quarter, GArray *figures)
{
    static const OddFigureKind kinds[] = {
        [ODD_ITEM_FLAG] = ODD_FIGURE_FLAG,
        [ODD_ITEM_HEAL_BOX] = ODD_FIGURE_HEAL_BOX,
        [ODD_ITEM_GUN_BOX] = ODD_FIGURE_GUN_BOX,
    };
    ODD_EACH (const OddItem, item, odd_town_quarter(match->world->town, quarter)->items) {
        OddFigure figure = {
            .kind = kinds[item->kind],
            .at = odd_point_metres(item->at),
            .side = ODD_NO_SIDE,
            .phase = match->tick * ODD_TICK_SECONDS / 2,
            .raised = 1,
        };
        if (item->kind != ODD_ITEM_SPAWN)
            g_array_append_val(figures, figure);
    }
}

static void fill(guint quarter, OddSceneContents *contents, void *match)
{
    add_walkers(match, quarter, contents->figures);
    add_items(match, quarter, contents->figures);
}

void odd_town_view_draw(OddScene *scene, const OddTownMatch *match, double pitch, const int size[2])
{
    const OddBody *body = &match->people[ODD_BLUE].body;
    OddCamera camera =
        odd_camera_standing(body->place.quarter, body->place.at, odd_azimuth(body->facing));
    camera.pitch = pitch;
    camera.mirrored = body->mirrored;
    odd_scene_draw(scene, &camera, size[0], size[1], fill, (void *)match);
}
