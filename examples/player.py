"""A player to improve. Try: battleship arena --player "python3 player.py" --games 200"""
import json
import random
import sys

ROWS = "ABCDEFGHIJ"
BOARD = {f"{ROWS[row]}{column + 1}": (row, column) for row in range(10) for column in range(10)}


def hide(request):
    """Puts each ship at random, with water all around it, which every rule set allows."""
    fleet, free = [], set(BOARD.values())
    for length in request["ships"]:
        places = {f"{cell}h": {(r, c + i) for i in range(length)} for cell, (r, c) in BOARD.items()}
        places |= {f"{cell}v": {(r + i, c) for i in range(length)} for cell, (r, c) in BOARD.items()}
        place = random.choice([place for place, cells in places.items() if cells <= free])
        fleet.append(place)
        free -= {(r + i, c + j) for r, c in places[place] for i in (-1, 0, 1) for j in (-1, 0, 1)}
    return {"fleet": fleet}


def aim(request):
    """Fires beside a ship that is hit but not sunk, or else anywhere new."""
    shots = request["shots"]
    tried = {shot["cell"] for shot in shots}
    sunk = {cell for shot in shots if shot["result"] == "sunk" for cell in shot["cells"]}
    wounds = {shot["cell"] for shot in shots if shot["result"] == "hit"} - sunk
    beside = {(r + i, c + j) for r, c in map(BOARD.get, wounds) for i, j in [(0, 1), (1, 0), (0, -1), (-1, 0)]}
    untried = [cell for cell in BOARD if cell not in tried]
    return {"cell": random.choice([cell for cell in untried if BOARD[cell] in beside] or untried)}


for line in sys.stdin:
    request = json.loads(line)
    respond = {"hide": hide, "aim": aim}.get(request["type"])
    print(json.dumps(respond(request) if respond else {}), flush=True)
