"""The `solver` command. A hint's time is nearly all start-up, so this keeps that short."""

import gc
import os
import sys


def main() -> None:
    # Nothing here multiplies large matrices, and starting BLAS's threads takes time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports make many objects and little garbage, so collecting during them is wasted.
    gc.set_threshold(200_000, 50, 50)
    # DuckDB looks for pandas once for each bound value, and nothing here needs it.
    sys.modules.setdefault("pandas", None)  # type: ignore[arg-type]
    from solver.cli.app import run

    status = run(sys.argv[1:])
    # Every file is closed and flushed by now. Taking all the modules apart would only add time.
    os._exit(status)


if __name__ == "__main__":
    main()
