"""Everything that the shell says."""

from shape_arcade.kit.puzzle import KeyHelp

PRODUCT = "Shape Arcade"
PAGE_TITLE = "{game} · Shape Arcade"
GAMES = "Games"
SCORE = "Score"
BEST = "Best"
ASSISTED = "Assisted"
ASSISTED_BEST = " · best {best}"
NEW_BEST = "New best"
POINTS = "points"
DEFAULT_SEED = "Default"
SEED = "Seed {seed}"
KEYS = "Keys"
READING_KEYS = "Keys for a screen reader"
SCORE_KEY = KeyHelp(("I",), "Read the score")
FOCUS_MODE = "Tab to the board, in your screen reader’s focus mode, and use the arrows."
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
HELP_WARNING = "A hint makes this an assisted run, with no medals. Ask again to take it."
DAILY_HELP_WARNING = "With a hint, this run cannot be the day’s result. Ask again to take it."
RESUME = "Resume {score}"
DISPLACED = "A new game. Resume brings back your run of {score} points."

SETTINGS = "Settings"
THEME = "Theme"
THEMES = {
    "system": "System",
    "light": "Light",
    "dark": "Dark",
    "pastel": "Pastel",
    "contrast": "High contrast",
    "blueprint": "Blueprint",
    "sunset": "Sunset",
    "aurora": "Aurora",
}
LOCKED = "locked until you win"
THEMES_TO_WIN = "The locked themes are won in {games}."
SWITCH = {"on": "On", "off": "Off"}
SOUND = "Sound"
SOUND_IS = {"on": "Sound is on.", "off": "Sound is off."}
TAB_KEY = KeyHelp(("Tab", "Enter"), "Reach and press any piece or button")
MUTE = "Mute"
MUTE_KEY = KeyHelp(("M",), "Mute")
EFFECTS = "Effects"
MUSIC = "Music"
MUSIC_PLAYS = "Music plays in {games}."
VIBRATION = "Vibration"
COMFORT = "Motion and keys"
SHORTCUTS = "Single-key shortcuts"
SHORTCUTS_ARE_OFF = "Single-key shortcuts are off. Settings turns them on."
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
A_REAL_DATE = "a real date, written like 2027-03-09"
FIXED_BY_DAY = "{value} in that day’s puzzle"
ONE_OF = "one of: {choices}"

CANNOT_SAVE = "Progress cannot be saved, because {cause}. You can still play."
STORAGE_BLOCKED = "the browser blocks storage for this site"
STORAGE_FULL = "the browser’s storage is full"
DAMAGED_SAVE = "The save “{key}” is damaged ({cause}). It was set aside, and the rest is safe."
NEWER_SAVE = (
    "The save “{key}” comes from a newer release. It is kept as it is, "
    "so what you play in its place will not be saved."
)
SAVE_IN_THE_WAY = "the save “{key}” here must not be written over"
CAUGHT_UP = "Caught up with another tab."

STATISTICS = "Statistics"
RUNS = "Runs"
RECENT = "Recent scores: last {last}, highest {top}"
ASSISTED_SLOT = "{slot}, assisted"

SHARE_BUTTON = "Share this deal"
SHARE = "{score} points in {game} ({mode}, {deal}). Can you beat it?"
SHARE_ASSISTED = "{score} points, assisted, in {game} ({mode}, {deal}). Can you beat it?"
SHARE_DAILY = "{game} daily, {day}"
SHARE_POINTS = "{score} points"
SHARE_STREAK = "{days} days in a row"
COPIED = "Your score and this deal are copied, ready to paste."
NOT_COPIED = "The browser would not copy it. Select and copy this: {text}"
SEED_TITLE = "Play a seed"
SEED_BUTTON = "{seed}. Play another seed"
SEED_FIELD = "One seed deals the same game for everyone."
PLAY = "Play"
BAD_SEED = "“{value}” is not a {name}. It must be {expected}."

DAILY = "Daily puzzle"
DAILY_TITLE = "{game} daily"
DAILY_SLOT = "Daily, {date} {month}"
TO_PLAY = "today’s puzzle is still to play"
CALENDAR = "Calendar"
PLAY_TODAY = "Play today’s"
OPEN_TODAY = "Open today’s"
TODAY = "Today"
STREAK = "Streak"
DAYS_PLAYED = "Days played"
DAYS = ("{} day", "{} days")
NOT_YET = "To play"
PAST_DAYS = "Past days can be played, and do not count toward the streak."
EARLIER_MONTH = "Earlier month"
LATER_MONTH = "Later month"
DAY = "{date} {month} {year}"
DAY_ON_TIME = "{day}: {score} points"
DAY_LATE = "{day}: {score} points, played on another day"
DAY_UNPLAYED = "{day}: not played"
TRY_AGAIN = "Try again"
SHARE_RESULT = "Share result"
DAYS_RESULT = "The day’s result: {score}"
NO_DAYS_RESULT = "An assisted run is not the day’s result."
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")

YOUR_DATA = "Your data"
EXPORT = "Export"
IMPORT = "Import"
BACKUP_NAME = "shape-arcade-backup.json"
EXPORTED = "Your backup is ready. Import it anywhere to carry on there."
IMPORTED = "Imported {gains}."
NOTHING_NEW = "That backup holds nothing new."
GAINS = {
    "awards": ("1 medal, unlock or ranking", "{} medals, unlocks and rankings"),
    "bests": ("1 best", "{} bests"),
    "days": ("1 daily result", "{} daily results"),
    "results": ("1 result", "{} results"),
    "runs": ("1 run", "{} runs"),
    "settings": ("settings", "settings"),
    "statistics": ("statistics", "statistics"),
}
NOT_IMPORTED = "“{name}” was not imported: {cause} Nothing has changed."
EMPTY_BACKUP = "it is empty."
BACKUP_TOO_LARGE = "it is over 5 MB, which no backup is."
FOREIGN_BACKUP = "it is not a Shape Arcade backup."
NEWER_BACKUP = "it is from a newer release. Update this one first."
UNKNOWN_IN_BACKUP = "it holds “{key}”, which only a newer release can know."
DAMAGED_BACKUP = "it is damaged ({cause})."
UNREADABLE_BACKUP = "the browser could not read it."
NOT_TEXT = "it is not UTF-8 or UTF-16 text"
ERASE = "Erase my data"
ERASE_TITLE = "Erase your data?"
ERASE_WARNING = "Every run, best, medal, unlock and setting in this browser will be gone for good."
ERASE_ALL = "Erase everything"
KEEP = "Keep it"
ERASED = "Your data is erased."

CRASH = "Something went wrong ({cause}). Your saved run is safe."

COVER_TITLE = "Quarterly summary"
COVER_MENUS = ("File", "Edit", "View", "Insert", "Format", "Data")
COVER_CONTROL = "Close sheet"
COVER_COLUMNS = ("Item", "Q1", "Q2", "Q3", "Q4", "Total")
COVER_ITEMS = (
    "Rent", "Utilities", "Insurance", "Equipment", "Software", "Travel", "Training", "Printing",
    "Postage", "Supplies", "Cleaning", "Repairs", "Telephone", "Catering", "Storage", "Other",
)  # fmt: skip
