#!/usr/bin/env python3
"""Print a man page: build-page.py TEMPLATE PROGRAM VERSION EXAMPLES_DIR MANUAL_DIR.

The template's @OPTIONS@ becomes the commands and options that the program's --help lists.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

ROW = re.compile(r"^  (\S.*?)  +(\S.*)$", re.MULTILINE)


def help_of(*words: str) -> str:
    english = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": ""}
    return subprocess.check_output([*words, "--help"], env=english, encoding="utf-8")


def roff(text: str) -> str:
    text = text.replace("\\", r"\e").replace("…", "...").replace("--", r"\-\-")
    return re.sub(r"[^\0-\x7f]", lambda letter: rf"\[u{ord(letter[0]):04X}]", text)


def options(text: str) -> list[str]:
    lines = []
    for spelling, meaning in ROW.findall(text):
        if spelling.startswith("-") and not spelling.endswith("--help"):
            names, equals, value = roff(spelling).partition("=")
            names = re.sub(r"(?<!\\)-", r"\\-", names)
            lines += [".TP", rf"\fB{names}\fR{equals}\fI{value}\fR", rf"\&{roff(meaning)}."]
    return lines


def commands(program: str, text: str) -> list[str]:
    lines = []
    for name, summary in re.findall(r"^  ([a-z]+(?: [a-z]+)?) +([A-Z].*)$", text, re.MULTILINE):
        own = help_of(program, *name.split())
        usage = own.splitlines()[1].strip()
        lines += [f'.SS "{roff(usage)}"', f"{roff(summary)}.", *options(own)]
    return lines


def main() -> None:
    template, program, version, examples, manual = sys.argv[1:]
    program = os.path.abspath(program)
    text = help_of(program)
    lines = commands(program, text) if "\nCommands:\n" in text else options(text)
    page = Path(template).read_text(encoding="utf-8")
    for key, value in [
        ("@OPTIONS@", "\n".join(lines)),
        ("@VERSION@", version),
        ("@EXAMPLES@", roff(examples)),
        ("@MANUAL@", roff(manual)),
    ]:
        page = page.replace(key, value)
    print(page, end="")


if __name__ == "__main__":
    main()
