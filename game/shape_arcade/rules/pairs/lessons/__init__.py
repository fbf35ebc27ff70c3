"""The rules of a lesson, which a teacher plans and a small child plays."""
