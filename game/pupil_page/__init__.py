"""The pupil's page, which holds one activity: its controller, commands, dialogs and view."""
