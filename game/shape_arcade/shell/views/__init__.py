"""The page as a tree, drawn from the model."""
