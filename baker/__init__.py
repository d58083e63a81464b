"""Baker: the open solitaires. Only `baker.engine` and `baker.solver` are public."""

__version__ = "2.0.0"

# How the desktops know the program: its desktop file, AppStream data and macOS bundle.
APP_ID = "games.baker.Baker"
