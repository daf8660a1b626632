/// What a user gives as a format: a spec, a competition that ships, or a competition file.
#pragma once

#include "rules/machine/competition.hpp"
#include "tables/table.hpp"

namespace tourney {

inline constexpr std::size_t max_competition_bytes = std::size_t{256} << 10U;

/// A format that needs no file any more.
struct Format {
    std::string spec;  // as the user gave it
    /// A competition's TOML, with the lookup tables that the spec names. Empty for a plain spec.
    std::string text = {};
};

struct ShippedCompetition {
    std::string_view name;
    std::string_view text;
};

/// By name.
std::span<const ShippedCompetition> shipped_competitions();

/// Reads any files that the spec names, through `tables.read_file`. Throws BadInput for what is
/// wrong with them whatever the field.
Format open_format(const std::string& spec, const TableOptions& tables = {});

struct Description;

/// With the settings after a competition's name, such as cup.toml:final.best-of=7, in place of the
/// file's own. Throws BadInput for a mistake.
Description description_of(const Format& format);

/// The format with one setting of the named stage changed. A spec's stages are "Stage 1" and so on.
Format with_setting(Format format, std::string_view stage, std::string_view key,
                    std::string_view value);

/// Adds the setting to each stage of this kind that does not have it. With `tiebreak`, it adds it
/// only where a tie-break has that in its name.
Format with_default(Format format, std::string_view kind, std::string_view key,
                    std::string_view value, std::string_view tiebreak = {});

/// The rules of each stage that has a kind, in the order of play. They need no field.
std::vector<std::shared_ptr<const StageRules>> stage_rules_of(const Format& format);

/// The specs under a competition's key `container`, in order of preference.
std::vector<std::string> containers_of(const Format& format);

/// Throws BadInput, with the line and the cause, if the field cannot play it.
CompetitionPointer compile_format(const Format& format, const FieldFacts& field,
                                  Use use = Use::simulation);

struct Explanation;
struct KnownField;

/// Throws BadInput, with the line and the cause, for a mistake.
Explanation explain_format(const Format& format, const KnownField& field);

}  // namespace tourney
