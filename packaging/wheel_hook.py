"""Hatchling's build hook: it adds the resources and the compiled solver to the wheel."""

import runpy
import shutil
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WheelHook(BuildHookInterface):
    scratch: Path | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # This folder shares its name with a library, so its modules cannot be imported.
        builder = runpy.run_path(str(Path(self.root, "packaging", "build_kernel.py")))
        try:
            if version == "editable":
                builder["compile_in_place"]()
                return
            build_data["force_include"]["resources"] = "baker/resources"
            self.scratch = Path(tempfile.mkdtemp())
            for module in builder["compile_kernel"](self.scratch):
                build_data["force_include"][str(module)] = f"baker/solver/kernel/{module.name}"
            build_data.update(pure_python=False, infer_tag=True)
        except builder["NoCompilerError"] as error:
            self.app.display_warning(
                f"Baker's solver could not be compiled ({error}). It will run interpreted, "
                "which is far slower. For full speed, install a C compiler and Python's header "
                "files, then install Baker again."
            )

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch is not None:
            shutil.rmtree(self.scratch, ignore_errors=True)
