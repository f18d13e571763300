/* The types of file that a command line can ask for. An output replaces only a file of its own
 * type, which is told by its contents. */
#pragma once

#include "shared/base/error.h"

typedef enum {
    ODD_TOWN_FILE,
    ODD_LANE_MAP_FILE,
    ODD_QUARTER_MAP_FILE, /* a quarter that was exported as a Tiled map */
    ODD_PACK_FILE,
    ODD_REPLAY_FILE,
    ODD_SAVE_FILE,
    ODD_PNG_FILE,
    ODD_SVG_FILE,
    ODD_GLB_FILE,
    ODD_GRAPHML_FILE,
    ODD_DOT_FILE,
    ODD_TRACE_FILE,
    ODD_REPORT_FILE,
    ODD_SURVEY_FILE,
    ODD_N_FILE_TYPES,
} OddFileType;

typedef struct {
    const char *option; /* to blame */
    const char *path;   /* NULL if it was not asked for */
    OddFileType type;
} OddOutputOption;

/* Call it after the inputs are read, and before the work. It refuses a path that cannot be written,
 * an input, a file of another type that is not empty, and bytes that are no text for a terminal.
 * Any thread may call it. */
bool odd_check_output(const char *path, OddFileType type, GError **error);

/* Likewise for each of a command's outputs, no two of which may go to one place. `prints_json` says
 * that --json has standard output. */
bool odd_check_outputs(const OddOutputOption *outputs, gsize count, bool prints_json,
                       GError **error);
