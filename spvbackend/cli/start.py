"""The processes of `spv-llc` and `spv-lift`, which spend most of their short lives importing."""

import gc
import os
import sys


def llc() -> None:
    gc.disable()
    from spvbackend.cli.llc import main

    _exit(main())


def lift() -> None:
    gc.disable()
    from spvbackend.cli.lift import main

    _exit(main())


def _exit(status: int) -> None:
    """Leave without freeing each module and object. Outputs are closed as they are written."""
    try:
        sys.stderr.flush()
    finally:
        os._exit(status)
