"""Shape Matching for a class: lessons, their builder, and who needs help. See docs/teachers.md."""
