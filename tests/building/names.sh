#!/usr/bin/env bash
# No two files define a type of one name in one namespace. The linker would give both types the same
# destructor, and say nothing.
set -euo pipefail

# Prints each such name. It goes by the layout of clang-format, which indents no namespace.
defined_twice() {
    find "$@" -name '*.[ch]pp' -exec awk '
        FNR == 1 { depth = 0 }
        /^(inline )?namespace .*\{$/ { scope[++depth] = $1 == "inline" ? $3 : $2 }
        /^\}  \/\/ namespace/ { --depth }
        { sub(/^template <.*> struct/, "struct"); sub(/^template <.*> class/, "class") }
        /^(struct|class|union|enum class) [A-Za-z_0-9]+ (final )?[:{]/ {
            name = ""
            for (level = 1; level <= depth; ++level) name = name scope[level] "::"
            if (name !~ /\{/) print name ($1 == "enum" ? $3 : $2)
        }' {} + | sort | uniq -d
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for file in one.hpp other.cpp; do
    printf '%s\n' 'namespace outer {' 'namespace {' 'struct Private {};' '}  // namespace' \
        'struct Shared {};' '}  // namespace outer' >"$work/$file"
done
[[ $(defined_twice "$work") == outer::Shared ]]

! defined_twice "$1/framework" "$1/apps" "$1/plugins" | grep .
