"""The scored games that Study leads to: from its position, or of its deal with more cells."""

from baker.advice.more_cells import with_cells
from baker.engine import deal
from baker.engine.steps import Step
from baker.engine.tree import Author, GameTree, Node, TreeCursor
from baker.play.game import help_record, scoring
from baker.play.learn.study.study import Study
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.help import Help, HelpUsed
from baker.storage.store import Store


def game_to_play_on(store: Store, study: Study, current: SavedGame) -> SavedGame:
    """`current` if that is studied and under way, or else a new attempt with these moves made."""
    line, game = study.node.line(), current
    authors = [_author(study, node) for node in line[1:]]
    if study.game is current and not current.finished:
        for node, author in zip(line[1:], authors, strict=True):
            node.author = author
    else:
        game = _further_attempt(store, study, line, authors)
    for kind in [Help.STUDY, Help.SOLUTION] if Author.SOLVER in authors else [Help.STUDY]:
        help_record.note_help(store, game, kind)
        game.help = game.help.plus(HelpUsed.of(kind))
    return game


def game_with_cells(store: Store, study: Study, cells: int) -> SavedGame:
    """A new game of the same cards, under house rules that give it so many cells."""
    start, number = study.cursor.tree.start, study.deal
    wider = with_cells(start, cells)
    if number is not None and start == deal(start.rules, number):
        return scoring.new_game(store, deal(wider.rules, number), number)
    return scoring.new_game(store, wider, None)


def _author(study: Study, node: Node) -> Author:
    """Who a move counts for. Those that Forward made, or a link gave, are the solver's."""
    if study.game is None and study.is_played(node):
        return Author.SOLVER
    if node.author is Author.STUDY:
        return Author.SOLVER if node in study.walked else Author.PLAYER
    return node.author


def _further_attempt(
    store: Store, study: Study, line: list[Node], authors: list[Author]
) -> SavedGame:
    start, ended = study.cursor.tree.start, study.game
    game = scoring.play_again(store, ended) if ended else scoring.new_game(store, start, study.deal)
    tree = GameTree(start, Step(line[0].moves, line[0].position))
    game.cursor, last = TreeCursor(tree), tree.root
    for node, author in zip(line[1:], authors, strict=True):
        last = tree.add(last, Step(node.moves, node.position), author)
    game.cursor.go_to(last)
    if ended is not None and authors:  # Those moves took time, and must not make a record.
        game.milliseconds = ended.milliseconds
    return game
