"""Baker: the open solitaires. Only `baker.engine` and `baker.solver` are public."""

__version__ = "1.0.0"
