"""The parts of a conversation with a SCORM 1.2 LMS, which `game.storage.lms` conducts."""
