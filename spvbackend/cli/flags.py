"""LLVM's command-line syntax: one dash or two, and a value after `=` or as the next word."""

from spvbackend.diagnostics import suggestion
from spvbackend.light_typing import NamedTuple


class UsageError(Exception):
    """The command cannot be carried out, for a reason that fits on one line."""


class Flag(NamedTuple):
    """`value` names the flag's value in the help, and is "" for a switch.

    A `joined` flag may have its value right after its name, as in `-O2`. A flag with a `bare`
    value has that one unless another follows `=`.
    """

    name: str
    value: str
    help: str
    joined: bool = False
    bare: str = ""


class Arguments:
    """The values of each flag in the order given, and the other words."""

    def __init__(self) -> None:
        self.values: dict[str, list[str]] = {}
        self.inputs: list[str] = []

    def last(self, name: str) -> str | None:
        return self.values[name][-1] if name in self.values else None

    def all(self, name: str) -> list[str]:
        return self.values.get(name, [])

    def on(self, name: str) -> bool:
        return self.last(name) in ("true", "1")


def parse_arguments(words: list[str], flags: tuple[Flag, ...]) -> Arguments:
    by_name = {flag.name: flag for flag in flags}
    arguments = Arguments()
    pending = words[::-1]
    while pending:
        word = pending.pop()
        if word == "--":
            arguments.inputs += pending[::-1]
            break
        if word == "-" or not word.startswith("-"):
            arguments.inputs.append(word)
            continue
        name, equals, value = word[1:].removeprefix("-").partition("=")
        if name[:1] in by_name and by_name[name[0]].joined and name[1:].isdecimal():
            name, equals, value = name[0], "=", name[1:]
        flag = by_name.get("help" if name == "h" else name)
        if flag is not None and flag.bare and not value:
            equals, value = "=", flag.bare
        if flag is None:
            hint = suggestion("--" + name, ["--" + known for known in by_name])
            raise UsageError(f"unknown option '{word}'{hint}")
        if not flag.value:
            value = value.lower() if equals else "true"
            if value not in ("true", "false", "1", "0"):
                raise UsageError(f"'{word}' must be true or false")
        elif not equals:
            if not pending:
                raise UsageError(f"'{word}' needs a value: {flag.value}")
            value = pending.pop()
        arguments.values.setdefault(flag.name, []).append(value)
    return arguments


def help_text(usage: str, flags: tuple[Flag, ...]) -> str:
    lines = [usage, "", "Options take one dash or two:"]
    for flag in flags:
        spelling = f"-{flag.name} {flag.value}" if len(flag.name) == 1 else f"--{flag.name}"
        if flag.value and len(flag.name) > 1:
            spelling += f"={flag.value}"
        lines.append(f"  {spelling:28}{flag.help}")
    return "\n".join(lines) + "\n"
