"""Where the backs show: in the deal, the pause and the wreath."""

from baker.ui.art.pictures import pictures
from tests.ui.test_wreath import LAST_MOVE


def backs(player):
    """The cards that show their backs."""
    scene = player.view.table_scene
    back = pictures.back(scene.layout.card_width, scene.deck).cacheKey()
    return {card for card, item in scene.cards.items() if item.pixmap().cacheKey() == back}


def lie_flat_and_face_up(player):
    items = player.view.table_scene.cards.values()
    return not backs(player) and all(item.transform().isIdentity() for item in items)


def test_a_deal_starts_face_down_and_ends_face_up(launch, until):
    player = launch("bakers-dozen", 1, animation="fast")
    player.keys("Shift+N")
    assert len(backs(player)) == 52
    until(player.cards_are_in_place)
    assert lie_flat_and_face_up(player)


def test_a_tap_during_the_deal_is_played(launch, until):
    player = launch("freecell", 2, animation="slow")
    player.keys("Ctrl+R")
    player.tap(player.position.columns[0][-1])
    assert len(player.played()) == 1
    assert lie_flat_and_face_up(player)
    until(player.cards_are_in_place)


def test_with_animation_off_a_deal_just_lies_there(launch):
    player = launch("freecell", 1)
    player.keys("Shift+N")
    assert player.cards_are_in_place()
    assert lie_flat_and_face_up(player)


def test_a_pause_during_the_deal_hides_every_card_at_once_and_follows_the_chosen_back(launch):
    player = launch("freecell", 1, animation="slow")
    player.keys("Shift+N", "P")
    assert (len(backs(player)), player.cards_are_in_place()) == (52, True)
    player.session.change_settings(deck="bold")
    assert len(backs(player)) == 52
    player.keys("P")
    assert lie_flat_and_face_up(player)


def test_the_wreath_has_backs_between_the_courts_and_undo_turns_them_up(launch):
    player = launch(start=LAST_MOVE, deal=1)
    player.tap("QS")
    assert {card.rank for card in backs(player)} == set(range(2, 11))
    player.keys("Ctrl+Z")
    assert lie_flat_and_face_up(player)
