"""Mutating LLVM's text without regard to its meaning, and what the parser owes any text."""

import re

from spvbackend.diagnostics import ParseErrors, Reject
from spvbackend.frontend.parser import parse_lines, parse_tokens
from spvbackend.ir.printer import print_module
from spvbackend.verifier import verify

PIECE = re.compile(r'"[^"\n]*"|[%@!#]?[-\w.$]+|\s+|.', re.DOTALL)
INTRINSIC = re.compile(r"\n?declare .*@llvm\..*\n")  # one with several types is not declared
ODDITIES = [
    *'()[]{}<>,=*:;"\\!#%@$^|\n\r\t\0\x0c\x1cé²',
    *"-1 0 1 4294967296 1e999 0x 0xH 1. ... /* */ %0 @0 !0 #0 i0 i1 void label metadata".split(),
]  # fmt: skip
INTEGERS = "i1 i2 i7 i8 i16 i24 i32 i33 i48 i64 i65 i128 i200".split()
FLOATS = "half bfloat float double half float double fp128 float8e4m3".split()
NUMBERS = "-1 0 1 2 3 4 5 7 8 16 17 31 32 33 64 255 1000 65536 2147483647 4294967295".split()


def scramble(text, random):
    """Delete, repeat, replace or insert a few tokens."""
    pieces = PIECE.findall(text) or [""]
    for _ in range(random.randint(1, 3)):
        at, other = random.randrange(len(pieces)), random.randrange(len(pieces))
        new = random.choice([pieces[other : other + random.randint(1, 9)], [], [pieces[other]]])
        if random.random() < 0.3:
            new = [random.choice(ODDITIES)]
        pieces[at : at + random.choice([0, 1, 1, 2])] = new
        pieces = pieces or [""]
    return "".join(pieces)


def rename(text, random):
    """Change one type, length or address space everywhere; or one number or line."""
    pattern, choices = random.choice(
        [
            (r"(?<![\w.%@])i\d+\b", INTEGERS),
            (r"(?<![\w.%@\"])(?:half|float|double)\b", FLOATS),
            (r"(?<=<)\d+(?= x)", ["1", "2", "3", "4", "5", "8", "16", "17"]),
            (r"(?<=\[)\d+(?= x)", ["0", "1", "3", "100"]),
            (r"(?<=addrspace\()\d+", [str(space) for space in range(15)]),
        ]
    )
    found = re.findall(pattern, text)
    if found and random.random() < 0.6:
        old, new = random.choice(found), random.choice(choices)
        return re.sub(pattern, lambda match: new if match[0] == old else match[0], text)
    pattern, choices = random.choice(
        [
            (r'(?<=[ ",])-?\d+(?=[",)}\n])', NUMBERS),
            (r'(?<=[ ",])-?\d+(?=[",)}\n])', NUMBERS),
            (r"(?<=[ {])!\d+(?! =)", re.findall(r"^!\d+", text, re.MULTILINE) or ["null"]),
            (r"(?<=[ {])(?:i32 -?\d+|!\"[^\"]*\")(?=[,}])", ["null", "i32 9", "float 1.0", '!"a"']),
            (r'"[^"\n]*"', re.findall(r'"[^"\n]*"', text) + ['""']),
            (r"(?<=\n).*\n", [""]),
        ]
    )
    places = list(re.finditer(pattern, text))
    if not places:
        return text
    place = random.choice(places)
    return text[: place.start()] + random.choice(choices) + text[place.end() :]


def check_parser(text):
    """Any text is refused at a place, or is a module that prints and parses back.

    Reading by lines may give up, but must not find anything else than reading by tokens does.
    """
    try:
        quick = None if "\r" in text else parse_lines(text)
    except Reject:
        quick = None
    try:
        module = parse_tokens(text)
    except ParseErrors as refusal:
        assert quick is None, f"only the short cuts accept this: {refusal.message}"
        assert all(error.line and error.column and error.message for error in refusal.errors)
        return
    if verify(module):
        return
    printed = print_module(module)
    assert quick is None or print_module(quick) == printed, "lines and tokens disagree"
    again = parse_tokens(printed)
    assert not verify(again), "what was printed does not verify"
    same = INTRINSIC.sub("", print_module(again)) == INTRINSIC.sub("", printed)
    assert same, "what was printed reads back as something else"
