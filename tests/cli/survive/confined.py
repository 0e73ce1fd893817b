"""Runs one command for `run`, under a cap on memory, and says what it did."""

import hashlib
import os
import re
import resource
import shutil
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

MB = 1 << 20
ADDRESS_SPACE = 512 * MB
PATIENCE_SECONDS = 600
EXAMPLES = Path(__file__).resolve().parents[3] / "examples"
OLD = b"an older file"


@dataclass(frozen=True)
class Command:
    words: str
    sample: bytes = b""
    """Input that it answers."""
    batch: int = 1_000_000
    """The length of its large batch: less where an answer takes a millisecond or so."""

    @property
    def output(self) -> str | None:
        found = re.search(r"-o (\S+)", self.words)
        return found[1] if found else None


class Failure(Exception):
    pass


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise Failure(complaint)


@dataclass
class Result:
    code: int = 0
    errors: str = ""
    digest: bytes = b""
    """Of standard output, and then of the file that it drew."""
    start: bytes = b""
    lines: int = 0
    fed: int = 0
    seconds: float = 0
    megabytes: float = 0

    def ended(self, *codes: int) -> "Result":
        require(self.code in codes, f"exit {self.code}: {self.errors[:300]}")
        return self

    def refused(self, cause: str) -> None:
        self.ended(2)
        require(re.search(f"error: .*({cause})", self.errors), f"not {cause!r}: {self.errors[:300]}")


Process = subprocess.Popen[bytes]


class Bench:
    """Runs commands, and checks what must hold for every run."""

    def __init__(self, binary: Path, home: Path) -> None:
        home.chmod(0o755)
        # A copy, so that a user with no privileges can run it.
        self.binary = shutil.copy(binary, home / "tilefold")
        self.examples = shutil.copytree(EXAMPLES, home / "examples")
        self.folder = home / "work"
        self.results: list[Result] = []

    def run(
        self,
        command: Command,
        chunks: Iterable[bytes] = (),
        *,
        prepare: Callable[[], object] = lambda: None,
        meddle: Callable[[Process], object] = lambda _: None,
    ) -> Result:
        """`prepare` runs in the child before the command, and `meddle` here while it runs."""
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir()
        if command.output:
            (self.folder / command.output).write_bytes(OLD)

        def confine() -> None:
            resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
            signal.alarm(PATIENCE_SECONDS)
            prepare()

        pipe, result, digest = subprocess.PIPE, Result(), hashlib.sha256()
        process = subprocess.Popen(
            [self.binary, *command.words.replace("examples", str(self.examples)).split()],
            stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0, cwd=self.folder,
            preexec_fn=confine,  # noqa: PLW1509 (every earlier thread has been joined)
        )  # fmt: skip
        helpers = [
            threading.Thread(target=feed, args=(process, chunks, result)),
            threading.Thread(target=listen, args=(process, result)),
            threading.Thread(target=weigh, args=(process, result)),
        ]
        for helper in helpers:
            helper.start()
        meddle(process)
        assert process.stdout
        while not process.stdout.closed and (block := process.stdout.read(MB)):
            digest.update(block)
            result.start = result.start or block[:200]
            result.lines += block.count(b"\n")
        for helper in helpers:
            helper.join()
        _, status, usage = os.wait4(process.pid, 0)
        result.code = process.returncode = os.waitstatus_to_exitcode(status)
        result.seconds = usage.ru_utime + usage.ru_stime
        self.results.append(result)

        require(not re.search("panicked|crashed|allocation", result.errors), result.errors[:300])
        left = os.listdir(self.folder)
        require(left == ([command.output] if command.output else []), f"it left {left}")
        if command.output:
            with open(self.folder / command.output, "rb") as file:
                is_old = file.read(len(OLD) + 1) == OLD
                digest.update(hashlib.file_digest(file, "sha256").digest())
            require(is_old != (result.code in (0, 1)), f"exit {result.code} belies the file")
        result.digest = digest.digest()
        return result


def feed(process: Process, chunks: Iterable[bytes], result: Result) -> None:
    assert process.stdin
    with suppress(BrokenPipeError), process.stdin as pipe:
        for chunk in chunks:
            rest = memoryview(chunk)
            while rest:
                rest = rest[pipe.write(rest) :]
            result.fed += len(chunk)


def listen(process: Process, result: Result) -> None:
    assert process.stderr
    while block := process.stderr.read(4096):
        result.errors = (result.errors + block.decode(errors="replace"))[-8192:]


def weigh(process: Process, result: Result) -> None:
    """The peak that `wait4` reports would count this script, from before the child's `exec`."""
    while peak := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text()):
        result.megabytes = int(peak[1]) / 1024
        time.sleep(0.01)
