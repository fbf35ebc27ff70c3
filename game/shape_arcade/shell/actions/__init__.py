"""What each message does to the model."""
