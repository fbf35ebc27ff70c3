"""What is drawn, and how it moves."""
