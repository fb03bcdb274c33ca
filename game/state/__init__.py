"""What a pupil's page holds: the saved session, and what is only on the screen."""
