"""The `ninefold` command. It is the native one, compiled into the extension module."""

import os
import sys

from ._native import command


def main() -> None:
    # As Rust's start-up does: a closed standard stream must not lend its number to another file.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)
    command(["ninefold", *sys.argv[1:]])
