#pragma once

#include <tourney/sdk/outcome.hpp>

#include <algorithm>
#include <span>
#include <vector>

namespace tourney {

/// Who has played whom.
class Meetings {
public:
    Meetings(std::uint32_t field, std::uint32_t rounds)
        : rounds_(rounds),
          bits_tell_all_(field <= most_told_by_bits),
          words_(bits_tell_all_ ? (field + 63) / 64 : 1),
          mask_(bits_tell_all_ ? UINT32_MAX : 63),
          bits_(field * words_),
          counts_(field),
          opponents_(std::size_t{field} * rounds) {}

    /// Lets everyone have so many opponents.
    void make_room(std::size_t rounds) {
        if (rounds > rounds_) {
            std::vector<Entrant> wider(counts_.size() * 2 * rounds);
            for (Entrant entrant = 0; entrant < counts_.size(); ++entrant) {
                std::ranges::copy(opponents(entrant), &wider[std::size_t{entrant} * 2 * rounds]);
            }
            opponents_ = std::move(wider);
            rounds_ = 2 * rounds;
        }
    }

    void forget(Entrant entrant) {
        bits_[entrant] = 0;
        for (std::size_t word = 1; word < words_; ++word) {
            bits_[(word * counts_.size()) + entrant] = 0;
        }
        counts_[entrant] = 0;
    }

    /// Notes the meeting for `entrant` only.
    void note(Entrant entrant, Entrant opponent) {
        bits_[word_of(entrant, opponent)] |= std::uint64_t{1} << (opponent % 64);
        opponents_[(entrant * rounds_) + counts_[entrant]++] = opponent;
    }

    void add(Entrant one, Entrant other) {
        note(one, other);
        note(other, one);
    }

    /// Makes two entrants count as having met, without using up a round.
    void add_beyond_rounds(Entrant one, Entrant other) {
        make_room(std::max(counts_[one], counts_[other]) + 1);
        add(one, other);
    }

    [[nodiscard]] std::span<const Entrant> opponents(Entrant entrant) const {
        return std::span(opponents_).subspan(entrant * rounds_, counts_[entrant]);
    }

    [[nodiscard]] bool have_met(Entrant one, Entrant other) const {
        const bool perhaps = ((bits_[word_of(one, other)] >> (other % 64)) & 1U) != 0;
        return bits_tell_all_ ? perhaps : perhaps && std::ranges::count(opponents(one), other) > 0;
    }

private:
    static constexpr std::uint32_t most_told_by_bits = 1024;

    [[nodiscard]] std::size_t word_of(Entrant entrant, Entrant opponent) const {
        return ((opponent & mask_) / 64 * counts_.size()) + entrant;
    }

    std::size_t rounds_;
    bool bits_tell_all_;
    std::size_t words_;
    std::uint32_t mask_;
    /// A bit for each opponent, stored by word and then by entrant. In a large field, opponents
    /// share bits modulo 64.
    std::vector<std::uint64_t> bits_;
    std::vector<std::uint32_t> counts_;
    std::vector<Entrant> opponents_;
};

}  // namespace tourney
