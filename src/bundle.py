"""Joins the library, its loader, its maths and its shaders into one C file and one header.

Every #include of a file that is not the system's is replaced by that file. In one translation unit
the private names of all files meet, so a name that two files declare gets its file's name added.
"""
import argparse
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')
DEFINE = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)", re.MULTILINE)
GUARD = re.compile(r"^#ifndef (\w+)\n#define \1\n", re.MULTILINE)
DIRECTIVE = re.compile(r"^[ \t]*#(?:.*\\\n)*.*", re.MULTILINE)
SKIPPED = r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#[ \t]*include[^\n]*"""
TOKEN = re.compile(rf"(?P<skipped>{SKIPPED})|\w+|->|\S", re.DOTALL)
TAGS = ("struct", "union", "enum")

Token = re.Match[str]


def tokens_of(text: str) -> list[Token]:
    return [token for token in TOKEN.finditer(text) if not token["skipped"]]


def with_surroundings(tokens: list[Token]) -> Iterator[tuple[Token, str, str, list[str]]]:
    """Each token, the one before it, the one after it, and the brackets that it lies within.
    The brace of a struct, union or enum is given as that word."""
    words = ["", "", *(token[0] for token in tokens), ""]
    within: list[str] = []
    for index, token in enumerate(tokens):
        earlier, before, word, after = words[index : index + 4]
        if word in ")]}" and within:
            within.pop()
        yield token, before, after, within
        if word == "{":
            within.append(next((tag for tag in (before, earlier) if tag in TAGS), word))
        elif word in "([":
            within.append(word)


@cache
def declared_names(path: Path) -> frozenset[str]:
    """The macros, types, enumerators, functions and variables that a file declares at file scope."""
    text = path.read_text(encoding="utf-8")
    names = set(DEFINE.findall(text))
    code = DIRECTIVE.sub("", re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL))
    is_in_value = False
    for token, before, after, within in with_surroundings(tokens_of(code)):
        if not within and token[0] in "=;":
            is_in_value = token[0] == "="
        is_declarator = not within and after in ("(", "[", "=", ";", ",", "{")
        is_function_pointer = within == ["("] and before == "*" and code.startswith(")(", token.end())
        is_enumerator = within == ["enum"] and before in ("{", ",")
        if not is_in_value and (is_declarator or is_function_pointer or is_enumerator):
            names.add(token[0])
    return frozenset(name for name in names if re.match(r"[A-Za-z]", name)) - {*TAGS, "void"}


def renamed(text: str, new_names: dict[str, str]) -> str:
    """Members of structs have a scope of their own, and keep their names."""
    pieces, end = [], 0
    for token, before, after, within in with_surroundings(tokens_of(text) if new_names else []):
        in_struct = "struct" in within or "union" in within
        declares_member = in_struct and within[-1] != "[" and after in (";", ",", "[", ")")
        if token[0] in new_names and before not in (".", "->") and not declares_member:
            pieces += [text[end : token.start()], new_names[token[0]]]
            end = token.end()
    return "".join(pieces) + text[end:]


class Sources:
    """Files, and what they include. Only those under `private` may have their names changed."""

    def __init__(self, files: list[Path], folders: list[Path], private: Path) -> None:
        self.folders = folders
        self.private = private
        self.written: set[Path] = set()
        self.owners: dict[str, list[Path]] = defaultdict(list)
        for path in sorted({seen for file in files for seen in self.reached_from(file)}):
            inherited = [declared_names(seen) for seen in self.reached_from(path) - {path}]
            for name in declared_names(path).difference(*inherited):
                self.owners[name].append(path)

    def included_by(self, path: Path, line: str) -> Path | None:
        """None unless the line includes a file that is not the system's."""
        match = INCLUDE.match(line)
        places = [folder / match[1] for folder in (path.parent, *self.folders)] if match else []
        places = places[1:] if "<" in line else places
        return next((place.resolve() for place in places if place.is_file()), None)

    @cache
    def headers_of(self, path: Path) -> set[Path]:
        lines = path.read_text(encoding="utf-8").splitlines()
        return {header for line in lines if (header := self.included_by(path, line))}

    def reached_from(self, path: Path) -> set[Path]:
        reached, waiting = {path}, [path]
        while waiting:
            new = self.headers_of(waiting.pop()) - reached
            reached |= new
            waiting += new
        return reached

    def new_names(self, path: Path) -> dict[str, str]:
        reached = {seen for seen in self.reached_from(path) if seen.is_relative_to(self.private)}
        return {
            name: name + "_in_" + re.sub(r"\W", "_", str(owner.relative_to(self.private)))
            for name, owners in self.owners.items() if len(owners) > 1
            for owner in owners if owner in reached
        }

    def expanded(self, path: Path, is_certain: bool = True) -> str:
        """A header is left out once it has been written where no #if can hide it."""
        if path in self.written:
            return ""
        text = renamed(path.read_text(encoding="utf-8"), self.new_names(path))
        has_guard = path.suffix == ".h" and GUARD.search(text) is not None
        if has_guard:
            self.written.add(path)
        lines, depth = [], 0
        for line in text.splitlines(keepends=True):
            depth += bool(re.match(r"\s*#\s*if", line)) - bool(re.match(r"\s*#\s*endif", line))
            header = self.included_by(path, line)
            lines.append(self.expanded(header, is_certain and depth == has_guard) if header else line)
        if not is_certain:
            self.written.discard(path)
        if path.suffix == ".c":
            lines += [f"\n#undef {name}" for name in sorted(set(DEFINE.findall(text)))]
        return "".join(lines) + "\n"


def notice(version: str, licence: str) -> str:
    return f"/* libaltflux {version}, generated by its `bundle` target.\n\n{licence}*/\n"


# cglm's headers only point to its licence. Those of glad and of Khronos carry their own.
OTHERS_NOTICE = """/* This file also holds:
 * - cglm, Copyright (c) 2015 Recep Aslantas, under the same MIT terms as above.
 * - A loader generated by glad, under (WTFPL OR CC0-1.0) AND Apache-2.0. The last covers the Khronos
 *   Group's OpenGL registry, and its text is at https://www.apache.org/licenses/LICENSE-2.0.
 * - The Khronos Group's khrplatform.h, under the terms that stand above it. */
"""


# Clang warns of unused inline functions once they are no longer in a header.
PRAGMAS = """#ifdef __clang__
#pragma clang diagnostic ignored "-Wunused-function"
#endif
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, required=True, help="the project's folder")
    parser.add_argument("--version", required=True)
    parser.add_argument("--output", type=Path, required=True, help="the folder to write to")
    parser.add_argument("--include", type=Path, nargs="+", required=True)
    parser.add_argument("--define", nargs="+", required=True, help="NAME or NAME=VALUE")
    parser.add_argument("--sources", type=Path, nargs="+", required=True)
    options = parser.parse_args()

    root: Path = options.root.resolve()
    # The macros of windows.h, such as `near` and `min`, must reach no other file.
    files = sorted((path.resolve() for path in options.sources),
                   key=lambda path: b"<windows.h>" in path.read_bytes())
    sources = Sources(files, options.include, root / "src")
    start = notice(options.version, (root / "LICENSE").read_text(encoding="utf-8"))
    header = start + sources.expanded(root / "include/altflux/altflux.h")
    defines = [f"#define {define.replace('=', ' ')}\n" for define in options.define if define]
    body = [start, OTHERS_NOTICE, PRAGMAS, '#include "altflux/altflux.h"\n', *defines,
            *map(sources.expanded, files)]

    (options.output / "altflux").mkdir(parents=True, exist_ok=True)
    (options.output / "altflux/altflux.h").write_text(header, encoding="utf-8")
    (options.output / "altflux.c").write_text("".join(body), encoding="utf-8")


if __name__ == "__main__":
    main()
