"""Whatever two computers do, and however their folders are copied, neither loses anything.

The model is a set of facts, such as "this line was played in that game". A computer never loses a
fact, and after a whole copy it has all of the other's.
"""

import json
import os
import shutil
import tempfile
import zlib
from datetime import date, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from baker.engine import deal
from baker.engine.tree import Author
from baker.play.game.assessing import note_fewest
from baker.play.session import Session
from baker.play.start.first_game import LaunchRequest
from baker.puzzles.bank import find_puzzle
from baker.solver.length_bounds import LengthBounds
from baker.storage.files import journal, stamps, writer
from baker.storage.games.saved_game import fingerprint
from baker.storage.record.help import Help
from baker.storage.record.puzzles import RATED
from baker.storage.record.statistics import totals
from baker.storage.store import Store
from tests.play.helpers import DOZEN, FREECELL, redeal, win
from tests.storage.helpers import FORMATS, copy, install, kill, sync

RULES, DEALS = (DOZEN, FREECELL), range(2, 8)
# They are too long to be finished here.
PUZZLES = [find_puzzle(DOZEN, name) for name in ("345f41ac", "3423608a", "1f3bcefd")]
START = datetime(2027, 1, 5, 9).astimezone()  # after all that the samples hold
computers, some = st.integers(0, 1), st.integers(0, 99)


class World:
    """The time passes by a minute a step. The second computer's clock may be wrong."""

    time = START
    error = timedelta()
    writes_left = None  # before the kill


class Clock(datetime):
    @classmethod
    def now(cls):
        return World.time + World.error


def lines_of(game):
    return {("line", game.id, tuple(node.played())) for node in game.tree if node.parent}


def facts_in(session):
    store, record = session.store, session.learning.bank.record
    store.log.catch_up()
    record.catch_up()
    facts = {("try", each.id) for each in record.attempts()}
    for game in session.starter.games_under_way():
        facts |= lines_of(game) | {("help", game.id, kind) for kind in game.help}
    for result in store.log.every_result():
        facts |= {("result", result.id), *(("help", result.id, kind) for kind in result.help)}
        facts |= {("won", result.id)} if result.is_finish else set()
        facts |= {("star", result.id, star) for star in range(result.stars)}
        if result.is_archived and (game := store.open_archived(result)):
            facts |= lines_of(game)
    for rules, number in ((rules, number) for rules in RULES for number in DEALS):
        used = store.log.help_with([fingerprint(deal(rules, number))])
        facts |= {("help with deal", rules.id, number, kind) for kind in used}
    for each in PUZZLES:
        for line in record.unfinished(DOZEN.id, each.id, RATED).lines:
            facts |= {("puzzle", each.id, line[: end + 1]) for end in range(len(line))}
    return facts


def standing(session):
    log, bank = session.store.log, session.learning.bank
    results = [
        (each.id, each.outcome, each.help, each.is_repeat, each.stars) for each in log.results()
    ]
    games = session.starter.games_under_way()
    return {
        "order": results,
        "streaks": totals(log.results(), date.today()),
        "levels": [log.rising_level(rules.id) for rules in RULES],
        "tries": bank.record.attempts(),
        "rating": bank.rating_history(DOZEN).history,
        "games": {game.id: (game.cursor.node.played(), game.help) for game in games},
        "puzzles": [bank.record.unfinished(DOZEN.id, each.id, RATED) for each in PUZZLES],
        "settings": session.settings,
    }


class TwoComputers(RuleBasedStateMachine):
    """A computer has an old release until its first launch."""

    def __init__(self):
        super().__init__()
        self.scratch = Path(tempfile.mkdtemp())
        self.both = [
            SimpleNamespace(
                folder=self.scratch / name, session=None, facts=set(), error=timedelta()
            )
            for name in ("desktop", "laptop")
        ]
        self.synced, self.ended, self.tried = {}, [], []
        World.time, World.writes_left = START, None

    @initialize(has_copy=st.booleans(), days_wrong=st.sampled_from([0, 0, -400, 400]))
    def set_up(self, has_copy, days_wrong):
        for computer in self.both[: 1 + has_copy]:
            install(computer.folder, self.sample, backups=True)
            computer.facts |= self.sample_facts
        self.both[1].error = timedelta(days_wrong)

    def at(self, index, rules=None):
        """Sit down at that computer, and at its game of these rules."""
        computer = self.both[index]
        World.time, World.error = World.time + timedelta(minutes=1), computer.error
        if computer.session is None:
            self.launch(computer)
        if rules is not None:
            saved = computer.session.store.game(rules)
            if saved is None or saved.finished or saved.deal not in DEALS:
                redeal(computer.session, rules, DEALS[World.time.minute % len(DEALS)])
            else:
                computer.session.starter.resume(saved)
        return computer

    def launch(self, computer):
        computer.session = Session(Store(computer.folder), LaunchRequest())
        computer.session.store.restore_log_from_archive().join()
        self.check(computer)

    def check(self, computer, *facts):
        computer.facts.update(facts)
        found, store = facts_in(computer.session), computer.session.store
        assert computer.facts - found == set()
        assert store.writer.flush()
        assert store.folder.faults == []
        computer.facts = found

    @rule(index=computers, rules=st.sampled_from(RULES), choices=st.lists(some, max_size=3))
    def play(self, index, rules, choices):
        session = (computer := self.at(index, rules)).session
        for choice in choices:
            moves = session.mode.position.legal_moves()
            session.mode.play(moves[choice % len(moves)]) if moves else session.mode.undo()
        self.check(computer, *(lines_of(session.game) if session.game.started else ()))

    @rule(index=computers, rules=st.sampled_from(RULES), is_won=st.booleans())
    def end_a_game(self, index, rules, is_won):
        session = (computer := self.at(index, rules)).session
        game = session.game
        session.mode.go_to(game.tree.root)
        win(session, leave=0 if is_won else -2)
        redeal(session, rules, 99)
        self.ended.append(game.id)
        self.check(computer, ("result", game.id), *lines_of(game))

    @rule(index=computers, rules=st.sampled_from(RULES), best=st.integers(1, 60))
    def hear_of_a_win(self, index, rules, best):
        session = (computer := self.at(index, rules)).session
        note_fewest(session.store, session.game, LengthBounds(best))
        self.check(computer)

    @rule(index=computers, rules=st.sampled_from(RULES), kind=st.sampled_from(Help), choice=some)
    def take_help(self, index, rules, kind, choice):
        session = (computer := self.at(index, rules)).session
        game = session.game
        session.scored.note_help(kind)
        if kind is Help.STUDY and (moves := game.cursor.position.legal_moves()):
            game.cursor.copy().play(moves[choice % len(moves)], author=Author.STUDY)
            session.store.save_game(game)
        self.check(computer, ("help with deal", rules.id, game.deal, kind))

    @rule(index=computers, puzzle=st.sampled_from(PUZZLES), choices=st.lists(some, max_size=3))
    def play_in_a_puzzle(self, index, puzzle, choices):
        session = (computer := self.at(index)).session
        session.learning.bank.open_link(f"baker://{DOZEN.id}?puzzle={puzzle.id}")
        mode = session.mode
        for choice in choices:
            if choice % 3 and mode.node.depth < 2 and (moves := mode.position.legal_moves()):
                mode.play(moves[choice % len(moves)])
            else:
                (mode.undo, mode.redo, mode.restart)[choice // 3 % 3]()
        lines = [tuple(map(str, node.played())) for node in mode.cursor.tree if node.parent]
        session.return_to_game()
        self.check(computer, *(("puzzle", puzzle.id, line) for line in lines))

    @rule(index=computers, puzzle=st.sampled_from(PUZZLES), is_solved=st.booleans())
    def try_a_puzzle(self, index, puzzle, is_solved):
        record = (computer := self.at(index)).session.learning.bank.record
        record.note_attempt(
            DOZEN.id, puzzle.id, puzzle.rating, (), is_solved=is_solved, is_rated=True
        )
        self.tried.append(record.attempts()[-1].id)
        self.check(computer, ("try", self.tried[-1]))

    @rule(index=computers, volume=some)
    def change_a_setting(self, index, volume):
        (computer := self.at(index)).session.change_settings(volume=volume)
        self.check(computer)

    @rule(index=computers, count=st.integers(1, 3))
    def play_in_an_old_release(self, index, count):
        """Formats 1 and 2 added to the last file of the log, under the name that it had."""
        computer = self.both[index]
        for path in computer.folder.glob("results/000001-??????.json"):
            document = json.loads(path.read_text())
            for _ in range(count):
                World.time += timedelta(minutes=1)
                row = [f"{int(World.time.timestamp()):016x}", World.time.isoformat(), DOZEN.id]
                row += [50, "lost", 1, 1, 0, ""]
                is_format_1 = document["format"] == 1
                document["entries"].append([*row, ""] if is_format_1 else ["result", *row, None])
                computer.facts.add(("result", row[0]))
            for each in (path, computer.folder / "backup" / "results" / path.name):
                each.write_text(json.dumps(document))

    @rule(index=computers, is_killed=st.booleans())
    def launch_again(self, index, is_killed):
        store = (computer := self.at(index)).session.store
        kill(store) if is_killed else store.close()
        self.launch(computer)

    @rule(index=computers, writes=st.integers(0, 12), is_power_cut=st.booleans())
    def kill_while_saving(self, index, writes, is_power_cut):
        """During the upgrade if that is still to come, and else at the end of a game."""
        computer = self.both[index]
        if computer.session is None:
            World.writes_left = writes
            store = Store(computer.folder)
        else:
            session = self.at(index, DOZEN).session
            self.check(computer)
            World.writes_left, store = writes // 2, session.store
            session.mode.go_to(session.game.tree.root)
            win(session, leave=-1)
            game = session.game
            redeal(session, DOZEN, 99)
            if not is_power_cut:
                computer.facts |= {("result", game.id), *lines_of(game)}
        store.writer.flush()
        kill(store)
        if is_power_cut:  # It may lose whatever was not yet on a drive.
            shutil.rmtree(store.location.local / "outbox", ignore_errors=True)
        World.writes_left = None
        self.launch(computer)

    @rule(
        index=computers,
        way=st.sampled_from(["replace", "replace", "skip", "Dropbox", "rclone"]),
        part=st.none() | some,
        is_open=st.booleans(),
    )
    def copy_into(self, index, way, part, is_open):
        """The other computer may still have an old release. With `part`, half the files come."""

        def arrives(name):
            return part is None or zlib.crc32(f"{part}{name}".encode()) % 4 < 2

        target, source = self.at(index), self.both[1 - index]
        if not is_open:
            kill(target.session.store)
        copy(source.folder, target.folder, way, arrives)
        if part is None:
            target.facts |= source.facts
        if is_open:
            target.session.catch_up()
            self.check(target)
        else:
            self.launch(target)

    @rule()
    def let_a_sync_program_run(self):
        one, other = self.at(0), self.at(1)
        self.synced = sync(one.folder, other.folder, self.synced)
        for computer in self.both:
            computer.session.catch_up()
            self.check(computer, *one.facts, *other.facts)

    def teardown(self):
        try:
            if World.writes_left is None and any(each.facts for each in self.both):
                self.compare()
        finally:
            World.writes_left = None
            for computer in self.both:
                if computer.session is not None:
                    kill(computer.session.store)
            shutil.rmtree(self.scratch)

    def compare(self):
        for index in (1, 0, 1):
            self.copy_into(index, "replace", None, is_open=False)
        one, other = (standing(computer.session) for computer in self.both)
        assert one == other
        if not self.both[1].error:  # With true clocks, the order is that in which things were done.
            once = [each for each in self.ended if self.ended.count(each) == 1]
            results = self.both[0].session.store.log.every_result()
            wins = [each.id for each in results if each.id in once and each.is_finish]
            assert wins == [each for each in once if each in wins]
            assert [each.id for each in one["tries"] if each.id in self.tried] == self.tried


@pytest.mark.parametrize("sample", FORMATS, ids=lambda path: path.name)
def test_nothing_is_lost_and_both_come_to_agree(sample, data_dir, monkeypatch):
    def write_until_killed(path, content):
        if World.writes_left is not None and "local" not in path.parts:
            if not World.writes_left:
                raise OSError("killed")
            World.writes_left -= 1
        write(path, content)

    write = writer.write_atomically
    monkeypatch.setattr(writer, "write_atomically", write_until_killed)
    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)
    monkeypatch.setattr(journal, "ENTRIES_PER_PAGE", 3)
    monkeypatch.setattr(stamps, "datetime", Clock)
    install(data_dir, sample, backups=True)
    session = Session(Store(data_dir), LaunchRequest())
    start = {"sample": sample, "sample_facts": facts_in(session)}
    session.store.close()
    assert {"line", "result"} <= {kind for kind, *_ in start["sample_facts"]}
    histories = int(os.environ.get("BAKER_HISTORIES", 8))
    # A history is read as it is: shrinking one would outlast the limit on a test's time.
    limits = settings(max_examples=histories, stateful_step_count=16, phases=[Phase.generate])
    run_state_machine_as_test(type("Machine", (TwoComputers,), start), settings=limits)
