# Bash completion for the four Oddtown programs. Their commands and options come from --help.

_oddtown_help() {
  LC_ALL=C.UTF-8 LANGUAGE='' "$@" --help 2>/dev/null
}

_oddtown_words() {
  mapfile -t COMPREPLY < <(compgen -W "$*" -- "$cur")
}

# Of the option $1, which the help $2 describes.
_oddtown_value() {
  local levels='{very-easy,easy,normal,hard,brutal}' value=
  local personas='{balanced,aggressive,defensive,economic}'
  [[ $2 =~ \ "$1"(,\ --[a-z-]+)?=([^ ]+) ]] && value=${BASH_REMATCH[2]}
  case $1=$value in
  *=) return 1 ;;
  --topology=*) _oddtown_words classic ring tree grid torus klein ;;
  --pattern=*) _oddtown_words organic radial gridiron curves ring-road drawn none "$([[ $2 == *--from=* ]] && echo style)" ;;
  --teams=*) _oddtown_words blue+red,yellow+green blue+yellow,red+green blue+green,yellow+red ;;
  --from=*) _oddtown_words streets buildings items paths lanes terrain ;;
  --style=*)
    _oddtown_words downtown old-town suburb industrial park harbour canals
    _filedir json
    ;;
  *AI)
    local players="planner greedy fuzzy minimax random idle bot:"
    [[ $value == human* ]] && players+=" human"
    [[ $cur == *:* ]] && players="{planner,fuzzy,minimax}:$levels"
    [[ $cur == *:*:* ]] && players="{fuzzy,minimax}:$levels:$personas"
    _oddtown_words "$players"
    __ltrim_colon_completions "$cur"
    ;;
  *FILE*) _filedir ;;
  *DIR) _filedir -d ;;
  *=[a-z]*\|*) _oddtown_words "${value//|/ }" ;;
  esac
  return 0
}

_oddtown() {
  local cur prev words cword split
  _init_completion -s -n : || return

  # While the words so far begin a command's name, its next word is what may follow.
  local command=("$1") help next
  __expand_tilde_by_ref 'command[0]'
  help=$(_oddtown_help "${command[@]}")
  local names
  names=$(sed -nE '/^Commands:/,/^$/s/^  ([a-z]+( [a-z]+)?) .*/\1 /p' <<<"$help")
  while [[ $names ]]; do
    if ((${#command[@]} == cword)); then
      [[ $cur == -* ]] && names=$'--help\n--version'
      _oddtown_words "$(cut -d' ' -f1 <<<"$names" | uniq)"
      return
    fi
    next=${words[${#command[@]}]}
    [[ $next =~ ^[a-z]+$ && $'\n'$names == *$'\n'"$next "* ]] || return
    command+=("$next")
    names=$(sed -n "s/^$next //p" <<<"$names")
  done
  ((${#command[@]} == 1)) || help=$(_oddtown_help "${command[@]}")

  if [[ $prev == -* ]] && _oddtown_value "$prev" "$help"; then
    return
  elif [[ $cur == -* ]]; then
    _oddtown_words "$(sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$help")"
  else
    _filedir '@(json|jsonl|tmx|oddpack|oddreplay|oddsave)'
  fi
}

complete -F _oddtown oddtown oddtown-editor oddtown-play oddtown-sim
