"""Line icons, on a 24-unit square."""

from shape_arcade.kit.tree import Node, el


def icon(outline: str) -> Node:
    return el("svg.icon", el("path", d=outline), viewBox="0 0 24 24", aria_hidden=True)


_RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18z"

RESTART = icon("M4.6 13.5a7.6 7.6 0 1 0 1.7-6.5L4 9.5M4 4.5v5h5")
SHUFFLE = icon(
    "M3 7h2.5c5.5 0 5.5 10 11 10H21M3 17h2.5c1.7 0 2.9-1 3.8-2.3"
    "M21 7h-4.5c-1.7 0-2.9 1-3.8 2.3M18 4l3 3l-3 3M18 14l3 3l-3 3"
)
UNDO = icon("M9 5L4 10l5 5M4 10h10.5a4.75 4.75 0 0 1 0 9.5H11")
REDO = icon("M15 5l5 5l-5 5M20 10H9.5a4.75 4.75 0 0 0 0 9.5H13")
RESUME = icon("M4.6 13.5a7.6 7.6 0 1 0 1.7-6.5L4 9.5M4 4.5v5h5M12.3 8.5v4l2.7 1.7")
NEW = icon("M12 5v14M5 12h14")
OPEN = icon("M7 10l5 5l5-5")
PAUSE = icon("M8.5 5.5v13M15.5 5.5v13")
PLAY = icon("M8 5l11 7l-11 7z")
HINT = icon("M9.5 17c0-3.5-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 8zM10.2 20.5h3.6")
SHARE = icon("M12 14.5V4M8 7.5l4-4l4 4M5 12v6a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-6")
DOWNLOAD = icon("M12 4v10.5M8 11l4 4l4-4M5 19.5h14")
UPLOAD = icon("M12 15V4.5M8 8l4-4l4 4M5 19.5h14")
CHART = icon("M5.5 19.5v-7M12 19.5v-15M18.5 19.5v-10")
GAMES = icon("M4.5 5h3v3h-3zM4.5 10.5h3v3h-3zM4.5 16h3v3h-3zM11.5 6.5h8M11.5 12h8M11.5 17.5h8")
BIN = icon("M4.5 7h15M9.5 7V4.5h5V7M6.5 7l.8 12.5h9.4L17.5 7M10.2 10.5v5.5M13.8 10.5v5.5")
ONWARD = icon("M4 12h15M13 6l6 6l-6 6")
CLOSE = icon("M6 6l12 12M18 6L6 18")
HELP = icon(_RING + "M9.4 9.5a2.6 2.6 0 1 1 4 2.2c-.9.5-1.4 1-1.4 1.9M12 16.8v.1")
WARNING = icon(_RING + "M12 7.5v5.5M12 16.4v.1")
SETTINGS = icon(
    "M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8"
    "M14.5 5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5z"
    "M9.5 14a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5z"
)
BRIEFCASE = icon(
    "M5.5 7.5h13a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-13a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2z"
    "M9 7.5V6a1.5 1.5 0 0 1 1.5-1.5h3A1.5 1.5 0 0 1 15 6v1.5M3.5 13h17M12 12v2.5"
)
_SPEAKER = "M3.5 9.5h3.3L12 5v14l-5.2-4.5H3.5z"
SOUND = icon(_SPEAKER + "M15.5 9a4.2 4.2 0 0 1 0 6M18.2 6a8.4 8.4 0 0 1 0 12")
MUTED = icon(_SPEAKER + "M16 9.5l5 5M21 9.5l-5 5")
LOCK = icon("M6.5 11h11v8.5h-11zM8.5 11V8a3.5 3.5 0 0 1 7 0v3")
CALENDAR = icon(
    "M6 5.5h12a2 2 0 0 1 2 2V18a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7.5a2 2 0 0 1 2-2z"
    "M4 10.5h16M8.5 3.5v4M15.5 3.5v4"
)
EARLIER = icon("M14.5 6l-6 6l6 6")
LATER = icon("M9.5 6l6 6l-6 6")
MENU = icon("M4.5 7h15M4.5 12h15M4.5 17h15")
SEED = icon("M9.5 4l-2 16M16.5 4l-2 16M4.5 9h16M3.5 15h16")
MODES = icon("M4 9l8-4.5L20 9l-8 4.5zM4 14.5L12 19l8-4.5")
FIRST = icon("M6 5.5v13M18 6l-7 6l7 6z")
LAST = icon("M18 5.5v13M6 6l7 6l-7 6z")
WATCH = icon(_RING + "M10 8.5l5.5 3.5l-5.5 3.5z")
REVIEW = icon("M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13zM15.2 15.2L20 20")
FLAG = icon("M6 21V4M6 5h13l-3 4l3 4H6")
MAP = icon("M3.5 6.5L9 4l6 2.5L20.5 4v13.5L15 20l-6-2.5L3.5 20zM9 4v13.5M15 6.5V20")
CHECK = icon("M5 12.5l4.5 4.5L19 7.5")
STAR = icon("M12 3.5l2.6 5.4l5.9.8l-4.3 4.1l1 5.9L12 16.9l-5.2 2.8l1-5.9L3.5 9.7l5.9-.8z")
