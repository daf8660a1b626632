#include "support/files.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>

namespace tourney::test {

namespace fs = std::filesystem;

std::string source_file(std::string_view path) {
    return fs::path(TOURNEY_SOURCE_FOLDER) / path;
}

std::string built_file(std::string_view path) {
    return fs::path(TOURNEY_BUILD_FOLDER) / path;
}

std::string data_file(std::string_view path) {
    const fs::path folder = source_file("../shared/data");
    if (!fs::is_directory(folder)) {
        std::cout << "skipped: there is no outside data" << std::endl;  // NOLINT(*-endl)
        std::_Exit(77);
    }
    return folder / path;
}

std::string read_file(const std::string& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot read " + path);
    }
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

Scratch::Scratch() : folder_(fs::temp_directory_path() / "tourney-test-XXXXXX") {
    if (mkdtemp(folder_.data()) == nullptr) {
        throw std::runtime_error("cannot make " + folder_);
    }
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

std::string Scratch::write(std::string_view name, std::string_view bytes) const {
    const fs::path path = fs::path(folder_) / name;
    fs::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

}  // namespace tourney::test
