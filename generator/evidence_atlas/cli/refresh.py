import click

from evidence_atlas.cli import build, fetch, run


@click.command()
@click.pass_context
def command(context: click.Context) -> int:
    """Fetch, run and build.

    When a service fails, the rest is still run and built, and the exit status is that of `fetch`.
    """
    status: int = context.invoke(fetch.command) or 0
    context.invoke(run.command)
    context.invoke(build.command)
    return status
