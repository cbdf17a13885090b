"""A job and its worker process, with a restore as the work."""

import pytest

from game.features.backup.model.job import BackupJob
from game.platform.jobs.job import FileJob
from tests.support import FIXTURES


def until_it_pauses(job):
    while job.is_working:
        job.join(0.01)
    return job


@pytest.fixture
def restore(store):
    """Start a restore of a file, and wait for its first question or its end."""
    jobs = []

    def start(path):
        jobs.append(BackupJob(store.database, path, restoring=True))
        jobs[-1].start()
        return until_it_pauses(jobs[-1])

    yield start
    for job in jobs:
        job.stop()
        job.join()


def test_a_worker_reports_asks_and_returns_its_result(restore, store):
    job = restore(FIXTURES / "format-1.json")
    assert (job.stage, job.done > 0, "preview" in job.question) == ("merging", True, True)
    job.reply(settings=False)
    until_it_pauses(job)
    assert (job.result["added"], job.error) == (len(store.games.readable_records()), None)


def test_a_workers_refusal_keeps_its_code(restore, tmp_path):
    job = restore(tmp_path / "none.json")
    assert (job.result, job.error.code) == (None, "cannot-read")


def test_a_job_that_is_stopped_has_no_error_and_one_whose_worker_dies_has(restore):
    stopped = restore(FIXTURES / "format-1.json")
    stopped.stop()
    stopped.join()
    killed = restore(FIXTURES / "format-1.json")
    killed.process.kill()
    killed.process.wait()
    killed.reply(settings=False)
    killed.join()
    assert (stopped.result, stopped.error, killed.result, killed.error.code) == (None, None, None, "stopped")


def test_a_job_in_a_thread_shows_its_progress():
    job = FileJob("repairing", lambda watch: [job.done for _ in watch("abcd", "updating")])
    job.start()
    job.join()
    assert (job.stage, job.result) == ("repairing", [0, 0.25, 0.5, 0.75])
