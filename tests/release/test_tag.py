import subprocess
import sys

import pytest

from build_scripts.tools import ROOT
from game import __version__


def check(tag):
    """Run the check with no packages installed, as the workflow does."""
    command = [sys.executable, "-S", "-m", "build_scripts.release.tag", tag]
    return subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True, text=True)


def test_the_tag_of_the_version_is_accepted():
    assert check(f"v{__version__}").returncode == 0


@pytest.mark.parametrize("tag", ["v0.0.1", __version__, f"v{__version__}0", f"v{__version__}-rc1"])
def test_any_other_tag_is_refused(tag):
    done = check(tag)
    assert done.returncode == 1
    assert f"The tag is {tag}, but game/__init__.py says {__version__}" in done.stderr


def test_the_workflow_checks_the_tag_in_a_job_that_the_release_needs():
    workflow = (ROOT / ".github/workflows/build.yml").read_text(encoding="utf-8")
    first_job = workflow.partition("\n  linux-and-wine:")[2].partition("\n  windows:")[0]
    assert 'python -m build_scripts.release.tag "$GITHUB_REF_NAME"' in first_job
    assert "needs: [linux-and-wine," in workflow.partition("\n  release:")[2]
