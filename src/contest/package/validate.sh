#!/bin/sh
# Needs the ninefold command, in this folder or on the PATH.
PATH="$(dirname "$0"):$PATH"
exec ninefold validate KIND --judge kattis
