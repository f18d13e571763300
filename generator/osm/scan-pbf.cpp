/* PBF, by libosmium. */
#include <osmium/io/pbf_input.hpp>
#include <osmium/osm.hpp>
#include <vector>

#include "generator/osm/scan.h"

extern "C" {
#include "shared/base/error.h"
#include "shared/base/i18n.h"
}

namespace
{

OddOsmLocation to_location(osmium::Location at)
{
    return at.valid() ? OddOsmLocation{at.x(), at.y()}
                      : OddOsmLocation{ODD_OSM_NOWHERE, ODD_OSM_NOWHERE};
}

/* Its lists are used again for each element. */
class Converter
{
    std::vector<OddOsmPart> parts;
    std::vector<const char *> tags;

  public:
    OddOsmElement convert(const osmium::OSMObject &object)
    {
        OddOsmElement element{};
        element.osm = {OddOsmType(osmium::item_type_to_nwr_index(object.type())), object.id()};
        element.version = object.version();
        element.is_deleted = object.deleted();
        parts.clear();
        if (element.osm.type == ODD_OSM_NODE) {
            element.at = to_location(static_cast<const osmium::Node &>(object).location());
        } else if (element.osm.type == ODD_OSM_WAY) {
            for (const auto &node : static_cast<const osmium::Way &>(object).nodes())
                parts.push_back({node.ref(), to_location(node.location()), ODD_ROLE_NONE});
        } else {
            for (const auto &member : static_cast<const osmium::Relation &>(object).members())
                if (member.type() == osmium::item_type::way)
                    parts.push_back({member.ref(), to_location(osmium::Location()),
                                     odd_osm_role(member.role())});
        }
        list_tags(object.tags());
        element.parts = parts.data();
        element.n_parts = parts.size();
        element.tags = tags.data();
        element.n_tags = tags.size() / 2;
        return element;
    }

    /* libosmium's own iterator runs past the end if a text holds a null. */
    void list_tags(const osmium::TagList &list)
    {
        tags.clear();
        const char *start = reinterpret_cast<const char *>(list.data());
        for (const char *text = start + sizeof list; text < start + list.byte_size();
             text += strlen(text) + 1)
            tags.push_back(text);
    }
};

void scan_file(const osmium::io::File &file, const OddOsmScan &scan)
{
    osmium::thread::Pool pool{1};
    osmium::io::Reader reader{file, pool, osmium::osm_entity_bits::type(scan.types)};
    const osmium::io::Header header = reader.header();
    for (const osmium::Box &box : header.boxes())
        if (scan.visit_bounds && box.valid())
            scan.visit_bounds({box.left(), box.bottom(), box.right(), box.top()}, scan.data);
    Converter converter;
    while (const osmium::memory::Buffer buffer = reader.read()) {
        for (const auto &object : buffer.select<osmium::OSMObject>()) {
            const OddOsmElement element = converter.convert(object);
            if (!scan.visit(&element, scan.data))
                return;
        }
        if (g_cancellable_is_cancelled(scan.cancellable))
            return;
    }
    reader.close();
}

} // namespace

static_assert(osmium::osm_entity_bits::nwr == ODD_OSM_ALL_TYPES);

bool odd_osm_scan_pbf(const char *path, GBytes *contents, const OddOsmScan *scan, GError **error)
{
    /* libosmium would download a relative name that begins like an address. */
    g_autofree char *absolute = g_canonicalize_filename(path, nullptr);
    gsize size = 0;
    const void *bytes = contents ? g_bytes_get_data(contents, &size) : nullptr;
    try {
        scan_file(bytes ? osmium::io::File{static_cast<const char *>(bytes), size, "pbf"}
                        : osmium::io::File{absolute, "pbf"},
                  *scan);
        return true;
    } catch (const std::exception &problem) {
        g_autofree char *cause = g_utf8_make_valid(problem.what(), -1);
        return odd_fail(error, ODD_ERROR_SYNTAX, _("the PBF file is damaged or cut short (%s)"),
                        cause);
    }
}
