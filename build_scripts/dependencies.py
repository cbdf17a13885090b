"""Hatchling's hook for the dependencies, which are listed in pyproject.toml.

Without a wheel, an installer would try to compile the speech library, and fail. No marker can name a version
of glibc, so this hook leaves that library out wherever none of its wheels fits.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from packaging.tags import Tag, parse_tag, sys_tags


def dependencies_for(supported: Iterable[Tag], listed: Mapping[str, Any]) -> list[str]:
    """``supported`` has the tags of the wheels that a Python can install."""
    wheels = {tag for wheel in listed["speech-wheels"] for tag in parse_tag(wheel)}
    return [*listed["always"], *([] if wheels.isdisjoint(supported) else [listed["speech"]])]


def get_metadata_hook() -> type:
    """Hatchling calls this, and is installed only while it builds."""
    from hatchling.metadata.plugin.interface import MetadataHookInterface

    class Hook(MetadataHookInterface):
        def update(self, metadata: dict[str, Any]) -> None:
            metadata["dependencies"] = dependencies_for(sys_tags(), self.config)

    return Hook
