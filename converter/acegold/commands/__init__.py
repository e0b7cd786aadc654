"""What each library call runs, apart from scoring."""
