"""The rules of each game, in the order in which they are offered."""

from baker.engine.rule_types import Build, Family, Fill, Rules
from baker.engine.text import QT_TRANSLATE_NOOP

GAME_DEFINITIONS = (
    Rules(
        id="bakers-dozen",
        name=QT_TRANSLATE_NOOP("Baker", "Baker's Dozen"),
        columns=13,
        build=Build.ANY_SUIT,
        fill=Fill.NOTHING,
        kings_sunk=True,
        level_thresholds=(4672, 2054, 942),
        first_deal=3,
        family=Family.DOZEN,
        winnable_share=0.9982,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "A card goes on any card one higher. An emptied column stays closed."
        ),
    ),
    Rules(
        id="bakers-game",
        name=QT_TRANSLATE_NOOP("Baker", "Baker's Game"),
        columns=8,
        build=Build.SAME_SUIT,
        fill=Fill.ANY,
        cells=4,
        moves_runs=True,
        level_thresholds=(1551, 578, 339),
        first_deal=3,
        family=Family.CELLS,
        winnable_share=0.7505,
        summary=QT_TRANSLATE_NOOP(
            "Baker",
            "Like FreeCell, but a card goes only on its own suit.",
        ),
    ),
    Rules(
        id="spanish-patience",
        name=QT_TRANSLATE_NOOP("Baker", "Spanish Patience"),
        columns=13,
        build=Build.ANY_SUIT,
        fill=Fill.ANY,
        kings_sunk=True,
        level_thresholds=(9783, 9140, 8371),
        first_deal=3,
        family=Family.DOZEN,
        winnable_share=0.9998,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Baker's Dozen made easier: any card fills an empty column."
        ),
    ),
    Rules(
        id="portuguese",
        name=QT_TRANSLATE_NOOP("Baker", "Portuguese Solitaire"),
        columns=13,
        build=Build.ANY_SUIT,
        fill=Fill.KING,
        kings_sunk=True,
        level_thresholds=(4927, 1998, 954),
        first_deal=3,
        family=Family.DOZEN,
        winnable_share=0.9983,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Like Baker's Dozen, but a King may move into an empty column."
        ),
    ),
    Rules(
        id="beleaguered-castle",
        name=QT_TRANSLATE_NOOP("Baker", "Beleaguered Castle"),
        columns=8,
        build=Build.ANY_SUIT,
        fill=Fill.ANY,
        aces_home=True,
        wings=True,
        level_thresholds=(1080, 659, 488),
        first_deal=2,
        family=Family.CASTLE,
        winnable_share=0.6817,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Move the outer card of a row onto any card one higher. Try to empty a row."
        ),
    ),
    Rules(
        id="eight-off",
        name=QT_TRANSLATE_NOOP("Baker", "Eight Off"),
        columns=8,
        build=Build.SAME_SUIT,
        fill=Fill.KING,
        cells=8,
        moves_runs=True,
        dealt_to_cells=4,
        level_thresholds=(10028, 5993, 2186),
        first_deal=2,
        family=Family.CELLS,
        winnable_share=0.9988,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Like Baker's Game, with eight cells. Only a King fills a column."
        ),
    ),
    Rules(
        id="freecell",
        name=QT_TRANSLATE_NOOP("Baker", "FreeCell"),
        columns=8,
        build=Build.ALTERNATE_COLOURS,
        fill=Fill.ANY,
        cells=4,
        moves_runs=True,
        level_thresholds=(4944, 2255, 960),
        first_deal=3,
        family=Family.CELLS,
        winnable_share=0.999989,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Red on black, with four cells in which to park a card."
        ),
    ),
    Rules(
        id="good-measure",
        name=QT_TRANSLATE_NOOP("Baker", "Good Measure"),
        columns=10,
        build=Build.ANY_SUIT,
        fill=Fill.NOTHING,
        kings_sunk=True,
        first_aces_home=2,
        level_thresholds=(1474, 936, 616),
        first_deal=3,
        family=Family.DOZEN,
        winnable_share=0.943,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Baker's Dozen made harder: ten longer columns, and two Aces already home."
        ),
    ),
    Rules(
        id="seahaven-towers",
        name=QT_TRANSLATE_NOOP("Baker", "Seahaven Towers"),
        columns=10,
        build=Build.SAME_SUIT,
        fill=Fill.KING,
        cells=4,
        moves_runs=True,
        dealt_to_cells=2,
        cells_skipped=1,
        level_thresholds=(5281, 1263, 471),
        first_deal=3,
        family=Family.CELLS,
        winnable_share=0.8933,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Like Baker's Game, with ten short columns that only a King fills."
        ),
    ),
    Rules(
        id="forecell",
        name=QT_TRANSLATE_NOOP("Baker", "ForeCell"),
        columns=8,
        build=Build.ALTERNATE_COLOURS,
        fill=Fill.KING,
        cells=4,
        moves_runs=True,
        dealt_to_cells=4,
        level_thresholds=(2188, 708, 347),
        first_deal=3,
        family=Family.CELLS,
        winnable_share=0.8562,
        summary=QT_TRANSLATE_NOOP(
            "Baker",
            "Like FreeCell, but the cells start full and only a King fills an empty column.",
        ),
    ),
    Rules(
        id="streets-and-alleys",
        name=QT_TRANSLATE_NOOP("Baker", "Streets and Alleys"),
        columns=8,
        build=Build.ANY_SUIT,
        fill=Fill.ANY,
        wings=True,
        level_thresholds=(481, 282, 160),
        first_deal=8,
        family=Family.CASTLE,
        winnable_share=0.5119,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Beleaguered Castle made harder: the Aces must be dug out too."
        ),
    ),
    Rules(
        id="citadel",
        name=QT_TRANSLATE_NOOP("Baker", "Citadel"),
        columns=8,
        build=Build.ANY_SUIT,
        fill=Fill.ANY,
        aces_home=True,
        home_as_dealt=True,
        wings=True,
        level_thresholds=(4671, 2218, 1226),
        first_deal=3,
        family=Family.CASTLE,
        winnable_share=0.86,
        summary=QT_TRANSLATE_NOOP(
            "Baker", "Beleaguered Castle made easier: cards that fit go home during the deal."
        ),
    ),
)
