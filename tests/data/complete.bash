#!/bin/bash
# Prints what Tab offers for the last of these words, a line for each: complete.bash PROGRAM WORD…
. "$(pkg-config --variable=completionsdir bash-completion)/../bash_completion"
. "$(dirname "$0")/../../data/completion/oddtown.bash"

# The builtin works only while a user is typing.
compopt() { :; }

COMP_WORDS=("$@")
COMP_CWORD=$(($# - 1))
COMP_LINE=$*
COMP_POINT=${#COMP_LINE}
_oddtown "$1"
printf '%s\n' "${COMPREPLY[@]}"
