"""Playing Battleship or Avioane: placing a fleet, taking turns and the replay."""
