"""Slow work that runs in the background, in a thread or in a worker process."""

WORKER_FLAG = "--run-a-worker"
"""The hidden flag that starts the program as a job's worker process."""
