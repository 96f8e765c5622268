"""Each rule of the verifier, on a module that breaks it alone. LLVM must refuse the module too."""

import subprocess

import pytest
from support.oracles import tool

from spvbackend.frontend.parser import parse
from spvbackend.verifier import verify

PARAMETERS = "i32 %i, float %f, ptr %p, <2 x i32> %v, i1 %c"

# The line of the fault ends with `;`.
BODIES = [
    ("%x = add float %f, %f ;", "'add' takes integers, not 'float'"),
    ("%x = fmul i32 %i, %i ;", "'fmul' takes floating-point numbers, not 'i32'"),
    ("%x = fcmp oeq i32 %i, %i ;", "takes floating-point numbers"),
    ("%x = zext i32 %i to i8 ;", "invalid 'zext' from 'i32' to 'i8'"),
    ("%x = bitcast <2 x i32> %v to float ;", "invalid 'bitcast'"),
    ("%x = addrspacecast ptr %p to ptr ;", "invalid 'addrspacecast'"),
    ("%x = select i32 %i, i32 %i, i32 %i ;", "a condition of type 'i32' cannot select"),
    ("%x = select i1 %c, i32 %i, float %f ;", "different types, 'i32' and 'float'"),
    ("%x = insertelement <2 x i32> %v, float %f, i32 0 ;", "'float' cannot be inserted"),
    ("%x = shufflevector <2 x i32> %v, <2 x i32> %v, <2 x i32> %v ;", "spelt out in constants"),
    ("%x = shufflevector <2 x i32> %v, <2 x i32> %v, <1 x i32> <i32 4> ;", "picks lane 4"),
    ("%x = insertvalue { i32 } undef, float %f, 0 ;", "'float' cannot replace a member"),
    ("%x = getelementptr { i32 }, ptr %p, i32 0, i32 %i ;", "must be an i32 constant below 1"),
    ("%x = getelementptr i32, ptr %p, i32 0, i32 0 ;", "too many indices"),
    ("%x = load i32, i32 %i ;", "'load' takes a pointer, not 'i32'"),
    ("%x = load %opaque, ptr %p ;", "takes a type with a size"),
    ("%x = alloca { %opaque } ;", "takes a type with a size"),
    ("%x = load atomic i32, ptr %p release, align 4 ;", "cannot have the ordering 'release'"),
    ("store atomic i24 0, ptr %p release, align 4 ;", "1, 2, 4, ... bytes"),
    ("%x = atomicrmw fadd ptr %p, i32 %i seq_cst ;", "takes floating-point numbers"),
    ("%x = cmpxchg ptr %p, float %f, float %f seq_cst seq_cst ;", "takes integers or pointers"),
    ("fence monotonic ;", "cannot have the ordering 'monotonic'"),
    ("call void (i32) %p(float %f) ;", "argument 1 has type 'float' but expected 'i32'"),
    ("%x = add i32 %x, 1 ;", "uses itself"),
    ("%x = add i32 %y, 1 ;\n%y = add i32 %i, 1", "'%y' does not dominate this use"),
    ("br i1 %c, label %a, label %b\na:\n%x = add i32 %i, 1\nbr label %b\nb:\n%y = add i32 %x, 1 ;",
     "'%x' does not dominate this use"),
    ("br label %entry ;\na:", "the entry block cannot be the target"),
    ("br i32 %i, label %a, label %a ;\na:", "a condition of type 'i1'"),
    ("switch i32 %i, label %a [ i32 1, label %a i32 1, label %a ] ;\na:", "duplicate case 1"),
    ("br label %a\na:\n%x = phi i32 [ 0, %a ] ;", "'%a', which is not a predecessor"),
    ("br i1 %c, label %a, label %b\na:\nbr label %b\nb:\n%x = phi i32 [ 0, %a ] ;",
     "no value for its predecessor, '%entry'"),
    ("br label %a\na:\n%y = add i32 %i, 1\n%x = phi i32 [ 0, %entry ] ;", "at the start"),
    ("ret i32 0 ;\na:", "returns 'void', not 'i32'"),
    ("store ptr @llvm.trap, ptr %p ;", "is an intrinsic, which has no address"),
    ("%t = call token @llvm.experimental.convergence.loop() ;", "needs a 'convergencectrl'"),
]  # fmt: skip
SYMBOLS = [
    ("@a = alias i8, ptr @a ;", "a cycle of aliases"),
    (
        "@llvm.used = appending global [1 x ptr] [ptr @a]\n@a = global ptr @llvm.used ;",
        "no address",
    ),
    ("@a = appending global i8 0 ;", "only for arrays"),
    ("@a = global i8 trunc (i4 1 to i8) ;", "invalid 'trunc'"),
    ("define spir_kernel i8 @k() { ;\nret i8 0\n}", "must return void"),
    ("define void @llvm.mine() { ;\nret void\n}", "cannot be defined"),
    ("declare void @g(token) ;", "cannot take or return 'token'"),
    ("declare void @g(i8 byval(i8)) ;", "'byval' is for pointers"),
]


def in_function(body):
    return f"define void @f({PARAMETERS}) {{\nentry:\n{body}\nret void\n}}"


@pytest.mark.parametrize(
    ("text", "message"), [(in_function(body), message) for body, message in BODIES] + SYMBOLS
)
def test_a_broken_rule(text, message):
    text = f"%opaque = type opaque\ndeclare void @llvm.trap()\n{text}\n"
    (error,) = verify(parse(text))
    assert message in error.message
    assert text.split("\n")[error.line - 1].endswith(";")
    done = subprocess.run([tool("llvm-as"), "-o", "-"], input=text.encode(), capture_output=True)
    assert done.returncode != 0


def test_unreachable_code_may_use_any_value():
    body = "ret void\ndead:\n%x = add i32 %y, 1\n%y = add i32 %x, 1\nbr label %dead\nend:"
    assert verify(parse(in_function(body))) == []


def test_several_errors_in_order():
    body = "%x = add float %f, %f\n%y = add i32 %i, 1\n%z = fneg i32 %i"
    assert [error.line for error in verify(parse(in_function(body)))] == [3, 5]
