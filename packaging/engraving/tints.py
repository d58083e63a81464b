"""The ink, and the few colours with which a print is tinted."""

INK, SANGUINE = "#261a18", "#7a3a24"
LINEN, IVORY = "#fffcf2", "#f3e7c9"
GOLD, PALE_GOLD, BRONZE = "#eec052", "#f9e5a4", "#b5843a"
STEEL, SLATE, BLUE, NAVY = "#dde3e6", "#a3b4c8", "#5b84bd", "#38548c"
ROSE, CRIMSON, WINE = "#f2c2b8", "#cc3b46", "#9c2c3e"
SAGE, GREEN, FOREST = "#c3d0a3", "#5d9e68", "#357654"
AMBER, RUST, TEAL = "#f3ab44", "#d9652c", "#2f858c"
TAN, BROWN, BLACK = "#d4ad7e", "#935d38", "#454050"

FAIR, RUDDY, OLIVE, TAWNY, DARK = "#fde9d6", "#f9d9bd", "#efcda4", "#d9a577", "#b67c55"
WHITE_HAIR, GREY_HAIR = "#f7f3ea", "#c4c2c4"
BLOND, AUBURN, CHESTNUT = "#eecb7e", "#c4652c", "#8e5530"
