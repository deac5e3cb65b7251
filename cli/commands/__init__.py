"""One module a subject. Each adds its commands to `root`, and imports heavy code inside them."""

import click


@click.group("clausegraph", context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="clausegraph")
def root() -> None:
    """Check a contract against the U.S. federal regulations in force on a date."""
