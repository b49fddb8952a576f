"""What a class's marks come to: scores, groups and who has moved, for the screen."""

from generator import Location
from generator.loading.languages import load_language
from generator.model.texts import Texts
from generator.teaching.answers import Child
from generator.teaching.class_groups import sort_into_groups
from generator.teaching.diagnosis import SECURE, UNCLEAR
from generator.teaching.lessons import plan_lessons
from generator.teaching.term import MOVES, move_of
from generator.web.asked import Asked
from generator.web.class_marks import Day, Paper, marked_class, results_of
from generator.web.class_questions import label_of
from generator.web.failures import problem_json
from generator.web.wire import Json, Message


def scores(asked: Asked) -> Message:
    """Everything that the Class tab shows of the marks. Children are named by their ids."""
    marked = marked_class(asked)
    texts = load_language(asked.language).texts
    moves = {id: move_of(results_of(id, marked.days)) for id in marked.names}
    moved = [
        {
            "name": texts.say(f"term.move.{move}"),
            "children": [id for id in moves if moves[id] == move],
        }
        for move in MOVES
        if move in moves.values()
    ]
    scored = {
        day.id: {id: _score(paper, asked.language) for id, paper in day.papers.items()}
        for day in marked.days
    }
    grouped = {day.id: _groups_of(day, texts) for day in marked.days}
    return Message({"scores": scored, "groups": grouped, "moves": moved})


def _finding(diagnosis: str, texts: Texts) -> str:
    file = "groups" if diagnosis in (SECURE, UNCLEAR) else "misconceptions"
    return texts.say(f"{file}.{diagnosis}")


def _score(paper: Paper, language: str) -> Json:
    unreadable = {
        number: problem_json(refusal.at(Location()), language)
        | {"label": label_of(paper.kept, number)}
        for number, refusal in paper.unreadable.items()
    }
    answers = enumerate(paper.sitting.answers, 1)
    diagnosis = paper.diagnosis
    return {
        "right": paper.sitting.right,
        "asked": paper.sitting.asked,
        "counts": paper.counts,
        "isAbsent": paper.is_absent,
        "finding": _finding(diagnosis, load_language(language).texts) if diagnosis else "",
        "rightAnswers": [str(number) for number, answer in answers if answer.is_right],
        "unreadable": unreadable,
    }


def _groups_of(day: Day, texts: Texts) -> list[Json]:
    """The lessons that the groups' pages will have, each with the diagnoses that it is for."""
    children = [Child(id, 0, (one.sitting,)) for id, one in day.papers.items() if one.diagnosis]
    found = sort_into_groups(children, load_language)
    headed = [(f"groups.lesson.{one.name}", one.groups) for one in plan_lessons(found)]
    headed += [(f"groups.lesson.{one.id}", (one,)) for one in found if one.id in (UNCLEAR, SECURE)]
    return [
        {
            "name": texts.say(key),
            "findings": [
                {
                    "name": _finding(group.id, texts),
                    "children": [child.name for child in group.children],
                }
                for group in groups
            ],
        }
        for key, groups in headed
    ]
