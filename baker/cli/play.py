"""`baker` with no command: open the window."""

from baker.play.request import Request


def run(arguments: list[str]) -> int:
    request: Request | None = Request()
    if arguments:  # Most launches have none, and loading the parser takes time.
        from baker.cli.play_arguments import parse_request

        request = parse_request(arguments)
    if request is None:
        return 0

    from baker.ui.app.launch import launch

    return launch(request)
