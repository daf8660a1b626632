#pragma once

#include "authoring/check.hpp"
#include "loader/catalogue.hpp"
#include "reports/output.hpp"

#include <span>

namespace tourney {

// The words that all three forms share.

std::string status_of(const CatalogueEntry& entry);
std::string status_of(const CheckResult& check);
std::string remark_on(const CatalogueEntry& entry);
std::vector<std::string> abilities_of(const Plugin& plugin);

void write_catalogue(const Output& output, std::span<const CatalogueEntry> entries);

/// What a plugin declares: its summary, abilities, options and columns.

/// A numbered list to choose from, with each plugin on one line.
void write_choices(const Output& output, std::span<const CatalogueEntry> entries);

void write_plugin(const Output& output, const Plugin& plugin);

void write_checks(const Output& output, const std::string& file,
                  std::span<const CheckResult> results);

}  // namespace tourney
