/* Joins paths that pass close to each other but meet only far away, as a real place's often do. */
#pragma once

#include "generator/quarter/network.h"

void odd_add_shortcuts(OddNetwork *network);
