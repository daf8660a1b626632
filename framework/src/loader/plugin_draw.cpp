#include "loader/plugin_draw.hpp"

#include "core/text.hpp"
#include "loader/validation.hpp"

#include <fmt/core.h>
#include <tourney/bracket.hpp>

#include <algorithm>

namespace tourney {
namespace {

template <class Item> const Item* or_null(const std::vector<Item>& items) {
    return items.empty() ? nullptr : items.data();
}

Shuffles group_by_set(std::span<const std::uint32_t> sets) {
    Shuffles shuffles;
    std::vector<std::uint32_t>& members = shuffles.members;
    for (std::uint32_t place = 0; place < sets.size(); ++place) {
        if (sets[place] != 0) {
            members.push_back(place);
        }
    }
    std::ranges::stable_sort(members, {}, [&](std::uint32_t place) { return sets[place]; });
    for (std::uint32_t begin = 0, end = 1; begin < members.size(); ++end) {
        if (end == members.size() || sets[members[end]] != sets[members[begin]]) {
            if (end - begin > 1) {
                shuffles.sets.push_back({begin, end});
            }
            begin = end;
        }
    }
    return shuffles;
}

void shuffle(const Shuffles& shuffles, std::span<Entrant> places, tourney_random& stream) {
    Random random(stream);
    for (const auto [begin, end] : shuffles.sets) {
        for (std::uint32_t last = begin + 1; last < end; ++last) {
            const std::uint32_t other = begin + random.below(last - begin + 1);
            std::swap(places[shuffles.members[last]], places[shuffles.members[other]]);
        }
    }
    stream = random.state();
}

}  // namespace

PluginDraw::PluginDraw(PluginPointer draw, EntryList entries, Frame frame, std::uint32_t room)
    : draw_(std::move(draw)),
      entries_(std::move(entries)),
      frame_(frame),
      ranks_(place_ranks(frame, entries_.size, std::max(room, room_for_entries()))) {
    arrange();
}

void PluginDraw::renew(std::vector<double> strengths) {
    prepared_.reset();
    entries_.strengths = std::move(strengths);
    entries_.rank();
    arrange();
}

void PluginDraw::arrange() {
    start_ = ranks_;
    detail::place_in_order(start_, entries_.size);
    const tourney_draw& table = *draw_->table().draw;
    prepare();
    if (table.plan != nullptr) {
        plan();
    } else if (table.uses_chance == 0) {
        tourney_random unused{};
        call_fill({&unused, 1}, start_);
        if (unused.counter != 0) {
            draw_->fault("it took chance from its stream, but does not set uses_chance");
        }
    } else {
        calls_plugin_ = true;
    }
    std::vector<std::uint8_t> seen;
    check(start_, seen);
}

/// The table's own slots or groups may need more places than an even spread would.
std::uint32_t PluginDraw::room_for_entries() const {
    if (frame_.shape == Shape::bracket && !entries_.slots.empty()) {
        return std::ranges::max(entries_.slots);
    }
    const Labels& groups = entries_.groups;
    if (frame_.shape != Shape::groups || groups.names.empty()) {
        return 0;
    }
    if (groups.names.size() != frame_.groups) {
        const std::string& source = entries_.roster->table().source();
        throw BadInput(fmt::format("the format has {}, but {} has {}: {}",
                                   counted(frame_.groups, "group"),
                                   source.empty() ? "the field" : source, groups.names.size(),
                                   list_of(groups.names, "and")));
    }
    std::vector<std::uint32_t> sizes(frame_.groups + 1);
    for (const std::uint32_t group : groups.numbers) {
        ++sizes[group];
    }
    return std::ranges::max(sizes);
}

tourney_entries PluginDraw::request() const {
    return {.size = sizeof(tourney_entries),
            .shape = static_cast<std::uint32_t>(frame_.shape),
            .entrant_count = entries_.size,
            .place_count = static_cast<std::uint32_t>(ranks_.size()),
            .group_count = frame_.groups,
            .options = draw_->values(),
            .place_ranks = ranks_.data(),
            .ranking = or_null(entries_.ranking),
            .strengths = or_null(entries_.strengths),
            .seeds = or_null(entries_.seeds),
            .clubs = or_null(entries_.clubs.numbers),
            .slots = or_null(entries_.slots),
            .groups = or_null(entries_.groups.numbers),
            .rows = rows_->table(),
            .labels = rows_->labels(),
            .prepared = prepared_.get()};
}

template <class Call> void PluginDraw::call(const Call& work) const {
    const tourney_entries entries = request();
    DrawRows::watch([&] {
        draw_->call(entries_.roster.get(),
                    [&](tourney_error* error) { return work(&entries, error); });
    });
}

void PluginDraw::prepare() {
    const bool has_table = entries_.roster && entries_.roster->size() == entries_.size;
    if (!rows_) {
        rows_ = std::make_shared<const DrawRows>(has_table ? entries_.roster : nullptr, draw_);
    }
    const tourney_draw table = at_full_size(*draw_->table().draw);
    if (table.prepare == nullptr) {
        return;
    }
    call([&](const tourney_entries* entries, tourney_error* error) {
        tourney_prepared* made = nullptr;
        const tourney_status status = table.prepare(entries, &made, error);
        if (status == TOURNEY_OK && made != nullptr) {
            // The plugin may use the rows' texts until `release`, so the deleter keeps them alive.
            prepared_.reset(made, [release = table.release, rows = rows_](
                                      tourney_prepared* prepared) { release(prepared); });
        }
        return status;
    });
}

void PluginDraw::plan() {
    std::vector<std::uint32_t> sets(start_.size());
    call([&](const tourney_entries* entries, tourney_error* error) {
        return draw_->table().draw->plan(entries, start_.data(), sets.data(), error);
    });
    if (sets != sets_) {
        shuffles_ = group_by_set(sets);
        sets_ = std::move(sets);
    }
    if (std::ranges::any_of(shuffles_.members,
                            [&](std::uint32_t place) { return start_[place] == bye; })) {
        draw_->fault("it put a bye in a set to be shuffled");
    }
}

void PluginDraw::call_fill(std::span<tourney_random> streams, std::span<Entrant> places) const {
    call([&](const tourney_entries* entries, tourney_error* error) {
        return draw_->table().draw->fill(entries, static_cast<std::uint32_t>(streams.size()),
                                         streams.data(), places.data(), error);
    });
}

void PluginDraw::check(std::span<const Entrant> places, std::vector<std::uint8_t>& seen) const {
    seen.assign(entries_.size, 0);
    std::size_t placed = 0;
    for (std::size_t place = 0; place < places.size(); ++place) {
        const Entrant entrant = places[place];
        if (entrant != bye && entrant >= entries_.size) {
            draw_->fault(
                fmt::format("it filled slot {} with an entrant out of range: {}, in a field "
                            "of {}",
                            place + 1, entrant, entries_.size));
        }
        if ((entrant == bye) != (start_[place] == bye)) {
            draw_->fault("it moved a bye, which a draw that uses chance may not do");
        }
        if (entrant != bye && seen[entrant]++ != 0) {
            draw_->fault(fmt::format("it placed entrant {} twice", entrant));
        }
        placed += entrant != bye ? 1 : 0;
    }
    if (placed != entries_.size) {
        draw_->fault(fmt::format("it placed {} of {} entrants", placed, entries_.size));
    }
}

void PluginDraw::fill(std::span<tourney_random> streams, std::span<Entrant> places,
                      std::vector<std::uint8_t>& seen) const {
    const auto draw = [&](std::size_t index) {
        return places.subspan(index * place_count(), place_count());
    };
    for (std::size_t index = 0; index < streams.size(); ++index) {
        std::ranges::copy(start_, draw(index).begin());
        shuffle(shuffles_, draw(index), streams[index]);
    }
    if (calls_plugin_) {
        call_fill(streams, places);
        for (std::size_t index = 0; index < streams.size(); ++index) {
            check(draw(index), seen);
        }
    }
}

std::vector<Entrant> draw_once(const PluginDraw& draw, Random random) {
    tourney_random stream = random.state();
    std::vector<Entrant> places(draw.place_count());
    std::vector<std::uint8_t> seen;
    draw.fill({&stream, 1}, places, seen);
    return places;
}

}  // namespace tourney
