#include "generator/osm/geo-box.h"

#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"

#define HIGHEST_LATITUDE 85.0

OddGeoBox odd_geo_box_unwrap(OddGeoBox box)
{
    box.east += box.west - box.east > 180 ? 360 : 0;
    return box;
}

bool odd_geo_box_parse(const char *text, OddGeoBox *box, GError **error)
{
    g_auto(GStrv) fields = g_strsplit(text, ",", -1);
    double edges[4];
    bool is_read = g_strv_length(fields) == 4;
    for (guint i = 0; is_read && i < 4; i++) {
        char *end;
        edges[i] = g_ascii_strtod(g_strstrip(fields[i]), &end);
        is_read = end != fields[i] && !*end && fabs(edges[i]) <= (i % 2 ? 90 : 180);
    }
    if (!is_read)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("A box is its west, south, east and north edges in degrees, such as "
                          "7.447,46.946,7.452,46.949, but not “%s”"),
                        text);
    *box = odd_geo_box_unwrap((OddGeoBox){edges[0], edges[1], edges[2], edges[3]});
    return (box->west < box->east && box->south < box->north) ||
           odd_fail(error, ODD_ERROR_USAGE,
                    _("In the box “%s”, west must be less than east, and south less than north"),
                    text);
}

char *odd_geo_box_print(OddGeoBox box)
{
    double edges[] = {remainder(box.west, 360), box.south, remainder(box.east, 360), box.north};
    char texts[4][G_ASCII_DTOSTR_BUF_SIZE];
    for (guint i = 0; i < 4; i++)
        g_ascii_formatd(texts[i], sizeof texts[i], "%.7f", edges[i]);
    return g_strjoin(",", texts[0], texts[1], texts[2], texts[3], NULL);
}

bool odd_geo_box_check(OddGeoBox box, GError **error)
{
    OddVec size = odd_geo_box_size(box);
    if (!(MAX(size.x, size.y) <= ODD_MAX_PLACE_METRES &&
          size.x * size.y <= ODD_MAX_PLACE_KM2 * 1e6))
        return odd_fail(error, ODD_ERROR_LIMIT,
                        _("The area is %.1f by %.1f km, but a town covers at most %d km² and is at "
                          "most %d km long"),
                        size.x / 1000, size.y / 1000, ODD_MAX_PLACE_KM2,
                        ODD_MAX_PLACE_METRES / 1000);
    if (MAX(box.north, -box.south) > HIGHEST_LATITUDE)
        return odd_fail(error, ODD_ERROR_LIMIT,
                        _("The area is beyond %.0f° of latitude, too near a pole"),
                        HIGHEST_LATITUDE);
    return MIN(size.x, size.y) >= ODD_MIN_PLACE_METRES ||
           odd_fail(error, ODD_ERROR_LIMIT,
                    _("The area is %.0f by %.0f m, but a town needs %d m each way"), size.x, size.y,
                    ODD_MIN_PLACE_METRES);
}

OddVec odd_geo_box_size(OddGeoBox box)
{
    OddProjection projection = odd_projection_new(box);
    return odd_project(&projection, (OddGeoPoint){box.south, box.east});
}

OddGeoBox odd_geo_box_grow(OddGeoBox box, double metres)
{
    OddVec scale = odd_projection_new(box).metres_a_degree;
    return (OddGeoBox){box.west - metres / scale.x, box.south - metres / scale.y,
                       box.east + metres / scale.x, box.north + metres / scale.y};
}

double odd_longitude_near(double longitude, OddGeoBox box)
{
    double beyond = longitude - (box.west + box.east) / 2;
    if (fabs(beyond) <= 180)
        return longitude;
    return beyond > 0 ? longitude - 360 : longitude + 360;
}

/* `box`, by the longitudes that are nearest to `other`. */
static OddGeoBox beside(OddGeoBox box, OddGeoBox other)
{
    double middle = (box.west + box.east) / 2;
    double shift = round(odd_longitude_near(middle, other) - middle);
    return (OddGeoBox){box.west + shift, box.south, box.east + shift, box.north};
}

OddGeoBox odd_geo_box_unite(OddGeoBox a, OddGeoBox b)
{
    if (odd_geo_box_is_empty(a) || odd_geo_box_is_empty(b))
        return odd_geo_box_is_empty(a) ? b : a;
    b = beside(b, a);
    return (OddGeoBox){MIN(a.west, b.west), MIN(a.south, b.south), MAX(a.east, b.east),
                       MAX(a.north, b.north)};
}

bool odd_geo_boxes_meet(OddGeoBox a, OddGeoBox b)
{
    b = beside(b, a);
    return a.south <= b.north && b.south <= a.north && a.west <= b.east && b.west <= a.east;
}
