#include "runtime/play/town/poses.h"

#include "shared/base/trig.h"

typedef struct {
    OddPlace place;
    OddVec facing;
    double walked;
    guint crossings;
    OddTick since;
} Record;

struct OddPoses {
    Record *earlier, *later;
    OddTick earlier_tick, later_tick;
};

OddPoses *odd_poses_new(const OddTownMatch *match)
{
    OddPoses *poses = g_new(OddPoses, 1);
    *poses = (OddPoses){g_new0(Record, match->n_people), g_new0(Record, match->n_people), ODD_NEVER,
                        ODD_NEVER};
    odd_poses_record(poses, match);
    return poses;
}

void odd_poses_free(OddPoses *poses)
{
    g_free(poses->earlier);
    g_free(poses->later);
    g_free(poses);
}

void odd_poses_record(OddPoses *poses, const OddTownMatch *match)
{
    *poses = (OddPoses){poses->later, poses->earlier, poses->later_tick, match->tick};
    for (guint i = 0; i < match->n_people; i++) {
        const OddPerson *person = &match->people[i];
        poses->later[i] = (Record){person->body.place, person->body.facing, person->walked,
                                   person->body.crossings, person->since};
    }
}

OddPose odd_poses_get(const OddPoses *poses, const OddTownMatch *match, OddPersonId id,
                      double share)
{
    const OddPerson *person = &match->people[id];
    const OddBody *now = &person->body;
    OddPose pose = {*now, person->walked, 0};
    Record was = poses->earlier[id];
    if (poses->earlier_tick != match->tick - 1 || was.since != person->since)
        return pose;

    if (was.crossings != now->crossings) {
        OddTransform crossing = odd_world_crossing(match->world, now, was.place.quarter);
        was.place.at = odd_transform_point(&crossing, was.place.at);
        was.facing = odd_transform_direction(&crossing, was.facing);
    }
    pose.turn = odd_atan2(-odd_vec_dot(was.facing, odd_body_right(now)),
                          odd_vec_dot(was.facing, now->facing));
    pose.body.place.at = odd_vec_lerp(was.place.at, now->place.at, share);
    pose.walked = was.walked + (person->walked - was.walked) * share;
    odd_body_turn(&pose.body, pose.turn * (share - 1));
    return pose;
}
