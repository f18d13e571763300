/* PBF, whose blocks libosmium decodes. Its own Reader is not used, since that leaves a damaged file
 * open, starts threads, and downloads a name that begins like an address. */
#include <osmium/io/detail/pbf_decoder.hpp>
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

namespace pbf = osmium::io::detail;

/* Empty at the end of the stream, if it may end here. */
std::string read_bytes(GInputStream *stream, uint64_t count, bool may_end = false)
{
    if (count > pbf::max_uncompressed_blob_size)
        throw osmium::pbf_error{"a block is too large"};
    std::string bytes(count, '\0');
    gsize got = 0;
    g_autoptr(GError) error = nullptr;
    if (!g_input_stream_read_all(stream, bytes.data(), count, &got, nullptr, &error))
        throw osmium::pbf_error{error->message};
    if (got < count && (got > 0 || !may_end))
        throw osmium::pbf_error{"it ends within a block"};
    bytes.resize(got);
    return bytes;
}

/* Empty at the end of the stream. */
std::string read_block(GInputStream *stream)
{
    uint64_t length = 0;
    const std::string digits = read_bytes(stream, 4, true);
    if (digits.empty())
        return {};
    for (const char digit : digits)
        length = length << 8 | static_cast<unsigned char>(digit);
    const std::string head = read_bytes(stream, length);
    protozero::pbf_message<pbf::FileFormat::BlobHeader> fields{head};
    const bool has_size = fields.next(pbf::FileFormat::BlobHeader::required_int32_datasize,
                                      protozero::pbf_wire_type::varint);
    const int32_t size = has_size ? fields.get_int32() : 0;
    if (size <= 0)
        throw osmium::pbf_error{"a block has no size"};
    return read_bytes(stream, size);
}

/* False if the scan is to end. */
bool visit_all(const osmium::memory::Buffer &buffer, const OddOsmScan &scan)
{
    Converter converter;
    for (const auto &object : buffer.select<osmium::OSMObject>()) {
        const OddOsmElement element = converter.convert(object);
        if (!scan.visit(&element, scan.data))
            return false;
    }
    return !g_cancellable_is_cancelled(scan.cancellable);
}

void scan_blocks(GInputStream *stream, const OddOsmScan &scan)
{
    const osmium::io::Header header = pbf::decode_header(read_block(stream));
    for (const osmium::Box &box : header.boxes())
        if (scan.visit_bounds && box.valid())
            scan.visit_bounds({box.left(), box.bottom(), box.right(), box.top()}, scan.data);
    for (bool goes_on = scan.types != 0; goes_on;) {
        std::string block = read_block(stream);
        if (block.empty())
            return;
        osmium::memory::Buffer buffer =
            pbf::PBFDataBlobDecoder{std::move(block), osmium::osm_entity_bits::type(scan.types),
                                    osmium::io::read_meta::yes}();
        while (goes_on && buffer.has_nested_buffers())
            goes_on = visit_all(*buffer.get_last_nested(), scan);
        goes_on = goes_on && visit_all(buffer, scan);
    }
}

} // namespace

static_assert(osmium::osm_entity_bits::nwr == ODD_OSM_ALL_TYPES);

bool odd_osm_scan_pbf(GInputStream *stream, const OddOsmScan *scan, GError **error)
{
    try {
        scan_blocks(stream, *scan);
        return true;
    } catch (const std::exception &problem) {
        g_autofree char *cause = g_utf8_make_valid(problem.what(), -1);
        return odd_fail(error, ODD_ERROR_SYNTAX, _("the PBF file is damaged or cut short (%s)"),
                        cause);
    }
}
