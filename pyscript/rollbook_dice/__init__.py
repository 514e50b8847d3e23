"""Rollbook's engine: dice, tables, odds and house rules, on the standard library alone.

The build, the command line and the browser all run this same code. Import the module that you need:
nothing is imported here, because every import is paid for while a reader waits.
"""
