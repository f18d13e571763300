/* Whether the game can decode a lane map's pictures: those of its tilesets, tiles and image layers,
 * in files or inline. */
#pragma once

#include "shared/tmx/tmx.h"

/* It remembers its verdicts on the last map's pictures, so that a check after an edit is quick. */
typedef struct OddPictureCheck OddPictureCheck;

OddPictureCheck *odd_picture_check_new(void);
void odd_picture_check_free(OddPictureCheck *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddPictureCheck, odd_picture_check_free)

/* Adds an OddLaneProblem for each damaged picture, or one if together they are past the limit.
 * `check` may be NULL. */
void odd_picture_check_run(OddPictureCheck *check, const OddTmx *map, GArray *problems);

/* Fails with an ODD_ERROR_UNSOUND that blames the map's file and lists those problems. */
bool odd_picture_check_require(const OddTmx *map, GError **error);
