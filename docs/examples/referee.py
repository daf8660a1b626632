#!/usr/bin/env python3
"""Plays Hog for the container `program`."""
import json
import random
import sys

for line in sys.stdin:
    game = json.loads(line)
    random.seed(game["seed"])
    rolls = [random.choices(range(1, 7), k=int(side["dice"])) for side in game["sides"]]
    print(json.dumps({"scores": [0 if 1 in dice else sum(dice) for dice in rolls]}), flush=True)
