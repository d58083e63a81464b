"""Study's report: a sentence on the game, and a few on what the table shows."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.learn.study import commentary
from baker.play.learn.study.marks import stage_marks
from baker.play.learn.study.moments import MOMENT_SIGNS, Moment, MomentKind
from baker.play.learn.study.stages import StagedPlan
from baker.play.learn.study.study import Study, StudyTopic
from baker.play.wording import Remark, hint_text
from baker.solver import Verdict

_NUMBERS_LEAD = QT_TRANSLATE_NOOP("Baker", "The numbered cards move in that order.")


class MomentLink(NamedTuple):
    """A move that mattered, in a few words, and the function that puts it on the table."""

    sign: str
    title: Text
    show: Callable[[], object]


class Report(NamedTuple):
    """The parts are in the order in which they are read."""

    topic: StudyTopic
    sign: str
    headline: Text
    is_headline_needed: bool = True  # Otherwise the rest can be followed without it.
    subheading: Text | None = None
    sentences: tuple[Text, ...] = ()
    footnotes: tuple[Text, ...] = ()
    moments: tuple[MomentLink, ...] = ()

    @property
    def spoken(self) -> tuple[Text, ...]:
        """What a screen reader hears. A headline that stays from move to move is not repeated."""
        headline = self.headline if self.is_headline_needed else None
        titles = (moment.title for moment in self.moments)
        parts = headline, self.subheading, *self.sentences, *self.footnotes, *titles
        return tuple(filter(None, parts))


def report_of(study: Study) -> Report:
    topic = study.topic
    if topic is StudyTopic.WAY_TO_WIN and (staged := study.staged_plan()) is not None:
        return _on_the_way_to_win(commentary.on_the_position(study), *staged)
    game = commentary.on_the_game(study)
    report = Report(topic, game.sign, game.headline)
    if topic is StudyTopic.GAME:
        links = tuple(_link_to(study, moment) for moment in study.moments)
        return report._replace(footnotes=tuple(game.sentences), moments=links)
    if (moment := study.moment_here) is not None:
        return _on_a_moment(study, report, moment)
    position, is_opening = commentary.on_the_position(study), study.node is study.opened_at
    is_never_won = study.findings.verdict(study.played[0]) is Verdict.UNWINNABLE
    is_in_headline = is_opening and (is_never_won or position.headline == game.headline)
    verdict = () if is_in_headline else (position.headline,)
    return report._replace(
        is_headline_needed=is_opening,
        subheading=commentary.place_of(study),
        sentences=(*verdict, *position.sentences, *commentary.on_more_cells(study)),
        footnotes=tuple(game.sentences) if is_opening else (),
    )


def _link_to(study: Study, moment: Moment) -> MomentLink:
    title = commentary.moment_text(study, moment).title
    return MomentLink(MOMENT_SIGNS[moment.kind], title, partial(study.show_moment, moment))


def _on_a_moment(study: Study, report: Report, moment: Moment) -> Report:
    """After a move, what it did. Before it, what was better, unless it was the one to find."""
    text, is_loss = commentary.moment_text(study, moment), study.findings.loses(moment.node)
    report = report._replace(is_headline_needed=False, subheading=text.title)
    if not study.shows_better_move:
        is_in_headline = moment.kind is MomentKind.LOSS and moment in study.moments
        if is_in_headline:
            report = report._replace(is_headline_needed=True, subheading=None)
        return report._replace(sentences=text.reasons)
    place = commentary.place_of(study)
    if is_loss:  # Its reasons are about the position after it.
        verdict = commentary.on_the_position(study).headline
        return report._replace(subheading=place, sentences=(text.better or verdict,))
    return report._replace(sentences=text.sentences, footnotes=(Text(commentary.NOT_YET_MADE),))


def _on_the_way_to_win(position: Remark, plan: StagedPlan, index: int) -> Report:
    return Report(
        StudyTopic.WAY_TO_WIN,
        position.sign,
        position.headline,
        is_headline_needed=index == 0,
        subheading=plan.stage_at(index).heading,
        sentences=(hint_text(plan.hints[index]),),
        footnotes=(Text(_NUMBERS_LEAD),) if stage_marks(plan, index).order else (),
    )
