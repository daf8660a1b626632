/// A workbook's strings, styles and sheet, parted by zero bytes. They are zipped here, since a
/// changed archive would hardly ever pass its checksums.
#include "core/text.hpp"
#include "fuzz/target.hpp"
#include "tables/table.hpp"

#include <zip.h>

#include <array>

void tourney::fuzz::feed(const std::string& bytes) {
    std::vector<std::string> parts = split(bytes, '\0');
    parts.resize(3);
    parts.emplace_back(R"(<w><sheets><sheet name="S" r:id="1"/></sheets></w>)");
    parts.emplace_back(R"(<r><r Type="/sharedStrings" Target="a"/><r Type="/styles" Target="b"/>
                          <r Id="1" Type="/worksheet" Target="c"/></r>)");
    constexpr std::array names{"xl/a", "xl/b", "xl/c", "xl/workbook.xml",
                               "xl/_rels/workbook.xml.rels"};
    zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(buffer);
    zip_t* archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        zip_file_add(archive, names.at(part),
                     zip_source_buffer(archive, parts[part].data(), parts[part].size(), 0), 0);
    }
    require(zip_close(archive) == 0 && zip_source_open(buffer) == 0);
    std::string book((2 * bytes.size()) + 4096, '\0');
    book.resize(static_cast<std::size_t>(zip_source_read(buffer, book.data(), book.size())));
    zip_source_free(buffer);

    const Table table = Table::load(book, "book", {"name"});
    for (std::size_t row = 1; row < table.size(); ++row) {
        require(table.line(row - 1) < table.line(row));
    }
}
