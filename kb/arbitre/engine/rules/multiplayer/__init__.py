"""What more than two players add to any game."""
