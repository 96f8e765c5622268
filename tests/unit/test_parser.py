"""The parser's layouts, names and diagnostics."""

from pathlib import Path

import pytest

import spvbackend
from spvbackend.diagnostics import ParseErrors
from spvbackend.frontend.parser import parse, parse_lines, parse_tokens
from spvbackend.ir.printer import print_module

SYNTAX = (Path(__file__).parents[1] / "lit/frontend/syntax.ll").read_text()
PLAIN = """target triple = "spirv64"

define i32 @f(i32 %x) {
entry:
  %y = add i32 %x, 1
  switch i32 %y, label %end [
    i32 1, label %end
  ]

end:
  ret i32 %y
}
"""


def errors(text):
    with pytest.raises(ParseErrors) as caught:
        parse(text)
    return [(error.line, error.column, error.message) for error in caught.value.errors]


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("\n", " "),
        PLAIN.replace(" ", "\n"),
        PLAIN.replace("  ", "\t").replace(", ", ",\t"),
        PLAIN.replace("  ", ""),
        PLAIN.replace("\n", " ; a comment, with = and }\n"),
        PLAIN.replace(", ", " /* a\n} */ ,"),
        PLAIN.replace("%y", '%"y"', 1).replace("end:", '"\\65nd":'),
        "\ufeff" + PLAIN,
        b"\xef\xbb\xbf; \xff is not UTF-8\n" + PLAIN.encode(),
    ],
)
def test_layout_does_not_matter(text):
    assert spvbackend.compile(text, stop_after="parse").ir == PLAIN


@pytest.mark.parametrize(
    "line",
    [
        "call void @g(",
        'call void @g() [ "convergencectrl"(token ) ]',
        "call void @h(i32 1, )",
        "call void @h(i32 1, i32 2",
        "call void @h(i32 1 ; , i32 2)",
        "%y = add i32 ; %x, 1",
        "%y = add i32 %x, \u0663",
        "%entry = add i32 %x, 1",
    ],
)
def test_a_line_is_not_excused_by_a_like_one_before_it(line):
    text = f"""declare void @g()
declare void @h(i32, i32)
define void @f(i32 %x) {{
entry:
  %z = add i32 %x, 1
  call void @g()
  call void @h(i32 1, i32 2)
  {line}
  ret void
}}
"""
    assert errors(text)[0][0] in (8, 9)


def test_reading_calls_spends_no_budget():
    calls = "  call void @h(i32 noundef %x)\n  call void @h(i32 %x)\n" * 20
    text = f"declare void @h(i32)\ndefine void @f(i32 %x) {{\n{calls}  ret void\n}}\n"
    result = spvbackend.compile(text, "spirv64", expansion_budget=0, stop_after="parse")
    assert calls in result.ir


def test_lines_and_tokens_agree():
    printed = print_module(parse_tokens(SYNTAX))
    assert print_module(parse_lines(printed)) == print_module(parse_tokens(printed)) == printed


def test_names_beyond_ascii():
    (fn,) = parse(
        'define void @"größe"(i8 %"\\E5\\A4\\A7") {\n  add i8 %"大", 1\n  ret void\n}'
    ).functions
    assert (fn.name, fn.params[0].name) == ("größe", "大")
    assert fn.blocks[0].insts[0].args[0] is fn.params[0]


def test_a_quoted_number_is_a_name():
    (fn,) = parse('define i8 @f(i8 %0, i8 %"0") {\n  ret i8 %"0"\n}').functions
    assert fn.blocks[0].insts[0].args == [fn.params[1]]


@pytest.mark.parametrize("count", [3, 50])
def test_arrays_of_numbers(count):
    spelt = ["-1", "undef", *map(str, range(250, 248 + count))]
    (variable,) = parse(f"@a = global [{count} x i8] [i8 {', i8 '.join(spelt)}]").variables
    first, _, *rest = variable.initializer.members
    assert [first.value] + [member.value for member in rest] == [255] + [
        number % 256 for number in range(250, 248 + count)
    ]


# `^` marks the place of the error.
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('source_filename = ^"a', "unterminated string"),
        ("@a = global i8 0\n^@a = global i8 0", "redefinition of '@a'"),
        ("@a = global [3 x i8] ^[i8 1, i8 2]", "'[3 x i8]' has 3 members, but 2 are given"),
        ("@a = global [3 x i8] [i8 1, ^i16 2, i8 3]", "this member has type 'i16' but expected"),
        ("@a = global [3 x i8] [i8 1, i8 ^2.0, i8 3]", "'2.0' is not a constant of type 'i8'"),
        ("@a = global float ^0x3FB999999999999A", "cannot hold this double exactly"),
        ("@a = global half ^1.0e10", "it is too large for the type"),
        ("@a = global ptr ^@b", "use of undefined value '@b'"),
        ("@a = global i8 0, align ^3", "an alignment must be a power of two"),
        ('@a = global i8 0, section "a", ^section "b"', "'section' is given twice"),
        ("@a = global ^%t zeroinitializer", "use of undefined type '%t'"),
        ("%t = type { [2 x ^%t] }", "the type '%t' is recursive"),
        ("@a = global ^<0 x i8> undef", "a vector needs at least one element"),
        ("declare void @f(ptr^*)", "'ptr*' is not a type"),
        ("!0 = !{}\n^!0 = !{}", "redefinition of '!0'"),
        ("!0 = !DILocation(line: 1, ^line: 2)", "the field 'line' is given twice"),
        ("define void @f() {\n  ^%x = store i8 0, ptr null\n  ret void\n}", "cannot have a name"),
        ("define void @f(i8 %x) {\n  ^%x = add i8 0, 0\n  ret void\n}", "redefinition of '%x'"),
        ("define void @f() {\n  add ^exact i8 0, 0\n  ret void\n}", "'exact' is not a flag of"),
        ("define void @f() {\r\n\tadd i8 0, 0\r\n^}", "the last block has no terminator"),
        ("define void @f(i8 %x) {\n  br label ^%x\n}", "'%x' is a value, and not a label"),
    ],
)
def test_the_place_of_an_error(text, message):
    before = text[: text.index("^")]
    (found,) = errors(text.replace("^", ""))
    assert found[:2] == (before.count("\n") + 1, len(before) - before.rfind("\n"))
    assert message in found[2]


def test_no_more_than_twenty_errors():
    assert [line for line, _, _ in errors("@a = global nothing\n" * 50)] == list(range(1, 21))
