"""Importing this registers `ShapeArcade/Grid-v0` and `ShapeArcade/Match-v0` with Gymnasium."""

try:
    from gymnasium import register
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "shape_arcade.gym needs Gymnasium: install shape-arcade with its extra, [gym]"
    ) from error

# An episode is cut short after so many steps, as some modes are endless.
register("ShapeArcade/Grid-v0", "shape_arcade.gym.grid:GridEnv", max_episode_steps=2000)
register("ShapeArcade/Match-v0", "shape_arcade.gym.match:MatchEnv", max_episode_steps=1000)
