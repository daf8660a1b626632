#!/usr/bin/env bash
# A compiler launcher that saves building the whole engine again: reuse.sh BUILD_FOLDER COMMAND...
# A unit of the layers above the loader is only preprocessed, which shows that its includes are
# found. Its object comes from the build folder.
set -euo pipefail
built=$1
shift
words=("$@")
for ((at = 0; at + 1 < ${#words[@]}; ++at)); do
    object=${words[at + 1]}
    ready=$built/framework/CMakeFiles/${object#*CMakeFiles/}
    if [[ ${words[at]} == -o && -e $ready && ! $object =~ tourney-(core|tables|loader)\.dir ]]; then
        "$@" -E
        exec cp "$ready" "$object"
    fi
done
exec "$@"
