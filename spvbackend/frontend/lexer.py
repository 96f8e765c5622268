"""Text to tokens. A token is its own spelling, and "" ends a list of them."""

from __future__ import annotations

import re

from spvbackend.light_typing import Final

_SPACE: Final = r"(?u:\s)"  # what `str.split` takes for one
_WORD: Final = r"[-a-zA-Z$._0-9+\\]+:?"
_TOKEN: Final = rf'[c%@!$]?"[^"]*":?|\d+(?=x\s)|[%@!#^]?{_WORD}|(?u:[^;\s])'
# Most tokens, which their first character tells from the rest. Trying them first halves the time.
_COMMON: Final = rf"[,=()]|[abd-oqrsu-z%@!#]{_WORD}"
# Within a line, the commonest compound types are single tokens, so that one look-up reads them.
_COMPOUND_TYPE: Final = (
    r'<\d+ x \w+>|\[\d+ x \w+\]|ptr addrspace\(\d+\)|target\("[\w.]*"[\w ,<>\[\]]*\)'
)
_LINE: Final = re.compile(rf" ?(?:({_COMMON}|{_COMPOUND_TYPE}|{_TOKEN})|;.*)", re.ASCII)
_TEXT: Final = rf"(?:{_SPACE}+|;[^\n\r]*|/\*[\s\S]*?\*/)*+({_COMMON}|/\*[\s\S]*|{_TOKEN}|\Z)"
_NAME_CHARACTERS: Final = "-$._0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"


def lex_line(line: str) -> list[str]:
    tokens: list[str] = _LINE.findall(line)
    tokens += ("", "")
    return tokens


def is_compound_type(token: str) -> bool:
    return len(token) > 1 and token[-1] in ">])"


def lex_compound_type(token: str) -> list[str]:
    cut = 1 if token[0] in "<[" else 3 if token[0] == "p" else 6
    return [token[:cut], *lex_line(token[cut:])]


def lex_text(text: str) -> tuple[list[str], list[int]]:
    """The tokens of a whole text, and where each starts."""
    tokens = []
    offsets = []
    for match in re.finditer(_TEXT, text, re.ASCII):
        tokens.append(match[1])
        offsets.append(match.start(1))
        if not tokens[-1]:
            break
    return tokens, offsets


def is_string(token: str) -> bool:
    return len(token) > 1 and token[0] == '"' and token[-1] == '"'


def is_plain_string(text: str) -> bool:
    """Whether a piece of text is one string, without escapes."""
    return is_string(text) and text.count('"') == 2 and "\\" not in text


def is_bare_name(name: str) -> bool:
    """Whether a name, without its sigil, may stand without quotes."""
    if name.replace(".", "_").isidentifier() or name.isdigit():
        return name.isascii()
    return name != "" and not name.strip(_NAME_CHARACTERS)


def _unescape(match: re.Match[bytes]) -> bytes:
    return b"\\" if match[1] == b"\\" else bytes((int(match[1], 16),))


def string_bytes(body: str) -> bytes:
    """The bytes that the text between a string's quotes stands for."""
    try:
        data = body.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:  # a surrogate that stands for no byte
        data = body.encode("utf-8", "surrogatepass")
    if b"\\" not in data:
        return data
    if data.count(b"\\") == 1 and data.endswith(b"\\00"):
        return data[:-3] + b"\0"
    return re.sub(rb"\\([0-9a-fA-F]{2}|\\)", _unescape, data)


def string_text(body: str) -> str:
    if "\\" not in body and body.isascii():
        return body
    return string_bytes(body).decode("utf-8", "surrogateescape")


def name_of(token: str) -> str:
    """The name in `%name`, `@name` or `$name`, quoted or not."""
    return string_text(token[2:-1]) if token[-1] == '"' else token[1:]


def canonical(token: str) -> str:
    """One spelling for all those of a name. `%"x"` is `%x`, but `%"1"` is not `%1`."""
    if token[-1] != '"':
        return token
    name = string_text(token[2:-1])
    bare = is_bare_name(name) and not name.isdigit()
    return token[0] + name if bare else f'{token[0]}"{name}"'


def join(tokens: list[str]) -> str:
    """Tokens, spaced as LLVM prints them."""
    pieces = []
    last = "("
    for token in tokens:
        tight = last in "(|" or token in ",)|" or (token == "(" and last != ",")
        pieces.append(token if tight else " " + token)
        last = token
    return "".join(pieces)
