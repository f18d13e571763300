#include "generator/lanes/options.h"

#include "shared/base/i18n.h"
#include "shared/base/record.h"

static const OddField fields[] = {
    ODD_FIELD(OddLaneOptions, lanes, INT, 1, ODD_MAX_GENERATED_LANES, .optional = true),
    ODD_FIELD(OddLaneOptions, size, INT_PAIR, 1, G_MAXINT32, .optional = true),
    {0},
};

OddLaneOptions odd_lane_options_default(void)
{
    return (OddLaneOptions){3, {48, 32}};
}

const int *odd_lane_least_size(int lanes)
{
    static const int sizes[ODD_MAX_GENERATED_LANES][2] = {
        {20, 10}, {22, 14}, {24, 16}, {32, 24}, {32, 26},
    };
    g_assert(lanes >= 1 && lanes <= ODD_MAX_GENERATED_LANES);
    return sizes[lanes - 1];
}

bool odd_lane_options_check(const OddLaneOptions *options, GError **error)
{
    if (options->lanes < 1 || options->lanes > ODD_MAX_GENERATED_LANES)
        return odd_fail(error, ODD_ERROR_USAGE, _("A generated map has from 1 to %d lanes"),
                        ODD_MAX_GENERATED_LANES);
    const int *size = options->size;
    const int *least = odd_lane_least_size(options->lanes);
    if (size[0] < least[0] || size[1] < least[1])
        return odd_fail(error, ODD_ERROR_USAGE,
                        P_("%dx%d tiles are too few: %d lane and its buildings need %dx%d",
                           "%dx%d tiles are too few: %d lanes and their buildings need %dx%d",
                           options->lanes),
                        size[0], size[1], options->lanes, least[0], least[1]);
    if (size[0] > ODD_MAX_GENERATED_TILES || size[1] > ODD_MAX_GENERATED_TILES)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("%dx%d tiles are too many: the limit of a generated map is %d a side"),
                        size[0], size[1], ODD_MAX_GENERATED_TILES);
    return true;
}

char *odd_lane_options_write(const OddLaneOptions *options)
{
    GString *out = g_string_new(NULL);
    odd_record_write(out, fields, options);
    return g_string_free(out, false);
}

bool odd_lane_options_read(const char *json, const char *name, OddLaneOptions *options,
                           GError **error)
{
    g_autoptr(GBytes) text = g_bytes_new_static(json, strlen(json));
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, name, NULL);
    odd_record_read(reader, fields, options);
    return odd_json_reader_finish(reader, error);
}
