/// Excel's .xlsx files, which are zip archives of XML (ECMA-376, part 1, chapter 18).
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tourney {

/// The limit for the unpacked size of all the parts that are read.
inline constexpr std::size_t max_unpacked_bytes = std::size_t{64} << 20U;

bool is_zip(std::string_view bytes);

class Workbook {
public:
    struct Sheet {
        std::string name;
        std::string part;  // its path in the archive
        bool hidden = false;
    };

    /// The bytes must outlive the workbook. Every error is a BadInput that names `source`.
    Workbook(std::string_view bytes, std::string source);
    Workbook(const Workbook&) = delete;
    Workbook& operator=(const Workbook&) = delete;
    ~Workbook();

    [[nodiscard]] const std::vector<Sheet>& sheets() const;

    /// Row n of the sheet is line n. Dates are written as 2024-03-01, and formulas as their values.
    std::string as_csv(const Sheet& sheet);

private:
    class Reader;
    std::unique_ptr<Reader> reader_;
};

}  // namespace tourney
