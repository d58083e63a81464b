"""Check that MSVC would take the C that Cython makes of the solver's kernel."""

import sys
import tempfile
from pathlib import Path

from build_kernel import generate_c
from msvc.dialect import find_faults, missing_tools


def main() -> None:
    if missing := missing_tools():
        sys.exit(f"The check needs these packages: {' '.join(missing)}")
    with tempfile.TemporaryDirectory() as scratch:
        faults = [
            fault
            for source in generate_c(Path(scratch))
            for fault in find_faults(source, source.with_suffix(".pxd").read_text("utf-8"))
        ]
    if faults:
        advice = 'A "poisoned" name is one that MSVC reserves or lacks.'
        sys.exit("\n".join([*faults, f"MSVC would not compile the kernel as meant. {advice}"]))
    print("The kernel's C passes in clang's Microsoft dialect.")


if __name__ == "__main__":
    main()
