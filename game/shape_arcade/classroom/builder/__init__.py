"""Making a lesson, and handing it round."""
