#include <tourney/loaded.hpp>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "loader/handles.hpp"
#include "loader/plugin_draw.hpp"

namespace tourney {
namespace {

void draw_leaves(const PluginPointer& plugin, EntryList entries, std::span<Entrant> leaves,
                 Random& random) {
    const auto count = static_cast<std::uint32_t>(leaves.size());
    const PluginDraw draw(plugin, std::move(entries), {Shape::bracket}, count);
    if (draw.place_count() != count) {
        throw BadInput("the table's slots need a bracket of " + with_commas(draw.place_count()) +
                       " leaves, and this one has " + with_commas(count));
    }
    tourney_random stream = random.state();
    std::vector<std::uint8_t> seen;
    draw.fill({&stream, 1}, leaves, seen);
    random = Random(stream);
}

Entrant checked(Entrant entrant, std::size_t size) {
    if (entrant >= size) {
        throw std::out_of_range("this field has no entrant " + std::to_string(entrant));
    }
    return entrant;
}

/// The caller's Context may be from earlier headers, and end after these members.
Context stable_part(const Context& context) {
    return {context.neutral, context.share, context.round};
}

}  // namespace

LoadedField::LoadedField(detail::FieldHandle handle)
    : handle_(std::make_shared<const detail::FieldHandle>(std::move(handle))) {}

LoadedDraw::LoadedDraw(detail::PluginHandle handle)
    : handle_(std::make_shared<const detail::PluginHandle>(std::move(handle))) {}

std::size_t LoadedField::size() const {
    return handle_->field->size();
}

std::string LoadedField::describe(Entrant entrant) const {
    return handle_->field->label(checked(entrant, size()));
}

Outcome LoadedField::play(Entrant first, Entrant second, Random& random) const {
    return play(first, second, random, {});
}

Outcome LoadedField::play(Entrant first, Entrant second, Random& random,
                          const Context& context) const {
    const PluginMatch match{checked(first, size()), checked(second, size())};
    tourney_random stream = random.state();
    tourney_outcome outcome{};
    const PluginField& field = handle_->run ? handle_->run->field() : *handle_->field;
    field.play({&match, 1}, {&stream, 1}, {&outcome, 1}, stable_part(context));
    random = Random(stream);
    return to_outcome(outcome);
}

void LoadedField::start_run(Random& random) {
    if (handle_->field->keeps_state()) {
        auto copy = std::make_shared<detail::FieldHandle>(*handle_);
        copy->run = std::make_shared<RunField>(copy->field);
        copy->run->start_run(random.split());
        handle_ = std::move(copy);
    }
}

void LoadedField::after_match(Entrant first, Entrant second, const Outcome& outcome,
                              const Context& context) {
    const PluginMatch match{checked(first, size()), checked(second, size())};
    if (handle_->run) {
        handle_->run->after_match(match, outcome, stable_part(context));
    }
}

LoadedContainer::LoadedContainer(const std::string& spec, const std::vector<std::string>& folders)
    : handle_(std::make_shared<const detail::PluginHandle>(
          detail::PluginHandle{open_plugin(Kind::container, spec, SearchPath(folders))})) {}

LoadedField LoadedContainer::operator()(std::size_t count, Random& random) const {
    if (count > max_entrants) {
        throw BadInput("a field has at most " + counted(max_entrants, "entrant"));
    }
    const auto size = static_cast<std::uint32_t>(count);
    return LoadedField(
        {std::make_shared<const PluginField>(handle_->plugin, nullptr, size, random)});
}

LoadedField LoadedContainer::read(const std::string& file) const {
    return LoadedField({read_field(handle_->plugin, read_roster(file, *handle_->plugin))});
}

LoadedDraw::LoadedDraw(const std::string& spec, const std::vector<std::string>& folders)
    : handle_(std::make_shared<const detail::PluginHandle>(
          detail::PluginHandle{open_plugin(Kind::draw, spec, SearchPath(folders))})) {}

void LoadedDraw::fill(const LoadedField& field, std::span<Entrant> leaves, Random& random) const {
    draw_leaves(handle_->plugin, list_entries(*field.handle_->field, *handle_->plugin), leaves,
                random);
}

void LoadedDraw::fill_by_strength(std::size_t count, std::span<const double> strengths,
                                  std::span<Entrant> leaves, Random& random) const {
    EntryList entries;
    entries.size = static_cast<std::uint32_t>(count);
    entries.strengths.assign(strengths.begin(), strengths.end());
    entries.rank();
    draw_leaves(handle_->plugin, std::move(entries), leaves, random);
}

}  // namespace tourney
