# Written by tools/import-grammar from extinst.nonsemantic.shader.debuginfo.100.grammar.json. Do not edit.
# Copyright The Khronos Group Inc.; see LICENSE. This is not a normative version.
instructions:
  DebugInfoNone: {opcode: 0}
  DebugCompilationUnit: {opcode: 1, operands: [IdRef Version, IdRef DWARF Version, IdRef Source, IdRef Language]}
  DebugTypeBasic: {opcode: 2, operands: [IdRef Name, IdRef Size, IdRef Encoding, IdRef Flags]}
  DebugTypePointer: {opcode: 3, operands: [IdRef Base Type, IdRef Storage Class, IdRef Flags]}
  DebugTypeQualifier: {opcode: 4, operands: [IdRef Base Type, IdRef Type Qualifier]}
  DebugTypeArray: {opcode: 5, operands: [IdRef Base Type, IdRef* Component Counts]}
  DebugTypeVector: {opcode: 6, operands: [IdRef Base Type, IdRef Component Count]}
  DebugTypedef: {opcode: 7, operands: [IdRef Name, IdRef Base Type, IdRef Source, IdRef Line, IdRef Column, IdRef Parent]}
  DebugTypeFunction: {opcode: 8, operands: [IdRef Flags, IdRef Return Type, IdRef* Parameter Types]}
  DebugTypeEnum: {opcode: 9, operands: [IdRef Name, IdRef Underlying Type, IdRef Source, IdRef Line, IdRef Column, IdRef Parent, IdRef Size, IdRef Flags, PairIdRefIdRef* Value]}
  DebugTypeComposite: {opcode: 10, operands: [IdRef Name, IdRef Tag, IdRef Source, IdRef Line, IdRef Column, IdRef Parent, IdRef Linkage Name, IdRef Size, IdRef Flags, IdRef* Members]}
  DebugTypeMember: {opcode: 11, operands: [IdRef Name, IdRef Type, IdRef Source, IdRef Line, IdRef Column, IdRef Offset, IdRef Size, IdRef Flags, 'IdRef? Value']}
  DebugTypeInheritance: {opcode: 12, operands: [IdRef Parent, IdRef Offset, IdRef Size, IdRef Flags]}
  DebugTypePtrToMember: {opcode: 13, operands: [IdRef Member Type, IdRef Parent]}
  DebugTypeTemplate: {opcode: 14, operands: [IdRef Target, IdRef* Parameters]}
  DebugTypeTemplateParameter: {opcode: 15, operands: [IdRef Name, IdRef Actual Type, IdRef Value, IdRef Source, IdRef Line, IdRef Column]}
  DebugTypeTemplateTemplateParameter: {opcode: 16, operands: [IdRef Name, IdRef Template Name, IdRef Source, IdRef Line, IdRef Column]}
  DebugTypeTemplateParameterPack: {opcode: 17, operands: [IdRef Name, IdRef Source, IdRef Line, IdRef Column, IdRef* Template Parameters]}
  DebugGlobalVariable: {opcode: 18, operands: [IdRef Name, IdRef Type, IdRef Source, IdRef Line, IdRef Column, IdRef Parent, IdRef Linkage Name, IdRef Variable, IdRef Flags, 'IdRef? Static Member Declaration']}
  DebugFunctionDeclaration: {opcode: 19, operands: [IdRef Name, IdRef Type, IdRef Source, IdRef Line, IdRef Column, IdRef Parent, IdRef Linkage Name, IdRef Flags]}
  DebugFunction: {opcode: 20, operands: [IdRef Name, IdRef Type, IdRef Source, IdRef Line, IdRef Column, IdRef Parent, IdRef Linkage Name, IdRef Flags, IdRef Scope Line, 'IdRef? Declaration']}
  DebugLexicalBlock: {opcode: 21, operands: [IdRef Source, IdRef Line, IdRef Column, IdRef Parent, 'IdRef? Name']}
  DebugLexicalBlockDiscriminator: {opcode: 22, operands: [IdRef Source, IdRef Discriminator, IdRef Parent]}
  DebugScope: {opcode: 23, operands: [IdRef Scope, 'IdRef? Inlined At']}
  DebugNoScope: {opcode: 24}
  DebugInlinedAt: {opcode: 25, operands: [IdRef Line, IdRef Scope, 'IdRef? Inlined']}
  DebugLocalVariable: {opcode: 26, operands: [IdRef Name, IdRef Type, IdRef Source, IdRef Line, IdRef Column, IdRef Parent, IdRef Flags, 'IdRef? Arg Number']}
  DebugInlinedVariable: {opcode: 27, operands: [IdRef Variable, IdRef Inlined]}
  DebugDeclare: {opcode: 28, operands: [IdRef Local Variable, IdRef Variable, IdRef Expression, IdRef* Indexes]}
  DebugValue: {opcode: 29, operands: [IdRef Local Variable, IdRef Value, IdRef Expression, IdRef* Indexes]}
  DebugOperation: {opcode: 30, operands: [IdRef OpCode, IdRef* Operands ...]}
  DebugExpression: {opcode: 31, operands: [IdRef* Operands ...]}
  DebugMacroDef: {opcode: 32, operands: [IdRef Source, IdRef Line, IdRef Name, 'IdRef? Value']}
  DebugMacroUndef: {opcode: 33, operands: [IdRef Source, IdRef Line, IdRef Macro]}
  DebugImportedEntity: {opcode: 34, operands: [IdRef Name, IdRef Tag, IdRef Source, IdRef Entity, IdRef Line, IdRef Column, IdRef Parent]}
  DebugSource: {opcode: 35, operands: [IdRef File, 'IdRef? Text']}
  DebugFunctionDefinition: {opcode: 101, operands: [IdRef Function, IdRef Definition]}
  DebugSourceContinued: {opcode: 102, operands: [IdRef Text]}
  DebugLine: {opcode: 103, operands: [IdRef Source, IdRef Line Start, IdRef Line End, IdRef Column Start, IdRef Column End]}
  DebugNoLine: {opcode: 104}
  DebugBuildIdentifier: {opcode: 105, operands: [IdRef Identifier, IdRef Flags]}
  DebugStoragePath: {opcode: 106, operands: [IdRef Path]}
  DebugEntryPoint: {opcode: 107, operands: [IdRef Entry Point, IdRef Compilation Unit, IdRef Compiler Signature, IdRef Command-line Arguments]}
  DebugTypeMatrix: {opcode: 108, operands: [IdRef Vector Type, IdRef Vector Count, IdRef Column Major]}
kinds:
  DebugInfoFlags:
    category: BitEnum
    enumerants:
      None: {value: 0}
      FlagIsProtected: {value: 1}
      FlagIsPrivate: {value: 2}
      FlagIsPublic: {value: 3}
      FlagIsLocal: {value: 4}
      FlagIsDefinition: {value: 8}
      FlagFwdDecl: {value: 16}
      FlagArtificial: {value: 32}
      FlagExplicit: {value: 64}
      FlagPrototyped: {value: 128}
      FlagObjectPointer: {value: 256}
      FlagStaticMember: {value: 512}
      FlagIndirectVariable: {value: 1024}
      FlagLValueReference: {value: 2048}
      FlagRValueReference: {value: 4096}
      FlagIsOptimized: {value: 8192}
      FlagIsEnumClass: {value: 16384}
      FlagTypePassByValue: {value: 32768}
      FlagTypePassByReference: {value: 65536}
      FlagUnknownPhysicalLayout: {value: 131072}
  BuildIdentifierFlags:
    category: BitEnum
    enumerants:
      IdentifierPossibleDuplicates: {value: 1}
  DebugBaseTypeAttributeEncoding:
    category: ValueEnum
    enumerants:
      Unspecified: {value: 0}
      Address: {value: 1}
      Boolean: {value: 2}
      Float: {value: 3}
      Signed: {value: 4}
      SignedChar: {value: 5}
      Unsigned: {value: 6}
      UnsignedChar: {value: 7}
  DebugCompositeType:
    category: ValueEnum
    enumerants:
      Class: {value: 0}
      Structure: {value: 1}
      Union: {value: 2}
  DebugTypeQualifier:
    category: ValueEnum
    enumerants:
      ConstType: {value: 0}
      VolatileType: {value: 1}
      RestrictType: {value: 2}
      AtomicType: {value: 3}
  DebugOperation:
    category: ValueEnum
    enumerants:
      Deref: {value: 0}
      Plus: {value: 1}
      Minus: {value: 2}
      PlusUconst: {value: 3, parameters: [IdRef]}
      BitPiece: {value: 4, parameters: [IdRef, IdRef]}
      Swap: {value: 5}
      Xderef: {value: 6}
      StackValue: {value: 7}
      Constu: {value: 8, parameters: [IdRef]}
      Fragment: {value: 9, parameters: [IdRef, IdRef]}
  DebugImportedEntity:
    category: ValueEnum
    enumerants:
      ImportedModule: {value: 0}
      ImportedDeclaration: {value: 1}
