"""Describing functions, classes and commands as data, so that two releases can be compared."""

import inspect

import typer

from refine_metric.cli.main import app


def parameters(function):
    """Each parameter as it would be written, with ``*`` before the keyword-only ones."""
    written = []
    for one in inspect.signature(function).parameters.values():
        if one.kind is one.KEYWORD_ONLY and not any(w.startswith("*") for w in written):
            written.append("*")
        stars = {one.VAR_POSITIONAL: "*", one.VAR_KEYWORD: "**"}.get(one.kind, "")
        plain = isinstance(one.default, str | int | float | tuple | None)
        default = "" if one.default is one.empty else f"={one.default!r}" if plain else "=..."
        written.append(f"{stars}{one.name}{default}")
    return written


def flags(command):
    """Each spelling of each flag with its default, and the arguments in their order."""
    options, arguments = {}, []
    for one in command.params:
        if one.param_type_name == "argument":
            arguments.append(one.name if one.required else f"[{one.name}]")
            continue
        default = "required" if one.required else one.default
        options |= dict.fromkeys([*one.opts, *one.secondary_opts], default)
    return {"arguments": arguments, "flags": options}


def commands():
    root = typer.main.get_command(app)
    return {"": flags(root), **{name: flags(one) for name, one in root.commands.items()}}
