"""A child process that calls functions for the tests, so that a driver may crash or hang in it."""

import atexit
import importlib
import os
import pickle
import select
import subprocess
import sys
import traceback

TIMEOUT_S = 120


class Worker:
    """Starts at the first call, and after a crash, with the variables of `environment()`."""

    def __init__(self, environment):
        self.environment = environment
        self.process = None
        atexit.register(self.stop)

    def call(self, module, function, *args, **keywords):
        if self.process is None:
            path = os.pathsep.join(filter(None, sys.path))
            self.process = subprocess.Popen(
                [sys.executable, "-P", __file__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "PYTHONPATH": path, **self.environment()},
            )
        pickle.dump((module, function, args, keywords), self.process.stdin)
        self.process.stdin.flush()
        answered = select.select([self.process.stdout], [], [], TIMEOUT_S)[0]
        if not answered or not self.process.stdout.peek(1):
            self.stop()
            raise AssertionError("the driver crashed" if answered else "the driver hung")
        failure, answer = pickle.load(self.process.stdout)
        assert not failure, failure
        return answer

    def stop(self):
        if self.process is not None:
            self.process.kill()
            self.process.communicate()
            self.process = None


def serve():
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a driver prints stays out of the answers
    while sys.stdin.buffer.peek(1):
        module, function, args, keywords = pickle.load(sys.stdin.buffer)
        try:
            answer = "", getattr(importlib.import_module(module), function)(*args, **keywords)
        except Exception:
            answer = traceback.format_exc(), None
        pickle.dump(answer, answers)
        answers.flush()


if __name__ == "__main__":
    serve()
