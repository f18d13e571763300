/* Makes what each stage builds in a symmetric quarter symmetric: its west half, or its north half,
 * is repeated on the other. Nothing here changes a quarter that has no symmetry. */
#pragma once

#include "generator/quarter/blocks.h"
#include "generator/quarter/build.h"
#include "generator/quarter/paths.h"

/* The unpinned streets and water. Gates then get their streets anew, since they have no twins. */
void odd_mirror_streets(OddSite *site, const OddBuildOptions *options);

/* The part of some ground that is built on itself, and not copied. */
OddPolygon *odd_site_original_ground(const OddSite *site, const OddPolygon *ground);

/* Gives each unpinned street from the index `first` on a twin. The site is not told of them. */
void odd_add_twin_streets(OddSite *site, guint first);

/* The unpinned areas from the index `first` on. */
void odd_mirror_areas(OddSite *site, guint first);

/* Builds in the one half with `build`, and gives each new solid a twin. With `strictly`, one whose
 * twin has no room goes too. */
void odd_build_mirrored(OddSite *site, const OddBlocks *blocks,
                        void (*build)(OddSite *site, const OddBlocks *blocks), bool strictly);

/* Raises one on the axis, or a pair, or else none. */
void odd_raise_mirrored_landmark(OddSite *site, const OddBlocks *blocks);

/* Adds the image of each path, where a walker can use it and there is none yet. */
void odd_mirror_paths(OddPaths *paths);

/* Puts the unpinned flag and spawn point on the axis, and gives each unpinned box a twin. */
void odd_mirror_items(OddPaths *paths);
