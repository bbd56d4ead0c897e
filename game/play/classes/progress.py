"""What a class's lessons add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.i18n import sort_key
from game.play.classes.school_class import SchoolClass
from game.play.quiz.actions import Recount
from game.play.quiz.question import Answer, LessonRecord, Topic

MOST_POINTS = 10  # of a category's chart; more lessons than that are taken together


@dataclass(slots=True)
class Score:
    asked: int = 0
    right: int = 0

    @property
    def share(self) -> float:
        return self.right / self.asked if self.asked else 0.0


class Miss(NamedTuple):
    topic: Topic
    score: Score
    still: bool  # it was missed the last time too


class Trend(NamedTuple):
    category: str
    points: list[Score]  # the oldest first
    first: int  # the times of its first and last lessons
    last: int


class Progress:
    """A team's written or shown answer counts for its question, and for no pupil."""

    def __init__(self, group: SchoolClass, lessons: Sequence[LessonRecord]) -> None:
        """`lessons`: the oldest first."""
        self.group = group
        self.lessons = [lesson for lesson in lessons if lesson.answers]
        self.missed: dict[str, str] = {}  # the game in which a card was last missed, by its key
        self._topics: dict[str, Topic] = {}
        self._by_card: dict[str, Score] = defaultdict(Score)
        self._by_category: dict[str, list[tuple[int, Score]]] = defaultdict(list)
        self._latest: dict[str, int] = {}  # by the order of lessons, since a clock can be set back
        for number, lesson in enumerate(self.lessons):
            self._latest |= dict.fromkeys(self._count(lesson), number)
        self.seen = set(self._topics).union(*(lesson.unanswered for lesson in lessons))
        # So that a missed card with fresh numbers comes back with others.
        answers = (answer for lesson in lessons for answer in lesson.answers)
        self.seen.update(one.topic.draw for one in answers if one.topic.draw and not one.right)
        self.total = _sum(list(self._by_card.values()))

    def name_of(self, answer: Answer) -> str:
        """The pupil's name today."""
        pupil = self.group.find(answer.pupil_key, answer.pupil) if answer.pupil else None
        return pupil.name if pupil else answer.pupil

    def by_pupil(self) -> dict[str, Score]:
        """By name, for everyone who is in the class, asked or not."""
        scores = {pupil.name: Score() for pupil in self.group.enrolled}
        answers = (answer for lesson in self.lessons for answer in lesson.answers if answer.pupil)
        for (key, name, right), count in Counter(answer[2:5] for answer in answers).items():
            if (pupil := self.group.find(key, name)) and (score := scores.get(pupil.name)):
                score.asked += count
                score.right += count * right
        return scores

    def times_spoken(self) -> Counter[str]:
        """By today's name, how often each pupil spoke for a team, whose verdict is not theirs."""
        counts: Counter[str] = Counter()
        turns = Counter(speaker for lesson in self.lessons for speaker in lesson.speakers)
        for (key, name), count in turns.items():
            if pupil := self.group.find(key, name):
                counts[pupil.name] += count
        return counts

    def recount(self, roster: Mapping[str, str]) -> Recount:
        """How often each pupil of a game's roster has been asked in these lessons."""
        scores, spoken = self.by_pupil(), self.times_spoken()
        times = {name: score.asked + spoken[name] for name, score in scores.items()}
        pupils = ((name, self.group.find(key, name)) for name, key in roster.items())
        return Recount({name: times[p.name] for name, p in pupils if p and p.name in times})

    def most_missed(self) -> list[Miss]:
        misses = [
            Miss(self._topics[key], score, key in self.missed)
            for key, score in self._by_card.items()
            if score.right < score.asked
        ]
        return sorted(misses, key=lambda m: (m.score.right - m.score.asked, m.score.right))

    def trends(self) -> list[Trend]:
        """The categories of the latest lessons first."""
        trends = []
        for category, lessons in self._by_category.items():
            scores, count = [score for _time, score in lessons], min(len(lessons), MOST_POINTS)
            edges = [len(scores) * point // count for point in range(count + 1)]
            points = [_sum(scores[edges[point] : edges[point + 1]]) for point in range(count)]
            trends.append(Trend(category, points, lessons[0][0], lessons[-1][0]))
        return sorted(
            trends, key=lambda trend: (-self._latest[trend.category], sort_key(trend.category))
        )

    def _count(self, lesson: LessonRecord) -> Iterable[str]:
        """Returns its categories."""
        categories: dict[str, Score] = defaultdict(Score)
        for topic, team, _key, _pupil, right, also_right, also_wrong in lesson.answers:
            key, ticked = topic.key, len(also_right)
            self._topics[key] = topic
            for score in (self._by_card[key], categories[topic.category]):
                score.asked += bool(team) + ticked + len(also_wrong)
                score.right += (right and bool(team)) + ticked
            if right:
                self.missed.pop(key, None)
            else:
                self.missed[key] = lesson.key
        for category, score in categories.items():
            self._by_category[category].append((lesson.started, score))
        return categories


def _sum(scores: Sequence[Score]) -> Score:
    return Score(sum(score.asked for score in scores), sum(score.right for score in scores))
