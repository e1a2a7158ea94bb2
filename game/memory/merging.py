"""How several windows share one file: each adds its own changes, and takes in the others'."""

from game.memory.state import Json, State, from_json, open_ones, to_json, with_open

MOST_COUNTED = 200  # finished games, which is more than one window's undo can reach
# The keys under "puzzles", in the groups that make sense only together.
PUZZLE_PARTS = (("level", "in_a_row"), ("puzzle", "played", "missed"))


def merge(stored: Json, before: Json, after: Json) -> Json:
    """Add one window's changes, from its state `before` to its state `after`, to the file's.

    So a flag replaces nothing, and two windows keep each other's settings, games and scores.
    """
    merged = stored | _changes(before, after)
    for key in ("speedups", "lessons_begun"):
        merged[key] = stored[key] | _changes(before[key], after[key])
    for key in ("solved", "lessons"):
        merged[key] = sorted({*stored[key], *after[key]})
    for key in ("best_run", "best_test"):
        merged[key] = max(stored[key], after[key])
    merged["puzzles"] = _merge_puzzles(stored["puzzles"], before["puzzles"], after["puzzles"])
    merged |= _merge_scores(stored, before, after)
    games = _merge_open(stored, before, after, "game", "id")
    # A game that one window has finished is over, even if another still shows it.
    merged |= with_open("game", [game for game in games if game["id"] not in merged["counted"]])
    merged |= with_open("challenge", _merge_open(stored, before, after, "challenge", "name"))
    return merged


def catch_up(state: State, earlier: Json, merged: Json) -> None:
    """Give this window the progress that others have made since the file held `earlier`.

    Otherwise it would go on from where it was, and write that over their progress.
    """
    ours = to_json(state)
    theirs = from_json(merged)
    state.progress.solved |= theirs.progress.solved
    state.progress.best_run = theirs.progress.best_run
    state.course.earned |= theirs.course.earned
    state.course.best_test = theirs.course.best_test
    for name, work in _changes(earlier["lessons_begun"], merged["lessons_begun"]).items():
        if work != ours["lessons_begun"].get(name):
            state.course.work[name] = theirs.course.work[name]
    record = state.progress.puzzles
    record.level = theirs.progress.puzzles.level
    record.in_a_row = theirs.progress.puzzles.in_a_row
    if not state.progress.is_in_puzzles:  # a puzzle that is on the screen stays there
        state.progress.puzzles = theirs.progress.puzzles


def _merge_puzzles(stored: Json, before: Json, after: Json) -> Json:
    merged = dict(stored)
    for keys in PUZZLE_PARTS:
        if any(before[key] != after[key] for key in keys):
            merged |= {key: after[key] for key in keys}
    return merged


def _changes(before: Json, after: Json) -> Json:
    return {key: value for key, value in after.items() if value != before.get(key)}


def _merge_open(stored: Json, before: Json, after: Json, kind: str, identity: str) -> list[Json]:
    """The games or the challenges in progress, with the one that was played last at the front."""
    ones, old, new = open_ones(stored, kind), before[kind], after[kind]
    others = [each for each in ones if new is None or each[identity] != new[identity]]
    if new != old:
        # If another window has played on from the old one, that is no longer ours to remove.
        others = [each for each in others if each != old]
        return [new, *others] if new else others
    if new and others == ones:  # another window has resumed it, and then left it
        return [*ones, new]
    return ones


def _merge_scores(stored: Json, before: Json, after: Json) -> Json:
    kept, old, new = from_json(stored), from_json(before), from_json(after)
    added, removed = new.score, old.score
    for game_id in old.counted | new.counted:
        if old.counted.get(game_id) == new.counted.get(game_id):
            continue
        # This game's result has changed here. Another window may have changed it too, so take
        # away the result that the file has for it, and not the one that this window had.
        if game_id in old.counted:
            removed[old.counted[game_id]] -= 1
        if game_id in kept.counted:
            removed[kept.counted.pop(game_id)] += 1
        if game_id in new.counted:
            kept.counted[game_id] = new.counted[game_id]
    latest = dict(list(kept.counted.items())[-MOST_COUNTED:])
    merged = to_json(State(score=kept.score + added - removed, counted=latest))
    return {"scores": merged["scores"], "counted": merged["counted"]}
