"""`worksheet`: a different tree for each student, and the key."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import islice
from math import prod
from pathlib import Path
from random import Random

from game import VERSION
from game.cli import tree
from game.cli.arguments import Parser, whole_number
from game.cli.output import say, say_json
from game.errors import InputError, cause_of
from game.export import refuse_taken, write_export
from game.saving import name_to_keep
from game.trees.generate import Dealer
from game.trees.spread import spread_trees
from game.trees.writing import write_tree
from game.viewer.answers import Answers
from game.viewer.pseudocode import pseudocode
from game.words import counted, listed

COUNT, MOST_SHEETS, CUTOFFS = 10, 1000, 2
SEEDS = 10**8  # so many that no two weeks get the same one
MARK_LETTERS = "BCDFGHJKMNPQRSTVWXZ34679"  # no vowels to make a word, and none that look alike
MARK_LENGTH = 4
MOST_SHEETS_FOR_A_LIST = 4  # of pruned nodes, on average; above it, a larger shape is advised
USUAL_FACTORS = (3, 2, 2)
MOST_LEAVES = 36  # that a page shows legibly
TOO_MANY_LEAVES = f"that tree has more than the {MOST_LEAVES} leaves that a page can show"
SHEETS_FILE, KEY_FILE = "sheets.html", "key.html"
FOR_RANDOM_TREES = ("count", "seed", "depth", "cutoffs", "balanced")  # flags that --tree refuses
EXAMPLES = [
    "worksheet --count 3 --out homework",
    "worksheet --count 3 --balanced --test-first --out homework",
    'worksheet --tree "[[3,12,8],[2,4,6],[14,5,2]]" --out exam',
    "worksheet --branching 2 --depth 4 --cutoffs 4 --json",
]


def run(words: Sequence[str]) -> int:
    parser = Parser("worksheet", "Make a different tree for each student, with a key.", EXAMPLES)
    parser.option("--count", "N", whole_number(1, MOST_SHEETS), f"sheets ({COUNT})")
    parser.option("--seed", "S", whole_number(), "repeat an earlier run (a new one each time)")
    parser.option("--branching", "B,...", tree.read_factors, "one factor, or one a level (3,2,2)")
    parser.option("--depth", "D", whole_number(1, 100), "levels below the root")
    parser.option("--cutoffs", "N", whole_number(), f"the fewest that a tree may have ({CUTOFFS})")
    parser.switch("--balanced", "give every sheet both kinds of cut-off, and equal work")
    parser.option("--tree", "TREE|FILE", str, "make one sheet, from this tree")
    tree.add_conventions(parser)
    parser.option("--out", "FOLDER", Path, f"write {SHEETS_FILE} and {KEY_FILE} there")
    parser.switch("--force", "let --out replace those files; the old key is kept")
    parser.output_options()
    flags = parser.read(words)
    files = [flags.out / SHEETS_FILE, flags.out / KEY_FILE] if flags.out else []
    if not flags.force:
        refuse_taken(files)

    if flags.tree is None:
        seed = Random().randrange(SEEDS) if flags.seed is None else flags.seed
        factors = _factors(flags.branching, flags.depth)
        cutoffs = CUTOFFS if flags.cutoffs is None else flags.cutoffs
        dealer = Dealer(
            factors, cutoffs, Random(seed), flags.root != "min", flags.right_to_left, flags.balanced
        )
        texts = list(islice(spread_trees(dealer, flags.balanced), flags.count or COUNT))
        sheets = [_sheet(text, flags) for text in texts]
    else:
        for name in FOR_RANDOM_TREES:
            if getattr(flags, name) != parser.get_default(name):
                raise InputError(f"--{name} is for random trees, so it does not go with --tree")
        seed = None
        sheets = [_sheet(tree.text_of([flags.tree]), flags)]
        texts = [write_tree(sheets[0].tree)]

    batch = batch_mark(texts, sheets[0])
    kept_key = _write(files, sheets, batch, seed) if flags.out else None
    if flags.json:
        for number, (text, answers) in enumerate(zip(texts, sheets, strict=True), 1):
            sheet = {"number": number, "batch": batch, "seed": seed, "tree": text}
            say_json(sheet | tree.tree_record(answers))
        return 0
    if flags.out:
        say(f"Wrote {counted(len(sheets), 'sheet')} of batch {batch}: {listed(files)}")
    else:
        for number, text in enumerate(texts, 1):
            say(f"{number:>4}  {text}")
        say("\n--out FOLDER writes the pages and the key.")
    if kept_key:
        say(f"The key to the earlier sheets is kept as {kept_key}")
    if len(sheets) > 1:
        say(_variety(sheets))
    if seed is not None:
        say(f"With the same flags, --seed {seed} gives these trees again in version {VERSION}.")
    return 0


def batch_mark(trees: Sequence[str], first: Answers) -> str:
    """The same for the same sheets. The seed is not in it, as students could then find that."""
    replay = first.replay
    code = pseudocode(replay, maximizing=True)
    digest = sha256(f"{trees} {replay.right_to_left} {code}".encode()).digest()
    return "".join(MARK_LETTERS[byte % len(MARK_LETTERS)] for byte in digest[:MARK_LENGTH])


def _variety(sheets: Sequence[Answers]) -> str:
    moves = {sheet.line[0] for sheet in sheets}
    prunings = {tuple(sheet.pruned) for sheet in sheets}
    values = {sheet.result.value for sheet in sheets}
    answers = {(sheet.line[0], tuple(sheet.pruned), sheet.result.value) for sheet in sheets}
    words = (
        f"They have {counted(len(answers), 'different answer')}, made of "
        f"{counted(len(moves), 'best move')}, {counted(len(prunings), 'list')} of pruned nodes "
        f"and {counted(len(values), 'value')}."
    )
    if len(prunings) * MOST_SHEETS_FOR_A_LIST < len(sheets):
        words += "\nA larger --branching, or fewer --cutoffs, may give more lists."
    return words


def _sheet(text: str, flags: Namespace) -> Answers:
    exercise = tree.exercise_of(text, flags)
    if flags.tree is None:  # --branching has shaped the random tree already
        exercise = replace(exercise, branching=())
    typed, rounds = tree.answers_to(exercise)
    if len(typed.leaves) > MOST_LEAVES:
        raise InputError(TOO_MANY_LEAVES)
    return rounds[0]


def _factors(branching: tuple[int, ...] | None, depth: int | None) -> tuple[int, ...]:
    """The branching of each level. Whichever flag is missing is chosen to suit a page."""
    if branching is None:
        if depth is None or depth == len(USUAL_FACTORS):
            return USUAL_FACTORS
        branching = (3,) if depth == 2 else (2,)
    if len(branching) == 1:
        if depth is None:
            depth = 3 if branching[0] ** 3 <= MOST_LEAVES else 2
        branching *= depth
    elif depth not in (None, len(branching)):
        raise InputError(f"--branching gives {len(branching)} levels, and --depth {depth}")
    if min(branching) < 2:
        raise InputError("--branching: each factor must be 2 or more")
    if prod(branching) > MOST_LEAVES:
        raise InputError(TOO_MANY_LEAVES)
    return branching


def _write(
    files: Sequence[Path], sheets: Sequence[Answers], batch: str, seed: int | None
) -> Path | None:
    """Returns where an earlier key is kept. Its sheets may be printed, and it has their seed."""
    from game.export.worksheet import documents

    contents = dict(zip(files, documents(sheets, batch, seed), strict=True))
    key = files[-1]
    try:
        key.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the folder {key.parent}: {cause_of(error)}") from None
    try:
        earlier_key = key.read_bytes() if key.is_file() else b""
    except OSError as error:
        raise InputError(f"cannot keep a copy of {key}: {cause_of(error)}") from None
    kept = None
    if earlier_key not in (b"", contents[key]):
        kept = name_to_keep(key)
        contents = {kept: earlier_key} | contents  # the copy is in place first
    write_export(contents, replace=True)
    return kept
