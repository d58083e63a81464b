"""Hatchling's build hook: it adds the resources, translations and compiled solver to the wheel."""

import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WheelHook(BuildHookInterface):
    scratch: Path | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # This folder shares its name with a library, so its modules cannot be imported.
        builder = runpy.run_path(str(Path(self.root, "packaging", "build_kernel.py")))
        self.scratch = Path(tempfile.mkdtemp())
        if version == "editable":
            self._compile_translations()
        else:
            build_data["force_include"].update(self._resources(self.scratch))
        try:
            if version == "editable":
                builder["compile_in_place"]()
                return
            for module in builder["compile_kernel"](self.scratch):
                build_data["force_include"][str(module)] = f"baker/solver/kernel/{module.name}"
            build_data.update(pure_python=False, infer_tag=True)
        except builder["NoCompilerError"] as error:
            self.app.display_warning(
                f"Baker's solver could not be compiled ({error}). It will run interpreted, "
                "which is far slower. For full speed, install a C compiler and Python's header "
                "files, then install Baker again."
            )

    def _resources(self, scratch: Path) -> dict[str, str]:
        """Returns each source with its place in the wheel. Translations go in compiled."""
        self._compile_translations(scratch)
        folders = [path for path in Path(self.root, "resources").iterdir() if path.is_dir()]
        places = {path: path.name for path in folders if path.name != "translations"}
        places |= {path: f"translations/{path.name}" for path in scratch.glob("*.qm")}
        return {str(path): f"baker/resources/{place}" for path, place in places.items()}

    def _compile_translations(self, *folder: Path) -> None:
        script = Path(self.root, "packaging", "translations.py")
        subprocess.run([sys.executable, script, "build", *folder], check=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch is not None:
            shutil.rmtree(self.scratch, ignore_errors=True)
