"""The `sixthworld` command: Django's management commands, with `serve` as the default."""

import os
import sys

USAGE = """\
usage: sixthworld [COMMAND] [OPTIONS]

  serve [--port N] [--lan] [--workers N]   run the server (the default)
  demo [--game NAME] [--json]              add a sample campaign in mid-play
  roll EXPR [--dice 3,5] [--json]          roll dice, or read dice that you threw
  odds EXPR [--json]                       show a roll's exact odds
  import FILE... --owner NAME              import characters (ours or Chummer's) and campaigns
  export ID -o FILE                        export a character or a campaign
  print FILE -o OUT.pdf                    print a character's file
  backup FILE                              write the whole server to one file
  restore FILE [--replace]                 bring a backup back
  resetlink [NAME] [--port N]              print a link that sets a forgotten password

`sixthworld COMMAND --help` says more, and `sixthworld help` lists Django's own commands."""


def main() -> None:
    # A name that the terminal cannot show must not fail a command whose work is done.
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    arguments = sys.argv[1:]
    if arguments[:1] in (["-h"], ["--help"]):
        print(USAGE)
    elif arguments[:1] in (["roll"], ["odds"]):
        from sixthworld.dice.terminal import run

        run(arguments[0], arguments[1:])
    elif not arguments or arguments[0].startswith("-"):
        manage(["serve", *arguments])
    else:
        manage(arguments)


def manage(arguments: list[str]) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "sixthworld.settings"
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line
    from django.db import OperationalError

    from sixthworld.rules.refusal import Refusal

    try:
        execute_from_command_line(["sixthworld", *arguments])
    except OperationalError as error:
        sys.exit(f"The database cannot be used ({str(error).splitlines()[0]}). Check DATABASE_URL.")
    except (ImproperlyConfigured, OSError, Refusal) as error:
        sys.exit(f"sixthworld: {error}")
