"""Where a frozen build starts."""

import multiprocessing
import sys

if __name__ == "__main__":
    # `solve --jobs` starts this same program again, and those copies end here.
    multiprocessing.freeze_support()

    from baker.cli import main

    sys.exit(main())
