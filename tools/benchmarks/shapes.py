"""The shapes that break compilers. Each is a Vulkan shader whose size is proportional to `n`."""

from benchmarks.ordinary import shader


def each(n, template):
    return "\n".join(template.format(i=i, j=i + 1) for i in range(n))


def deep_nesting(n):
    opening = "in{i}:\n  %c{i} = icmp ugt i32 %id, {i}\n  br i1 %c{i}, label %in{j}, label %out{i}"
    closing = [
        f"out{i}:\n  %p{i} = phi i32 [ {i}, %in{i} ], [ %r{i + 1}, %out{i + 1} ]\n"
        f"  %r{i} = mul i32 %p{i}, 3\n  br label %{f'out{i - 1}' if i else 'end'}"
        for i in reversed(range(n))
    ]
    innermost = (
        f"in{n}:\n  br label %out{n}\nout{n}:\n  %r{n} = add i32 %id, 1\n  br label %out{n - 1}"
    )
    parts = ["  br label %in0", each(n, opening), innermost, *closing]
    return shader("\n".join([*parts, "end:\n  %result = add i32 %r0, 1"]))


def huge_switch(n):
    arms = each(n, "case{i}:\n  %v{i} = mul i32 %id, {i}\n  br label %end")
    incoming = "".join(f", [ %v{i}, %case{i} ]" for i in range(n))
    switch = f"  switch i32 %id, label %end [\n{each(n, '    i32 {i}, label %case{i}')}\n  ]"
    return shader(f"{switch}\n{arms}\nend:\n  %result = phi i32 [ 0, %entry ]{incoming}")


def early_exits(n):
    step = (
        "b{i}:\n  %v{j} = mul i32 %v{i}, 7\n  %c{i} = icmp eq i32 %v{j}, {i}\n"
        "  br i1 %c{i}, label %end, label %b{j}"
    )
    incoming = "".join(f", [ %v{i}, %b{i} ]" for i in range(n))
    return shader(
        f"  %v0 = add i32 %id, 1\n  br label %b0\n{each(n, step)}\nb{n}:\n  br label %end\n"
        f"end:\n  %result = phi i32 [ 0, %b{n} ]{incoming}"
    )


def irreducible_regions(n):
    region = """b{i}:
  %c{i} = trunc i32 %v{i} to i1
  br i1 %c{i}, label %left{i}, label %right{i}
left{i}:
  %l{i} = phi i32 [ %v{i}, %b{i} ], [ %v{j}, %right{i} ]
  %half{i} = lshr i32 %l{i}, 1
  br label %right{i}
right{i}:
  %r{i} = phi i32 [ %v{i}, %b{i} ], [ %half{i}, %left{i} ]
  %v{j} = add i32 %r{i}, 3
  %more{i} = icmp ugt i32 %v{j}, 100
  br i1 %more{i}, label %left{i}, label %b{j}"""
    body = f"  %v0 = add i32 %id, 1\n  br label %b0\n{each(n, region)}"
    return shader(f"{body}\nb{n}:\n  %result = add i32 %v{n}, 1")


def many_allocas(n):
    use = """b{i}:
  store i32 %v{i}, ptr %scalar{i}
  %at{i} = getelementptr i32, ptr %array{i}, i32 %lane
  store i32 %v{i}, ptr %at{i}
  %c{i} = icmp ugt i32 %v{i}, {i}
  br i1 %c{i}, label %set{i}, label %get{i}
set{i}:
  %x{i} = load i32, ptr %at{i}
  %y{i} = xor i32 %x{i}, {i}
  store i32 %y{i}, ptr %scalar{i}
  br label %get{i}
get{i}:
  %v{j} = load i32, ptr %scalar{i}
  br label %b{j}"""
    allocas = each(n, "  %scalar{i} = alloca i32\n  %array{i} = alloca [4 x i32]")
    start = "  %lane = and i32 %id, 3\n  %v0 = add i32 %id, 1\n  br label %b0"
    return shader(f"{allocas}\n{start}\n{each(n, use)}\nb{n}:\n  %result = add i32 %v{n}, 1")


def many_roots(n):
    pick = (
        "  %c{i} = icmp eq i32 %id, {i}\n"
        "  %p{j} = select i1 %c{i}, ptr addrspace(10) @g{j}, ptr addrspace(10) %p{i}"
    )
    body = f"  %p0 = getelementptr i32, ptr addrspace(10) @g0, i32 0\n{each(n, pick)}"
    variables = each(n + 1, "@g{i} = internal addrspace(10) global i32 {i}")
    return shader(f"{body}\n  %result = load i32, ptr addrspace(10) %p{n}", variables)


def long_call_chain(n):
    link = """define internal void @f{i}(ptr %p) {{
  %x = load i32, ptr %p
  %y = mul i32 %x, {j}
  store i32 %y, ptr %p
  call void @f{j}(ptr %p)
  ret void
}}"""
    body = """  %p = alloca i32
  store i32 %id, ptr %p
  call void @f0(ptr %p)
  %result = load i32, ptr %p"""
    return shader(body, f"{each(n, link)}\ndefine internal void @f{n}(ptr %p) {{\n  ret void\n}}")


def big_constant_array(n):
    members = ", ".join(f"i32 {i * 2654435761 % (1 << 31)}" for i in range(n))
    body = (
        "  %at = getelementptr i32, ptr addrspace(10) @table, i32 %id\n"
        "  %result = load i32, ptr addrspace(10) %at"
    )
    return shader(body, f"@table = internal addrspace(10) constant [{n} x i32] [{members}]")


def heavy_debug_metadata(n):
    step = (
        "  %v{j} = mul i32 %v{i}, %id, !dbg !1{i}1\n"
        "    #dbg_value(i32 %v{j}, !1{i}2, !DIExpression(), !1{i}1)"
    )
    nodes = (
        "!1{i}1 = !DILocation(line: {j}, column: 3, scope: !1{i}3)\n"
        '!1{i}2 = !DILocalVariable(name: "v{i}", scope: !1{i}3, file: !1, line: {j}, type: !4)\n'
        "!1{i}3 = distinct !DILexicalBlock(scope: !2, file: !1, line: {j}, column: 1)"
    )
    module = shader(f"  %v0 = add i32 %id, 1\n{each(n, step)}\n  %result = add i32 %v{n}, 1")
    return f"""{module.replace('"64,1,1" {', '"64,1,1" !dbg !2 {')}
!llvm.dbg.cu = !{{!0}}
!llvm.module.flags = !{{!5}}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "heavy.c", directory: "")
!2 = distinct !DISubprogram(name: "main", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!3 = !DISubroutineType(types: !{{null}})
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !{{i32 2, !"Debug Info Version", i32 3}}
{each(n, nodes)}
"""


# Each shape, and its smaller size. The larger is ten times that.
SHAPES = {
    deep_nesting: 100,
    huge_switch: 500,
    early_exits: 500,
    irreducible_regions: 200,
    many_allocas: 250,
    many_roots: 300,
    long_call_chain: 300,
    big_constant_array: 6000,
    heavy_debug_metadata: 1000,
}
