/* A tournament's table as text, as one line of JSON and as an HTML page. */
#pragma once

#include "shared/balance/ratings.h"

void odd_ratings_write_text(const OddRatings *ratings, GString *out);
void odd_ratings_write_json(const OddRatings *ratings, GString *out);

/* The page needs no other file, and no script. It is written atomically. */
bool odd_ratings_save_report(const OddRatings *ratings, const char *path, GError **error);
