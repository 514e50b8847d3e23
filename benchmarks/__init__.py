"""Times Rollbook beside its peers. `python -m benchmarks --help` lists the options; docs/speed.md has the method."""
