#!/usr/bin/env bash
# With only the .deb, in an empty folder: the tutorial goes from nothing to a simulated tournament.
source "$(dirname "$0")/prepare.sh"

cpack --config "$build_folder/CPackConfig.cmake" -B "$scratch/package" >/dev/null
for library in libc6 libstdc++6 libboost-program-options libcsv3 libfmt libhwy1 libutf8proc libzip; do
    dpkg-deb --field "$scratch"/package/*.deb Depends | has "$library"
done
dpkg-deb --extract "$scratch"/package/*.deb "$scratch/root"
prefix=$scratch/root/usr
PATH=$prefix/bin:$PATH
if grep -rlF -e "$source_folder" -e "$build_folder" "$prefix/lib/cmake" "$prefix/share"; then
    echo "these files point back at the checkout" >&2
    exit 1
fi

tourney plugin show elo | has "$prefix/lib/tourney/plugins"
tourney simulate --players "$prefix/share/doc/tourney/examples/cup.csv" | has "Ashford Arrows"
has ".SS tourney plugin check" <"$prefix/share/man/man1/tourney.1"
has ".SS tourney format check" <"$prefix/share/man/man1/tourney.1"

source "$prefix/share/bash-completion/completions/tourney"
completes() {
    COMP_WORDS=(tourney "$@")
    COMP_CWORD=$#
    _tourney
    echo "${COMPREPLY[*]}"
}
completes sim | has simulate
completes plugin ch | has check
completes simulate --format w | has world-cup-2026
completes format show ra | has ranking
completes simulate --reg | has --regenerate
completes simulate --seed 1 --draw c | has "clubs cohort"

sed -n '/^```sh$/,/^```$/{/^```/!p}' "$source_folder/docs/plugin-tutorial.md" >"$scratch/tutorial.sh"
bash -eo pipefail "$scratch/tutorial.sh" >"$scratch/said"
has "0 failed" <"$scratch/said"
has "16 entrants (dice), knockout" <"$scratch/said"
has "Winner" <"$scratch/said"
has "Exact odds" <"$scratch/said"
