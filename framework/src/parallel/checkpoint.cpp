#include "parallel/checkpoint.hpp"

#include "core/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace tourney {
namespace {

constexpr std::string_view signature = "tourney-checkpoint ";
constexpr std::uint64_t version = 1;

[[noreturn]] void refuse_damage(const std::string& why) {
    throw BadInput("is a damaged checkpoint: " + why);
}

std::string checksum_line(std::string_view bytes) {
    return "checksum " + digest(bytes) + '\n';
}

class CheckpointLines {
public:
    explicit CheckpointLines(std::string_view text) : rest_(text) {}

    [[nodiscard]] bool at_end() const { return rest_.empty(); }
    [[nodiscard]] bool at(std::string_view key) const { return rest_.starts_with(key); }

    /// The rest of the next line, which must start with the key.
    std::string_view text(std::string_view key) {
        ++line_;
        const std::size_t end = rest_.find('\n');
        require(end != std::string_view::npos && at(key));
        const std::string_view value = rest_.substr(key.size(), end - key.size());
        rest_.remove_prefix(end + 1);
        return value;
    }

    std::uint64_t number(std::string_view key, std::uint64_t least = 0,
                         std::uint64_t most = UINT64_MAX) {
        const std::string_view digits = text(key);
        std::uint64_t value = 0;
        const auto [stop, error] = std::from_chars(digits.begin(), digits.end(), value);
        require(error == std::errc() && stop == digits.end());
        require((digits.size() == 1 || digits[0] != '0') && least <= value && value <= most);
        return value;
    }

    Trait trait() {
        const std::string_view line = text("job ");
        const std::size_t end = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz-");
        require(end != 0 && end != std::string_view::npos && line[end] == ' ');
        return {std::string(line.substr(0, end)), std::string(line.substr(end + 1))};
    }

    void require(bool condition) const {
        if (!condition) {
            refuse_damage(fmt::format("line {} is not valid", line_));
        }
    }

private:
    std::string_view rest_;
    std::size_t line_ = 0;
};

/// The version is checked first, since another version may have another kind of checksum.
void check_version(std::string_view bytes) {
    if (bytes.empty() || !could_be_checkpoint(bytes)) {
        throw BadInput("is not a checkpoint");
    }
    if (const std::uint64_t found = CheckpointLines(bytes).number(signature); found != version) {
        throw BadInput(fmt::format("is a checkpoint of version {}, and this Tourney reads only "
                                   "version {}",
                                   found, version));
    }
}

std::string_view without_checksum(std::string_view bytes) {
    const std::size_t length = std::min(bytes.size(), checksum_line("").size());
    const std::string_view body = bytes.substr(0, bytes.size() - length);
    if (bytes.substr(body.size()) != checksum_line(body)) {
        refuse_damage("it was cut short or changed");
    }
    return body;
}

}  // namespace

std::string encode_checkpoint(const Checkpoint& checkpoint) {
    std::string text = fmt::format("{}{}\nseed {}\n", signature, version, checkpoint.job.seed);
    for (const Trait& trait : checkpoint.job.traits) {
        text += fmt::format("job {} {}\n", trait.name, trait.value);
    }
    text += fmt::format("target {}\ndone {}\ncounters {}\n", checkpoint.target, checkpoint.done,
                        checkpoint.counters.size());
    for (const std::uint64_t count : checkpoint.counters) {
        const fmt::format_int digits(count);
        text.append(digits.data(), digits.size());
        text += '\n';
    }
    for (const auto& [option, bytes, hash] : checkpoint.exports) {
        text += fmt::format("file {}\nbytes {}\nhash {}\n", option, bytes, hash);
    }
    text += checksum_line(text);
    return text;
}

Checkpoint parse_checkpoint(std::string_view bytes) {
    constexpr std::size_t most_traits = 64;
    check_version(bytes);
    CheckpointLines lines(without_checksum(bytes));
    lines.text(signature);
    Checkpoint checkpoint;
    checkpoint.job.seed = lines.number("seed ");
    while (lines.at("job ") && checkpoint.job.traits.size() < most_traits) {
        checkpoint.job.traits.push_back(lines.trait());
    }
    checkpoint.target = lines.number("target ", 1, max_runs);
    checkpoint.done = lines.number("done ", 0, checkpoint.target);
    checkpoint.counters.resize(lines.number("counters ", 0, bytes.size() / 2));
    for (std::uint64_t& count : checkpoint.counters) {
        count = lines.number("");
    }
    while (lines.at("file ")) {
        checkpoint.exports.push_back(
            {std::string(lines.text("file ")), lines.number("bytes "), lines.number("hash ")});
    }
    lines.require(lines.at_end());
    return checkpoint;
}

bool could_be_checkpoint(std::string_view start) {
    return start.starts_with(signature) || signature.starts_with(start);
}

}  // namespace tourney
