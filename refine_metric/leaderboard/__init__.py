"""The Space: a leaderboard on the owner's references, and a page that scores one pair."""
