"""Where a frozen build starts."""

import multiprocessing
import sys

if __name__ == "__main__":
    # `solve --jobs` starts this same program again, and those copies end here.
    multiprocessing.freeze_support()

    # A frozen build has no `python -m` with which to start the sound process.
    if sys.argv[1:] == ["--sound-output"]:
        from baker.ui.sound.output import main
    else:
        from baker.cli import main

    sys.exit(main())
