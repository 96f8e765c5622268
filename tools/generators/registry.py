"""The module of each rule and importer, so that the compiler imports only those that it uses."""

import importlib
import pkgutil

from generators import dialects, operations
from generators.schema import SchemaError, python_table


def modules_of(package: str, registered: dict) -> dict[str, str]:
    for found in pkgutil.walk_packages(importlib.import_module(package).__path__, package + "."):
        importlib.import_module(found.name)
    return {name: registered[name].__module__ for name in sorted(registered)}


def generate() -> dict[str, str]:
    from spvbackend.dialects.calls import IMPORTERS
    from spvbackend.rules.registry import RULES

    rules = modules_of("spvbackend.rules", RULES)
    importers = modules_of("spvbackend.dialects", IMPORTERS)
    for name, row in operations.all_rows().items():
        for lowering in [each for t in operations.TARGETS for each in row.lowerings(name, t)]:
            wanted = lowering.rule or lowering.function
            if wanted and wanted not in rules:
                raise SchemaError(f"operations: {name}: there is no rule '{wanted}'")
    for dialect in dialects.dialects():
        for name, records in dialects.records(dialect).items():
            for record in records:
                if record.importer and record.importer not in importers:
                    raise SchemaError(f"{dialect}: {name}: there is no importer {record.importer}")
    tables = {
        "RULE_MODULES": ("dict[str, str]", rules),
        "IMPORTER_MODULES": ("dict[str, str]", importers),
    }
    return {"spvbackend/tables/modules.py": python_table("", tables)}
