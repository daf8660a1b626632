# shellcheck shell=bash
# Sourced by each script here, whose arguments are the source and build folders. It leaves the script
# in an empty folder that is removed afterwards.
set -euo pipefail
source_folder=$1
build_folder=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "line $LINENO failed: $BASH_COMMAND" >&2' ERR
mkdir "$scratch/empty"
cd "$scratch/empty"
unset TOURNEY_PLUGIN_PATH CMAKE_PREFIX_PATH MAKEFLAGS

# Installs, moves the tree to a folder with a space in its name, and puts it on PATH.
install_and_move() {
    cmake --install "$build_folder" --prefix "$scratch/first" >/dev/null
    prefix="$scratch/moved here"
    mv "$scratch/first" "$prefix"
    PATH="$prefix/bin:$PATH"
}

# has TEXT: standard input must hold it.
has() {
    local input
    input=$(cat)
    [[ $input == *"$1"* ]] || { printf 'expected "%s" in:\n%s\n' "$1" "$input" >&2 && return 1; }
}

build_here() {
    { cmake -B build "$@" && cmake --build build; } >build.log 2>&1 || { cat build.log >&2 && return 1; }
}

# follow <PAGE
# Does what a page of the manual tells its reader to do. Its sh blocks run in one shell, each cpp
# block goes to the caller's exported function `edit`, a py block becomes referee.py, and each line of
# its text blocks must be printed.
follow() {
    awk -v shown="$scratch/shown" '
        BEGIN { printf "" >shown }
        /^```/ {
            if (kind == "cpp" || kind == "py") print "END_OF_BLOCK"
            kind = substr($0, 4)
            if (kind == "cpp") print "edit <<\"END_OF_BLOCK\""
            if (kind == "py") print "cat >referee.py <<\"END_OF_BLOCK\""
            next
        }
        kind == "sh" || kind == "cpp" || kind == "py"
        kind == "text" && NF { print >shown }' >"$scratch/page.sh"
    bash -eo pipefail "$scratch/page.sh" >"$scratch/said" || { cat "$scratch/said" >&2 && return 1; }
    if grep -vxFf "$scratch/said" "$scratch/shown" >&2; then
        echo "the page shows those lines, but its commands printed:" | cat - "$scratch/said" >&2
        return 1
    fi
}
