"""What `mark` says, in sentences and as a record. An indented line is not wrapped."""

from collections.abc import Iterator

from game.assignment.cases import score_of
from game.assignment.explaining import exercise_of, explain, shows_inner_scores
from game.assignment.marking import Fault, FileMarks
from game.assignment.parts import TITLES, AssignmentPart
from game.marking.report import Record, Report
from game.words import number, side_name

COLUMNS = ["file", "score", "out_of", *AssignmentPart, "hint"]
OUT_OF = len(AssignmentPart)


def of_marks(marks: FileMarks, program: str) -> Report:
    """`program` is how our own program is started, for the commands that the report gives."""
    parts = [_part_record(part, marks, program) for part in AssignmentPart]
    hints = [part["hint"] for part in parts if not part["passed"]]
    record = {"file": "", "score": marks.score, "out_of": OUT_OF, "parts": parts}
    record["hint"] = hints[0] if hints else ""

    lines = []
    for count, part in enumerate(AssignmentPart, 1):
        fault = marks.faults.get(part)
        outcome = "passes"
        if fault:
            outcome = "not written" if fault.is_unwritten else "FAILS"
        lines.append(f"  {count}  {outcome:<11}  {TITLES[part]}")
    for count, part in enumerate(AssignmentPart, 1):
        if part in marks.faults:
            lines += ["", *_about(count, part, marks, program)]
    return Report(record, [*lines, "", f"Score: {marks.score} of {OUT_OF}."])


def unmarked(reason: str) -> Report:
    record: Record = {"file": "", "score": None, "out_of": OUT_OF, "parts": [], "hint": reason}
    return Report(record, ["It could not be marked:", "", reason])


def row_of(record: Record) -> Record:
    """For a table, where each part has a column."""
    passed = {part["name"]: part["passed"] for part in record["parts"]}
    row = record | {part.value: passed.get(part) for part in AssignmentPart}
    if record["score"] is None:  # beside an empty score, it would look like full marks
        row["out_of"] = None
    return row


def _command(part: AssignmentPart, fault: Fault, strict: bool, program: str) -> str | None:
    """One that shows the right answer."""
    if fault.rows is not None:
        return f"{program} analyze {'/'.join(fault.rows)} --depth 1"
    if fault.case is None:
        return None
    exercise = exercise_of(part, fault.case, fault.seen, strict)
    command = f'{program} tree "{exercise.text}"'
    if not exercise.pruning:
        command += " --no-pruning"
    if exercise.depth:
        command += f" --depth {exercise.depth}"
    return f"{command}{' --strict' if strict else ''} --view"


def _part_record(part: AssignmentPart, marks: FileMarks, program: str) -> Record:
    fault = marks.faults.get(part)
    record: Record = {"name": part.value, "passed": fault is None, "hint": "", "bug": None}
    if part is AssignmentPart.EVALUATE:
        record |= {"board": None, "command": None}
    else:
        record |= {"tree": None, "depth": None, "command": None}
    if fault is None:
        return record
    record |= {"hint": explain(part, fault, marks.strict).hint, "bug": fault.bug}
    if fault.is_unwritten:
        return record
    record["command"] = _command(part, fault, marks.strict, program)
    if fault.rows is not None:
        record["board"] = "/".join(fault.rows)
    elif fault.case:
        record["tree"] = exercise_of(part, fault.case, fault.seen, marks.strict).text
        record["depth"] = fault.case.depth
    return record


def _about(count: int, part: AssignmentPart, marks: FileMarks, program: str) -> Iterator[str]:
    fault = marks.faults[part]
    words = explain(part, fault, marks.strict)
    yield f"Part {count}, {part}: {words.heading.lower()}."
    if fault.is_unwritten:
        yield words.story
        return
    if case := fault.case:
        side = side_name(case.tree.maximizing)
        yield f"The smallest tree that shows it has {side} at its root, and depth is {case.depth}:"
        yield f"  {exercise_of(part, case, fault.seen, marks.strict).text}"
        if shows_inner_scores(case, fault.seen):
            yield "The number after a node's name is what its score() gives."
    elif fault.rows is not None:
        yield "The smallest board that shows it:"
        yield from (f"  {' '.join(row)}" for row in fault.rows)
    yield words.story
    if words.line:
        yield f"  {words.line}"
    if case and part is AssignmentPart.CUTS and fault.seen.scored:
        scores = [number(score_of(case.tree, node)) for node in fault.seen.scored]
        yield f"The scores that it asked for, in order: {' '.join(scores)}"
    if words.advice:
        yield words.advice
    if command := _command(part, fault, marks.strict, program):
        yield "To see the right answer:"
        yield f"  {command}"
