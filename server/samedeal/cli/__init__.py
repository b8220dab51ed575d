"""The ``samedeal`` command."""

from typing import Annotated

import typer

from samedeal.cli.commands.admin import admin
from samedeal.cli.commands.backup import backup, restore
from samedeal.cli.commands.deal import deal
from samedeal.cli.commands.serve import serve
from samedeal.cli.commands.solve import solve
from samedeal.cli.commands.verify import verify
from samedeal.cli.flags import ignore_service_links
from samedeal.solver.build import is_compiled

app = typer.Typer(
    help="Race your friends at solitaire on the same deal.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve)
# A seed may begin with a dash.
app.command(context_settings={"ignore_unknown_options": True})(deal)
app.command()(verify)
app.command()(solve)
app.command()(backup)
app.command()(restore)
app.add_typer(admin, name="admin")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"samedeal {version('samedeal')}")
        # Scripts read the version from the output, which must stay one line.
        typer.echo(f"solver: {'compiled' if is_compiled() else 'pure Python'}", err=True)
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    """Only declares --version, which has no variable: SAMEDEAL_VERSION often names an image."""


def main() -> None:
    ignore_service_links()
    app(prog_name="samedeal")
