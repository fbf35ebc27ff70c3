"""The shape and the colour of each kind of gem, as saves and markup name them."""

SHAPES = ("square", "diamond", "pentagon", "octagon", "triangle", "star")
COLORS = ("blue", "red", "green", "yellow", "pink", "orange")
