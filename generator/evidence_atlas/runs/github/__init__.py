"""What the Refresh, Review and Publish workflows do."""
