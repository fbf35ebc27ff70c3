"""Everything that the shell says."""

from game.core.puzzle import KeyHelp

PRODUCT = "Shape Arcade"
PAGE_TITLE = "{game} · Shape Arcade"
GAMES = "Games"
SCORE = "Score"
BEST = "Best"
ASSISTED_BEST = "Assisted · best {best}"
NEW_BEST = "New best"
POINTS = "points"
DEFAULT_SEED = "Default"
SEED = "Seed {seed}"
KEYS = "Keys"
CLOSE = "Close"
DISMISS = "Dismiss"

HELP = "How to play"
HELP_TITLE = "How to play {game}"
HELP_KEY = KeyHelp(("?",), "How to play")
BOSS = "Boss Key"
BOSS_KEY = KeyHelp(("B",), "Boss Key: hide the game")

MODES = "Modes"
CHANGE_MODE = "Mode: {mode}. Change mode"
SLOTS_ARE_KEPT = "Each mode keeps its own run and its own best."

UNDO = "Undo"
REDO = "Redo"
UNDO_KEY = KeyHelp(("U",), "Undo")
REDO_KEY = KeyHelp(("Shift", "U"), "Redo")
UNDONE = "Move undone. A different move now makes this an assisted run."
UNDONE_FREELY = "Move undone."
REDONE = "Move redone."
NOW_ASSISTED = "This run is now assisted, with a best of its own."
RESUME = "Resume {score}"
DISPLACED = "A new game. Resume brings back your run of {score} points."

SETTINGS = "Settings"
THEME = "Theme"
THEMES = {"system": "System", "light": "Light", "dark": "Dark"}
MOTION = "Motion"
MOTIONS = {"system": "System", "reduced": "Reduced"}
PRIVACY = "Your runs and settings stay on this device. There is no account and no tracking."
OFFLINE = "Ready to play offline"
UPDATE = "A new version is ready."
RELOAD = "Reload"
LATER = "Later"
LICENCES = "Open-source licences"

UNKNOWN_GAME = "This link names the game “{value}”, which is not here. The games are: {games}."
BAD_PARAMETER = "This link has {name}=“{value}”, but {name} must be {expected}."
REPEATED_PARAMETER = "This link gives {name} twice, as “{first}” and as “{second}”."
SEED_RANGE = "a whole number from 0 to 4294967295"
SEED_RANGE_OR_DEFAULT = "a whole number from 0 to 4294967295, or default"
ONE_OF = "one of: {choices}"

CANNOT_SAVE = "Progress cannot be saved, because {cause}. You can still play."
STORAGE_BLOCKED = "the browser blocks storage for this site"
STORAGE_FULL = "the browser’s storage is full"
DAMAGED_SAVE = "The save “{key}” is damaged ({cause}). It was set aside, and the rest is safe."
NEWER_SAVE = (
    "The save “{key}” comes from a newer release. It is kept as it is, "
    "so what you play in its place will not be saved."
)
CRASH = "Something went wrong ({cause}). Your saved run is safe."

COVER_TITLE = "Quarterly summary"
COVER_MENUS = ("File", "Edit", "View", "Insert", "Format", "Data")
COVER_CONTROL = "Close sheet"
COVER_COLUMNS = ("Item", "Q1", "Q2", "Q3", "Q4", "Total")
COVER_ITEMS = (
    "Rent", "Utilities", "Insurance", "Equipment", "Software", "Travel", "Training", "Printing",
    "Postage", "Supplies", "Cleaning", "Repairs", "Telephone", "Catering", "Storage", "Other",
)  # fmt: skip
