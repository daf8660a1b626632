#include "tables/read/input.hpp"

#include "core/text.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

namespace tourney {
namespace {

[[noreturn]] void refuse_size(const std::string& source) {
    throw BadInput(
        fmt::format("{} is larger than the limit of {} MiB", source, max_file_bytes >> 20U));
}

}  // namespace

std::string source_name(const std::string& file) {
    return file == "-" ? "standard input" : printable(file);
}

void refuse_at(std::string_view source, std::uint32_t line, std::string_view why) {
    throw BadInput(fmt::format("{}, line {}: {}", source, line, why));
}

std::string read_bytes(const std::string& file) {
    const std::string source = source_name(file);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
        file == "-" ? nullptr : std::fopen(file.c_str(), "rb"), std::fclose);
    std::FILE* stream = file == "-" ? stdin : opened.get();
    const auto refuse = [&] {
        throw BadInput("cannot read " + source + ": " + std::generic_category().message(errno));
    };
    if (stream == nullptr) {
        refuse();
    }
    std::error_code no_size;
    if (opened && std::filesystem::file_size(file, no_size) > max_file_bytes && !no_size) {
        refuse_size(source);
    }
    std::string bytes;
    while (std::feof(stream) == 0) {
        std::array<char, 65536> buffer{};
        bytes.append(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), stream));
        if (std::ferror(stream) != 0) {
            refuse();
        }
        if (bytes.size() > max_file_bytes) {
            refuse_size(source);
        }
    }
    return bytes;
}

}  // namespace tourney
