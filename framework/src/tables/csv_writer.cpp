#include "tables/csv_writer.hpp"

#include "tables/read/cell_text.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace tourney {
namespace {

void append_full_number(std::string& text, double number) {
    std::array<char, 32> buffer{};
    const std::string_view digits(buffer.data(),
                                  fmt::format_to(buffer.data(), FMT_COMPILE("{}"), number));
    text += digits;
    if (std::ranges::none_of(digits, [](char sign) { return sign == '.' || sign == 'e'; })) {
        text += ".0";
    }
}

/// Most names are like this, and `csv_text` would take many times as long to leave them alone.
bool needs_no_guard(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) {
        return byte >= ' ' && byte <= '~' && byte != '"' && byte != ',' && byte != ';' &&
               byte != '=' && byte != '+' && byte != '-' && byte != '@';
    });
}

}  // namespace

void CsvWriter::text(std::string_view text) {
    if (needs_no_guard(text)) {
        rows_ += text;
    } else {
        rows_ += csv_text(text);
    }
    rows_ += separator_;
}

void CsvWriter::number(double number) {
    append_full_number(rows_, number);
    rows_ += separator_;
}

void CsvWriter::count(std::uint64_t count) {
    const fmt::format_int digits(count);
    rows_.append(digits.data(), digits.size()) += separator_;
}

void CsvWriter::counts(std::span<const std::uint32_t> counts) {
    constexpr std::size_t most_digits = 10;
    const std::size_t start = rows_.size();
    rows_.resize(start + ((most_digits + 1) * counts.size()));
    char* at = rows_.data() + start;
    for (const std::uint32_t count : counts) {
        at = std::to_chars(at, at + most_digits, count).ptr;
        *at++ = separator_;
    }
    rows_.resize(static_cast<std::size_t>(at - rows_.data()));
}

void CsvWriter::end_row() {
    constexpr std::size_t batch_bytes = 1U << 16U;
    if (rows_.ends_with(separator_)) {
        rows_.pop_back();
    }
    rows_ += '\n';
    if (rows_.size() >= batch_bytes) {
        flush();
    }
}

void CsvWriter::row(std::span<const std::string> texts) {
    for (const std::string& cell : texts) {
        text(cell);
    }
    end_row();
}

void CsvWriter::flush() {
    sink_(rows_);
    rows_.clear();
}

std::string full_number(double number) {
    std::string text;
    append_full_number(text, number);
    return text;
}

}  // namespace tourney
