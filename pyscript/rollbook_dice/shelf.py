"""Compiled records as text, a line each, in shards. A reader parses only the lines that it uses."""

import json
from collections.abc import Mapping

from rollbook_dice.overlays import Body

SHARD_SIZE = 1_500_000


class ShardNeededError(Exception):
    """The page has to fetch this shard, then ask again."""

    def __init__(self, shard: int) -> None:
        self.shard = shard


def shard_of(target: str, shards: int) -> int:
    # The prime mixes in every letter, whatever the number of shards.
    return int.from_bytes(target.encode(errors="replace")) % 1_000_003 % shards


def pack(records: Mapping[str, Body]) -> list[str]:
    lines = {key: json.dumps(record, ensure_ascii=False, separators=(",", ":")) for key, record in records.items()}
    shards: list[list[str]] = [[] for _ in range(sum(map(len, lines.values())) // SHARD_SIZE + 1)]
    for key, line in lines.items():
        shards[shard_of(key, len(shards))].append(f"{key}\t{line}")
    return ["\n".join(shard) for shard in shards]


class Shelf:
    def __init__(self, shards: int) -> None:
        self._shards = shards
        self._lines: dict[int, dict[str, str]] = {}
        self._records: dict[str, Body] = {}

    def add(self, shard: int, packed: str) -> None:
        self._lines[shard] = dict(line.split("\t", 1) for line in packed.split("\n") if line)

    def find(self, target: str) -> Body | None:
        if target not in self._records:
            shard = shard_of(target, self._shards)
            if shard not in self._lines:
                raise ShardNeededError(shard)
            if target not in self._lines[shard]:
                return None
            self._records[target] = json.loads(self._lines[shard][target])
        return self._records[target]
