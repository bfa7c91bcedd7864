"""The `gpuasm` command."""

import signal
import sys

from gpuasm._gpuasm import run


def main() -> int:
    # Python's own handler would hold Ctrl-C back until the command had finished.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run(sys.argv)


if __name__ == "__main__":
    sys.exit(main())
