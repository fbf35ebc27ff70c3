"""The layouts, written out. Nothing here comes from the code under test."""

LAYOUTS = {
    "default": ("arch diamond hexagon chevron capsule", "hexagon capsule diamond arch chevron"),
    1: ("capsule chevron diamond arch hexagon", "arch capsule diamond chevron hexagon"),
    2: ("arch chevron hexagon diamond capsule", "chevron diamond hexagon capsule arch"),
    3: ("hexagon diamond capsule arch chevron", "capsule chevron arch hexagon diamond"),
    4: ("hexagon arch capsule chevron diamond", "chevron arch capsule diamond hexagon"),
    5: ("diamond arch hexagon capsule chevron", "diamond hexagon chevron capsule arch"),
    6: ("hexagon arch capsule diamond chevron", "arch diamond capsule hexagon chevron"),
    7: ("hexagon capsule diamond arch chevron", "capsule diamond hexagon chevron arch"),
    8: ("arch capsule hexagon chevron diamond", "chevron capsule diamond hexagon arch"),
}

FORMS = ("arch", "diamond", "hexagon", "chevron", "capsule")
