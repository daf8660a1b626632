#include "tables/read/workbook.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "tables/read/cell_text.hpp"
#include "tables/read/libzip.hpp"
#include "tables/read/records.hpp"
#include "tables/results/cell_dates.hpp"

#include <fmt/core.h>
#include <unicode/unistr.h>
#include <pugixml.hpp>
#include <tourney/sdk/field.hpp>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <map>

namespace tourney {
namespace {

using Element = pugi::xml_node;

constexpr std::size_t max_sheet_rows = std::size_t{1} << 20U;

/// Ignores the prefix of a name, since each program chooses its own for the same namespace.
bool is_called(std::string_view qualified, std::string_view name) {
    return qualified.substr(qualified.find(':') + 1) == name;
}

Element child_called(Element parent, std::string_view name) {
    return parent.find_child([&](Element child) { return is_called(child.name(), name); });
}

std::vector<Element> children_called(Element parent, std::string_view name) {
    std::vector<Element> found;
    std::copy_if(parent.begin(), parent.end(), std::back_inserter(found),
                 [&](Element child) { return is_called(child.name(), name); });
    return found;
}

/// A workbook may write any UTF-16 unit as _xHHHH_, and so a plain "_x0041_" as "_x005F_x0041_".
std::string unescaped(std::string_view text) {
    constexpr std::size_t length = 7;
    icu::UnicodeString units;
    std::size_t done = 0;
    for (std::size_t at = text.find("_x"); at != std::string_view::npos;
         at = text.find("_x", std::max(at + 1, done))) {
        const std::string_view code = text.substr(at, length);
        std::uint16_t unit = 0;
        if (code.size() == length && code.ends_with('_') &&
            std::from_chars(&code[2], &code.back(), unit, 16).ptr == &code.back()) {
            units += icu::UnicodeString::fromUTF8(text.substr(done, at - done));
            units += unit < ' ' ? u' ' : static_cast<char16_t>(unit);
            done = at + length;
        }
    }
    std::string plain;
    return units.toUTF8String(plain).append(text.substr(done));
}

/// A string is plain, or in runs that each have a font.
std::string string_of(Element item) {
    std::string text = unescaped(child_called(item, "t").text().get());
    for (const Element run : children_called(item, "r")) {
        text += unescaped(child_called(run, "t").text().get());
    }
    return text;
}

/// Returns the path in the archive that a relation points to. A relative target starts from
/// `folder`.
std::string target_of(Element relation, const std::filesystem::path& folder) {
    return ("/" / folder / relation.attribute("Target").value()).lexically_normal().relative_path();
}

/// Whether a number format shows a date or a time. Quotes and brackets hold words and colours.
bool shows_date(unsigned id, std::string_view code) {
    if (code.empty()) {
        return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
               (id >= 50 && id <= 58);
    }
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at] == '"' || code[at] == '[') {
            at = std::min(code.size(), code.find(code[at] == '"' ? '"' : ']', at + 1));
        } else if (code[at] == '\\' || code[at] == '_' || code[at] == '*') {
            ++at;
        } else if (std::string_view("dmyhsDMYHS").find(code[at]) != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

/// Both count from 1, and are 0 if the reference has no such part.
struct CellPlace {
    std::size_t row = 0;
    std::size_t column = 0;
};

CellPlace place_of(std::string_view reference) {
    CellPlace place;
    while (!reference.empty() && reference[0] >= 'A' && reference[0] <= 'Z' &&
           place.column <= max_columns) {
        place.column = (place.column * 26) + static_cast<std::size_t>(reference[0] - 'A') + 1;
        reference.remove_prefix(1);
    }
    std::from_chars(reference.data(), reference.data() + reference.size(), place.row);
    return place;
}

}  // namespace

class Workbook::Reader {
public:
    Reader(std::string_view bytes, std::string source) : source_(std::move(source)) {
        zip_source_t* buffer =
            zip_.zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        archive_.reset(zip_.zip_open_from_source(buffer, ZIP_RDONLY, nullptr));
        if (!archive_) {
            zip_.zip_source_free(buffer);
            refuse_damage();
        }
        read_contents(main_part());
    }

    std::string as_csv(const Sheet& sheet) {
        const pugi::xml_document document = unpack(sheet.part);
        Grid grid = read_cells(child_called(document.document_element(), "sheetData"));
        fill_merged(child_called(document.document_element(), "mergeCells"), grid);
        std::string text;
        CellPlace last{1, 1};
        for (const auto& [place, value] : grid) {
            const auto [row, column] = place;
            const std::size_t commas = column - (row == last.row ? last.column : 1);
            spend(text_left_, row - last.row + commas);
            text.append(row - last.row, '\n').append(commas, ',').append(quoted_cell(value));
            last = {row, column};
        }
        if (!is_utf8(text)) {
            refuse_damage();
        }
        return text;
    }

    std::vector<Sheet> sheets;

private:
    using Grid = std::map<std::pair<std::size_t, std::size_t>, std::string>;  // by row and column

    [[noreturn]] void refuse_damage() const {
        throw BadInput(source_ + " is a damaged workbook; save it again, or as CSV");
    }

    void spend(std::size_t& left, std::size_t bytes) const {
        if (bytes > left) {
            throw BadInput(fmt::format("{} unpacks to more than the limit of {} MiB; save the "
                                       "sheet as CSV",
                                       source_, max_unpacked_bytes >> 20U));
        }
        left -= bytes;
    }

    pugi::xml_document unpack(const std::string& part) {
        zip_stat_t stated;
        if (zip_.zip_stat(archive_.get(), part.c_str(), ZIP_FL_NOCASE, &stated) != 0) {
            refuse_damage();
        }
        spend(xml_left_, stated.size);
        // Asking for a byte more reaches the checksum, and shows up a false size.
        std::string xml(stated.size + 1, '\0');
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
            zip_.zip_fopen_index(archive_.get(), stated.index, 0), zip_.zip_fclose);
        pugi::xml_document document;
        if (!file ||
            zip_.zip_fread(file.get(), xml.data(), xml.size()) !=
                static_cast<zip_int64_t>(stated.size) ||
            zip_.zip_fread(file.get(), &xml.back(), 1) != 0 ||
            !document.load_buffer(xml.data(), stated.size,
                                  pugi::parse_default | pugi::parse_ws_pcdata_single)) {
            refuse_damage();
        }
        return document;
    }

    [[nodiscard]] bool has(const std::string& part) const {
        return zip_.zip_name_locate(archive_.get(), part.c_str(), ZIP_FL_NOCASE) >= 0;
    }

    /// The package's own relations say where the workbook is.
    std::filesystem::path main_part() {
        std::string part = "xl/workbook.xml";
        const pugi::xml_document relations =
            has("_rels/.rels") ? unpack("_rels/.rels") : pugi::xml_document();
        for (const Element relation : relations.document_element()) {
            if (std::string_view(relation.attribute("Type").value()).ends_with("/officeDocument")) {
                part = target_of(relation, "");
            }
        }
        if (!has(part) || part.starts_with("word/") || !part.ends_with(".xml")) {
            throw BadInput(source_ + " is a zip file, but no .xlsx workbook; unpack it, or save it "
                                     "as .xlsx or CSV");
        }
        return part;
    }

    void read_contents(const std::filesystem::path& book_part) {
        std::map<std::string, std::string> worksheets;  // by the id of the relation
        const std::filesystem::path folder = book_part.parent_path();
        const pugi::xml_document relations =
            unpack(folder / "_rels" / (book_part.filename().string() + ".rels"));
        for (const Element relation : relations.document_element()) {
            const std::string_view type = relation.attribute("Type").value();
            const std::string part = target_of(relation, folder);
            if (type.ends_with("/worksheet")) {
                worksheets[relation.attribute("Id").value()] = part;
            } else if (type.ends_with("/sharedStrings")) {
                std::ranges::transform(children_called(unpack(part).document_element(), "si"),
                                       std::back_inserter(strings_), string_of);
            } else if (type.ends_with("/styles")) {
                read_styles(unpack(part).document_element());
            }
        }
        const pugi::xml_document document = unpack(book_part);
        const Element book = document.document_element();
        counts_from_1904_ = child_called(book, "workbookPr").attribute("date1904").as_bool();
        for (const Element sheet : child_called(book, "sheets")) {
            const auto found = worksheets.find(
                sheet.find_attribute([](auto one) { return is_called(one.name(), "id"); }).value());
            if (found != worksheets.end()) {
                const std::string_view state = sheet.attribute("state").as_string("visible");
                sheets.push_back({unescaped(sheet.attribute("name").value()), found->second,
                                  state != "visible"});
            }
        }
    }

    void read_styles(Element styles) {
        std::map<unsigned, bool> custom_formats;
        for (const Element format : child_called(styles, "numFmts")) {
            const unsigned id = format.attribute("numFmtId").as_uint();
            custom_formats[id] = shows_date(id, format.attribute("formatCode").value());
        }
        for (const Element style : children_called(child_called(styles, "cellXfs"), "xf")) {
            const unsigned id = style.attribute("numFmtId").as_uint();
            date_styles_.push_back(custom_formats.contains(id) ? custom_formats[id]
                                                               : shows_date(id, ""));
        }
    }

    [[nodiscard]] std::string number_text(double number, std::size_t style) const {
        constexpr double year_10000 = 2'958'466;
        constexpr double year_1904 = 1462;
        if (style < date_styles_.size() && date_styles_[style] && number >= 0 &&
            number < year_10000) {
            return moment_text(from_serial(number + (counts_from_1904_ ? year_1904 : 0)));
        }
        // 1.125 is written as 1.1250, so that its point cannot be taken for a thousands separator.
        const std::string text = fmt::format("{}", number);
        return text.size() > 4 && text[text.size() - 4] == '.' ? text + '0' : text;
    }

    [[nodiscard]] std::string value_of(Element cell) const {
        const std::string_view type = cell.attribute("t").as_string("n");
        const pugi::xml_text value = child_called(cell, "v").text();
        if (type == "inlineStr") {
            return string_of(child_called(cell, "is"));
        }
        if (value.empty()) {
            // A formula that was never worked out must not pass for an empty cell.
            return child_called(cell, "f").empty() || type == "str" ? "" : "#UNCALCULATED!";
        }
        if (type == "s") {
            if (value.as_ullong() >= strings_.size()) {
                refuse_damage();
            }
            return strings_[value.as_ullong()];
        }
        if (type == "b") {
            return value.as_bool() ? "TRUE" : "FALSE";
        }
        const std::optional number = type == "n" ? parse_number(value.get()) : std::nullopt;
        return number ? number_text(*number, cell.attribute("s").as_uint())
                      : unescaped(value.get());
    }

    Grid read_cells(Element rows) {
        Grid grid;
        std::size_t row = 0;
        for (const Element cells : children_called(rows, "row")) {
            row = cells.attribute("r").as_ullong(row + 1);
            std::size_t column = 0;
            for (const Element cell : children_called(cells, "c")) {
                const std::size_t given = place_of(cell.attribute("r").value()).column;
                column = given != 0 ? given : column + 1;
                if (row == 0 || row > max_sheet_rows || column > max_columns) {
                    refuse_damage();
                }
                if (std::string value = value_of(cell); !value.empty()) {
                    spend(text_left_, value.size());
                    grid[{row, column}] = std::move(value);
                }
            }
        }
        return grid;
    }

    /// Copies a cell that is merged down a column, such as a round or a group, into each row that
    /// it spans.
    void fill_merged(Element ranges, Grid& grid) {
        for (const Element range : ranges) {
            const std::string_view reference = range.attribute("ref").value();
            const CellPlace top = place_of(reference);
            const CellPlace bottom = place_of(reference.substr(reference.find(':') + 1));
            const auto origin = grid.find({top.row, top.column});
            if (origin == grid.end() || top.column != bottom.column) {
                continue;
            }
            for (auto next = grid.lower_bound({top.row + 1, 0});
                 next != grid.end() && next->first.first <= bottom.row;
                 next = grid.lower_bound({next->first.first + 1, 0})) {
                spend(text_left_, origin->second.size() + sizeof(Grid::value_type));
                grid.try_emplace({next->first.first, top.column}, origin->second);
            }
        }
    }

    Libzip zip_;
    std::string source_;
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive_{nullptr, zip_.zip_discard};
    std::size_t xml_left_ = max_unpacked_bytes;
    std::size_t text_left_ = max_unpacked_bytes;  // one shared string may fill many cells
    std::vector<std::string> strings_;
    std::vector<bool> date_styles_;
    bool counts_from_1904_ = false;
};

bool is_zip(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04");
}

Workbook::Workbook(std::string_view bytes, std::string source)
    : reader_(std::make_unique<Reader>(bytes, std::move(source))) {}

Workbook::~Workbook() = default;

const std::vector<Workbook::Sheet>& Workbook::sheets() const {
    return reader_->sheets;
}

std::string Workbook::as_csv(const Sheet& sheet) {
    return reader_->as_csv(sheet);
}

}  // namespace tourney
